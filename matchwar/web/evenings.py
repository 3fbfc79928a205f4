"""The journal cut into evenings, for the screens that show tonight's play."""

from matchwar.campaign import Campaign
from matchwar.core.world import World
from matchwar.reports.campaign.evenings.sittings import Sitting, sittings
from matchwar.war.rows import Deed, Hero, HeroState
from matchwar.web.sharing import once_a_tick

MOST_HEROES = 12
_RECENT_DEEDS = 200


@once_a_tick
def played(campaign: Campaign) -> list[Sitting]:
    return sittings(campaign.journal)


def tonights_heroes(campaign: Campaign, world: World) -> list[Hero]:
    """List the heroes of the last evening, the latest first, and then the deadliest alive."""
    tonight = {entry.number for evening in played(campaign)[-1:] for entry in evening.entries}
    deeds = sorted(world.store.latest(Deed, _RECENT_DEEDS), key=lambda deed: -deed.id)
    seen = dict.fromkeys(
        one.hero for one in deeds if one.entry in tonight and one.kind != "enrolled"
    )
    heroes = [world.the(Hero, id) for id in list(seen)[:MOST_HEROES]]
    heroes += world.store.highest(Hero, "kills", range(MOST_HEROES), state=HeroState.FREE)
    return list(dict.fromkeys(heroes))[:MOST_HEROES]
