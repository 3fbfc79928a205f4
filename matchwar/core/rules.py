"""Every rule's id, whose rule it is, and whether the table may overrule it."""

from enum import Flag, StrEnum, auto
from typing import Self


class Source(Flag):
    TEXT = auto()  # the players' own text says so
    RULING = auto()  # the text is silent or unclear, and we decided


TEXT, RULING = Source.TEXT, Source.RULING
MIXED = TEXT | RULING
STARRED = True


class Rule(StrEnum):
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

    # Provinces
    CELL_HOLDER = "cell.holder", RULING
    CELL_TAKEN = "cell.taken", RULING
    PATENT_CAPTURE = "patent.capture", MIXED
    PATENT_HOME = "patent.home", TEXT
    PATENT_CHARTER = "patent.charter", MIXED
    PATENT_HANDOVER = "patent.handover", RULING
    GRANT_KING = "grant.king", MIXED, STARRED

    # The crown
    CROWN_PARIS = "crown.paris", MIXED, STARRED
    CROWN_REIMS = "crown.reims", MIXED, STARRED
    CROWN_PRESENT = "crown.present", TEXT, STARRED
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
