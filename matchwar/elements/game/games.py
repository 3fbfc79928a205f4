"""Starting a game, dealing, and the contracts between battles."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.names import require_distinct
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.game.books import SIDES
from matchwar.elements.game.card_names import LAND, Creatures, LandCard
from matchwar.elements.rows import Card, Game, Grave, Seat
from matchwar.index import Rule


class CardPlay(Entry):
    """An entry of a card game. Its turns are the game's own, and the war has no say in it."""

    changes_battle: ClassVar[bool] = False
    """Whether it begins or ends a battle or a game."""
    is_deadly: ClassVar[bool] = False
    """Whether its `unit` is the killer of those that die in it."""

    timing = Timing.IN_TURN
    admits_retired = True

    @classmethod
    def names_cards(cls) -> bool:
        # The players' names too are read as the card game reads them.
        return True


class InGame(CardPlay):
    """An entry that needs a game that is not over, and names only its two players."""

    in_battle: ClassVar[bool | None] = None
    """Whether a battle must be open, or must not be. None for either."""

    def judge(self, world: World) -> Iterator[Violation]:
        if not books.open_game(world):
            yield Violation(Rule.CARDS_GAME, ours=True)
            return
        named = [PLAYER.of(world, ref) for ref in self.named(PLAYER)]
        if strangers := [player for player in named if books.side_of(world, player) is None]:
            yield Violation(Rule.CARDS_GAME, "stranger", player=strangers[0])
        elif self.in_battle and not books.open_battle(world):
            yield Violation(Rule.CARDS_PHASE, "no-battle")
        else:
            if self.in_battle is False and books.open_battle(world):
                yield Violation(Rule.CARDS_PHASE)
            yield from self.judge_in(world)

    def judge_in(self, world: World) -> Iterable[Violation]:
        """Yield the rules that the entry breaks, given that the game is in the right phase."""
        return ()


def seat_of(world: World, ref: str) -> Seat:
    return world.find(Seat, player=PLAYER.of(world, ref).id)[0]


def judge_hand(seat: Seat, wanted: int) -> Iterator[Violation]:
    """Refuse to use more creatures than a player has."""
    if wanted > seat.creatures:
        yield Violation(Rule.CARDS_HAND, player=seat, has=seat.creatures, wanted=wanted)


def judge_owned(seat: Seat, lands: Iterable[Card]) -> Iterator[Violation]:
    """Refuse each of the lands that a player does not hold."""
    for land in books.take_copies(seat.lands, lands)[1]:
        yield Violation(Rule.CARDS_LAND, player=seat, land=land)


def pass_lands(world: World, lands: list[Card], giver: int, taker: int) -> None:
    """Move lands from one side to the other."""
    world.update(
        books.seat(world, giver), lands=books.take_copies(books.seat(world, giver).lands, lands)[0]
    )
    gaining = books.seat(world, taker)
    world.update(gaining, lands=(*gaining.lands, *(land.id for land in lands)))


def tell_holdings(world: World, sides: Iterable[int] = SIDES) -> None:
    """Say how many lands and creatures each of these sides has."""
    for side in sides:
        seat = books.seat(world, side)
        world.tell("holdings", player=seat, lands=len(seat.lands), creatures=seat.creatures)


def give_turn(world: World, side: int) -> None:
    """Make it a side's turn to attack, and say so."""
    world.update(books.game(world), turn=side)
    tell_turn(world)


def tell_turn(world: World) -> None:
    """Say who attacks next, unless the game is decided."""
    if not books.losers(world):
        world.tell("cards-turn", player=books.seat(world, books.game(world).turn))


class CardsStart(CardPlay):
    """Start a game between two players."""

    words = "cards start"
    changes_battle = True
    first: Arg[PlayerName]
    second: Arg[PlayerName]

    @classmethod
    def lists_names(cls) -> bool:
        # `Ann and Bob`, though they are two fields.
        return True

    def judge(self, world: World) -> Iterator[Violation]:
        if self.first == self.second:
            yield Violation(Rule.CARDS_GAME, "alone")
        if books.open_game(world):
            yield Violation(Rule.CARDS_GAME, "running", ours=True)

    def enact(self, world: World) -> None:
        players = [PLAYER.of(world, ref) for ref in (self.first, self.second)]
        books.clear_field(world)
        world.drop(*world.find(Grave))
        world.put(Game(world.serial(Game), world.number, world.at, players[0].id, players[1].id))
        for side, player in enumerate(players):
            world.put(Seat(side, player.id))
        world.tell("game-started", first=players[0], second=players[1])


class CardsAbandon(InGame):
    """End the game with no winner."""

    words = "cards abandon"
    changes_battle = True

    def enact(self, world: World) -> None:
        books.clear_field(world)
        world.update(books.game(world), state="abandoned")
        world.tell("game-abandoned")


