"""The knock-on effects of any entry. What can no longer stand falls away here."""

from matchwar.core.entry import Entry
from matchwar.core.world import World
from matchwar.war import captivity, circles, crowns, fights, pinning


def settle(world: World, entry: Entry) -> None:
    captivity.record_breaches(world, entry.note)
    fights.settle(world)
    circles.settle(world, by_fix=entry.words.startswith("fix "))
    pinning.settle(world)
    crowns.settle(world)
