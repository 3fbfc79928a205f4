"""How an entry is reversed, and the screen on which it is told anew."""

from matchwar.campaign.rewriting import stored_entry
from matchwar.core.phrases.entry import Entry
from matchwar.elements.battle.battles import CardsField, CardsResult
from matchwar.elements.game.games import CardPlay, CardsDeal, CardsDraw, CardsSwap, CardsTrade
from matchwar.ledger.journal import Record
from matchwar.war.armies.naming import MatchEpithet
from matchwar.war.combat.duels import Duel
from matchwar.war.combat.retreats import Retreat
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.unlogged_captures import Take
from matchwar.war.crowns.grants import Grant
from matchwar.war.prisoners.prisoners import PrisonersExchange, PrisonersHand, PrisonersRelease
from matchwar.war.prisoners.volunteers import PrisonersEnlist
from matchwar.war.rounds.rounds import RoundStart
from matchwar.war.territory.arranging import Arrange
from matchwar.war.territory.deploying import Deploy
from matchwar.war.territory.marches import Move
from matchwar.war.territory.patents import PatentGive
from matchwar.war.tournaments.tournaments import InTournament, TournamentDuel, TournamentOpen
from matchwar.web.controls import command, command_of
from matchwar.web.rendering import go
from matchwar.web.screens.more import has_form

_Screen = tuple[str, dict[str, object]]


def reversing(record: Record) -> dict[str, object] | None:
    """Make the command that gives a fight to the other side."""
    entry = stored_entry(record)
    if isinstance(entry, Skirmish) and entry.score != entry.score[::-1]:
        return command("amend", number=record.number, command=[entry.score[::-1]])
    if isinstance(entry, Duel | TournamentDuel) and not entry.both:
        turned = entry.model_copy(update={"winner": entry.loser, "loser": entry.winner})
        return command_of(turned) | {"amends": [record.number, record.id]}
    return None


def address(record: Record) -> str | None:
    """Find the screen that logs such an entry, or else its form. One that took a file has none."""
    if not has_form(record.words):
        return None
    entry = stored_entry(record)
    given = {slot.name: value for slot, _kind, value in entry.given()}
    screen, query = (
        _of_map(entry) or _of_table(entry) or ("more", {**given, "command": entry.words})
    )
    return go(screen, **query, amending=f"{record.number}-{record.id}")


def _of_map(entry: Entry) -> _Screen | None:
    match entry:
        case RoundStart():
            return "setup", {"step": "round"}
        case Skirmish():
            return "fight", {"first": entry.first, "second": entry.second}
        case Move() | Retreat():
            return "map", {"tool": "marches", "box": entry.box}
        case Take():
            marked = ",".join(f"{cell}:1" for cell in (entry.cell, *entry.more))
            return "map", {"tool": "lands", "player": entry.player, "draft": marked}
        case Arrange() | Deploy() | PatentGive():
            tool = {Arrange.words: "table", Deploy.words: "marches"}.get(entry.words, "patents")
            return "map", {"tool": tool, "player": entry.player}
    return None


def _of_table(entry: Entry) -> _Screen | None:
    match entry:
        case PrisonersRelease() | PrisonersHand() | PrisonersEnlist() | PrisonersExchange():
            return "prisoners", {"hero": entry.hero}
        case TournamentOpen() | InTournament():
            return "tournament", {}
        case Duel() if heroes := [ref for ref in (entry.winner, entry.loser) if ref[1:].isdigit()]:
            return "duel", {"hero": heroes[0]}
        case Grant() | MatchEpithet():
            return "grant" if isinstance(entry, Grant) else "hero", {"hero": entry.hero}
        case CardsDeal() | CardsField():
            return "cards", {"pick": entry.player}
        case CardsTrade() | CardsDraw() | CardsSwap():
            return "cards", {"deal": entry.words.split()[1]}
        case CardsResult():
            return "cards", {"end": 1}
        case CardPlay() if not entry.is_correction:
            return "cards", {}
    return None
