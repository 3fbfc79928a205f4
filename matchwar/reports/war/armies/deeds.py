"""A hero's deeds, as they are told today."""

from collections.abc import Container
from typing import TypedDict, cast

from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id
from matchwar.war.armies.army_names import FORCE
from matchwar.war.rows import Clash, Deed, Hero


class _DeedDetails(TypedDict, total=False):
    """What the rules store with a deed. Its kind says which of these keys it has."""

    kills: int
    skirmish: list[str]
    """The attacker and the defender."""
    stage: str | None
    place: PlaceName | None
    fortress: PlaceName
    province: PlaceName
    """The chronicle adds one of these two, to tell the place by."""
    tournament: str
    box: str
    old: str
    new: str
    epithet: str
    rank: str
    land: PlaceName


class DeedSummary(_DeedDetails, Dated):
    entry: int
    kind: str
    rival: str | None
    rival_number: int | None
    player: str | None


def life_of(world: World, deeds: list[Deed], forces: Container[str] = ()) -> list[DeedSummary]:
    """Sum up one hero's deeds. `forces` are names that are known to be still in use."""
    return _as_one_life([_deed_summary(world, deed, forces) for deed in deeds])


def _as_one_life(deeds: list[DeedSummary]) -> list[DeedSummary]:
    """Give merged records one beginning, and one running count of kills up to their last merge."""
    merges = [place for place, deed in enumerate(deeds) if deed["kind"] == "merged"]
    if not merges:
        return deeds
    apart, total = deeds[: merges[-1]], deeds[merges[-1]]["kills"]
    first, *again = (deed for deed in apart if deed["kind"] == "enrolled")
    count = first["kills"] = sum(deed["kills"] for deed in (first, *again))
    for place, deed in enumerate(apart):
        if deed["kind"] == "recounted":
            count = max(0, total - sum(later["kind"] == "won" for later in apart[place:]))
        count += deed["kind"] == "won"
        if deed["kind"] in ("won", "recounted", "merged"):
            deed["kills"] = count
    return [deed for deed in deeds if deed is first or deed["kind"] != "enrolled"]


def _deed_summary(world: World, deed: Deed, forces: Container[str]) -> DeedSummary:
    return {
        "entry": deed.entry,
        **dated(deed.at),
        "kind": deed.kind,
        "rival": name_by_id(world, Hero, deed.rival),
        "rival_number": deed.rival,
        "player": name_by_id(world, Player, deed.player),
        **_with_todays_names(world, deed, forces),
    }


def _with_todays_names(world: World, deed: Deed, forces: Container[str]) -> _DeedDetails:
    """Give a deed's details. A force that has since been merged or renamed gets its new name."""
    details = cast(_DeedDetails, deed.details)
    fought = details.get("skirmish")
    if not fought or all(one in forces or FORCE.called(world, one) for one in fought):
        return details
    (clash,) = world.find(Clash, entry=deed.entry)
    today = [FORCE.spell(world, ref) for ref in (clash.attacker, clash.defender)]
    return details | {"skirmish": today}
