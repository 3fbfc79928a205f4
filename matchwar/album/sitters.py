"""Whom or what a photograph is of."""

from collections.abc import Iterable
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.names import declined
from matchwar.core.spelling.folding import best_matches, fold, near_names
from matchwar.core.world import World
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.elements.rows import Card
from matchwar.war.armies.army_names import HERO
from matchwar.war.rows import Hero, Tournament

Sitter = Hero | Card | Tournament

_COLUMNS = {Hero: "hero", Card: "card", Tournament: "tournament"}
_SORTS = {"card": Card, "карта": Card, "tournament": Tournament, "турнир": Tournament}


class SitterName(Kind):
    """A hero, or else a card, or else a tournament. `card:Wolf` says which sort is meant."""

    def of(self, world: World, typed: str) -> Sitter:
        """Return the one that a word means, or raise Unusable with suggestions."""
        if typed.startswith(("@", "№")):
            return HERO.of(world, typed)
        word, colon, name = typed.rpartition(":")
        sort = _SORTS.get(fold(word)) if colon else object
        for found in _readings(world, name):
            fitting = [one for one in found if sort and isinstance(one, sort)]
            if len(fitting) > 1:
                spellings = [self._full(world, one) for one in fitting[:8]]
                raise Unusable("ambiguous-name", spellings, name=typed)
            if fitting:
                return fitting[0]
        near = near_names(name, self.offer(world))
        raise Unusable("unknown-name", near, name=typed, wanted="SITTER")

    def identify(self, world: World, typed: str) -> str:
        """Keep a hero by its number. The ids of the others move when the past is changed."""
        sitter = self.of(world, typed)
        return sitter.ref if isinstance(sitter, Hero) else self._full(world, sitter)

    def spell(self, world: World, identified: str) -> str:
        sitter = self.of(world, identified)
        is_plain = next(filter(None, _readings(world, sitter.name))) == [sitter]
        return sitter.name if is_plain else self._full(world, sitter)

    def offer(self, world: World) -> Iterable[str]:
        return [*HERO.offer(world), *CARD_NAME.offer(world), *(n for n, _ in _tournaments(world))]

    def _full(self, world: World, sitter: Sitter) -> str:
        if isinstance(sitter, Hero):
            return HERO.full(world, sitter)
        return f"{_COLUMNS[type(sitter)]}:{sitter.name}"


def _readings(world: World, name: str) -> Iterable[list[Sitter]]:
    """Yield what a name may mean, the likeliest first."""
    tournaments = _tournaments(world)
    yield [*HERO.matches(world, name, prefix=False)] if HERO.called(world, name) else []
    yield [*CARD_NAME.called(world, name)]
    yield [held for title, held in tournaments if fold(title) == fold(name)]
    yield [
        *HERO.matches(world, name),
        *CARD_NAME.matches(world, name),
        *best_matches(name, tournaments),
    ]
    yield [
        *HERO.declined(world, name),
        *CARD_NAME.declined(world, name),
        *declined(name, tournaments),
    ]


def _tournaments(world: World) -> list[tuple[str, Tournament]]:
    """List the latest tournament of each name."""
    return list({fold(held.name): (held.name, held) for held in world.find(Tournament)}.values())


SITTER = SitterName("NAME")
About = Annotated[str, SITTER]


def column_of(sitter: Sitter) -> dict[str, int]:
    """Give the column by which a photograph points at its sitter, with its value."""
    return {_COLUMNS[type(sitter)]: sitter.id}
