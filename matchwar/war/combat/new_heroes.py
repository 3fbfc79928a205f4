"""Matches that are named in the very skirmish that they win."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import NEW_NAME, Kind
from matchwar.core.phrases.names import require_no_look_alikes
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE, HERO
from matchwar.war.armies.naming import name_in_force
from matchwar.war.rows import Hero


class NewHero(Kind):
    """A force, the name that one of its matches earns, and perhaps the hero that it broke."""

    def read(self, value: object) -> str:
        parts = [part.strip() for part in str(value).split(":")]
        if len(parts) not in (2, 3) or not all(parts):
            raise Unusable("bad-form", value=str(value), form=self.label)
        return ":".join([parts[0], NEW_NAME.read(parts[1]), *parts[2:]])

    def identify(self, world: World, typed: str) -> str:
        force, name, *victim = typed.split(":")
        name = NEW_NAME.identify(world, name)
        return ":".join(
            [FORCE.identify(world, force), name, *(HERO.identify(world, v) for v in victim)]
        )

    def spell(self, world: World, identified: str) -> str:
        force, name, *victim = identified.split(":")
        return ":".join([FORCE.spell(world, force), name, *(HERO.spell(world, v) for v in victim)])

    @staticmethod
    def victims(words: tuple[str, ...]) -> list[str]:
        return [victim for word in words for victim in word.split(":")[2:]]


NEW_HERO = NewHero("FORCE:NAME[:HERO]")


def name_winners(world: World, words: tuple[str, ...]) -> Iterator[Violation]:
    """Name the matches before the skirmish is judged, or refuse a force that has none to name."""
    parts = [word.split(":") for word in words]
    names = [name for _force, name, *_victim in parts]
    require_no_look_alikes(world, names)
    for id, (ref, name, *_victim) in zip(
        world.new_ids(Hero, names) if names else (), parts, strict=True
    ):
        force = FORCE.of(world, ref)
        yield from forces.judge_supply(force, 1)
        world.tell("winner-named", force=force, hero=name_in_force(world, force, name, id))


def named_duels(world: World, words: tuple[str, ...]) -> Iterator[str]:
    """Yield their duels, as `--won` would give them."""
    for _force, name, *victim in (word.split(":") for word in words):
        yield ":".join([f"@{world.ids_had(Hero)[name]}", *victim])
