"""A front's last entry: its line above the lanes, and the answer that takes their place."""

from typing import Literal, NamedTuple

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.war.combat.facing import Facing
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import FORCE
from matchwar.war.rows import Clash, Deed, Hero
from matchwar.web import boxes
from matchwar.web.accounts import Account, account
from matchwar.web.visit import Visit
from matchwar.wording.campaign import fight
from matchwar.wording.sentences import _, counted, listed
from matchwar.wording.verdicts import sentence

FRESH = 600
"""For how many seconds an answer is shown to a phone that has not seen it."""
_DRAWN_OR_ASKED = {
    *("marked", "hero-fell", "prisoners-taken", "double-deaths", "short-skirmish", "repulsed"),
    *("may-play-off", "may-counterattack", "must-retreat", "retreat-anywhere"),
    *("defenders-driven-back", "defenders-gone", "walls-held", "expelled", "walls-taken"),
    *("continues-streets", "continues-inside", "continues-citadel-streets"),
}
"""The facts that the headline, a drawing or the question tells in their place."""


class Chore(NamedTuple):
    """Something to do with the pieces."""

    text: str
    detail: str = ""
    drawing: Literal["match", "broken", ""] = ""
    wears: str = ""
    marks: int = 0


class LastEntry(NamedTuple):
    told: Account
    version: int
    """It changes when the entry is amended."""
    is_anothers: bool
    """Whether it is a skirmish that another phone logged."""
    title: str
    winner: str | None
    wins: tuple[int, ...]
    """In the order of the banners. A word on a storm has none."""
    pairs: int
    wears: str
    """The winner's colour."""
    chores: list[Chore]

    @property
    def score(self) -> str:
        return ":".join(map(str, self.wins))

    @property
    def is_fresh(self) -> bool:
        return self.told.age is not None and self.told.age < FRESH


def of(visit: Visit, world: World, front: Facing, colours: dict[str, str]) -> LastEntry | None:
    campaign, last = visit.campaign, front.last
    if not (last and (record := campaign.journal.numbered(last.entry))):
        return None
    told, clash = account(campaign, world, last.entry), last.clash
    rest = [Chore(sentence(one)) for one in record.facts[1:] if one.kind not in _DRAWN_OR_ASKED]
    if clash is None:
        wears = colours[forces.commander(world, last.attacker).name]
        return LastEntry(
            told, record.id, False, told.headline.rstrip("."), None, (), 0, wears, rest
        )
    logged = campaign.last_event(last.entry, "log")
    wins = clash.attacker_wins, clash.defender_wins
    winner = FORCE.of(world, clash.attacker if wins[0] > wins[1] else clash.defender)
    victor = None if wins[0] == wins[1] else boxes.banner(world, winner)
    is_turned = clash.attacking_player != forces.commander(world, front.attacker).id
    return LastEntry(
        told,
        record.id,
        not logged or logged.sender != visit.sender,
        fight.result(clash.outcome, victor),
        victor,
        wins[::-1] if is_turned else wins,
        clash.pairs,
        colours[forces.commander(world, winner).name] if victor else "",
        [*_heroes(world, clash, colours), *_prisoners(world, clash, colours), *rest],
    )


def _heroes(world: World, clash: Clash, colours: dict[str, str]) -> list[Chore]:
    chores = []
    for deed in world.find(Deed, entry=clash.entry):
        hero = world.the(Hero, deed.hero)
        wears = colours[world.the(Player, hero.owner).name]
        if deed.kind == "won":
            text, detail = _("A mark for {hero}", hero=hero.name), _("now {n}", n=hero.kills)
            chores.append(Chore(text, detail, "match", wears, hero.kills))
        elif deed.kind in ("fell", "both-broke"):
            honours = [*lives.titles_remembered(world, hero), counted(hero.kills, "kills")]
            chores.append(
                Chore(_("{hero} falls", hero=hero.name), listed(honours), "broken", wears)
            )
    return sorted(chores, key=lambda chore: chore.drawing == "broken")


def _prisoners(world: World, clash: Clash, colours: dict[str, str]) -> list[Chore]:
    if not clash.prisoners:
        return []
    players = [
        world.the(Player, id).name for id in (clash.attacking_player, clash.defending_player)
    ]
    captor, loser = players if clash.attacker_wins > clash.defender_wins else players[::-1]
    captured = world.find(Deed, entry=clash.entry, kind="captured")
    heroes = [world.the(Hero, deed.hero).name for deed in captured]
    text = _("{count:matches} taken prisoner{heroes:among}", count=clash.prisoners, heroes=heroes)
    detail = _("from {loser} to {captor}", loser=loser, captor=captor)
    return [Chore(text, detail, "match", colours[loser])]
