"""Positions, and the rows that the map is kept in."""

import re
from enum import StrEnum
from functools import lru_cache

from matchwar.core.facts import PlaceName
from matchwar.core.players import PlayerId
from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import Row

_CITADEL = ":citadel"
# A Cyrillic letter is the Latin one that it looks like, or else the one that it sounds like.
_LATIN_COLUMNS = str.maketrans("АВСЕНКМОРТХБГДЖЗИЙЛПУФЦЭ", "ABCEHKMOPTXBGDJZIJLPUFCE")
# That leaves some columns with no letter, and those are spelled as Russians say them.
_SAID = {"ЭН": "N", "КУ": "Q", "ЭР": "R", "ЭС": "S", "ВЭ": "V", "ДУБЛЬ": "W", "ИГРЕК": "Y"}


class Position(str):
    """`C3`, `C3:citadel`, or the name of a capital that is off the grid."""

    __slots__ = ()

    @staticmethod
    @lru_cache(maxsize=4096)
    def at(column: int, row: int) -> "Position":
        return Position(f"{column_letters(column)}{row}")

    @property
    def on_grid(self) -> bool:
        return coordinates(self.cell) is not None

    @property
    def xy(self) -> tuple[int, int]:
        """The column and the row, counted from 1. Both are 0 off the grid."""
        return coordinates(self.cell) or (0, 0)

    @property
    def in_citadel(self) -> bool:
        return self.endswith(_CITADEL)

    @property
    def cell(self) -> "Position":
        """The cell itself, or the city that this citadel is in."""
        return Position(self.removesuffix(_CITADEL)) if ":" in self else self

    @property
    def citadel(self) -> "Position":
        return Position(self.cell + _CITADEL)

    def mention(self, world: Overlay) -> PlaceName:
        """Return what a fact calls this position, with its fortress's names if it has one."""
        cell = world.get(Cell, self.cell)
        if cell and cell.is_fortress:
            return PlaceName(self, world.the(Province, cell.province).capital_names)
        return PlaceName(self)


def column_letters(column: int) -> str:
    """Spell a column's number as a spreadsheet does: 1 is A, and 27 is AA."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=4096)
def coordinates(typed: str) -> tuple[int, int] | None:
    """Read the column and row, counted from 1, of `C3`, `с3`, `эс3` or `3.3`."""
    if numbers := re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,3})", typed):
        return int(numbers[1]), int(numbers[2])
    latin = re.sub(r"^\D+", lambda said: _SAID.get(said[0], said[0]), typed.upper())
    found = re.fullmatch(r"([A-Z]{1,2})([0-9]{1,3})", latin.translate(_LATIN_COLUMNS))
    if not found:
        return None
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column, int(found[2])


class Terrain(StrEnum):
    FIELD = "field"
    ROAD = "road"
    CASTLE = "castle"
    CITY = "city"


class Cell(Row, table="cells"):
    """One cell of land. The sea has no rows."""

    id: Position
    province: str
    terrain: Terrain
    holder: PlayerId | None = None

    @property
    def is_fortress(self) -> bool:
        return self.terrain in (Terrain.CASTLE, Terrain.CITY)


class Province(Row, table="provinces"):
    """A county: its names, its duchy, its capital, and who holds its patent."""

    id: str
    names: tuple[str, ...]
    duchy_names: tuple[str, ...]
    capital_names: tuple[str, ...]
    duchy: str
    capital: Position
    patent: PlayerId | None = None

    def mention(self, _world: object) -> PlaceName:
        return PlaceName(self.id, self.names)

    @property
    def its_duchy(self) -> PlaceName:
        return PlaceName(self.duchy, self.duchy_names)


class Realm(Row, table="realm"):
    """The map as a whole. Its one row has id 1."""

    id: int
    names: tuple[str, ...]
    width: int
    height: int
    paris: Position
    reims: Position


def realm(world: Overlay) -> Realm:
    return world.the(Realm, 1)
