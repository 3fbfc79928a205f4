"""Corrections to the card game, made by hand."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.abilities import acting
from matchwar.elements.battle import fates
from matchwar.elements.battle.revivals import exhume, judge_buried
from matchwar.elements.battle.unit_names import UnitRef, unit_called
from matchwar.elements.game import books
from matchwar.elements.game.card_names import (
    CREATURE,
    EFFECT,
    LAND,
    CreatureCard,
    Creatures,
    LandCard,
)
from matchwar.elements.game.games import InGame, give_turn, judge_owned, seat_of, tell_holdings
from matchwar.elements.rows import Grave

EffectName = Annotated[str, EFFECT]


class CardsFixPlayer(InGame):
    """Set a player's count of creatures, or add and drop their lands."""

    words = "cards fix player"
    is_correction = True
    player: Arg[PlayerName]
    creatures: Creatures | None = None
    add_land: tuple[LandCard, ...] = ()
    drop_land: tuple[LandCard, ...] = ()

    def judge_in(self, world: World) -> Iterator[Violation]:
        if self.creatures is None and not (self.add_land or self.drop_land):
            raise Unusable("option-needed", options=["creatures", "add-land", "drop-land"])
        return judge_owned(seat_of(world, self.player), [LAND.of(world, n) for n in self.drop_land])

    def enact(self, world: World) -> None:
        seat = seat_of(world, self.player)
        kept, _missing = books.take_copies(seat.lands, [LAND.of(world, n) for n in self.drop_land])
        world.update(seat, lands=(*kept, *(LAND.of(world, land).id for land in self.add_land)))
        if self.creatures is not None:
            world.update(seat, creatures=self.creatures)
        tell_holdings(world, [seat.id])
        if self.add_land or self.drop_land:
            books.record_event(world, "fix")


class CardsFixGrave(InGame):
    """Add cards to the graveyard, or take them out."""

    words = "cards fix grave"
    is_correction = True
    add: tuple[CreatureCard, ...] = ()
    drop: tuple[CreatureCard, ...] = ()

    def judge_in(self, world: World) -> Iterator[Violation]:
        if not (self.add or self.drop):
            raise Unusable("option-needed", options=["add", "drop"])
        return judge_buried(world, [CREATURE.of(world, card) for card in self.drop])

    def enact(self, world: World) -> None:
        exhume(world, [CREATURE.of(world, card) for card in self.drop])
        for card in self.add:
            world.put(Grave(world.serial(Grave), CREATURE.of(world, card).id))
        world.tell("graveyard", cards=books.graveyard(world))


class CardsFixUnit(InGame):
    """Set a creature's side or effects, or bring it back to the field."""

    words = "cards fix unit"
    is_correction = True
    in_battle = True
    unit: Arg[UnitRef]
    side: PlayerName | None = None
    alive: bool = False
    add_effect: tuple[EffectName, ...] = ()
    drop_effect: tuple[EffectName, ...] = ()

    def judge_in(self, world: World) -> Iterator[Violation]:
        if not (self.side or self.alive or self.add_effect or self.drop_effect):
            raise Unusable("option-needed", options=["side", "alive", "add-effect", "drop-effect"])
        yield from acting.judge_seen(world, [self.unit])
        if self.add_effect and not self.alive and (unit := unit_called(world, self.unit)):
            yield from acting.judge_alive(unit)

    def enact(self, world: World) -> None:
        unit = acting.fighter(world, self.unit).unit
        if self.side:
            seat = seat_of(world, self.side)
            world.tell("changed-side", unit=world.update(unit, side=seat.id), player=seat)
        if self.alive and unit.state == "dead":
            fates.restore(world, unit, keep_score=False)
        elif self.alive:
            unit = world.update(unit, state="alive")
            world.tell("unit-returned", unit=unit, player=books.seat(world, unit.side))
        if lifted := fates.relieve(world, unit, *self.drop_effect):
            world.tell("effects-ended", unit=unit, effects=lifted)
        for effect in self.add_effect:
            fates.afflict(world, unit, effect)


class CardsFixTurn(InGame):
    """Set whose turn it is, in the battle if one is open."""

    words = "cards fix turn"
    is_correction = True
    player: Arg[PlayerName]

    def enact(self, world: World) -> None:
        seat = seat_of(world, self.player)
        if battle := books.open_battle(world):
            world.update(battle, turn=seat.id)
            world.tell("acts-next", player=seat)
        else:
            give_turn(world, seat.id)
