"""The card game's records, and the life of one card."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.remedies import Message, See
from matchwar.wording.sentences import _, counted, day, fill, listed

if TYPE_CHECKING:
    from matchwar.reports.elements.game.records import CardRecord, CardRecords, FateSummary

DEADLIEST = 5

_FATES = {
    "attacked": N_("{player} attacks {land}."),
    "fielded": N_("{unit} fights for {player}, at {land}."),
    "raised": N_("{unit} is raised from the graveyard, to fight for {player}."),
    "killed": N_("{unit} kills {rival}."),
    "killed-ally": N_("{unit} kills {rival}, on its own side."),
    "died": N_("{unit} goes to the graveyard."),
    "fell": N_("{unit} falls to {rival}."),
    "resurrected": N_("{unit} returns to the field, for {player}."),
    "revived": N_("{player} revives {unit}."),
}


def records(report: CardRecords | CardRecord) -> Iterator[Block]:
    """Set out the records of all the games, or tell one card's life."""
    return life(report) if "life" in report else _grids(report)


def _grids(report: CardRecords) -> Iterator[Block]:
    if not report["players"]:
        yield advised(PROBLEMS["no-game"])
        return
    yield Grid(
        [_("Player"), _("Games"), _("Games won")],
        [[name, str(p["games"]), str(p["wins"])] for name, p in report["players"].items()],
    )
    played = {name: c for name, c in report["cards"].items() if c["battles"] or c["revivals"]}
    if creatures := [
        [name, *map(str, (c["level"], c["battles"], c["kills"], c["deaths"], c["revivals"]))]
        for name, c in played.items()
        if not c["is_land"]
    ]:
        yield ""
        yield Grid(
            [_("Card"), _("Level"), _("Battles"), _("Kills"), _("Deaths"), _("Revivals")], creatures
        )
    if lands := [
        f"{name} ({counted(c['battles'], 'battles')})" for name, c in played.items() if c["is_land"]
    ]:
        yield _("Lands fought for: {lands:list}.", lands=lands)
    if unplayed := [name for name in report["cards"] if name not in played]:
        yield _("Not yet seen in a battle: {cards:list}.", cards=unplayed)


def life(card: CardRecord) -> Iterator[Block]:
    """Give a card's numbers, and tell what befell it game by game."""
    if card["is_land"]:
        yield fill(N_("{name}, a land of level {level}: {battles:battles}."), card)
    else:
        message = N_(
            "{name}, level {level}: {battles:battles}, {kills:kills}, {deaths:deaths}, "
            "{revivals:revivals}."
        )
        yield fill(message, card)
    for (game, date), fates in groupby(card["life"], lambda fate: (fate["game"], day(fate["at"]))):
        yield _("Game {game}, {date}", game=game, date=date)
        yield from (f"  #{fate['entry']} {tell_fate(fate)}" for fate in fates)


def tell_fate(fate: FateSummary) -> str:
    return fill(_FATES["fell" if fate["kind"] == "died" and fate["rival"] else fate["kind"]], fate)


def highlights(report: CardRecords) -> Iterator[Block]:
    """Give each player's wins and the deadliest cards, if any game has been played."""
    if wins := [
        _("{player} ({wins} of {games})", player=name, **tally)
        for name, tally in report["players"].items()
    ]:
        yield advised(
            Message(N_("Card games won: {players:list}."), See("cards stats")), players=wins
        )
    if deadliest := [
        f"{name} ({counted(card['kills'], 'kills')})"
        for name, card in report["cards"].items()
        if card["kills"]
    ]:
        yield _("The deadliest cards: {cards}.", cards=listed(deadliest[:DEADLIEST]))
