"""Players, their boxes and their prisoners."""

from collections import defaultdict
from typing import Annotated, Any

from matchwar.core.facts import Data
from matchwar.core.phrase import Arg, Typed
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.query import Query
from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.map.geography import Province
from matchwar.war.map.place_names import DUCHY
from matchwar.war.rows import Box, Breach, Hero, HeroState, Lot, Title
from matchwar.war.territory import moves


class PlayerShow(Query[Data]):
    words = "player show"
    player: Arg[PlayerName]

    def answer(self, world: World) -> Data:
        player = PLAYER.of(world, self.player)
        heroes = world.find(Hero, owner=player.id)
        owned = {hero.id: hero for hero in heroes}
        titled = dict.fromkeys(owned[t.hero] for t in world.find(Title) if t.hero in owned)
        return standing(world, player) | {
            "vassals": world.find(Player, lord=player.id),
            "army": [box_summary(world, box) for box in world.find(Box, player=player.id)],
            "heroes": [hero for hero in heroes if not hero.is_dead],
            "nobility": [
                {"hero": hero, **t} for hero in titled for t in lives.titles_of(world, hero)
            ],
            "holds": lots(world, captor=player.id),
            "held": lots(world, owner=player.id),
        }


class PlayerList(Query[Data]):
    words = "player list"

    def answer(self, world: World) -> Data:
        everyone = players(world)
        return {"players": everyone, "standings": [standing(world, one) for one in everyone]}


def standing(world: World, player: Player) -> Data:
    return {
        "name": player,
        "lord": world.get(Player, player.lord),
        "home": player.home and DUCHY.of(world, player.home),
        "reserve": player.reserve,
        "fallen": player.fallen + len(world.find(Hero, owner=player.id, state=HeroState.DEAD)),
        "patents": world.find(Province, patent=player.id),
        "breaches": len(world.find(Breach, captor=player.id)),
    }


class BoxShow(Query[Data]):
    words = "box show"
    box: Arg[BoxName]

    def answer(self, world: World) -> Data:
        return box_summary(world, BOX.of(world, self.box))


class BoxList(Query[Data]):
    words = "box list"
    player: Arg[PlayerName | None] = None

    def answer(self, world: World) -> Data:
        theirs = {"player": PLAYER.of(world, self.player).id} if self.player else {}
        boxes = sorted(world.find(Box, **theirs), key=lambda box: box.player)
        return {"boxes": boxes, "army": [box_summary(world, box) for box in boxes]}


def box_summary(world: World, box: Box) -> Data:
    return {
        "name": box,
        "player": forces.commander(world, box),
        "cell": box.position,
        "strength": forces.strength(world, box),
        "unnamed": box.unnamed,
        "volunteers_of": world.get(Player, box.owner)
        if box.unnamed and box.owner != box.player
        else None,
        "heroes": forces.heroes_in(world, box),
        "moves": moves.moves_left(world, box),
    }


class PrisonersList(Query[Data]):
    words = "prisoners list"
    held_by: Annotated[PlayerName | None, Typed("captor")] = None
    owner: PlayerName | None = None

    def answer(self, world: World) -> Data:
        wanted = {"captor": self.held_by, "owner": self.owner}
        found = lots(world, **{k: PLAYER.of(world, ref).id for k, ref in wanted.items() if ref})
        return {
            "total": head_count(found),
            "pinned": head_count([lot for lot in found if lot["place"]]),
            "lots": found,
        }


def lots(world: World, **equal: Any) -> list[Data]:
    """Prisoners, unnamed and heroes together, by captor, owner and place."""
    groups: defaultdict[Any, Data] = defaultdict(lambda: {"unnamed": 0, "heroes": []})
    for lot in world.find(Lot, **equal):
        groups[lot.captor, lot.owner, lot.pinned or ""]["unnamed"] += lot.unnamed
    for hero in world.find(Hero, state=HeroState.PRISONER, **equal):
        groups[hero.captor, hero.owner, hero.pinned or ""]["heroes"].append(hero)
    return [
        {
            "captor": world.get(Player, captor),
            "owner": world.get(Player, owner),
            "place": place or None,
        }
        | group
        for (captor, owner, place), group in sorted(groups.items())
    ]


def head_count(found: list[Data]) -> int:
    return sum(lot["unnamed"] + len(lot["heroes"]) for lot in found)