class CardsDeal(InGame):
    """Give a player starting lands, and a creature for each of their levels."""

    words = "cards deal"
    timing = Timing.ANY_MOMENT
    in_battle = False
    player: Arg[PlayerName]
    lands: Arg[tuple[LandCard, ...]]

    def judge_in(self, world: World) -> Iterator[Violation]:
        if books.game(world).last_attacker is not None:
            yield Violation(Rule.CARDS_DEAL, "late", ours=True)

    def enact(self, world: World) -> None:
        seat, lands = seat_of(world, self.player), [LAND.of(world, land) for land in self.lands]
        levels = sum(land.level for land in lands)
        world.update(seat, lands=(*seat.lands, *(land.id for land in lands)))
        world.add(seat, dealt=len(lands), creatures=levels)
        world.tell("lands-dealt", player=seat, lands=lands, creatures=levels)
        books.record_event(world, "deal", player=seat)
        if books.seat(world, 0).dealt == books.seat(world, 1).dealt:
            give_turn(world, books.game(world).turn)


class BetweenBattles(InGame):
    """An entry between battles, after which unspent points are gone."""

    in_battle = False

    def judge_in(self, world: World) -> Iterator[Violation]:
        return books.judge_lapsing(world)


class CardsPass(BetweenBattles):
    """Give up the turn without attacking."""

    words = "cards pass"

    def enact(self, world: World) -> None:
        books.lapse_points(world)
        world.tell("passed", player=books.seat(world, books.game(world).turn))
        give_turn(world, 1 - books.game(world).turn)


class CardsTrade(BetweenBattles):
    """Exchange lands and creatures between the two players."""

    words = "cards trade"
    first: Arg[PlayerName]
    second: Arg[PlayerName]
    give_land: tuple[LandCard, ...] = ()
    take_land: tuple[LandCard, ...] = ()
    give: Creatures = 0
    take: Creatures = 0

    def judge_in(self, world: World) -> Iterator[Violation]:
        if not (self.give_land or self.take_land or self.give or self.take):
            raise Unusable("option-needed", options=["give-land", "take-land", "give", "take"])
        require_distinct(PLAYER.spell(world, ref) for ref in (self.first, self.second))
        yield from super().judge_in(world)
        for giver, lands, creatures in self._halves(world):
            yield from judge_owned(giver, lands)
            yield from judge_hand(giver, creatures)

    def enact(self, world: World) -> None:
        books.lapse_points(world)
        for giver, lands, creatures in self._halves(world):
            pass_lands(world, lands, giver.id, 1 - giver.id)
            world.add(giver, creatures=-creatures)
            world.add(books.seat(world, 1 - giver.id), creatures=creatures)
            if lands:
                world.tell("lands-given", player=giver, lands=lands)
            if creatures:
                world.tell("creatures-given", player=giver, creatures=creatures)
        tell_holdings(world)
        books.record_event(world, "trade")

    def _halves(self, world: World) -> list[tuple[Seat, list[Card], int]]:
        halves = (self.first, self.give_land, self.give), (self.second, self.take_land, self.take)
        return [
            (seat_of(world, giver), [LAND.of(world, land) for land in lands], creatures)
            for giver, lands, creatures in halves
        ]


class CardsDraw(BetweenBattles):
    """Give both players the same number of new creatures."""

    words = "cards draw"
    count: Arg[Creatures]

    def enact(self, world: World) -> None:
        books.lapse_points(world)
        for side in SIDES:
            world.add(books.seat(world, side), creatures=self.count)
        world.tell("both-draw", creatures=self.count)
        tell_holdings(world)


class CardsSwap(BetweenBattles):
    """Record that a player changed some creatures or lands for as many from the deck."""

    words = "cards swap"
    player: Arg[PlayerName]
    count: Arg[Creatures | None] = None
    give_land: tuple[LandCard, ...] = ()
    take_land: tuple[LandCard, ...] = ()

    def judge_in(self, world: World) -> Iterator[Violation]:
        is_empty = self.count is None and not self.give_land
        if is_empty or len(self.give_land) != len(self.take_land):
            raise Unusable("uneven-swap", player=PLAYER.spell(world, self.player))
        seat = seat_of(world, self.player)
        yield from super().judge_in(world)
        yield from judge_hand(seat, self.count or 0)
        yield from judge_owned(seat, [LAND.of(world, land) for land in self.give_land])

    def enact(self, world: World) -> None:
        books.lapse_points(world)
        seat = seat_of(world, self.player)
        if self.count is not None:
            world.tell("swapped", player=seat, creatures=self.count)
        if self.give_land:
            given = [LAND.of(world, land) for land in self.give_land]
            taken = [LAND.of(world, land) for land in self.take_land]
            kept = books.take_copies(seat.lands, given)[0]
            world.update(seat, lands=(*kept, *(land.id for land in taken)))
            world.tell("lands-swapped", player=seat, given=given, taken=taken)
            books.record_event(world, "swap", player=seat, given=given, taken=taken)
