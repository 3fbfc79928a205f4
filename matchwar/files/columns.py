"""The columns of rosters and decks: what people head them, and what they write in them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from matchwar.core.phrases.importing import UNITS, means_nothing
from matchwar.core.spelling.folding import fold
from matchwar.core.spelling.look_alikes import tidy_name, visible
from matchwar.core.state.rows import Row

_FARTHEST_PADDED = 100
_WITH_UNIT = re.compile(
    rf"(?:(?:{UNITS}|[xх×])\.? ?)?(.+?)(?:-?[йя]|st|nd|rd|th)?(?: ?(?:{UNITS}|[xх×])\.?)?",
    re.IGNORECASE,
)
_COUNTING = (
    *("кол-во", "колво", "количество", "число", "всего", "итого", "шт", "штук"),
    *("number", "no", "of", "count", "total", "qty", "pcs"),
)
_NAMING = ("имя", "название", "name", "of", "the", "s", "героя", "спички", "карты", "hero", "card")


def words(cell: str) -> str:
    text = " ".join(visible(cell).split())
    return text[1:] if re.match("' ?[-=+@＝＋－＠]", text) else text


def _optional(cell: str) -> str:
    return "" if means_nothing(text := words(cell)) else text


def _keyword(cell: str) -> str:
    return tidy_name(_optional(cell)).removesuffix(".")


def _number(cell: str) -> str:
    text = _optional(cell)
    bare = found[1] if (found := _WITH_UNIT.fullmatch(text)) else text
    # 1.000 and 1,000 may each be one or a thousand, so they are left for the entry to refuse.
    if re.fullmatch(r"'?(\d{1,9}|\d{1,3} \d{3})([.,](?!\d{3}$)\d*)?([eE][-+]?\d\d?)?", bare):
        number = float(bare.lstrip("'").replace(" ", "").replace(",", "."))
        return str(int(number)) if number.is_integer() else text
    return text


def _kills(cell: str) -> str:
    """A count that was lost or is not known is not 0, so it is left for the entry to refuse."""
    return text if re.fullmatch(r"(?i)nan|null|\?+", text := words(cell)) else _number(cell)


def _several(separators: str) -> Callable[[str], list[str]]:
    return lambda cell: list(filter(None, map(_optional, re.split(f"[{separators}\n]", cell))))


@lru_cache(maxsize=1024)
def heading(header: str) -> str:
    """Return a header as the columns list it."""
    return fold(tidy_name(visible(header))).strip(" :*.#")


class Column(NamedTuple):
    headers: tuple[str, ...]
    """The English, the Russian, and then whatever else people call it."""
    required: bool = False
    tidy: Callable[[str], str | list[str]] = _optional
    padding: tuple[str, ...] = _NAMING
    """The words that a longer header may add, as `Кол-во побед` does."""

    def places(self, headings: Sequence[str]) -> list[int]:
        """Find the column. Beside `owner`, one headed `player` is something else."""
        present = set(headings)
        fitting = (
            present.intersection(self.headers[:2])
            or present.intersection(self.headers)
            or set(filter(self._is_padded, headings[:_FARTHEST_PADDED]))
        )
        return [at for at, one in enumerate(headings) if one in fitting] if fitting else []

    def _is_padded(self, key: str) -> bool:
        parts = re.findall(r"[\w-]+", key.replace("_", " "))
        own = [part for part in parts if part not in self.padding] or parts[:1]
        return len(own) == 1 and own[0] in self.headers


# In the order of the fields of the entries' rows.
ROSTER = (
    Column(("name", "имя", "hero", "герой", "спичка"), required=True, tidy=words),
    Column(
        ("owner", "хозяин", "player", "игрок", "владелец", "хозяина", "игрока", "владельца"),
        required=True,
        tidy=words,
    ),
    # Whether `нет` is a box's name, only the campaign can tell.
    Column(
        ("box", "коробок", "коробка", "коробки"),
        tidy=words,
        padding=(*_NAMING, "номер", "number", "no"),
    ),
    Column(
        ("kills", "победы", "побед", "wins", "убийства", "убийств", "kill", "victories"),
        tidy=_kills,
        padding=_COUNTING,
    ),
    Column(("epithet", "прозвище", "nickname", "эпитет")),
)
DECK = (
    Column(("name", "название", "имя", "card", "карта"), required=True, tidy=words),
    Column(("type", "тип"), required=True, tidy=_keyword),
    Column(("level", "уровень", "ур", "lvl"), required=True, tidy=_number),
    Column(("class", "класс"), tidy=_keyword),
    Column(("element", "стихия", "элемент"), tidy=_keyword),
    Column(("abilities", "способности", "ability", "способность"), tidy=_several(",;")),
    Column(("custom", "свои", "своя", "свои способности"), tidy=_several(";")),
    Column(
        ("copies", "копии", "копий", "экземпляры", "экземпляров", "кол-во", "количество", "qty"),
        tidy=_number,
        padding=_COUNTING,
    ),
)


def is_own_export(headers: Sequence[str]) -> bool:
    """Say whether a header is that of a table which `export csv` wrote."""
    names = set(headers)
    if names >= {"folded", "sound"} or names >= {"entry", "at", "command"}:
        return True
    if "id" not in names:
        return False
    kinds = Row.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    # The keys are the first columns that somebody tidying the file would delete.
    tables = ({*kind.column_names} - {"folded", "sound"} for kind in kinds if kind.table)
    return any(columns == names - {"precision"} for columns in tables)
