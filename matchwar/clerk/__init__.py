"""Words in, and a finished reply out, for any number of people at once. It has no terminal."""

from matchwar.clerk.answering import Clerk
from matchwar.clerk.caller import Caller
from matchwar.clerk.reply import Exit, Reply

__all__ = ["Caller", "Clerk", "Exit", "Reply"]
