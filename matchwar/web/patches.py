"""Sending a screen as its difference from the one that the phone already has."""

from collections import OrderedDict
from threading import Lock

MOST_KEPT = 64
Patch = list[str | tuple[int, int]]
"""New lines, and runs of old ones as their start and end."""


class SentScreens:
    """The screens that were sent last, each under the hash of its text."""

    def __init__(self) -> None:
        self._texts: OrderedDict[str, str] = OrderedDict()
        self._lock = Lock()

    def keep(self, html: str) -> str:
        """Remember a screen, and return the name by which a phone can say that it has it."""
        name = f"{hash(html):x}"
        with self._lock:
            self._texts[name] = html
            self._texts.move_to_end(name)
            if len(self._texts) > MOST_KEPT:
                self._texts.popitem(last=False)
        return name

    def called(self, name: str) -> str | None:
        return self._texts.get(name)


def patch(old: str, new: str) -> Patch:
    """Spell the new text by the old one's lines. difflib would take longer than drawing it did."""
    lines = old.split("\n")
    if old == new:
        return [(0, len(lines))]
    first = dict(zip(reversed(lines), reversed(range(len(lines))), strict=True))
    pieces: Patch = []
    start = end = 0
    for line in new.split("\n"):
        if end < len(lines) and lines[end] == line:
            end += 1
            continue
        pieces += [(start, end)] if end > start else []
        if line in first:
            start, end = first[line], first[line] + 1
        else:
            pieces.append(line)
            start = end
    return [*pieces, (start, end)] if end > start else pieces
