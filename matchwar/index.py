"""Where each command's model is. It is named and not imported, so a run loads only its own."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matchwar.core.phrase import Phrase

ENTRIES = {
    "box add": "war.territory.placing:BoxAdd",
    "box rename": "war.armies.boxes:BoxRename",
    "box transfer": "war.armies.boxes:BoxTransfer",
    "cards abandon": "elements.game.games:CardsAbandon",
    "cards attack": "elements.battle.battles:CardsAttack",
    "cards bonus": "elements.abilities.spells:CardsBonus",
    "cards cast": "elements.abilities.spells:CardsCast",
    "cards deal": "elements.game.games:CardsDeal",
    "cards define creature": "elements.game.definitions:CardsDefineCreature",
    "cards define land": "elements.game.definitions:CardsDefineLand",
    "cards draw": "elements.game.games:CardsDraw",
    "cards field": "elements.battle.battles:CardsField",
    "cards fix grave": "elements.abilities.fixes:CardsFixGrave",
    "cards fix player": "elements.abilities.fixes:CardsFixPlayer",
    "cards fix turn": "elements.abilities.fixes:CardsFixTurn",
    "cards fix unit": "elements.abilities.fixes:CardsFixUnit",
    "cards lost": "elements.battle.battles:CardsLost",
    "cards melee": "elements.abilities.blows:CardsMelee",
    "cards pact": "elements.abilities.spells:CardsPact",
    "cards pass": "elements.game.games:CardsPass",
    "cards result": "elements.battle.battles:CardsResult",
    "cards revive": "elements.battle.revivals:CardsRevive",
    "cards shift": "elements.abilities.spells:CardsShift",
    "cards start": "elements.game.games:CardsStart",
    "cards swap": "elements.game.games:CardsSwap",
    "cards thorns": "elements.abilities.blows:CardsThorns",
    "cards trade": "elements.game.games:CardsTrade",
    "cards use": "elements.abilities.inventions:CardsUse",
    "cards wait": "elements.abilities.spells:CardsWait",
    "crown": "war.crowns.crowns:Coronation",
    "deploy": "war.territory.deploying:Deploy",
    "duel": "war.combat.duels:Duel",
    "fix box": "war.corrections.map_fixes:FixBox",
    "fix cell": "war.corrections.map_fixes:FixCell",
    "fix fight": "war.corrections.map_fixes:FixFight",
    "fix king": "war.crowns.crowns:FixKing",
    "fix match": "war.corrections.hero_fixes:FixMatch",
    "fix patent": "war.corrections.map_fixes:FixPatent",
    "fix prisoners": "war.corrections.hero_fixes:FixPrisoners",
    "fix title": "war.crowns.grants:FixTitle",
    "fix turn": "war.rounds.turns:FixTurn",
    "funeral": "war.tournaments.funerals:Funeral",
    "grant": "war.crowns.grants:Grant",
    "house": "core.house:House",
    "import cards": "elements.game.deck_import:ImportCards",
    "import roster": "war.armies.roster_import:ImportRoster",
    "join": "war.combat.retreats:Join",
    "map set": "war.corrections.map_change:MapSet",
    "match add": "war.armies.naming:MatchAdd",
    "match epithet": "war.armies.naming:MatchEpithet",
    "match merge": "war.corrections.merges:MatchMerge",
    "match name": "war.armies.naming:MatchName",
    "match rename": "war.armies.naming:MatchRename",
    "move": "war.territory.marches:Move",
    "note": "core.entry:Note",
    "patent deal": "war.territory.patents:PatentDeal",
    "patent give": "war.territory.patents:PatentGive",
    "photo add": "album:PhotoAdd",
    "place": "war.territory.placing:Place",
    "player add": "war.armies.players:PlayerAdd",
    "player free": "war.prisoners.oaths:PlayerFree",
    "player home": "war.armies.players:PlayerHome",
    "player merge": "war.corrections.merges:PlayerMerge",
    "player rename": "war.armies.players:PlayerRename",
    "player retire": "war.rounds.retiring:PlayerRetire",
    "player return": "war.rounds.retiring:PlayerReturn",
    "player swear": "war.prisoners.oaths:PlayerSwear",
    "prisoners destroy": "war.prisoners.prisoners:PrisonersDestroy",
    "prisoners enlist": "war.prisoners.volunteers:PrisonersEnlist",
    "prisoners exchange": "war.prisoners.prisoners:PrisonersExchange",
    "prisoners hand": "war.prisoners.prisoners:PrisonersHand",
    "prisoners release": "war.prisoners.prisoners:PrisonersRelease",
    "province add": "war.map.provinces:ProvinceAdd",
    "retreat": "war.combat.retreats:Retreat",
    "round end": "war.rounds.rounds:RoundEnd",
    "round start": "war.rounds.rounds:RoundStart",
    "skirmish": "war.combat.skirmishes:Skirmish",
    "take": "war.combat.unlogged_captures:Take",
    "tournament cancel": "war.tournaments.tournaments:TournamentCancel",
    "tournament draw": "war.tournaments.tournaments:TournamentDraw",
    "tournament duel": "war.tournaments.tournaments:TournamentDuel",
    "tournament enter": "war.tournaments.tournaments:TournamentEnter",
    "tournament finish": "war.tournaments.tournaments:TournamentFinish",
    "tournament open": "war.tournaments.tournaments:TournamentOpen",
    "tournament withdraw": "war.tournaments.tournaments:TournamentWithdraw",
    "turn": "war.rounds.turns:Turn",
}
"""The commands that are judged and logged."""

QUERIES = {
    "ask crown": "reports.referee:AskCrown",
    "ask melee": "reports.calculator:AskMelee",
    "ask points": "reports.calculator:AskPoints",
    "ask retreat": "reports.referee:AskRetreat",
    "ask score": "reports.referee:AskScore",
    "ask spell": "reports.calculator:AskSpell",
    "box list": "reports.armies:BoxList",
    "box show": "reports.armies:BoxShow",
    "cards history": "reports.card_history:CardsHistory",
    "cards list": "reports.cards:CardsList",
    "cards revive": "reports.cards:CardsOptions",
    "cards show": "reports.cards:CardsShow",
    "cards stats": "reports.card_records:CardsStats",
    "cards unit": "reports.cards:CardsUnit",
    "cell show": "reports.fronts:CellShow",
    "goals": "reports.goals:Goals",
    "house": "reports.status:HouseShow",
    "kills": "reports.heroes:Kills",
    "map show": "reports.map:MapShow",
    "options": "reports.options:Options",
    "patent list": "reports.lands:PatentList",
    "patent show": "reports.lands:PatentShow",
    "photo list": "reports.photos:PhotoList",
    "player list": "reports.armies:PlayerList",
    "player show": "reports.armies:PlayerShow",
    "prisoners list": "reports.prisoners:PrisonersList",
    "sieges": "reports.fronts:Sieges",
    "status": "reports.status:Status",
    "tournament list": "reports.tournaments:TournamentList",
    "tournament show": "reports.tournaments:TournamentShow",
}
"""The questions. One that is also an entry is a question when only its own words are given."""

ACTIONS = {
    "amend": "clerk.actions.history:Amend",
    "backup": "clerk.actions.lifecycle:Backup",
    "check": "clerk.actions.history:Check",
    "completion": "clerk.actions.terminal:Completion",
    "date": "clerk.actions.dating:Date",
    "demo": "clerk.actions.demo:Demo",
    "erase": "clerk.actions.history:Erase",
    "export cards": "clerk.actions.pages:ExportCards",
    "export csv": "clerk.actions.exports:ExportCsv",
    "export html": "clerk.actions.pages:ExportHtml",
    "export journal": "clerk.actions.exports:ExportJournal",
    "export json": "clerk.actions.exports:ExportJson",
    "export png": "clerk.actions.pages:ExportPng",
    "export svg": "clerk.actions.pages:ExportSvg",
    "help": "clerk.actions.help:Help",
    "init": "clerk.actions.lifecycle:Init",
    "insert": "clerk.actions.history:Insert",
    "log": "clerk.actions.reading:Log",
    "map check": "clerk.actions.lifecycle:MapCheck",
    "photo destroy": "clerk.actions.destroying:PhotoDestroy",
    "photo remove": "clerk.actions.photos:PhotoRemove",
    "photo save": "clerk.actions.photos:PhotoSave",
    "recap": "clerk.actions.reading:Recap",
    "redo": "clerk.actions.history:Redo",
    "restore": "clerk.actions.lifecycle:Restore",
    "rules": "clerk.actions.help:Rules",
    "run": "clerk.actions.terminal:Run",
    "serve": "clerk.actions.terminal:Serve",
    "standings": "clerk.actions.reading:Standings",
    "stats": "clerk.actions.reading:Stats",
    "table": "clerk.actions.terminal:Table",
    "undo": "clerk.actions.history:Undo",
    "verify": "clerk.actions.lifecycle:Verify",
}
"""The commands about the campaign as a whole."""

_ALL = ACTIONS | QUERIES | ENTRIES


def model_of(words: str) -> "type[Phrase]":
    """Import the model of the command with these English words."""
    return load(_ALL[words])


@cache
def load(place: str) -> "type[Phrase]":
    model: type[Phrase] = resolve_name(f"matchwar.{place}")
    return model


def exports(
    module: str, commands: dict[str, str]
) -> tuple[list[str], Callable[[str], "type[Phrase]"], Callable[[], list[str]]]:
    """Make the `__all__`, `__getattr__` and `__dir__` of a module that offers these models."""
    places = {place.partition(":")[2]: place for place in commands.values()}

    def get(name: str) -> "type[Phrase]":
        if name not in places:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return load(places[name])

    return sorted(places), get, lambda: sorted(places)
