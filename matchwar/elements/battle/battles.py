"""A battle in the books: the attack, the line-ups, the losses and the result."""

from collections.abc import Iterator
from typing import Annotated

from matchwar.core.phrases.entry import Timing
from matchwar.core.phrases.kinds import Keyword
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.players import PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.battle import fates
from matchwar.elements.battle.copies import judge_copies, point_out_copies
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.battle.reminders import offer_returns, prompt_turn, tell_if_decided
from matchwar.elements.battle.revivals import offer_revivals
from matchwar.elements.battle.unit_names import UnitOrCard, unit_called
from matchwar.elements.game import books
from matchwar.elements.game.books import SIDES
from matchwar.elements.game.card_names import CARD_NAME, CREATURE, LAND, CreatureCard, LandCard
from matchwar.elements.game.games import (
    BetweenBattles,
    InGame,
    give_turn,
    judge_hand,
    pass_lands,
    seat_of,
)
from matchwar.elements.rows import Battle, Card, Seat, Unit
from matchwar.index import Rule

OUTCOME = Keyword(
    "OUTCOME",
    {
        "taken": "захват|взята",
        "held": "отбито|удержана",
        "fled": "бегство",
        "stalemate": "ничья|пат",
    },
)


class CardsAttack(BetweenBattles):
    """Open a battle for one of the opponent's lands."""

    words = "cards attack"
    changes_battle = True
    little_words = TO
    land: Arg[LandCard]

    def judge_in(self, world: World) -> Iterator[Violation]:
        yield from super().judge_in(world)
        game, land, side = books.game(world), LAND.of(world, self.land), self._attacker(world)
        attacker, defender = books.seat(world, side), books.seat(world, 1 - side)
        if land.id not in defender.lands:
            yield Violation(Rule.CARDS_LAND, player=defender, land=land)
        if side != game.turn:
            yield Violation(Rule.CARDS_TURN, player=defender, land=land)
        yield from judge_hand(attacker, 1)
        if game.last_attacker is None and attacker.dealt != defender.dealt:
            short = min(attacker, defender, key=lambda seat: seat.dealt)
            yield Violation(
                Rule.CARDS_DEAL, player=short, more=abs(attacker.dealt - defender.dealt)
            )

    def enact(self, world: World) -> None:
        land, side = LAND.of(world, self.land), self._attacker(world)
        books.lapse_points(world)
        for each in SIDES:
            world.update(books.seat(world, each), revived=0, batches=0)
        world.update(books.game(world), turn=side, last_attacker=side)
        world.put(Battle(1, land.id, side, side))
        world.tell("battle-begun", player=books.seat(world, side), land=land, creatures=land.level)
        if land.element:
            world.tell("native-element", element=land.element)

    def _attacker(self, world: World) -> int:
        """An attack on a land that only the current player has is the other player's."""
        turn, land = books.game(world).turn, LAND.of(world, self.land)
        owners = [side for side in SIDES if land.id in books.seat(world, side).lands]
        return 1 - turn if owners == [turn] else turn


def _judge_bringing(world: World, seat: Seat, cards: list[Card]) -> Iterator[Violation]:
    if not (more := len(cards)):
        return
    yield from judge_copies(world, cards)
    present = [unit for unit in world.find(Unit, owner=seat.id) if unit.state != "dead"]
    yield from judge_hand(seat, len(present) + more)
    land = world.the(Card, books.battle(world).land)
    if len(world.find(Unit, brought_by=seat.id)) + more > land.level:
        yield Violation(Rule.CARDS_FIELD_LIMIT, land=land, creatures=land.level)


class CardsField(InGame):
    """Put a player's creatures on the field."""

    words = "cards field"
    timing = Timing.ANY_MOMENT
    in_battle = True
    player: Arg[PlayerName]
    cards: Arg[tuple[CreatureCard, ...]]

    def judge_in(self, world: World) -> Iterator[Violation]:
        cards = [CREATURE.of(world, card) for card in self.cards]
        return _judge_bringing(world, seat_of(world, self.player), cards)

    def enact(self, world: World) -> None:
        seat, battle = seat_of(world, self.player), books.battle(world)
        cards = [CREATURE.of(world, card) for card in self.cards]
        point_out_copies(world, cards)
        units = [fates.put_on_field(world, card, seat.id) for card in cards]
        battle = world.update(battle, lined_up=tuple(sorted({*battle.lined_up, seat.id})))
        world.headline("fielded", player=seat, units=units)
        if natives := [unit for unit in units if Fighter.of(world, unit).is_native]:
            world.tell("natives", units=natives)
        if battle.lined_up == SIDES:
            prompt_turn(world)


