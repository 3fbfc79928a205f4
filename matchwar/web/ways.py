"""A labelled choice on a screen."""

from collections.abc import Mapping
from typing import NamedTuple


class Way(NamedTuple):
    """A command to send, a screen to go to, or the one and then the other. Neither means no."""

    label: str
    command: Mapping[str, object] | None = None
    address: str = ""
