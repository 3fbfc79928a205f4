"""Telling the rows that add up a sheet from those of a hero or a card."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from matchwar.core.phrases.importing import UNITS
from matchwar.core.phrases.kinds import NAME_LENGTH
from matchwar.core.spelling.folding import fold
from matchwar.core.spelling.look_alikes import tidy_name

_PLAIN = r"итого|всего|в сумме|(?:общий|промежуточный) итог|подытог|sub-?total|grand total|totals"
_DOUBTFUL = r"итоги?|(?:общая )?сумма|(?:in )?total|sum|overall|σ|∑"
_COUNTED = rf"{UNITS}|героев|спичек|существ|земель|heroes|matches|creatures|lands|[\d\s:=()—–-]"
_LABEL = re.compile(
    rf"(?:(?P<plain>{_PLAIN})|{_DOUBTFUL})"
    rf"(?P<tail> (?:по|у|за|для|в|for|of|by|in) .+|(?:{_COUNTED})*)\.?"
)
# A spreadsheet heads its own subtotals `Аня Итог`.
_SUBTOTAL = re.compile(rf"(?:.+ )?(?:{_PLAIN}|{_DOUBTFUL})\b.*")


class SheetRow(NamedTuple):
    number: int
    first: str
    """Its first filled cell, in any column."""
    cells: dict[str, str]
    """Those that are filled, by the English name of their column."""

    @property
    def label(self) -> str:
        return self.cells.get("name", self.first)[:NAME_LENGTH]

    @property
    def kills(self) -> int:
        return int(kills) if re.fullmatch("[0-9]{1,9}", kills := self.cells.get("kills", "")) else 0


def totals(lines: Sequence[SheetRow]) -> set[int]:
    """Return the numbers of the rows that are totals."""
    plain = [line for line in lines if "name" in line.cells and not _label(line)]
    sums = Counter[str]()
    for line in plain:
        sums[fold(line.cells.get("owner", ""))] += line.kills
    whole, last = sums.total(), plain[-1].number if plain else 0

    def is_total(line: SheetRow) -> bool:
        cells, label = line.cells, _label(line)
        has_place = cells.keys() & {"owner", "type"} and not cells.get("type", "").isdigit()
        adds_up = line.kills > 0 and line.kills in (whole, sums[fold(cells.get("owner", ""))])
        if "name" not in cells or not has_place or cells["name"].isdigit():
            texts = (line.first, cells.get("name", ""), cells.get("owner", ""))
            is_bare_sum = adds_up and line.number > last and cells.keys() == {"kills"}
            is_worded = _SUBTOTAL.fullmatch if "name" not in cells else _LABEL.fullmatch
            return bool(label) or is_bare_sum or any(is_worded(_key(text)) for text in texts)
        if not label or not cells.keys().isdisjoint({"epithet", "abilities", "element", "class"}):
            return False
        # Итог and Total may be names. Among the other rows, only their sum gives them away.
        is_last = bool(plain) and line.number > last and cells.keys().isdisjoint({"type", "box"})
        return bool(label["plain"] or label["tail"]) or adds_up or is_last

    return {line.number for line in lines if is_total(line)}


def _key(text: str) -> str:
    return fold(tidy_name(text[:NAME_LENGTH])).strip("*=_ ")


def _label(line: SheetRow) -> re.Match[str] | None:
    """Read a row's name as a total's, which may also name the owner: `Итого Аня`."""
    name, owner = _key(line.cells.get("name", "")), _key(line.cells.get("owner", ""))
    return _LABEL.fullmatch(name) or _LABEL.fullmatch(name.replace(owner, "").strip(", "))
