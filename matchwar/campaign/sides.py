"""Putting another box in the place of one that fought, when only the new box is named."""

from contextlib import suppress
from typing import NamedTuple

from matchwar.core.errors import SeveralMeant, Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE

_SIDES = ("first", "second")


class Substitute(NamedTuple):
    """A word for a force, and the ref of what it means today, if anything."""

    word: str
    today: str | None

    @classmethod
    def named(cls, world: World, word: str) -> "Substitute":
        with suppress(Unusable):
            return cls(word, FORCE.of(world, word).ref)
        return cls(word, None)

    def put_in(self, then: World, skirmish: Entry) -> Entry:
        """Replace the force of the same side. The word means what it did then, or else today."""
        word = self.word
        try:
            player = commander_of(then, word)
        except Unusable:
            if self.today is None or not _exists(then, self.today):
                raise
            player = commander_of(then, word := self.today)
        fought = {side: commander_of(then, getattr(skirmish, side)) for side in _SIDES}
        for side, commander in fought.items():
            if commander.side == player.side:
                return skirmish.model_copy(update={side: word})
        raise Unusable("not-in-skirmish", name=self.word)


def _exists(world: World, ref: str) -> bool:
    return Substitute.named(world, ref).today is not None


def commander_of(world: World, word: str) -> Player:
    try:
        return forces.commander(world, FORCE.of(world, word))
    except SeveralMeant as several:
        # Boxes that share a cell share a side.
        return commander_of(world, several.refs[0])
