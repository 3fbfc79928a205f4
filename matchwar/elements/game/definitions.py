"""Defining cards. The game's text has no card list, so the players bring their own."""

from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Prose, Whole
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.game.card_names import (
    CARD_NAME,
    CLASS,
    ELEMENT,
    LAND_LEVEL,
    LEVEL,
    AbilityName,
    DefinedName,
    Spec,
)
from matchwar.elements.game.features import RUSSIAN
from matchwar.elements.rows import Card, Copies, Grave, Seat, Unit

INVENTED = Prose(longest=120)
COPIES = Whole(1, 1000)


def define(
    world: World,
    name: str,
    spec: Spec,
    *,
    is_land: bool,
    custom: tuple[str, ...] = (),
    copies: int | None = None,
) -> Card:
    """Define a card. An earlier definition is replaced whole, on the field too."""
    for invented in custom:
        if fold(invented).partition(":")[0] in RUSSIAN:
            raise Unusable("not-invented", name=invented)
    old = next(iter(CARD_NAME.called(world, name)), None)
    if old and old.is_land != is_land and _is_in_play(world, old):
        raise Unusable("is-a-land" if old.is_land else "is-a-creature", name=old.name)
    card = spec.as_card(old.id if old else world.serial(Card), name, is_land=is_land)
    if copies:
        world.put(Copies(card.id, copies))
    elif old and (printed := world.get(Copies, card.id)):
        world.drop(printed)
    return world.put(card.replace(custom=tuple(dict.fromkeys(custom))))


def _is_in_play(world: World, card: Card) -> bool:
    battle = books.open_battle(world)
    lands = [id for seat in world.find(Seat) for id in seat.lands] + (
        [battle.land] if battle else []
    )
    return card.id in lands or bool(
        world.find(Grave, card=card.id) or world.find(Unit, card=card.id)
    )


class CardsDefineCreature(Entry):
    """Define a creature, or replace its definition."""

    words = "cards define creature"
    is_set_up = True
    name: Arg[DefinedName]
    level: Annotated[int, LEVEL]
    kind: Annotated[str, CLASS, Typed("class")] = "warrior"
    element: Annotated[str, ELEMENT] | None = None
    ability: tuple[AbilityName, ...] = ()
    custom: tuple[Annotated[str, INVENTED], ...] = ()
    copies: Annotated[int, COPIES] | None = None

    def enact(self, world: World) -> None:
        spec = Spec(self.level, self.element, (self.kind, *dict.fromkeys(self.ability)))
        card = define(world, self.name, spec, is_land=False, custom=self.custom, copies=self.copies)
        features = [*filter(None, [card.element]), *spec.features, *card.custom]
        world.tell("creature-defined", card=card, level=card.level, features=features)
        if self.copies:
            world.tell("copies-counted", copies=self.copies)


class CardsDefineLand(Entry):
    """Define a land, or replace its definition."""

    words = "cards define land"
    is_set_up = True
    name: Arg[DefinedName]
    level: Annotated[int, LAND_LEVEL]
    element: Annotated[str, ELEMENT] | None = None

    def enact(self, world: World) -> None:
        card = define(world, self.name, Spec(self.level, self.element, ()), is_land=True)
        world.tell("land-defined", card=card, level=card.level, element=card.element)
