"""Laying a map on the table, or changing it for another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from matchwar.core.errors import Faults, Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.importing import FromFile
from matchwar.core.phrases.kinds import FileName
from matchwar.core.phrases.phrase import Bulk
from matchwar.core.pictures import WithPictures
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import EveryName, World
from matchwar.index import Rule
from matchwar.war.map.geography import Cell, Province, Realm, Terrain
from matchwar.war.map.map_file import Atlas, read_atlas
from matchwar.war.map.map_picture import MapPicture, map_picture
from matchwar.war.rows import Box, Counterattack, Fight, StormRecord, Title, Tournament
from matchwar.war.territory import board

T = TypeVar("T")

_KEEPS_HOLDERS = "keeps_holders"
"""Stored with each new entry. One that was logged without it cleared the cells unless boxes stood
on them, and must do so when it is replayed, because the later entries rest on that."""


class MapSet(FromFile, WithPictures):
    """Replace the map, keeping patents, titles, homes and fortresses' holders by name.

    While the grid keeps its size, the other cells keep their holders too, and the picture stays.
    """

    words = "map set"
    is_set_up = True
    file_format = "map"
    bulk: Bulk[str] = ""
    """The text of the map file."""
    picture: FileName | None = None
    no_picture: bool = False

    @property
    def picture_files(self) -> tuple[str, ...]:
        return (self.picture,) if self.picture else ()

    def judge(self, world: World) -> Iterator[Violation]:
        if self.picture and self.no_picture:
            raise Unusable("options-clash", options=["picture", "no-picture"])
        atlas = read_atlas(self.bulk, self.file)
        if boxes := world.find(Box, position=NOT_NONE):
            _require_none(_obstacles(world, atlas, boxes))
        if not isinstance(world.verbatim, EveryName):
            world.decided[_KEEPS_HOLDERS] = True
        if _KEEPS_HOLDERS in world.decided and (sizes := _resizing(world, atlas)):
            old, new = sizes
            for holder, count in _open_ground(world).items():
                player = world.the(Player, holder)
                yield Violation(
                    Rule.MAP_RESIZE, "holders", old=old, new=new, player=player, count=count
                )
            if map_picture(world) and not (self.picture or self.no_picture):
                yield Violation(Rule.MAP_RESIZE, "picture", old=old, new=new)

    def names(self) -> list[str]:
        return read_atlas(self.bulk, self.file).names()

    def enact(self, world: World) -> None:
        atlas = read_atlas(self.bulk, self.file)
        boxes, is_resized = world.find(Box, position=NOT_NONE), bool(_resizing(world, atlas))
        unheld = 0
        if boxes or (_KEEPS_HOLDERS in world.decided and not is_resized):
            atlas = _with_holders(world, atlas)
        else:
            unheld = _open_ground(world).total()
        at_home = [box for box in boxes if not _is_trespassing(world, box)]
        holdings = _Holdings(world, atlas)
        world.drop(*world.find(Cell), *world.find(Province))
        for row in (atlas.realm, *atlas.provinces, *atlas.cells):
            world.put(row)
        holdings.carry_over()
        # A fortress takes its holder along, and may have been moved under an enemy.
        ousted = (box for box in at_home if _is_trespassing(world, box))
        _require_none(Unusable("map-moves-fortress", box=box.name) for box in ousted)
        for right in world.find(Counterattack):
            if not world.get(Cell, right.target.cell):
                world.drop(right)
        world.tell("map-set", provinces=len(atlas.provinces))
        if unheld:
            world.tell("cells-unheld", count=unheld)
        self._lay_picture(world, is_resized)

    def _lay_picture(self, world: World, is_resized: bool) -> None:
        self.require_pictures()
        if self.pictures:
            world.put(MapPicture(1, self.pictures[0].hash))
        elif (self.no_picture or is_resized) and (old := world.get(MapPicture, 1)):
            world.drop(old)
            world.tell("map-picture-removed")


def _resizing(world: World, atlas: Atlas) -> tuple[str, str] | None:
    """Spell the grid's old size and its new one, if they differ."""
    before = world.get(Realm, 1) or atlas.realm
    old, new = (f"{one.width}×{one.height}" for one in (before, atlas.realm))
    return None if old == new else (old, new)


