"""Card games, told event by event."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.reports.elements.game.cards import CardTableReport
    from matchwar.reports.elements.game.history import EventSummary, GamesReport, GameSummary


_BATTLES = {
    "taken": N_("{player} takes {land}."),
    "fled": N_("{player} takes {land}, whose defenders flee."),
    "held": N_("{player} fails to take {land}."),
    "stalemate": N_("{player} attacks {land}, to a stalemate."),
}
_EVENTS = {
    "deal": N_("Lands are dealt to {player}."),
    "trade": N_("The players trade."),
    "swap": N_("{player} changes {given} for {taken} from the deck."),
    "fix": N_("The lands are corrected."),
    "revival": N_("{player} revives {cards}."),
}
_TERMS = N_(
    "{player} hands over [{lands} and {creatures:creatures}|{lands}|{creatures:creatures}]."
)


def ending(game: GameSummary | CardTableReport) -> str:
    """Say how a game ended, or that it goes on."""
    if game["state"] == "abandoned":
        return _("The game is abandoned.")
    if game["state"] == "open":
        return _("The game goes on.")
    return (
        _("{player} wins the game!", player=game["winner"])
        if game["winner"]
        else _("The game is a draw.")
    )


def tell_event(event: EventSummary) -> str:
    """Tell a deal, trade, battle or revival in a sentence, and a trade's terms after it."""
    message = _BATTLES[event["outcome"]] if event["kind"] == "battle" else _EVENTS[event["kind"]]
    return " ".join([fill(message, event), *_terms(event)])


def _terms(event: EventSummary) -> Iterator[str]:
    for given in event["terms"]:
        if given["lands"] or given["creatures"]:
            yield fill(_TERMS, given)


def history(report: GamesReport) -> Iterator[Block]:
    """Tell every game, with its casualties, and the lands each time that they change."""
    if not report["games"]:
        yield advised(PROBLEMS["no-game"])
    for game in report["games"]:
        yield fill(N_("Game {game}, {at:day}: {players}."), game) + f" {ending(game)}"
        held = None
        for event in game["events"]:
            yield f"  #{event['entry']} {tell_event(event)}"
            for player, dead in zip(game["players"], event.get("dead", ()), strict=False):
                if dead:
                    yield "      " + _("{player} loses {units}.", player=player, units=dead)
            if event["lands"] != held:
                held = event["lands"]
                yield "      " + "; ".join(
                    _("{player}: [{lands:list}|no lands]", player=player, lands=own)
                    for player, own in zip(game["players"], held, strict=True)
                )
