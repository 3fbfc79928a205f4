"""The index of commands and rules. Models are named and not imported, so a run loads its own."""

from collections.abc import Callable
from enum import Flag, StrEnum, auto
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Self, cast

if TYPE_CHECKING:
    from matchwar.core.phrases.entry import Entry
    from matchwar.core.phrases.phrase import Phrase

ENTRIES = {
    "arrange": "war.territory.arranging:Arrange",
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
    "note": "core.phrases.entry:Note",
    "patent deal": "war.territory.patents:PatentDeal",
    "patent give": "war.territory.patents:PatentGive",
    "photo add": "album.photos:PhotoAdd",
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
    "storm": "war.combat.storming:Storm",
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
    "ask crown": "reports.war.crowns.referee:AskCrown",
    "ask melee": "reports.elements.abilities.calculator:AskMelee",
    "ask points": "reports.elements.abilities.calculator:AskPoints",
    "ask retreat": "reports.war.combat.referee:AskRetreat",
    "ask score": "reports.war.combat.referee:AskScore",
    "ask spell": "reports.elements.abilities.calculator:AskSpell",
    "box list": "reports.war.armies.players:BoxList",
    "box show": "reports.war.armies.players:BoxShow",
    "cards history": "reports.elements.game.history:CardsHistory",
    "cards list": "reports.elements.game.cards:CardsList",
    "cards revive": "reports.elements.game.cards:CardsOptions",
    "cards show": "reports.elements.game.cards:CardsShow",
    "cards stats": "reports.elements.game.records:CardsStats",
    "cards unit": "reports.elements.game.cards:CardsUnit",
    "cell show": "reports.war.combat.fronts:CellShow",
    "goals": "reports.war.territory.goals:Goals",
    "house": "reports.campaign.status:HouseShow",
    "kills": "reports.war.armies.heroes:Kills",
    "map show": "reports.war.map.map:MapShow",
    "options": "reports.war.territory.options:Options",
    "patent list": "reports.war.territory.lands:PatentList",
    "patent show": "reports.war.territory.lands:PatentShow",
    "photo list": "reports.campaign.photos:PhotoList",
    "player list": "reports.war.armies.players:PlayerList",
    "player show": "reports.war.armies.players:PlayerShow",
    "prisoners list": "reports.war.prisoners.prisoners:PrisonersList",
    "sieges": "reports.war.combat.fronts:Sieges",
    "status": "reports.campaign.status:Status",
    "tournament list": "reports.war.tournaments.tournaments:TournamentList",
    "tournament show": "reports.war.tournaments.tournaments:TournamentShow",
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
    "play": "clerk.actions.terminal:Play",
    "recap": "clerk.actions.reading:Recap",
    "redo": "clerk.actions.history:Redo",
    "restore": "clerk.actions.restoring:Restore",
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


class Source(Flag):
    TEXT = auto()  # the players' own text says so
    RULING = auto()  # the text is silent or unclear, and we decided


TEXT, RULING = Source.TEXT, Source.RULING
MIXED = TEXT | RULING
STARRED = True


class Rule(StrEnum):
    """Every rule's id, whose rule it is, and whether the table may overrule it."""

    source: Source
    overridable: bool

    def __new__(cls, rule_id: str, source: Source = RULING, overridable: bool = False) -> Self:
        rule = str.__new__(cls, rule_id)
        rule._value_ = rule_id
        rule.source = source
        rule.overridable = overridable
        return rule

    # Duels
    DUEL_RESULT = "duel.result", TEXT
    DUEL_FRIENDLY = "duel.friendly", RULING
    MATCH_DEAD = "match.dead", TEXT
    MATCH_TWICE = "match.twice", RULING
    BOX_EMPTY = "box.empty", TEXT

    # Skirmishes
    SKIRMISH_PAIRS = "skirmish.pairs", MIXED
    SKIRMISH_SCORE = "skirmish.score", MIXED
    HERO_APPEARS = "hero.appears", RULING
    SKIRMISH_LINEUP = "skirmish.lineup", RULING
    SKIRMISH_FRIENDS = "skirmish.friends", RULING
    SKIRMISH_GRADE = "skirmish.grade", MIXED
    SKIRMISH_PRISONERS = "skirmish.prisoners", MIXED
    SKIRMISH_PLAYOFF = "skirmish.playoff", MIXED
    SKIRMISH_GROUND = "skirmish.ground", RULING

    # The Convention on prisoners
    CONVENTION_FIGHT = "convention.fight", MIXED, STARRED
    CONVENTION_DESTROY = "convention.destroy", MIXED, STARRED
    CONVENTION_MARK = "convention.mark", MIXED, STARRED
    PRISONERS_HELD = "prisoners.held", RULING
    PRISONERS_PINNED = "prisoners.pinned", MIXED
    PRISONERS_RELEASE = "prisoners.release", RULING
    PRISONERS_VOLUNTEERS = "prisoners.volunteers", MIXED
    BOX_MIXED = "box.mixed", RULING
    BOX_APART = "box.apart", RULING, STARRED

    # Rounds and turns
    ROUND_BEER = "round.beer", TEXT, STARRED
    ROUND_PHASE = "round.phase", RULING
    ROUND_RESET = "round.reset", MIXED
    DEPLOY_TERRITORY = "deploy.territory", MIXED, STARRED
    DEPLOY_PHASE = "deploy.phase", RULING, STARRED
    TURN_ORDER = "turn.order", MIXED, STARRED
    TURN_AHEAD = "turn.ahead", MIXED

    # Movement
    MOVE_COST = "move.cost", MIXED
    MOVE_RANGE = "move.range", MIXED, STARRED
    MOVE_BLOCKED = "move.blocked", RULING
    STACK_LIMIT = "stack.limit", MIXED, STARRED
    CITADEL_ENTRY = "citadel.entry", RULING, STARRED
    SIDE_MIXED = "side.mixed", RULING
    PLAYER_RETIRED = "player.retired", RULING

    # Attacks
    ATTACK_ADJACENT = "attack.adjacent", MIXED
    ATTACK_MOVES = "attack.moves", MIXED, STARRED
    ATTACK_REPULSED = "attack.repulsed", MIXED
    ATTACK_COUNTER = "attack.counter", MIXED
    ATTACK_ADVANCE = "attack.advance", RULING

    # Retreats
    RETREAT_OWED = "retreat.owed", MIXED
    RETREAT_NONE = "retreat.none", MIXED
    RETREAT_ADJACENT = "retreat.adjacent", TEXT
    RETREAT_FREE = "retreat.free", MIXED
    RETREAT_LINE = "retreat.line", MIXED, STARRED
    RETREAT_CITADEL = "retreat.citadel", MIXED
    SIEGE_SURROUNDED = "siege.surrounded", MIXED

    # Close fights
    FIGHT_INSIDE = "fight.inside", MIXED
    SIEGE_WALLS = "siege.walls", MIXED
    SIEGE_STREETS = "siege.streets", MIXED
    FIGHT_EXPELLED = "fight.expelled", MIXED
    FIGHT_CONTINUES = "fight.continues", TEXT
    SIEGE_JOIN = "siege.join", MIXED
    SIEGE_SORTIE = "siege.sortie", RULING
    FIGHT_ENGAGED = "fight.engaged", RULING
    FIGHT_BUSY = "fight.busy", RULING
    FIGHT_OPEN = "fight.open", RULING

    # Storms off the map
    STORM_STAGE = "storm.stage", RULING
    STORM_PRISONERS = "storm.prisoners", MIXED
    STORM_END = "storm.end", RULING
    STORM_NONE = "storm.none", RULING

    # Provinces
    CELL_HOLDER = "cell.holder", RULING
    CELL_TAKEN = "cell.taken", RULING
    BOX_ARRANGED = "box.arranged", RULING
    PATENT_CAPTURE = "patent.capture", MIXED
    PATENT_HOME = "patent.home", TEXT
    PATENT_CHARTER = "patent.charter", MIXED
    PATENT_HANDOVER = "patent.handover", RULING
    GRANT_KING = "grant.king", MIXED, STARRED

    # The crown
    CROWN_PARIS = "crown.paris", MIXED, STARRED
    CROWN_REIMS = "crown.reims", MIXED, STARRED
    CROWN_PRESENT = "crown.present", MIXED, STARRED
    CROWN_FREE = "crown.free", RULING, STARRED
    CROWN_ALREADY = "crown.already", RULING
    CROWN_WAIT = "crown.wait", MIXED, STARRED
    CROWN_NONE = "crown.none", RULING
    CROWN_LEGITIMATE = "crown.legitimate", MIXED

    # Tournaments and funerals
    TOURNAMENT_OPEN = "tournament.open", RULING
    TOURNAMENT_PRIZE = "tournament.prize", RULING, STARRED
    TOURNAMENT_CLOSED = "tournament.closed", MIXED, STARRED
    TOURNAMENT_ENTRANT = "tournament.entrant", MIXED
    TOURNAMENT_CIRCLE = "tournament.circle", MIXED, STARRED
    TOURNAMENT_PAIR = "tournament.pair", RULING, STARRED
    TOURNAMENT_CHAMPION = "tournament.champion", MIXED
    TOURNAMENT_UNFINISHED = "tournament.unfinished", RULING, STARRED
    FUNERAL_RITE = "funeral.rite", RULING

    # Corrections
    JOURNAL_UNUSABLE = "journal.unusable", RULING
    MAP_RESIZE = "map.resize", RULING, STARRED

    # Cards: the game
    CARDS_GAME = "cards.game", MIXED
    CARDS_DEAL = "cards.deal", MIXED, STARRED
    CARDS_TURN = "cards.turn", MIXED, STARRED
    CARDS_LAND = "cards.land", TEXT
    CARDS_HAND = "cards.hand", TEXT
    CARDS_PHASE = "cards.phase", RULING
    CARDS_FIELD_LIMIT = "cards.field-limit", MIXED, STARRED
    CARDS_COPIES = "cards.copies", RULING, STARRED
    CARDS_CONTRACT = "cards.contract", MIXED
    CARDS_END = "cards.end", MIXED

    # Cards: the end of a battle
    BATTLE_OUTCOME = "battle.outcome", MIXED, STARRED
    BATTLE_HOME = "battle.home", MIXED
    REVIVE_POINTS = "revive.points", MIXED
    REVIVE_COST = "revive.cost", RULING, STARRED
    REVIVE_GRAVE = "revive.grave", MIXED
    REVIVE_LIMIT = "revive.limit", MIXED, STARRED
    REVIVE_ORDER = "revive.order", MIXED, STARRED

    # Cards: blow by blow
    BATTLE_TURN = "battle.turn", MIXED, STARRED
    BATTLE_UNIT = "battle.unit", MIXED
    BATTLE_DISABLED = "battle.disabled", MIXED, STARRED
    BATTLE_ORDER = "battle.order", MIXED, STARRED
    ABILITY_KNOWN = "ability.known", MIXED, STARRED
    ABILITY_ONCE = "ability.once", MIXED, STARRED
    ABILITY_TARGET = "ability.target", MIXED
    MELEE_TOTAL = "melee.total", MIXED
    MELEE_LEVEL = "melee.level", MIXED
    MELEE_FLYING = "melee.flying", TEXT, STARRED
    MELEE_BLOCK = "melee.block", MIXED
    MAGIC_ROLL = "magic.roll", MIXED
    BONUS_ROLL = "bonus.roll", TEXT
    EFFECT_DURATION = "effect.duration", RULING


def model_of(words: str) -> "type[Phrase]":
    """Import the model of the command with these English words."""
    return load(_ALL[words])


def entry_model(words: str) -> "type[Entry]":
    """Import the model of a stored entry. Words that are no entry's get the default traits."""
    return cast("type[Entry]", load(ENTRIES.get(words, "core.phrases.entry:Entry")))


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
