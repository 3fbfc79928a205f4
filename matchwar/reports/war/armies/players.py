"""Players and their boxes."""

from collections.abc import Iterator
from typing import TypedDict

from matchwar.core.facts import PlaceName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.state.store import NOT_NONE
from matchwar.core.world import World
from matchwar.reports.mentions import name_by_id, names, place_name
from matchwar.reports.war.prisoners.prisoners import LotSummary, lots
from matchwar.war.armies import absence, forces, lives
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.armies.engagements import moves_left
from matchwar.war.map.geography import Province
from matchwar.war.map.place_names import DUCHY
from matchwar.war.rows import Box, Breach, Hero, HeroState, Title


class BoxReport(TypedDict):
    name: str
    player: str
    cell: PlaceName | None
    strength: int | None
    """None while the box is uncounted, as `unnamed` is."""
    unnamed: int | None
    volunteers_of: str | None
    """Whose the unnamed matches are, if they are not the player's own."""
    heroes: list[str]
    moves: int


class BoxShow(Query[BoxReport]):
    """Ask where a box stands and what it holds."""

    words = "box show"
    box: Arg[BoxName]

    def answer(self, world: World) -> BoxReport:
        return _box_report(world, BOX.of(world, self.box))


class BoxesReport(TypedDict):
    boxes: list[str]
    army: list[BoxReport]


class BoxList(Query[BoxesReport]):
    """Ask for every box, or for one player's."""

    words = "box list"
    player: Arg[PlayerName | None] = None

    def answer(self, world: World) -> BoxesReport:
        if self.player:
            boxes = world.find(Box, player=PLAYER.of(world, self.player).id)
        else:
            boxes = sorted(world.find(Box), key=lambda box: box.player)
        return {"boxes": names(boxes), "army": [_box_report(world, box) for box in boxes]}


def _box_report(world: World, box: Box) -> BoxReport:
    has_volunteers = box.unnamed and box.owner != box.player
    return {
        "name": box.name,
        "player": forces.commander(world, box).name,
        "cell": place_name(world, box.position),
        "strength": forces.strength(world, box),
        "unnamed": box.unnamed,
        "volunteers_of": name_by_id(world, Player, box.owner) if has_volunteers else None,
        "heroes": names(forces.heroes_in(world, box)),
        "moves": moves_left(world, box),
    }


class Muster(TypedDict):
    matches: int | None
    """The living ones in boxes and reserves, as far as is known. None if no box is counted."""
    uncounted: int
    """The boxes whose unnamed matches are left out of that."""


def musters(world: World, armies: list[list[Player]]) -> Iterator[Muster]:
    """Add up the matches that each group of players leads, heroes and volunteers included."""
    in_box = world.store.counts(Hero, "box", box=NOT_NONE)
    for commanders in armies:
        boxes = [box for player in commanders for box in world.find(Box, player=player.id)]
        counts = [box.unnamed for box in boxes if box.unnamed is not None]
        total = sum(counts) + sum(in_box[box.id] for box in boxes)
        for player in commanders:
            boxless = world.store.counts(Hero, "state", owner=player.id, box=None)
            total += player.reserve + boxless[HeroState.FREE]
        yield {"matches": total if counts else None, "uncounted": len(boxes) - len(counts)}


class Standing(TypedDict):
    """How a player is faring in the war."""

    name: str
    lord: str | None
    retired: bool
    home: PlaceName | None
    reserve: int
    fallen: int
    patents: list[PlaceName]
    breaches: int


class Noble(lives.TitleStyle):
    """A title, and the hero who bears it."""

    hero: str


class PlayerReport(Standing, Muster):
    vassals: list[str]
    army: list[BoxReport]
    heroes: list[str]
    """The living ones."""
    nobility: list[Noble]
    holds: list[LotSummary]
    """The prisoners that the player has taken."""
    held: list[LotSummary]
    """The player's own matches that others hold."""


class PlayerShow(Query[PlayerReport]):
    """Ask for all that one player has in the war."""

    words = "player show"
    player: Arg[PlayerName]

    def answer(self, world: World) -> PlayerReport:
        player = PLAYER.of(world, self.player)
        heroes = {hero.id: hero for hero in world.find(Hero, owner=player.id)}
        titled = dict.fromkeys(title.hero for title in world.find(Title) if title.hero in heroes)
        return {
            **_standing(world, player),
            **next(musters(world, [[player]])),
            "vassals": names(world.find(Player, lord=player.id)),
            "army": [_box_report(world, box) for box in world.find(Box, player=player.id)],
            "heroes": [hero.name for hero in heroes.values() if not hero.is_dead],
            "nobility": [
                {"hero": heroes[id].name, **title}
                for id in titled
                for title in lives.titles_of(world, heroes[id])
            ],
            "holds": lots(world, captor=player),
            "held": lots(world, owner=player),
        }


class PlayersReport(TypedDict):
    players: list[str]
    standings: list[Standing]


class PlayerList(Query[PlayersReport]):
    """Ask how every player is faring, in the order that they joined."""

    words = "player list"

    def answer(self, world: World) -> PlayersReport:
        everyone = players(world)
        return {
            "players": names(everyone),
            "standings": [_standing(world, player) for player in everyone],
        }


def _standing(world: World, player: Player) -> Standing:
    return {
        "name": player.name,
        "lord": name_by_id(world, Player, player.lord),
        "retired": absence.is_retired(world, player),
        "home": DUCHY.of(world, player.home) if player.home else None,
        "reserve": player.reserve,
        "fallen": player.fallen + len(world.find(Hero, owner=player.id, state=HeroState.DEAD)),
        "patents": [province.mention(world) for province in world.find(Province, patent=player.id)],
        "breaches": len(world.find(Breach, captor=player.id)),
    }
