"""Defining a whole deck as one entry."""

from functools import lru_cache
from typing import NamedTuple, Self

from pydantic import Field

from matchwar.core.errors import Flawed, Unusable
from matchwar.core.phrases.importing import FromFile, Imported
from matchwar.core.phrases.kinds import NEW_NAME, Keyword
from matchwar.core.phrases.names import spellings
from matchwar.core.phrases.phrase import Bulk
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.game.card_names import (
    CARD_NAME,
    CLASS,
    ELEMENT,
    FEATURE,
    LAND_LEVEL,
    LEVEL,
    Spec,
    defined_as,
    feature_called,
)
from matchwar.elements.game.definitions import COPIES, INVENTED, define
from matchwar.elements.game.phrasings import plain_form

TYPE = Keyword("TYPE", {"creature": "существо|юнит", "land": "земля"})
_ALSO_ELEMENTS = {"lightning", "flame", "wave", "poison", "entangle", "order"}
"""The abilities whose names may be meant, in the column of elements."""
# A deck repeats a few words many times, and one in the other alphabet is slow to find.
_feature = lru_cache(maxsize=1024)(FEATURE.read)


class DeckRow(NamedTuple):
    number: int
    name: str
    type: str
    level: str
    kind: str
    element: str
    abilities: list[str]
    custom: list[str]


class Deck(Imported):
    rows: list[DeckRow]
    copies: dict[str, str] = Field(default_factory=dict)
    """The cells of that column that are filled, by row number."""


class ImportCards(FromFile):
    """Define every card in a sheet, or none if any row is at fault."""

    words = "import cards"
    is_set_up = True
    file_format = "deck"
    create: bool = False
    """Changes nothing, since a deck names no players. Both imports take the same options."""
    bulk: Bulk[Deck] = Field(default_factory=lambda: Deck(rows=[], ignored=[]))

    def names(self) -> list[str]:
        return [row.name for row in self.bulk.rows]

    def identified(self, world: World) -> Self:
        """Settle the spelling of each card, so that look-alike letters make no second one."""
        names = spellings(world, (row.name for row in self.bulk.rows))
        rows = [
            row._replace(name=defined_as(world, row.name) or names[row.name])
            for row in self.bulk.rows
        ]
        sheet = self.bulk.model_copy(update={"rows": rows})
        return super().identified(world).model_copy(update={"bulk": sheet})

    def enact(self, world: World) -> None:
        rows, faults = self.bulk.rows, []
        replaced = sum(bool(CARD_NAME.called(world, row.name)) for row in rows)
        first_rows = {fold(row.name): row.number for row in reversed(rows)}
        for row in world.track(rows):
            try:
                _define(
                    world, row, first_rows[fold(row.name)], self.bulk.copies.get(str(row.number))
                )
            except Unusable as fault:
                faults.append(fault.in_row(row.number))
        if faults:
            raise Flawed(self.file, faults)
        world.tell("deck-imported", count=len(rows))
        if replaced:
            world.tell("cards-replaced", count=replaced)
        self.bulk.acknowledge(world)


def _define(world: World, row: DeckRow, first_row: int, copies: str | None) -> None:
    if not row.name:
        raise Unusable("row-no-name", row=row.number)
    if not (row.type and row.level):
        raise Unusable("row-no-level", row=row.number)
    name = NEW_NAME.read(row.name)
    if first_row != row.number:
        raise Unusable("row-card-twice", row=row.number, name=name, first=first_row)
    is_land = TYPE.read(row.type) == "land"
    level = (LAND_LEVEL if is_land else LEVEL).read(row.level)
    element = ELEMENT.read(row.element) if row.element else None
    is_feature = element and feature_called(element) not in (None, *_ALSO_ELEMENTS)
    if is_feature and row.name not in world.verbatim:
        raise Unusable("not-an-element", word=row.element, level=level)
    features = [CLASS.read(plain_form(row.kind) or row.kind)] if row.kind else []
    features += map(_feature, row.abilities)
    if is_land and row.custom:
        raise Unusable("land-features", name=name)
    spec = Spec(level, element, tuple(dict.fromkeys(features)))
    custom, printed = tuple(map(INVENTED.read, row.custom)), COPIES.read(copies) if copies else None
    define(world, name, spec, is_land=is_land, custom=custom, copies=printed)
