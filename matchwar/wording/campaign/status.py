"""Where play stopped, and what is owed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised, hint
from matchwar.wording.blocks import Block
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.problems import known_campaigns
from matchwar.wording.remedies import Hint, Message
from matchwar.wording.sentences import _, fill
from matchwar.wording.war.combat.fronts import front, storm

if TYPE_CHECKING:
    from matchwar.reports.campaign.status import StatusReport

_PHASES = {
    "free": Message(N_("Free play, with {players}.")),
    "deploy": Message(
        N_("Round {round}: deployment."), Hint(N_("Type `deploy` for each player, then `turn`."))
    ),
    "turns": Message(N_("Round {round}: it is the turn of {turn}.")),
}


def status(report: StatusReport) -> Iterator[Block]:
    """Say where play stopped, and then what is owed."""
    if not report["players"]:
        yield advised(PROBLEMS["no-players"])
        return
    cards = report["cards"]
    is_only_cards = cards and report["phase"] == "free"
    yield _("A card game is on.") if is_only_cards else advised(_PHASES[report["phase"]], **report)
    if report["kings"]:
        yield fill(
            N_("Kings: {kings:list}. Legitimate: {king}.")
            if report["kings"][1:]
            else N_("The king is {king}."),
            report,
        )
    for king, captor in report["captive_kings"].items():
        yield _("King {king} is a prisoner of {captor}.", king=king, captor=captor)
    if report["last_skirmish"] and not is_only_cards:
        yield fill(
            N_("Last skirmish: #{entry}, {at:day}, {attacker} v {defender} {score}{place:where}."),
            report["last_skirmish"],
        )
    yield from list(owed(report)) or [_("Nothing is owed.")]
    if cards and cards["land"]:
        yield hint(_("At the prompt a blow is `Elf Yeti 32`. `cards result` ends the battle."))


def owed(report: StatusReport) -> Iterator[str]:
    """List all that is open or owed, in both games."""
    for open_front in report["fronts"]:
        yield from front(open_front)
    for one in report["storms"]:
        yield from storm(one)
    for city in report["citadels"]:
        yield _("The citadel of {place} holds out.", place=city)
    for hero in report["coronations"]:
        yield _("{hero} is being crowned.", hero=hero)
    if report["tournament"]:
        yield fill(N_('The tournament "{tournament}" is running.'), report)
    if cards := report["cards"]:
        yield fill(
            N_("Cards: a battle for {land}, with {turn} to act.")
            if cards["land"]
            else N_("Cards: {turn} is to attack."),
            cards,
        )
    for right in report["rights"]:
        yield fill(N_("{box} may counterattack {target} for free."), right)


def welcome(known: list[str]) -> Iterator[Block]:
    """Say how to begin, in a folder that has no campaign."""
    if known:
        yield _("There is no campaign in this folder.")
        yield from known_campaigns(known)
        return
    yield _("There is no campaign in this folder. To begin:")
    yield _("  matchwar play")
    yield _("Or, with no phones:")
    yield _("  matchwar init")
    yield _("  matchwar player add Ann Bob")
    yield _("  matchwar skirmish Ann Bob 3:2")
    yield _("Or look around with `matchwar demo` and `matchwar help`.")
