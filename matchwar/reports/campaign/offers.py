"""What is on offer now: the choices that a prompt numbers, and the words that Tab completes."""

from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.kinds import EntryNumber
from matchwar.core.phrases.query import Query
from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.game import books
from matchwar.reports.campaign.status import Status, StatusReport
from matchwar.reports.mentions import names
from matchwar.reports.war.combat.recent import RecentFront, front_after
from matchwar.reports.war.combat.storms import StormSummary
from matchwar.war.armies.army_names import FORCE, ForceName
from matchwar.war.combat import appearing


class OwedRetreat(TypedDict):
    box: str
    place: PlaceName
    options: list[PlaceName]


class OffersReport(TypedDict):
    status: StatusReport
    front: RecentFront | None
    retreats: list[OwedRetreat]
    """Those on the front come first."""
    storm: StormSummary | None
    """One with an open question: the front's, or else the latest."""
    heroes: list[str]
    """Those who could be named in a skirmish between the forces asked about."""
    lands: list[str]
    """The card lands that could be attacked."""
    units: dict[str, list[str]]
    """The living creatures, each with its abilities."""
    revivals: dict[str, list[str]]
    """By player, the cards that their points would pay for."""


class Offers(Query[OffersReport]):
    """Ask what could be done next, by somebody whose front is that of a given skirmish."""

    words = "offers"
    front: EntryNumber | None = None
    fighting: tuple[ForceName, ...] = ()

    def answer(self, world: World) -> OffersReport:
        status = Status().answer(world)
        front = front_after(world, self.front) if self.front else None
        owed = sorted(status["fronts"], key=lambda one: not front or one["place"] != front["place"])
        asking = [front["storm"] if front else None, *status["storms"][:1]]
        game = books.open_game(world)
        sides = books.SIDES if game else ()
        return {
            "status": status,
            "front": front,
            "retreats": [
                {"box": box, "place": one["place"], "options": one["options"]}
                for one in owed
                for box in one["owing"]
            ],
            "storm": next((storm for storm in asking if storm and storm["options"]), None),
            "heroes": [
                hero.name
                for ref in self.fighting
                for hero in appearing.at_hand(world, FORCE.of(world, ref))
            ],
            "lands": names(books.lands(world, 1 - game.turn)) if game else [],
            "units": {
                unit.name: Fighter.of(world, unit).abilities
                for side in (sides if books.open_battle(world) else ())
                for unit in on_field(world, side)
            },
            "revivals": {
                books.seat(world, side).mention(world): names(books.affordable(world, side))
                for side in sides
            },
        }
