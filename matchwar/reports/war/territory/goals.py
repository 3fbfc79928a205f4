"""What a player is nearest to winning: patents, and the crown."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.reports.mentions import place_names
from matchwar.reports.war.map.map import MapReport, map_around
from matchwar.war.armies import forces
from matchwar.war.crowns import crowns
from matchwar.war.map.geography import Cell, Position, Province, realm
from matchwar.war.rows import Box, Hero, HeroState
from matchwar.war.territory import board, occupation


class Goal(TypedDict):
    province: PlaceName
    lacking: list[PlaceName]
    by: Literal["cells", "home", "charter"]


class GoalsReport(TypedDict):
    player: str
    provinces: list[Goal]
    """Those that lack the fewest cells come first."""
    crown: list[str]
    """The rules of a coronation that no living hero of theirs meets."""
    has_heroes: bool
    kings: list[str]
    """Their living heroes who have been crowned."""
    paris: PlaceName
    reims: PlaceName
    picture: MapReport | None
    """The piece of the map that the lacking cells lie on."""


class Goals(Query[GoalsReport]):
    """Ask what a player still lacks for each patent within reach, and for the crown."""

    words = "goals"
    player: Arg[PlayerName]

    def answer(self, world: World) -> GoalsReport:
        report = goals_of(world, PLAYER.of(world, self.player))
        lacking = [Position(at) for goal in report["provinces"] for at in goal["lacking"]]
        return {**report, "picture": _picture(world, lacking)}


def goals_of(world: World, player: Player) -> GoalsReport:
    """Find what a player lacks for each patent and for the crown, with no picture."""
    claimants = _claimants(world, player)
    found = (_goal(world, province, player, claimants) for province in world.find(Province))
    heroes = list(_pretenders(world, player))
    met = {one.rule for hero in heroes for one in crowns.conditions(world, hero) if one.met}
    return {
        "player": player.name,
        "provinces": sorted(filter(None, found), key=lambda goal: len(goal["lacking"])),
        "crown": [rule.value for rule in crowns.CONDITIONS if rule not in met],
        "has_heroes": bool(heroes),
        "kings": [king.name for king in crowns.kings(world) if king.owner == player.id],
        "paris": realm(world).paris.mention(world),
        "reims": realm(world).reims.mention(world),
        "picture": None,
    }


def _pretenders(world: World, player: Player) -> Iterator[Hero]:
    """Yield one living hero for each state and each box on the map. The rest are no different."""
    best = partial(world.store.highest, Hero, "id", range(1), owner=player.id)
    for state in HeroState:
        if state is not HeroState.DEAD:
            yield from best(state=state)
    carried = world.store.counts(Hero, "box", owner=player.id)
    for box in world.find(Box, position=NOT_NONE):
        if box.id in carried:
            yield from best(box=box.id)


def _goal(
    world: World, province: Province, player: Player, claimants: list[occupation.Claimant]
) -> Goal | None:
    side = {ally.id for ally, _serves in claimants}
    if province.patent in side:
        return None
    # A claim acts as the capital is taken, so it is no help to a side that has the capital already.
    if not board.counts_as_held(world, world.the(Cell, province.capital), player.id):
        claims = {occupation.claim(world, province, one) for one in claimants}
        if claims - {None}:
            capital = [province.capital.mention(world)]
            by: occupation.Claim = "home" if "home" in claims else "charter"
            return {"province": province.mention(world), "lacking": capital, "by": by}
    cells = world.find(Cell, province=province.id)
    if province.capital.on_grid and any(cell.holder in side for cell in cells):
        lacking = place_names(world, occupation.lacking(world, province, player))
        return {"province": province.mention(world), "lacking": lacking, "by": "cells"}
    return None


def _claimants(world: World, player: Player) -> list[occupation.Claimant]:
    """List the players of a side, each as if carrying every hero who serves the side."""

    def serves(hero: Hero) -> bool:
        force = forces.force_of(world, hero)
        return force is not None and forces.commander(world, force).side == player.side

    return [(ally, serves) for ally in players(world) if ally.side == player.side]


def _picture(world: World, positions: list[Position]) -> MapReport | None:
    on_grid = [at for at in positions if at.on_grid]
    return map_around(world, on_grid, margin=1) if on_grid else None
