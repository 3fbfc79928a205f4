"""The Fight screen: a front with its scores, or the choice of a new one."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.clerk.desk.trail import Trail
from matchwar.core.facts import PlaceName
from matchwar.core.players import PLAYER, Player
from matchwar.core.world import World
from matchwar.reports.war.combat import opponents
from matchwar.reports.war.combat.matchups import Matchup, matchup, sequels
from matchwar.reports.war.combat.recent import RecentFront, RecentFronts
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import position_of
from matchwar.war.combat.score_words import STAGE
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CELL
from matchwar.war.rows import Force, Stage
from matchwar.web.rendering import go, line, render
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit

MOST_HEROES = 8
"""Of each party, until the player asks for all."""
MOST_BOXES = 15
"""Of those offered for a new front. A player's own name leads to the rest."""
NO_STAGE = "none"
_OPTIONS = ("via", "stage", "ahead", "scores", "heroes")


class Score(NamedTuple):
    """One button, with the commands that it sends."""

    text: str
    winner: int | None
    """0 for the first party, and 1 for the second."""
    lines: list[str]


@dataclass(frozen=True)
class Selection:
    """All that is chosen about the next skirmish. Its fields are the screen's query."""

    first: str
    second: str
    via: str | None = None
    stage: str | None = None
    ahead: str | None = None
    scores: str | None = None
    """`doubles` or `playoff`, in place of the usual six."""
    heroes: str | None = None
    """`all`, however many there are."""

    def address(self, **changes: str | None) -> str:
        """Give the address of the same screen with some of this chosen otherwise."""
        return go("fight", **(vars(self) | changes))


class Front(NamedTuple):
    selection: Selection
    matchup: Matchup
    via: PlaceName | None
    """Where the attacker has yet to march."""
    stage: str | None
    """The one that the command states."""
    kind: str | None
    """Of the scores, unless they are the usual ones."""
    scores: list[Score]


@once_a_tick
def _recent(campaign: Campaign) -> list[RecentFront]:
    return campaign.ask(RecentFronts())["fronts"]


def show(visit: Visit) -> Markup:
    """Show the front that the query names, or else this player's own last."""
    first, second = visit.query.get("first"), visit.query.get("second")
    with visit.campaign.reading() as world:
        player = PLAYER.of(world, visit.player) if visit.player else None
        if first and not second:
            return _opponents(world, FORCE.of(world, first))
        recent = _recent(visit.campaign)
        selection = (
            Selection(first, second, *map(visit.query.get, _OPTIONS))
            if first and second
            else _own_front(visit, world, player, recent)
        )
        pair = (
            (FORCE.of(world, selection.first), FORCE.of(world, selection.second))
            if selection
            else ()
        )
        shown = {force.name for force in pair}
        front = _front(world, selection, *pair) if selection else None
        asked = sequels(world, pair, player.id if player else None)
        acting = [one["box"] for one in asked["retreats"]] + [one["box"] for one in asked["joins"]]
        words = {box: _word(FORCE.of(world, box)) for box in acting}
        boxes = opponents.boxes_of(world, player, MOST_BOXES) if player else []
        reserves = opponents.reserves(world)
    return render(
        "fight/fight.jinja",
        front=front,
        sequels=asked,
        words=words,
        recent=[one for one in recent if one["is_live"] and _names(one) != shown],
        attackers=boxes + reserves,
        stages_known=tuple(Stage),
        most_heroes=MOST_HEROES,
        no_stage=NO_STAGE,
    )


def _opponents(world: World, attacker: Force) -> Markup:
    return render(
        "fight/opponents.jinja",
        attacker=attacker.name,
        is_box=not isinstance(attacker, Player),
        opponents=opponents.opponents(world, attacker),
        boxes=opponents.boxes_of(world, attacker) if isinstance(attacker, Player) else [],
    )


def _own_front(
    visit: Visit, world: World, player: Player | None, recent: list[RecentFront]
) -> Selection | None:
    """Find the front that the player last logged, or failing that one that they fight on."""
    trail = Trail(visit.campaign, visit.player)
    theirs = (
        one
        for one in recent
        if any(forces.commander(world, FORCE.of(world, side)) == player for side in _names(one))
    )
    if not (front := trail.front() or next(theirs, None)):
        return None
    is_ahead = front["place"] and trail.was_ahead(front)
    return Selection(front["attacker"], front["defender"], ahead="yes" if is_ahead else None)


def _front(world: World, selection: Selection, first: Force, second: Force) -> Front:
    ahead = ["--ahead"] if selection.ahead else []
    via = CELL.identify(world, selection.via) if selection.via else None
    # The march may have been saved, and the score after it refused.
    is_marching = via is not None and via != position_of(first)
    facing = matchup(world, first, second, None if selection.heroes else MOST_HEROES)
    stage = None if is_marching else _stage(selection, facing)
    playoff = facing["playoff_pairs"] if selection.scores == "playoff" else None
    kind = selection.scores if playoff or selection.scores == "doubles" else None
    options = ["--playoff"] if playoff else [*([f"--stage={stage}"] if stage else []), *ahead]
    march = [line("move", _word(first), via, *ahead)] if via and is_marching else []
    scores = [
        Score(
            f"{one}:{other}",
            None if one == other else int(one < other),
            [*march, line("skirmish", _word(first), _word(second), f"{one}:{other}", *options)],
        )
        for one, other in _splits(playoff or facing["pairs"], kind)
    ]
    marching_to = Position(via).mention(world) if via and is_marching else None
    return Front(selection, facing, marching_to, stage, kind, scores)


def _stage(selection: Selection, facing: Matchup) -> str | None:
    """Return the stage that the command must state, because the map is not to be asked."""
    if selection.stage:
        return None if selection.stage == NO_STAGE else STAGE.read(selection.stage)
    return facing["carried_stage"]


def _splits(pairs: int, kind: str | None) -> list[tuple[int, int]]:
    """List the scores on offer, from the first party's best to its worst."""
    whole, fewer = [pairs], list(range(pairs - 1, -1, -1))
    totals = {None: whole, "doubles": fewer, "playoff": whole + fewer}[kind]
    return [(total - lost, lost) for total in totals for lost in range(total + 1)]


def _names(front: RecentFront) -> set[str]:
    return {front["attacker"], front["defender"]}


def _word(force: Force) -> str:
    """Name a force in a command, where a leading dash would read as an option."""
    return force.ref if force.name.startswith("-") else force.name
