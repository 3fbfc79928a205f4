"""Clerk and referee for the match war and War of the Elements."""

from matchwar.campaign import Campaign
from matchwar.core.errors import FileTrouble, MatchwarError, Unusable
from matchwar.core.verdict import Refused, Verdict

__version__ = "2.0.0"
__all__ = ["Campaign", "FileTrouble", "MatchwarError", "Refused", "Unusable", "Verdict"]
