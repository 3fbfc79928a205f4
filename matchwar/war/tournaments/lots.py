"""Drawing a circle's pairs by lot, with a fair bye."""

from collections import Counter

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies.engagements import Contestant
from matchwar.war.rows import Entrant, Hero, Joust, Pair, Tournament


def draw(
    world: World, tournament: Tournament, waiting: dict[str, Entrant], seed: int | None
) -> list[str]:
    """Shuffle the entrants' refs. An odd one comes last, and has had the fewest byes."""
    order = world.shuffled(of(waiting), seed)
    if len(order) % 2:
        had = _byes(world, tournament)
        # A player's unnamed matches take their byes in turn.
        each = {ref: had[e.hero, e.player] // (e.unnamed or 1) for ref, e in waiting.items()}
        odd = min(reversed(range(len(order))), key=lambda place: each[order[place]])
        order.append(order.pop(odd))
    return order


def of(waiting: dict[str, Entrant]) -> list[str]:
    """List one lot for every match that is waiting."""
    return [ref for ref, entrant in waiting.items() for _ in range(entrant.unnamed or 1)]


def _byes(world: World, tournament: Tournament) -> Counter[tuple[int | None, int]]:
    jousts = world.find(Joust, tournament=tournament.id, result="bye")
    had = Counter((joust.winner, joust.winning_player) for joust in jousts)
    return had + Counter((p.hero, p.player) for p in world.find(Pair) if p.is_bye)


def set_aside(world: World, tournament: Tournament) -> None:
    """Forget the last draw's pairs, and its bye too if the bracket has not grown since."""
    lines = _bracket_lines(world, tournament)
    world.drop(*(p for p in world.find(Pair) if not p.is_bye or p.drawn_after == lines))


def keep(world: World, tournament: Tournament, order: list[Entrant]) -> None:
    """Keep the pairs and the bye of a draw among unnamed entrants."""
    lines = _bracket_lines(world, tournament)
    for start in range(0, len(order), 2):
        one, *others = order[start : start + 2]
        rival = (others[0].hero, others[0].player) if others else (None, None)
        world.put(Pair(world.serial(Pair), lines, one.hero, one.player, *rival))


def _bracket_lines(world: World, tournament: Tournament) -> int:
    return len(world.find(Joust, tournament=tournament.id))


def strike_off(world: World, one: Entrant, other: Entrant) -> None:
    """Forget the pair that has just fought, or else any pair that either hero was in."""
    pairs = [pair for pair in world.find(Pair) if not pair.is_bye]
    fought = {(one.hero, one.player), (other.hero, other.player)}
    met = [p for p in pairs if {(p.hero, p.player), (p.rival, p.rival_player)} == fought]
    heroes = {one.hero, other.hero} - {None}
    world.drop(*met[:1] or [pair for pair in pairs if heroes & {pair.hero, pair.rival}])


def still_to_fight(world: World) -> list[list[Contestant]]:
    """List the kept pairs of which both are still in the tournament."""
    left = Counter({(e.hero, e.player): e.unnamed or 1 for e in world.find(Entrant)})
    pairs: list[list[Contestant]] = []
    for pair in world.find(Pair):
        if pair.rival_player is None:
            continue
        both = [(pair.hero, pair.player), (pair.rival, pair.rival_player)]
        if all(left[who] >= both.count(who) for who in both):
            left.subtract(both)
            pairs.append([world.get(Hero, hero) or world.the(Player, id) for hero, id in both])
    return pairs
