"""Where play stopped, and what is owed."""

from typing import Annotated, TypedDict

from matchwar.core.dates import Dated, dated
from matchwar.core.facts import PlaceName
from matchwar.core.house import HOUSE_RULE, house_rules
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import Player, players
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.rows import Card
from matchwar.reports.mentions import name_by_id, names, place_name
from matchwar.reports.war.combat.fronts import FrontSummary, front_summary
from matchwar.reports.war.combat.storms import StormSummary, open_storms
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import phase, running_round
from matchwar.war.rows import Box, Clash, Counterattack, Crown, Fight, Hero, HeroState, Phase, Stage
from matchwar.war.territory import board
from matchwar.war.tournaments import circles


class CounterattackRight(TypedDict):
    box: str
    target: PlaceName


class CardTurn(TypedDict):
    """Who acts next in the card game, and the land being fought for if a battle is open."""

    turn: str
    land: str | None


class SkirmishSummary(Dated):
    entry: int
    attacker: str
    defender: str
    score: str
    stage: Stage | None
    place: PlaceName | None
    next: str


class StatusReport(TypedDict):
    phase: Phase
    round: int | None
    turn: str | None
    retreats: list[str]
    """The boxes that owe one."""
    fights: list[PlaceName]
    counterattacks: list[str]
    """The boxes that may make one. `rights` has their targets too."""
    storms: list[StormSummary]
    citadels: list[PlaceName]
    """The cities on the map whose citadels hold out against their holders."""
    coronations: list[str]
    kings: list[str]
    king: str | None
    """The legitimate one."""
    captive_kings: dict[str, str]
    """Those who are prisoners, each with his captor."""
    fronts: list[FrontSummary]
    rights: list[CounterattackRight]
    tournament: str | None
    cards: CardTurn | None
    players: list[str]
    last_skirmish: SkirmishSummary | None


class Status(Query[StatusReport]):
    """Ask where play stopped in both games, and what is owed."""

    words = "status"

    def answer(self, world: World) -> StatusReport:
        running, fights = running_round(world), world.find(Fight)
        crowns = [(crown, world.the(Hero, crown.hero)) for crown in world.find(Crown)]
        last, tournament = world.last(Clash), circles.running(world)
        rights: list[CounterattackRight] = [
            {"box": world.the(Box, right.id).name, "target": right.target.mention(world)}
            for right in world.find(Counterattack)
        ]
        return {
            "phase": phase(world),
            "round": running.id if running else None,
            "turn": name_by_id(world, Player, running.turn) if running else None,
            "retreats": [world.the(Box, box).name for fight in fights for box in fight.owing],
            "fights": [fight.id.mention(world) for fight in fights if fight.is_close],
            "counterattacks": [right["box"] for right in rights],
            "storms": open_storms(world),
            "citadels": _besieged_citadels(world),
            "coronations": [hero.name for crown, hero in crowns if not crown.crowned],
            "kings": [hero.name for crown, hero in crowns if crown.crowned and not hero.is_dead],
            "king": next((hero.name for crown, hero in crowns if crown.legitimate), None),
            "captive_kings": {
                hero.name: world.the(Player, hero.captor).name
                for crown, hero in crowns
                if crown.crowned and hero.captor and hero.state is HeroState.PRISONER
            },
            "fronts": [front_summary(world, fight) for fight in fights],
            "rights": rights,
            "tournament": tournament.name if tournament else None,
            "cards": _card_turn(world),
            "players": names(players(world)),
            "last_skirmish": _skirmish_summary(world, last) if last else None,
        }


def _besieged_citadels(world: World) -> list[PlaceName]:
    manned = {box.position: box.player for box in world.find(Box, position=NOT_NONE)}
    return [
        at.cell.mention(world)
        for at, player in manned.items()
        if at and at.in_citadel and board.is_enemy_held(world, at.cell, player)
        if not any(board.close_fight_at(world, one) for one in (at, at.cell))
    ]


def _card_turn(world: World) -> CardTurn | None:
    game, battle = books.open_game(world), books.open_battle(world)
    if game is None:
        return None
    return {
        "turn": books.seat(world, battle.turn if battle else game.turn).mention(world),
        "land": world.the(Card, battle.land).name if battle else None,
    }


def _skirmish_summary(world: World, clash: Clash) -> SkirmishSummary:
    return {
        "entry": clash.entry,
        **dated(clash.at),
        "attacker": FORCE.of(world, clash.attacker).name,
        "defender": FORCE.of(world, clash.defender).name,
        "score": f"{clash.attacker_wins}:{clash.defender_wins}",
        "stage": clash.stage,
        "place": place_name(world, clash.position),
        "next": clash.next,
    }


class HouseReport(TypedDict):
    rules: dict[str, str]
    asked: str | None


class HouseShow(Query[HouseReport]):
    """Ask how every house rule is set. The view keeps to the one that is named."""

    words = "house"
    rule: Arg[Annotated[str, HOUSE_RULE] | None] = None

    def answer(self, world: World) -> HouseReport:
        return {"rules": house_rules(world), "asked": self.rule}
