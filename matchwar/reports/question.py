"""A question about the rules alone."""

from collections.abc import Iterable

from matchwar.core.house import HouseRule
from matchwar.core.phrases.query import Query, Report
from matchwar.core.state.rows import Row
from matchwar.core.state.store import MemoryStore
from matchwar.core.verdict import Refused, Verdict, Violation
from matchwar.core.world import World


class Question(Query[Report]):
    """A query about the rules alone, which can be asked with no campaign."""

    needs_campaign = False

    def background(self, world: World) -> list[Row]:
        """List the rows of the campaign that bear on the answer. Nothing else in it does."""
        return [*world.find(HouseRule)]

    def asked_of(self, world: World) -> Report:
        known, store = World(MemoryStore()), MemoryStore()
        for row in self.background(world):
            known.put(row)
        store.apply(known.changes())
        return super().asked_of(World(store))

    def refuse(self, world: World, violations: Iterable[Violation]) -> None:
        """Raise Refused if there are any violations."""
        if violations := list(violations):
            for violation in violations:
                violation.facts = world.plain(violation.facts)
            raise Refused(
                Verdict(
                    self.spelled(world), violations, checklist=world.checklist, is_question=True
                )
            )
