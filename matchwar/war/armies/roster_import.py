"""Enrolling a whole roster of heroes as one entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, Self

from pydantic import Field

from matchwar.core.errors import MOST_FAULTS, Flawed, Unusable
from matchwar.core.phrases.importing import FromFile, Imported
from matchwar.core.phrases.kinds import NEW_NAME
from matchwar.core.phrases.names import spellings
from matchwar.core.phrases.phrase import Bulk
from matchwar.core.players import PLAYER, Player
from matchwar.core.spelling.folding import fold, near_names
from matchwar.core.state.rows import naming
from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.army_names import BOX, FORCE, KILLS
from matchwar.war.armies.naming import EPITHET
from matchwar.war.armies.players import new_players
from matchwar.war.armies.roster_boxes import box_meant
from matchwar.war.rows import Box, Force, Hero


class RosterRow(NamedTuple):
    number: int
    name: str
    owner: str
    box: str
    kills: str
    epithet: str


class Roster(Imported):
    rows: list[RosterRow]


class ImportRoster(FromFile):
    """Enrol every hero in a sheet, or none if any row is at fault."""

    words = "import roster"
    is_set_up = True
    file_format = "roster"
    create: bool = False
    bulk: Bulk[Roster] = Field(default_factory=lambda: Roster(rows=[], ignored=[]))

    def names(self) -> list[str]:
        return [row.name for row in self.bulk.rows]

    def identified(self, world: World) -> Self:
        """Pin the sheet's players and boxes too, so that the entry survives renaming."""
        rows = self.bulk.rows
        names = spellings(world, (name for row in rows for name in (row.name, row.owner, row.box)))

        @cache
        def pinned(name: str) -> str:
            force = _called(world, name) or _called(world, names.get(name, name))
            return force.ref if force else names.get(name, name)

        @cache
        def pinned_box(owner: str, box: str) -> str:
            meant = box_meant(world, _called(world, pinned(owner)) or names[owner], box)
            return pinned(meant) if meant else ""

        rows = [
            row._replace(
                name=names[row.name], owner=pinned(row.owner), box=pinned_box(row.owner, row.box)
            )
            for row in rows
        ]
        sheet = self.bulk.model_copy(update={"rows": rows})
        return super().identified(world).model_copy(update={"bulk": sheet})

    def enact(self, world: World) -> None:
        rows, enrolment = self.bulk.rows, _Enrolment(world)
        world.tell("roster-imported", count=len(rows))
        if self.create:
            enrolment.create_players(rows)
            enrolment.create_boxes(rows)
        # Heroes of different owners may share a name.
        ids = world.new_ids(Hero, [f"{row.owner}/{row.name}" for row in rows])
        for row, id in zip(world.track(rows), ids, strict=True):
            with enrolment.noting_faults(row):
                enrolment.enrol(row, id)
        if enrolment.faults:
            raise Flawed(self.file, [enrolment.faults[row] for row in sorted(enrolment.faults)])
        self.bulk.acknowledge(world)


def _called(world: World, name: str) -> Force | None:
    """Never by a prefix or by sound: nobody reads a long sheet back to see who was meant."""
    if not name.startswith("@"):
        return next(iter(FORCE.called(world, name)), None)
    try:
        return FORCE.of(world, name)
    except Unusable:
        return None


class _Enrolment:
    def __init__(self, world: World) -> None:
        self.world = world
        self.faults: dict[int, Unusable] = {}
        self.unknown: set[str] = set()

    @contextmanager
    def noting_faults(self, row: RosterRow) -> Iterator[None]:
        try:
            yield
        except Unusable as fault:
            self.faults.setdefault(row.number, fault.in_row(row.number))

    def create_players(self, rows: list[RosterRow]) -> None:
        names = list(self._newcomers([(row.owner, row) for row in rows]))
        if names:
            self.world.tell("players-created", players=new_players(self.world, names))

    def create_boxes(self, rows: list[RosterRow]) -> None:
        """A new box is uncounted, and belongs to the owner of the first hero in it."""
        world = self.world
        owners = {
            name: owner.id
            for name, row in self._newcomers([(row.box, row) for row in rows]).items()
            if isinstance(owner := _called(world, row.owner), Player)
        }
        if owners:
            boxes = [
                world.put(Box(id, **naming(name), player=owner, owner=owner, unnamed=None))
                for id, (name, owner) in zip(
                    world.new_ids(Box, list(owners)), owners.items(), strict=True
                )
            ]
            world.tell("boxes-created", boxes=boxes)

    def _newcomers(self, mentions: list[tuple[str, RosterRow]]) -> dict[str, RosterRow]:
        """The names that nobody has yet, each with the row that first uses it."""
        first = {fold(name): (name, row) for name, row in reversed(mentions) if name}
        found = {}
        for name, row in sorted(first.values(), key=lambda mention: mention[1].number):
            if not _called(self.world, name):
                with self.noting_faults(row):
                    found[NEW_NAME.read(name)] = row
        return found

    def enrol(self, row: RosterRow, id: int) -> None:
        world = self.world
        if not row.name or not row.owner:
            raise Unusable("row-no-owner" if row.name else "row-no-name", row=row.number)
        name, kills = NEW_NAME.read(row.name), KILLS.read(row.kills or 0)
        epithet = EPITHET.read(row.epithet) if row.epithet else None
        owner = self._known(row, is_box=False)
        if isinstance(owner, Box):
            raise Unusable("row-owner-is-box", row=row.number, name=owner.name)
        force = self._known(row, is_box=True) if owner and row.box else owner
        if not (owner and force):
            return
        if (commander := forces.commander(world, force)).id != owner.id:
            raise Unusable("row-foreign-box", row=row.number, box=force.name, player=commander.name)
        hero = lives.enrol(world, id, name, kills, owner, force)
        if epithet:
            lives.record(world, world.update(hero, epithet=epithet), "epithet", epithet=epithet)

    def _known(self, row: RosterRow, *, is_box: bool) -> Force | None:
        """An unknown name is a fault only where it first appears, or it would bury the others."""
        name = row.box if is_box else row.owner
        force = _called(self.world, name)
        if force or fold(name) in self.unknown:
            return force
        self.unknown.add(fold(name))
        kind = BOX if is_box else PLAYER
        near = near_names(name, kind.offer(self.world)) if len(self.unknown) <= MOST_FAULTS else []
        raise Unusable(
            "row-unknown-box" if is_box else "row-unknown-player", near, row=row.number, name=name
        )
