"""Mistakes that mypy must catch. It checks this file, and fails on an ignore that is not needed."""

from matchwar.core.players import Player
from matchwar.core.state.store import NOT_NONE, Store
from matchwar.core.world import World


def unknown_columns(world: World, store: Store, ann: Player) -> None:
    Player(1, "Ann", "ann", "ann", 1, nmae=1)  # type: ignore[call-arg]
    ann.replace(nmae=1)  # type: ignore[call-arg]
    world.update(ann, nmae=1)  # type: ignore[call-arg]
    world.add(ann, nmae=1)  # type: ignore[call-arg]
    world.find(Player, nmae=1)  # type: ignore[call-arg]
    store.find(Player, nmae=1)  # type: ignore[call-arg]


def wrong_values(world: World, ann: Player) -> None:
    Player(1, "Ann", "ann", "ann", "first")  # type: ignore[arg-type]
    ann.replace(name=1)  # type: ignore[arg-type]
    world.update(ann, lord=ann)  # type: ignore[arg-type]
    world.update(ann, lord=NOT_NONE)  # type: ignore[arg-type]
    world.add(ann, name=1)  # type: ignore[call-arg]
    world.find(Player, lord="Ann")  # type: ignore[arg-type]
    ann.reserve = 1  # type: ignore[misc]
