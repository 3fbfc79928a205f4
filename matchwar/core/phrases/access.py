"""What a command needs of its caller."""

from enum import Flag, auto


class Access(Flag):
    """A command declares what it needs, and the clerk refuses a caller who lacks any of it."""

    READ = auto()
    WRITE = auto()
    FILES = auto()
    """It reads or writes a path on the laptop."""
    PAST = auto()
    """It sets the date for entering the past. Only a caller who may set that date is given it."""
    SAVED = auto()
    """Every earlier entry must be on disk, which inside a script they are not."""
    ALONE = auto()
    """It starts or replaces a campaign, and so needs a run of the program to itself."""
    TERMINAL = auto()
    """It talks to a terminal as it goes. The clerk has none, so `cli` carries it out."""
