"""The books of a game: its seats, points and graveyard, and how it ends."""

from collections.abc import Iterable, Iterator

from matchwar.core.house import house_rule
from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.elements.rows import Battle, Card, CardEvent, Game, Grave, Seat, Unit
from matchwar.index import Rule

SIDES = (0, 1)
MOST_REVIVALS = 2


def open_game(world: World) -> Game | None:
    latest = world.last(Game)
    return latest if latest and latest.state == "open" else None


def game(world: World) -> Game:
    """Return the latest game, open or not. There must be one."""
    latest = world.last(Game)
    assert latest
    return latest


def open_battle(world: World) -> Battle | None:
    return world.get(Battle, 1)


def battle(world: World) -> Battle:
    """Return the open battle. There must be one."""
    return world.the(Battle, 1)


def seat(world: World, side: int) -> Seat:
    return world.the(Seat, side)


def side_of(world: World, player: Player) -> int | None:
    """Return a player's seat in the latest game, or None for a stranger to it."""
    return next((side for side in SIDES if seat(world, side).player == player.id), None)


def lands(world: World, side: int) -> list[Card]:
    return [world.the(Card, id) for id in seat(world, side).lands]


def graveyard(world: World) -> list[Card]:
    return [world.the(Card, grave.card) for grave in world.find(Grave)]


def take_copies(ids: Iterable[int], cards: Iterable[Card]) -> tuple[tuple[int, ...], list[Card]]:
    """Take one copy of each card out of the ids. Return the rest, and the cards not found."""
    left, missing = list(ids), []
    for card in cards:
        if card.id in left:
            left.remove(card.id)
        else:
            missing.append(card)
    return tuple(left), missing


def points_for(levels: int) -> int:
    """Return the revival points that so many slain levels give."""
    return levels // 2


def points(world: World, side: int) -> int:
    """Return the revival points that a side has left."""
    found = seat(world, side)
    return max(0, points_for(found.slain) - found.spent)


def affordable(world: World, side: int) -> list[Card]:
    """List the cards in the graveyard that a side has the points for."""
    return [card for card in graveyard(world) if card.level <= points(world, side)]


def exceeds_limit(world: World, side: int, more: int) -> bool:
    """Say whether `more` revivals would take a side over its limit for the battle."""
    if house_rule(world, "revivals") == "two-batches":
        return seat(world, side).batches >= MOST_REVIVALS
    return seat(world, side).revived + more > MOST_REVIVALS


def has_missed_turn(world: World, side: int) -> bool:
    """Say whether this side attacked, and the defender has since begun to revive."""
    return side == game(world).last_attacker and seat(world, 1 - side).revived > 0


def can_revive(world: World, side: int) -> bool:
    has_room = not exceeds_limit(world, side, 1) and not has_missed_turn(world, side)
    return has_room and bool(affordable(world, side))


def must_wait(world: World, side: int) -> bool:
    """Say whether this side defended, and the attacker may still revive first."""
    first = game(world).last_attacker
    return first == 1 - side and not seat(world, first).revived and bool(affordable(world, first))


def judge_lapsing(world: World) -> Iterator[Violation]:
    """Refuse to let points lapse while a player with no creature could still revive one."""
    for side in SIDES:
        if not seat(world, side).creatures and not open_battle(world) and can_revive(world, side):
            yield Violation(Rule.REVIVE_ORDER, "last-chance", ours=True, player=seat(world, side))


def lapse_points(world: World, sides: Iterable[int] = SIDES) -> None:
    """Take away the unspent revival points of these sides."""
    for side in sides:
        world.update(seat(world, side), slain=0, spent=0)


def record_event(world: World, kind: str, **details: object) -> None:
    """Add a line to the game's history, with the lands that each side now holds."""
    details["lands"] = [lands(world, side) for side in SIDES]
    ids = world.serial(CardEvent), game(world).id, world.number
    world.put(CardEvent(*ids, world.at, kind, world.plain(details)))


def losers(world: World) -> list[int]:
    """Return the sides that have lost the game as it now stands.

    Land is judged first. A player with no creature is in the game while one may be revived.
    """
    seats = [seat(world, side) for side in SIDES]
    if game(world).last_attacker is None and not all(found.dealt for found in seats):
        return []
    landless = [found.id for found in seats if not found.lands]
    if landless or open_battle(world):
        return landless
    empty_handed = [found.id for found in seats if not found.creatures]
    return [] if any(can_revive(world, side) for side in empty_handed) else empty_handed


def settle(world: World, _entry: Entry) -> None:
    """End the open game if the entry has decided it."""
    current = open_game(world)
    if current is None or not (beaten := losers(world)):
        return
    winner = 1 - beaten[0] if len(beaten) == 1 else None
    world.update(current, state="over", winner=winner)
    world.drop(*filter(None, [open_battle(world)]))
    if winner is None:
        world.tell("game-drawn")
    else:
        world.tell("game-won", player=seat(world, winner))


def clear_field(world: World) -> None:
    """End the battle: survivors go home, and the raised go back to the graveyard."""
    for grave in world.find(Grave):
        world.update(grave, unit=None)
    for unit in world.find(Unit):
        if unit.owner is None and unit.state != "dead":
            world.put(Grave(world.serial(Grave), unit.card))
    world.drop(*world.find(Unit), *filter(None, [open_battle(world)]))
