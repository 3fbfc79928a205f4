"""The news of the last moments, which is a line on a phone and takes the whole board."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.evenings.evenings import breaking_news
from matchwar.reports.war.armies.heroes import kill_record
from matchwar.war.rows import Deed, Hero
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.sharing import once_a_tick
from matchwar.wording.campaign.news import sentence
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, listed
from matchwar.wording.war.armies.heroes import full_name, honours

_FRESH = timedelta(seconds=30)
_RECENT, _STILL_READ_OUT = 8, 100
"""How many of the last entries may bring news, and may have some still waiting to be shown."""
_FALL, _CAPTURE = ("skull", N_("A hero falls")), ("lock", N_("Taken prisoner"))
_FORTRESS, _PROVINCE = ("castle", N_("A fortress falls")), ("flag", N_("A province changes hands"))
_CRIES = {
    "new-king": ("crown", N_("Long live the king!")),
    "king-fell": ("crown", N_("The king is dead")),
    "coronation-begun": ("crown", N_("A coronation begins")),
    "coronation-broken": ("crown", N_("No crown today")),
    "champion": ("trophy", N_("Hail the champion!")),
    "funeral": ("flame", N_("A funeral")),
    "game-won": ("spade", N_("The game is won")),
    **dict.fromkeys(("veteran-fell", "veteran-slain"), _FALL),
    **dict.fromkeys(("captives", "king-captured"), _CAPTURE),
    **dict.fromkeys(("conquest", "storm-fallen"), _FORTRESS),
    **dict.fromkeys(("patents-won", "patents-given"), _PROVINCE),
}
_OTHER = ("megaphone", N_("Hear ye!"))


class Cry(NamedTuple):
    sign: str
    title: str
    text: str
    hero: Hero | None
    owner: str | None
    is_eulogy: bool = False


def cried(campaign: Campaign, world: World, *, is_board: bool) -> Markup:
    """Lay out the fresh news. Only the board reads out a funeral's heroes."""
    items = [
        (f"{number}-{place}", cry)
        for number, logged, cries in _recent(campaign)
        if datetime.now(UTC) - logged < _FRESH
        for place, cry in enumerate(cries)
        if is_board or not cry.is_eulogy
    ]
    live = [number for number, *_rest in campaign.journal.last_logged(_STILL_READ_OUT)]
    return render("frame/news.jinja", items=items, live=live, colours=items and worn(world))


@once_a_tick
def _recent(campaign: Campaign) -> list[tuple[int, datetime, list[Cry]]]:
    found = []
    with campaign.reading() as world:
        for record in islice(campaign.journal.backwards(), _RECENT):
            logged = campaign.last_event(record.number, "log")
            if not (logged and logged.made_at and datetime.now(UTC) - logged.made_at < _FRESH):
                break
            found.append((record.number, logged.made_at, list(_cries(campaign, world, record))))
    return found[::-1]


def _cries(campaign: Campaign, world: World, record: Record) -> Iterator[Cry]:
    def owner(hero: Hero | None) -> str | None:
        return world.the(Player, hero.owner).name if hero else None

    deeds = world.find(Deed, entry=record.number)
    heroes = [world.the(Hero, deed.hero) for deed in deeds]
    for fact in breaking_news(world, campaign, record):
        sign, title = _CRIES.get(fact.kind, _OTHER)
        named = fact.data.get("heroes") or [fact.data.get("hero")]
        fits = (one for one in heroes if one.name in named)
        hero = next((one for one in fits if fact.data.get("owner") in (None, owner(one))), None)
        yield Cry(sign, _(title), sentence(fact), hero, owner(hero))
    for hero in (one for one, deed in zip(heroes, deeds, strict=True) if deed.kind == "buried"):
        life = kill_record(world, hero)
        slain = [_("broken by {killer}", killer=life["killed_by"])] if life["killed_by"] else []
        text = listed([life["owner"], *honours(life), counted(hero.kills, "kills"), *slain])
        yield Cry("flame", full_name(life), text, hero, life["owner"], is_eulogy=True)
