"""A match is named because it has just won, so amending its skirmish moves the naming before it."""

import math
from contextlib import suppress
from typing import NamedTuple

from matchwar.campaign.rewriting import Rewrite, marked, stored_entry
from matchwar.campaign.writer import JournalWriter, Stamp, as_version
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.spelling.folding import best_matches
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.war.armies.army_names import HERO, Recruit
from matchwar.war.armies.naming import MatchName
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rows import Deed, Hero


class LateName(NamedTuple):
    record: Record
    entry: MatchName
    """The naming as it would have been made before the skirmish."""


def late_names(writer: JournalWriter, entry: Entry, target: Record) -> list[LateName]:
    """Find the namings, since the target, of the heroes that its new version brings in."""
    if not (isinstance(entry, Skirmish) and isinstance(old := stored_entry(target), Skirmish)):
        return []
    world, found = World(writer.state), []
    fought = [(hero.name, hero) for ref in old.fighters() if (hero := _today(world, ref))]
    for word in entry.fighters():
        hero = None if best_matches(word, fought, prefix=False) else _today(world, word)
        if hero is None or (hero.name, hero) in fought:
            continue
        record = writer.journal.numbered(world.find(Deed, hero=hero.id)[0].entry)
        if record and _came_after(record, target):
            naming = stored_entry(record)
            if isinstance(naming, MatchName):
                found.append(LateName(record, _before(naming, has_won=word in entry.winners())))
    return found


def name_first(
    writer: JournalWriter, rewrite: Rewrite, late: list[LateName], target: Record
) -> None:
    """Replay up to the target, and put each of the namings that came after it just before it."""
    namings = {one.record.number: one.entry for one in late}
    place = writer.journal.position_before(target.position)
    for old in list(rewrite.later):
        record, is_before = old.record, old.record.position < target.position
        if record.number in namings:
            at = record.at if is_before else target.at
            world = writer.world(Stamp(record.number, at, record.decided))
            entry = namings[record.number].identified(world)
            verdict = writer.judge(world, entry, record.overruled)
            place = place if is_before else math.nextafter(place, math.inf)
            position = record.position if is_before else place
            version = as_version(world, entry, verdict, position, record.author)
            rewrite.write(marked(version, "amended", record.was or record.command))
        elif is_before:
            rewrite.replay(old, record.position)
        else:
            continue
        rewrite.later.remove(old)


def _today(world: World, word: str) -> Hero | None:
    with suppress(Unusable):
        return HERO.of(world, word)
    return None


def _came_after(naming: Record, target: Record) -> bool:
    """Say whether it was logged later, though an earlier win may have moved it ahead since."""
    was_moved = naming.revision == "amended" and naming.number > target.number
    return naming.position > target.position or was_moved


def _before(naming: MatchName, *, has_won: bool) -> MatchName:
    """Take a win off the marks that the match was named with, which already counted it."""
    name, kills = Recruit.parts(naming.recruit)
    kills = max(0, kills - has_won)
    return naming.model_copy(update={"recruit": f"{name}:{kills}" if kills else name})