def _open_ground(world: World) -> Counter[int]:
    """Count the cells that each player holds, apart from fortresses."""
    return Counter(cell.holder for cell in world.find(Cell) if cell.holder and not cell.is_fortress)


def _require_none(obstacles: Iterable[Unusable]) -> None:
    if found := list(obstacles):
        raise Faults("map-in-use", found)


def _obstacles(world: World, atlas: Atlas, boxes: list[Box]) -> Iterator[Unusable]:
    """Yield each reason why the boxes could not stay where they are on the new map."""
    if sizes := _resizing(world, atlas):
        yield Unusable("map-resized", old=sizes[0], new=sizes[1])
        return
    for fight in world.find(Fight):
        yield Unusable("map-in-fight", place=fight.id.mention(world), cell=str(fight.id))
    terrain = {cell.id: cell.terrain for cell in atlas.cells}
    for box in boxes:
        assert box.position
        if box.position.cell not in terrain:
            yield Unusable("map-drowns-box", box=box.name, cell=str(box.position.cell))
        elif box.position.in_citadel and terrain[box.position.cell] is not Terrain.CITY:
            yield Unusable("map-razes-citadel", box=box.name, cell=str(box.position.cell))


def _with_holders(world: World, atlas: Atlas) -> Atlas:
    holders = {cell.id: cell.holder for cell in world.find(Cell) if cell.id.on_grid}
    return atlas._replace(cells=[cell.replace(holder=holders.get(cell.id)) for cell in atlas.cells])


def _is_trespassing(world: World, box: Box) -> bool:
    return bool(box.position and board.is_enemy_held(world, box.position, box.player))


class _Holdings:
    """Carries patents, titles, homes, storms and fortresses' holders over to a new map."""

    def __init__(self, world: World, atlas: Atlas) -> None:
        self.world = world
        self.old = {province.id: province for province in world.find(Province)}
        self.holders = [(p, world.the(Cell, p.capital).holder) for p in self.old.values()]
        self.provinces = {fold(name): p for p in atlas.provinces for name in p.names}
        self.duchies = {fold(name): p.duchy for p in atlas.provinces for name in p.duchy_names}
        self.capitals = {fold(name): p.capital for p in atlas.provinces for name in p.capital_names}
        self.lost: list[PlaceName] = []

    def carry_over(self) -> None:
        world = self.world
        for province, holder in self.holders:
            if province.patent and (new := self._match(province.names, self.provinces)):
                world.update(new, patent=province.patent)
            if holder and (at := self._match(province.capital_names, self.capitals)):
                world.update(world.the(Cell, at), holder=holder)
        for title in world.find(Title):
            if land := self._land(title.land, is_duchy=title.is_duchy):
                world.update(title, land=land)
        for player in world.find(Player):
            world.update(player, home=player.home and self._land(player.home, is_duchy=True))
        for tournament in world.find(Tournament, state="open"):
            world.update(tournament, prize=tournament.prize and self._land(tournament.prize))
        names = {province.capital: province.capital_names for province in self.old.values()}
        for storm in world.find(StormRecord, ending=None):
            if storm.fortress:
                world.update(storm, fortress=self._match(names[storm.fortress], self.capitals))
        if self.lost:
            raise Unusable("map-mismatch", names=list(dict.fromkeys(self.lost)))

    def _land(self, old: str, *, is_duchy: bool = False) -> str | None:
        if is_duchy:
            names = next(p.duchy_names for p in self.old.values() if p.duchy == old)
            return self._match(names, self.duchies)
        province = self._match(self.old[old].names, self.provinces)
        return province.id if province else None

    def _match(self, names: tuple[str, ...], new: dict[str, T]) -> T | None:
        found = next((new[fold(name)] for name in names if fold(name) in new), None)
        if found is None:
            self.lost.append(PlaceName(names[0], names))
        return found
