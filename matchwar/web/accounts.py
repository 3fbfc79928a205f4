"""An entry in a line or two, with who logged it and when."""

from datetime import datetime
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.dates import precision_of
from matchwar.core.facts import Fact
from matchwar.core.world import World
from matchwar.reports.campaign.evenings.news import GREAT
from matchwar.war.rows import Clash, Deed, Hero
from matchwar.wording.campaign.fight import duel
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import _, day
from matchwar.wording.verdicts import sentence

_HALVES = ("released", "lands-given", "creatures-given")


class Account(NamedTuple):
    number: int
    headline: str
    duels: list[str]
    """What it says of heroes."""
    by: str | None
    age: int | None
    """In seconds, unless it is dated only by a day, or has been taken back."""
    day: str
    is_live: bool = True


def leading(facts: list[Fact]) -> list[Fact]:
    """Pick the facts of an entry's headline: its first, an exchange's other half, and any great."""
    halves = [one for one in facts[1:] if one.kind in _HALVES and facts[0].kind in _HALVES]
    return [*facts[:1], *halves, *(one for one in facts[1:] if one.kind in GREAT)]


def account(campaign: Campaign, world: World, number: int) -> Account:
    record = campaign.journal.numbered(number)
    if record is None:
        return Account(number, _("An entry has been taken back."), [], None, None, "", False)
    # A lone duel's headline tells of its heroes.
    deeds = world.find(Deed, entry=number) if world.find(Clash, entry=number) else []
    names = {deed.hero: world.the(Hero, deed.hero).name for deed in deeds}
    duels = [duel(deed.kind, names[deed.hero], names.get(deed.rival or 0)) for deed in deeds]
    is_timed = precision_of(record.at) == "time"
    age = (datetime.now() - datetime.fromisoformat(record.at)).total_seconds() if is_timed else None
    return Account(
        number,
        " ".join(map(sentence, leading(record.facts))) or retyped(record.command),
        list(filter(None, duels)),
        campaign.authors().get(record.author or 0),
        None if age is None else max(0, int(age)),
        day(record.at),
    )
