"""Every entry, for `Campaign.log` and `check`. Its fields are its command's arguments."""

from matchwar.core.entry import Note
from matchwar.core.house import House
from matchwar.elements.battles import CardsAttack, CardsField, CardsLost, CardsResult
from matchwar.elements.blows import CardsMelee, CardsThorns
from matchwar.elements.decks import ImportCards
from matchwar.elements.definitions import CardsDefineCreature, CardsDefineLand
from matchwar.elements.fixes import CardsFixGrave, CardsFixPlayer, CardsFixTurn, CardsFixUnit
from matchwar.elements.games import (
    CardsAbandon,
    CardsDeal,
    CardsDraw,
    CardsPass,
    CardsStart,
    CardsSwap,
    CardsTrade,
)
from matchwar.elements.revivals import CardsRevive
from matchwar.elements.spells import CardsBonus, CardsCast, CardsPact, CardsShift, CardsWait
from matchwar.war.boxes import BoxAdd, BoxRename, BoxTransfer
from matchwar.war.crowns import Coronation, FixKing
from matchwar.war.duels import Duel
from matchwar.war.fixes import FixMatch, FixPrisoners
from matchwar.war.funerals import Funeral
from matchwar.war.grants import FixTitle, Grant
from matchwar.war.heroes import MatchAdd, MatchEpithet, MatchName, MatchRename
from matchwar.war.map_fixes import FixBox, FixCell, FixFight, FixPatent, FixTurn
from matchwar.war.maps import MapSet, ProvinceAdd
from matchwar.war.marches import Move, Place, Take
from matchwar.war.merges import MatchMerge, PlayerMerge
from matchwar.war.patents import PatentDeal, PatentGive
from matchwar.war.prisoners import (
    PrisonersDestroy,
    PrisonersEnlist,
    PrisonersExchange,
    PrisonersRelease,
)
from matchwar.war.retreats import Join, Retreat
from matchwar.war.rosters import ImportRoster
from matchwar.war.rounds import RoundEnd, RoundStart, Turn
from matchwar.war.sides import PlayerAdd, PlayerFree, PlayerHome, PlayerRename, PlayerSwear
from matchwar.war.skirmishes import Skirmish
from matchwar.war.tournaments import (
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
