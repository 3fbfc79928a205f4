"""Retired players, who take no part in the war until they return."""

from collections.abc import Iterator

from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import WHO
from matchwar.war.rows import Box, Hero, Retirement

_OPEN_TO_ALL = (
    *("player return", "player rename", "box rename", "match rename", "match epithet"),
    *("match merge", "fix match", "cards "),
)
"""How the commands begin that only keep the records, or that belong to the other game."""


def is_retired(world: World, player: Player) -> bool:
    return bool(world.find(Retirement, player=player.id))


def judge_present(world: World, entry: Entry) -> Iterator[Violation]:
    """Refuse an entry that gives a part to a retired player, or to a box or hero of theirs."""
    retired = {retirement.player for retirement in world.find(Retirement)}
    if not retired:
        return
    is_open = entry.words.startswith(_OPEN_TO_ALL)
    for field, ref in entry.refs(vars(entry)):
        # Their matches may still lie in another's prison, but they can hold nobody's.
        if field == "captor" or not (is_open or field == "owner"):
            leader = _leader(world, ref)
            if leader in retired:
                yield Violation(Rule.PLAYER_RETIRED, player=world.the(Player, leader))


def _leader(world: World, ref: str) -> int | None:
    """Return the id of the player who has this one in hand. Nobody has the dead."""
    who = WHO.of(world, ref)
    if isinstance(who, Hero):
        return None if who.is_dead else who.captor or who.owner
    return who.player if isinstance(who, Box) else who.id
