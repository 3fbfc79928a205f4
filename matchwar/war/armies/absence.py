"""Retired players, who take no part in the war until they return."""

from collections.abc import Iterator

from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player, players
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import WHO
from matchwar.war.rows import Box, Hero, Retirement


def is_retired(world: World, player: Player) -> bool:
    return bool(world.find(Retirement, player=player.id))


def at_war(world: World) -> list[Player]:
    """List the players who have not retired, in the order of joining."""
    return [player for player in players(world) if not is_retired(world, player)]


def judge_present(world: World, entry: Entry) -> Iterator[Violation]:
    """Refuse an entry that gives a part to a retired player, or to a box or hero of theirs."""
    retired = {retirement.player for retirement in world.find(Retirement)}
    if not retired:
        return
    for field, ref in entry.refs(vars(entry)):
        # Their matches may still lie in another's prison, but they can hold nobody's.
        if field == "captor" or not (entry.admits_retired or field == "owner"):
            leader = _leader(world, ref)
            if leader in retired:
                yield Violation(Rule.PLAYER_RETIRED, player=world.the(Player, leader))


def _leader(world: World, ref: str) -> int | None:
    """Return the id of the player who has this one in hand. Nobody has the dead."""
    who = WHO.of(world, ref)
    if isinstance(who, Hero):
        return None if who.is_dead else who.captor or who.owner
    return who.player if isinstance(who, Box) else who.id
