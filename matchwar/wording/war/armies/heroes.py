"""A hero's life, told in order, and the roll of honour."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Grid, Marks, Match, Worn
from matchwar.wording.elements.game import records
from matchwar.wording.language import N_
from matchwar.wording.remedies import Message, Remedy
from matchwar.wording.sentences import _, capitalised, day, fill, name, term

if TYPE_CHECKING:
    from matchwar.reports.elements.game.records import CardRecord
    from matchwar.reports.war.armies.deeds import DeedSummary
    from matchwar.reports.war.armies.heroes import (
        HeroLife,
        HeroSummary,
        HonouredHero,
        KillRecord,
        RollOfHonour,
    )

DEEDS = {
    "enrolled": N_("Enters the records, in the service of {player}."),
    "enrolled-marked": N_(
        "Enters the records in the service of {player}, bearing {kills:kills} from before."
    ),
    "won": N_("Breaks [{rival} ({player})|a match of {player}]{setting}: {kills:kills}."),
    "fell": N_("Falls to [{rival} ({player})|a match of {player}]{setting}."),
    "both-broke": N_("Falls together with [{rival} ({player})|a match of {player}]{setting}."),
    "captured": N_("Is taken prisoner by {player}."),
    "handed": N_("Is handed over to {player}, still a prisoner."),
    "released": N_("Is released by {player}."),
    "freed": N_("Goes free."),
    "volunteered": N_("Volunteers to serve {player}, in {box}."),
    "accident": N_("Dies by accident, a prisoner of {player}."),
    "executed": N_("Is destroyed by its captor {player}, against the Convention."),
    "renamed": N_("Changes its name from {old} to {new}."),
    "epithet": N_('Earns the epithet "{epithet}".'),
    "recounted": N_("Its marks are counted again: {kills:kills}."),
    "restored": N_("Turns out to be alive and free."),
    "died": N_("Is recorded as dead."),
    "slain": N_("Is recorded as killed by {rival}."),
    "slew": N_("Is recorded as the killer of {rival}."),
    "titled": N_("Becomes {title}."),
    "granted": N_("Is made {title} by King {rival}."),
    "title-lost": N_("Is no longer {title}: the title passes to {rival}."),
    "coronation-begun": N_("Comes to be crowned."),
    "coronation-broken": N_("Its coronation is broken off."),
    "crowned": N_("Is crowned King of France."),
    "entered": N_('Enters the tournament "{tournament}".'),
    "withdrew": N_('Leaves the tournament "{tournament}".'),
    "champion": N_('Wins the tournament "{tournament}".'),
    "buried": N_("Is buried with honours."),
    "merged": N_("Is found to be the same match as {old}: {kills:kills} in all."),
    "title-ended": N_("Its title ends with it: {title}."),
}
_IN_A_FIGHT = ("won", "fell", "both-broke")
_STAGES = {
    "walls": N_(", on the walls"),
    "streets": N_(", in the streets"),
    "inside": N_(", at close quarters"),
    "citadel-walls": N_(", on the citadel's walls"),
    "citadel-streets": N_(", inside the citadel"),
}


def tell_deed(deed: DeedSummary) -> str:
    """Tell one event of a hero's life in a sentence."""
    kind = "enrolled-marked" if deed["kind"] == "enrolled" and deed["kills"] else deed["kind"]
    if kind not in _IN_A_FIGHT:
        return fill(DEEDS[kind], {**deed, "title": deed} if "rank" in deed else deed)
    return fill(DEEDS[kind], {**deed, "setting": _setting(deed)})


def _setting(deed: DeedSummary) -> str:
    if "tournament" in deed:
        return fill(N_(' at the tournament "{tournament}"'), deed)
    if "skirmish" not in deed:
        return _(" in a duel")
    stage = _(_STAGES[deed["stage"]]) if deed["stage"] in _STAGES else ""
    if "fortress" in deed:
        return _(" in the fight for {place}", place=deed["fortress"]) + stage
    if "province" in deed:
        return _(" in a skirmish in {province}", province=deed["province"]) + stage
    if deed["place"]:
        return _(" in a skirmish at {place}", place=deed["place"]) + stage
    attacker, defender = deed["skirmish"]
    return _(" in the skirmish {one} v {other}", one=attacker, other=defender) + stage