class CardsLost(InGame):
    """Record the deaths of a player's creatures, without the blows that caused them."""

    words = "cards lost"
    timing = Timing.ANY_MOMENT
    in_battle = True
    player: Arg[PlayerName]
    cards: Arg[tuple[Annotated[str, UnitOrCard("CARD")], ...]]

    def judge_in(self, world: World) -> Iterator[Violation]:
        seat, fallen = seat_of(world, self.player), self._fallen(world)
        for index, unit in enumerate(fallen):
            if isinstance(unit, Unit) and (
                unit not in on_field(world, seat.id) or unit in fallen[:index]
            ):
                yield Violation(Rule.BATTLE_UNIT, "side", unit=unit, player=seat)
        yield from _judge_bringing(world, seat, [one for one in fallen if isinstance(one, Card)])

    def enact(self, world: World) -> None:
        seat, fallen = seat_of(world, self.player), self._fallen(world)
        point_out_copies(world, (one for one in fallen if isinstance(one, Card)))
        units = [
            u if isinstance(u, Unit) else fates.put_on_field(world, u, seat.id) for u in fallen
        ]
        for unit in units:
            fates.kill(world, unit, 1 - seat.id)
        scorer = books.seat(world, 1 - seat.id)
        if dead := [unit for unit in units if not world.fresh(unit).is_alive]:
            world.headline("losses", player=seat, units=dead)
            world.tell("score-so-far", player=scorer, levels=scorer.slain)
        offer_returns(world)
        tell_if_decided(world)

    def _fallen(self, world: World) -> list[Unit | Card]:
        """A name means a living copy on that side, or else one not yet seen."""
        living, fallen = on_field(world, seat_of(world, self.player).id), list[Unit | Card]()
        copies = {
            t: None if CARD_NAME.called(world, t) else unit_called(world, t) for t in self.cards
        }
        for typed in self.cards:
            if copy := copies[typed]:
                fallen.append(copy)
                continue
            card, taken = CREATURE.of(world, typed), [*fallen, *copies.values()]
            fallen.append(next((u for u in living if u.card == card.id and u not in taken), card))
        return fallen


class CardsResult(InGame):
    """End the battle, pass the land if it was won, and count each side's revival points."""

    words = "cards result"
    changes_battle = True
    in_battle = True
    outcome: Arg[Annotated[str, OUTCOME]]

    def judge_in(self, world: World) -> Iterator[Violation]:
        battle = books.battle(world)
        if battle.lined_up != SIDES:
            return
        attackers, defenders = (
            on_field(world, battle.attacker),
            on_field(world, 1 - battle.attacker),
        )
        if self.outcome in ("taken", "fled") and not attackers:
            yield Violation(Rule.BATTLE_OUTCOME, "no-attackers", ours=True)
        elif self.outcome == "taken" and defenders:
            yield Violation(Rule.BATTLE_OUTCOME, "defenders", ours=True, units=defenders)
        elif self.outcome != "taken" and attackers and not defenders:
            yield Violation(Rule.BATTLE_OUTCOME, "taken", ours=True)

    def enact(self, world: World) -> None:
        battle = books.battle(world)
        land, side = world.the(Card, battle.land), battle.attacker
        is_won = self.outcome in ("taken", "fled")
        if is_won:
            pass_lands(world, [land], 1 - side, side)
        holder = books.seat(world, side if is_won else 1 - side)
        if self.outcome == "fled":
            world.tell("land-fled", player=holder, land=land, defender=books.seat(world, 1 - side))
        else:
            world.tell("land-taken" if is_won else "land-held", player=holder, land=land)
        dead = [world.find(Unit, side=each, state="dead") for each in SIDES]
        attacker = books.seat(world, side)
        books.record_event(
            world, "battle", player=attacker, land=land, outcome=self.outcome, dead=dead
        )
        books.clear_field(world)
        world.answer |= {"points": {}, "affordable": {}}
        goes_on = not books.losers(world)
        for seat in (books.seat(world, each) for each in (side, 1 - side)):
            points = books.points(world, seat.id)
            cards = books.affordable(world, seat.id) if goes_on else []
            if goes_on:
                kind = "points-afford" if cards else "points"
                world.tell(kind, player=seat, levels=seat.slain, points=points, cards=cards)
            world.answer["points"][seat.mention(world)] = points
            world.answer["affordable"][seat.mention(world)] = cards
        offer_revivals(world)
        give_turn(world, 1 - side)
