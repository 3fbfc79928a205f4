"""Every entry, for `Campaign.log` and `check`. Its fields are its command's arguments."""

from matchwar.core.entry import Note
from matchwar.core.house import House
from matchwar.elements.abilities.blows import CardsMelee, CardsThorns
from matchwar.elements.abilities.fixes import (
    CardsFixGrave,
    CardsFixPlayer,
    CardsFixTurn,
    CardsFixUnit,
)
from matchwar.elements.abilities.spells import (
    CardsBonus,
    CardsCast,
    CardsPact,
    CardsShift,
    CardsWait,
)
from matchwar.elements.battle.battles import CardsAttack, CardsField, CardsLost, CardsResult
from matchwar.elements.battle.revivals import CardsRevive
from matchwar.elements.game.deck_import import ImportCards
from matchwar.elements.game.definitions import CardsDefineCreature, CardsDefineLand
from matchwar.elements.game.games import (
    CardsAbandon,
    CardsDeal,
    CardsDraw,
    CardsPass,
    CardsStart,
    CardsSwap,
    CardsTrade,
)
from matchwar.war.armies.boxes import BoxRename, BoxTransfer
from matchwar.war.armies.naming import MatchAdd, MatchEpithet, MatchName, MatchRename
from matchwar.war.armies.players import PlayerAdd, PlayerHome, PlayerRename
from matchwar.war.armies.roster_import import ImportRoster
from matchwar.war.combat.duels import Duel
from matchwar.war.combat.retreats import Join, Retreat
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.unlogged_captures import Take
from matchwar.war.corrections.hero_fixes import FixMatch, FixPrisoners
from matchwar.war.corrections.map_change import MapSet
from matchwar.war.corrections.map_fixes import FixBox, FixCell, FixFight, FixPatent
from matchwar.war.corrections.merges import MatchMerge, PlayerMerge
from matchwar.war.crowns.crowns import Coronation, FixKing
from matchwar.war.crowns.grants import FixTitle, Grant
from matchwar.war.map.provinces import ProvinceAdd
from matchwar.war.prisoners.oaths import PlayerFree, PlayerSwear
from matchwar.war.prisoners.prisoners import (
    PrisonersDestroy,
    PrisonersEnlist,
    PrisonersExchange,
    PrisonersRelease,
)
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.rounds.turns import FixTurn, Turn
from matchwar.war.territory.marches import Move
from matchwar.war.territory.patents import PatentDeal, PatentGive
from matchwar.war.territory.placing import BoxAdd, Place
from matchwar.war.tournaments.funerals import Funeral
from matchwar.war.tournaments.tournaments import (
    TournamentCancel,
    TournamentDraw,
    TournamentDuel,
    TournamentEnter,
    TournamentFinish,
    TournamentOpen,
    TournamentWithdraw,
)

__all__ = [
    "BoxAdd",
    "BoxRename",
    "BoxTransfer",
    "CardsAbandon",
    "CardsAttack",
    "CardsBonus",
    "CardsCast",
    "CardsDeal",
    "CardsDefineCreature",
    "CardsDefineLand",
    "CardsDraw",
    "CardsField",
    "CardsFixGrave",
    "CardsFixPlayer",
    "CardsFixTurn",
    "CardsFixUnit",
    "CardsLost",
    "CardsMelee",
    "CardsPact",
    "CardsPass",
    "CardsResult",
    "CardsRevive",
    "CardsShift",
    "CardsStart",
    "CardsSwap",
    "CardsThorns",
    "CardsTrade",
    "CardsWait",
    "Coronation",
    "Duel",
    "FixBox",
    "FixCell",
    "FixFight",
    "FixKing",
    "FixMatch",
    "FixPatent",
    "FixPrisoners",
    "FixTitle",
    "FixTurn",
    "Funeral",
    "Grant",
    "House",
    "ImportCards",
    "ImportRoster",
    "Join",
    "MapSet",
    "MatchAdd",
    "MatchEpithet",
    "MatchMerge",
    "MatchName",
    "MatchRename",
    "Move",
    "Note",
    "PatentDeal",
    "PatentGive",
    "Place",
    "PlayerAdd",
    "PlayerFree",
    "PlayerHome",
    "PlayerMerge",
    "PlayerRename",
    "PlayerSwear",
    "PrisonersDestroy",
    "PrisonersEnlist",
    "PrisonersExchange",
    "PrisonersRelease",
    "ProvinceAdd",
    "Retreat",
    "RoundEnd",
    "RoundStart",
    "Skirmish",
    "Take",
    "TournamentCancel",
    "TournamentDraw",
    "TournamentDuel",
    "TournamentEnter",
    "TournamentFinish",
    "TournamentOpen",
    "TournamentWithdraw",
    "Turn",
]
