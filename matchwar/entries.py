"""Every entry, for `Campaign.log` and `check`. Its fields are its command's arguments."""

from matchwar import index

__all__, __getattr__, __dir__ = index.exports(__name__, index.ENTRIES)