def full_name(hero: HeroSummary) -> str:
    """Give a hero's name with its epithet."""
    return f"{hero['name']} {hero['epithet']}" if hero["epithet"] else hero["name"]


def figures(hero: HeroLife, rank: int) -> list[tuple[str, str]]:
    """Give the three numbers of a hero's page, each with its caption."""
    captures = sum(deed["kind"] == "captured" for deed in hero["life"])
    among = _("of all heroes") if hero["state"] == "dead" else _("of the living")
    return [
        (str(hero["kills"]), _("{n:kill/kills}", n=hero["kills"])),
        (_("No. {rank}", rank=rank), among),
        (str(captures), _("{n:time/times} a prisoner", n=captures)),
    ]


def victims(hero: HeroLife) -> list[tuple[DeedSummary, str]]:
    """List the deeds in which a hero broke another, the latest first, with where and when."""
    slain = [deed for deed in hero["life"] if deed["kind"] in ("won", "slew") and deed["rival"]]
    return [
        (deed, f"{_setting(deed) if deed['kind'] == 'won' else ''}, {day(deed['at'])}".lstrip(" ,"))
        for deed in reversed(slain)
    ]


def whereabouts(hero: KillRecord) -> str:
    """Say where a hero is, or how it fell."""
    if hero["state"] == "dead":
        return fill(N_("Fallen to {killed_by}.") if hero["killed_by"] else N_("Fallen."), hero)
    if hero["state"] == "prisoner":
        return fill(N_("A prisoner of {captor}."), hero)
    if hero["state"] == "volunteer":
        return fill(N_("A volunteer for {captor}, in {box}."), hero)
    return fill(N_("In {box}.") if hero["box"] else N_("In the reserve."), hero)


def honours(hero: HeroLife) -> list[str]:
    """List a hero's crown and titles."""
    crown = [_("King of France")] if hero["is_king"] else []
    return crown + [name(title) for title in hero["honours"]]


def kills(report: KillRecord | CardRecord | RollOfHonour) -> Iterator[Block]:
    """Tell the life of one hero or card, or list the roll of honour."""
    if "heroes" in report:
        yield from _roll_of_honour(report)
        return
    if "battles" in report:
        yield from records.life(report)
        return
    who = f"{full_name(report)} ({report['owner']})"
    kills = _("[{kills:kills}|no kills yet]", kills=report["kills"])
    yield f"{who}: {kills}. {whereabouts(report)}"
    yield Match(report["kills"], is_broken=report["state"] == "dead")
    if titles := honours(report):
        yield capitalised(", ".join(titles)) + "."
    if report["victims"]:
        yield fill(N_("Named victims: {victims:list}."), report)
    for date, deeds in life(report):
        yield date
        yield from (f"  #{entry} {deed}" for entry, deed in deeds)


def life(hero: HeroLife) -> Iterator[tuple[str, list[tuple[int, str]]]]:
    """Tell a hero's life day by day, each deed with its entry."""
    for date, deeds in groupby(hero["life"], lambda deed: day(deed["at"])):
        yield date, [(deed["entry"], tell_deed(deed)) for deed in deeds]


def _styled(hero: HonouredHero) -> str:
    return ", ".join([full_name(hero), *map(name, hero["honours"])])


def _roll_of_honour(roll: RollOfHonour) -> Iterator[Block]:
    if not roll["heroes"]:
        adding = Remedy(N_("Add one"), "match add", into=..., recruits=...)
        yield advised(Message(N_("No such heroes yet."), adding))
        return
    namesakes = Counter((hero["owner"], hero["name"]) for hero in roll["heroes"])
    yield Grid(
        [_("Kills"), _("Hero"), _("Owner"), _("State"), ""],
        [
            [
                Marks(h["kills"]),
                _styled(h),
                Worn(h["owner"], h["owner"]),
                term(h["state"]),
                # Nothing else tells apart an owner's heroes of one name.
                f"@{h['number']}" if namesakes[h["owner"], h["name"]] > 1 else "",
            ]
            for h in roll["heroes"]
        ],
        lords=roll["lords"],
    )
