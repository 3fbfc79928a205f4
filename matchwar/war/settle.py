"""The knock-on effects of any entry. What can no longer stand falls away here."""

from matchwar.core.phrases.entry import Entry
from matchwar.core.world import World
from matchwar.war.combat import fights, storms
from matchwar.war.crowns import crowns
from matchwar.war.prisoners import captivity, pinning
from matchwar.war.tournaments import circles


def settle(world: World, entry: Entry) -> None:
    """Follow any entry through to breaches, fights, storms, a tournament, prisoners, crowns."""
    captivity.record_breaches(world, entry.note)
    fights.settle(world)
    storms.settle(world)
    circles.settle(world, by_fix=entry.is_correction)
    pinning.settle(world)
    crowns.settle(world)
