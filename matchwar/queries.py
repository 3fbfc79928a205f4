"""Every query, for `Campaign.ask`. Its answer is its command's JSON."""

from matchwar import index

__all__, __getattr__, __dir__ = index.exports(__name__, index.QUERIES)
