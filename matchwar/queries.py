"""Every query, for `Campaign.ask`. Its answer is its command's JSON."""

from matchwar.reports.armies import BoxList, BoxShow, PlayerList, PlayerShow, PrisonersList
from matchwar.reports.calculator import AskMelee, AskPoints, AskSpell
from matchwar.reports.cards import CardsHistory, CardsList, CardsOptions, CardsShow, CardsUnit
from matchwar.reports.fronts import CellShow, Sieges
from matchwar.reports.heroes import Kills
from matchwar.reports.lands import MapShow, PatentList, PatentShow
from matchwar.reports.referee import AskCrown, AskRetreat, AskScore
from matchwar.reports.status import HouseShow, Status
from matchwar.reports.tournaments import TournamentShow

__all__ = [
    "AskCrown",
    "AskMelee",
    "AskPoints",
    "AskRetreat",
    "AskScore",
    "AskSpell",
    "BoxList",
    "BoxShow",
    "CardsHistory",
    "CardsList",
    "CardsOptions",
    "CardsShow",
    "CardsUnit",
    "CellShow",
    "HouseShow",
    "Kills",
    "MapShow",
    "PatentList",
    "PatentShow",
    "PlayerList",
    "PlayerShow",
    "PrisonersList",
    "Sieges",
    "Status",
    "TournamentShow",
]
