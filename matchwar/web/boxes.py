"""What a phone calls a box. The number that the journal gave it is written on no real one."""

import re
from contextlib import AbstractContextManager, suppress
from functools import cache

from matchwar.core.errors import FileTrouble
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies import forces
from matchwar.war.armies.players import PlayerRename
from matchwar.war.rows import Box, Force, Hero
from matchwar.web.state import ServerState
from matchwar.wording.language import by_touch
from matchwar.wording.sentences import _, counted, listed, name

_NUMBERED = re.compile(r"(.+)-\d+")
_MOST_HEROES = 2


def has_name(world: World, box: Box) -> bool:
    """Say whether the players call a box by its name. Off the map, a counted one has no other."""
    numbered = _NUMBERED.fullmatch(box.name)
    if not numbered or (box.unnamed and not box.position):
        return True
    if numbered[1] == forces.commander(world, box).name:
        return False
    renamings = world.recall(PlayerRename.words)
    return all(fact.data.get("old") != numbered[1] for one in renamings for fact in one.facts)


def touching(server: ServerState) -> AbstractContextManager[None]:
    """Word everything for a phone, on which a box with no name goes by its player."""

    @cache
    def player_of(text: str) -> str | None:
        if not _NUMBERED.fullmatch(text):
            return None
        with suppress(FileTrouble), server.clerk.opener.open().reading() as world:
            for box in world.find(Box, folded=fold(text)):
                return None if has_name(world, box) else forces.commander(world, box).name
        return None

    return by_touch(player_of)


def banner(world: World, force: Force) -> str:
    """Name a force in a fight."""
    is_named = not isinstance(force, Box) or has_name(world, force)
    return force.name if is_named else forces.commander(world, force).name


def title(world: World, box: Box) -> str:
    """Name a box and its place."""
    place = box.position and name(called(world, box.position))
    if box.position and box.position.in_citadel:
        place = _("{fortress}, the citadel", fortress=place)
    return " · ".join(filter(None, [banner(world, box), place]))


def heroes(world: World, box: Box) -> str:
    """List the deadliest heroes in a box."""
    best = world.store.highest(Hero, "kills", range(_MOST_HEROES + 1), box=box.id)
    names = [hero.name for hero in best]
    return listed(names[:_MOST_HEROES]) + "…" * bool(names[_MOST_HEROES:]) if names else ""


def in_full(world: World, box: Box) -> str:
    """Tell a box from those beside it: by its name, its heroes or its count, and its citadel."""
    count = counted(box.unnamed, "matches") if box.unnamed else ""
    inside = _("in the citadel") if box.position and box.position.in_citadel else ""
    marks = "" if has_name(world, box) else heroes(world, box) or count
    return ", ".join(filter(None, [banner(world, box), marks, inside]))
