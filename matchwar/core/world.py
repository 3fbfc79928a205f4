"""Everything that a rule can see and say while it judges one entry."""

from collections.abc import Callable, Container, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from matchwar.core.errors import Unusable
from matchwar.core.facts import Data, Fact
from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import Change, Row
from matchwar.core.state.store import Store
from matchwar.core.verdict import Finding, Violation

T = TypeVar("T")
Track = Callable[[Sequence[Any]], Iterable[Any]]
"""Yields the items of a sequence, and shows the progress made through it."""


class Logged(NamedTuple):
    """A live entry as the journal keeps it, with all that followed from it."""

    number: int
    at: str
    words: str
    entry: Data
    facts: list[Fact]
    changes: list[Change]


Recall = Callable[[str], Iterable[Logged]]
"""Reads the entries whose command fits a pattern such as `cards *`, in the order of play."""


class EveryName:
    """As `World.verbatim`, for an entry that was logged before."""

    def __contains__(self, name: object) -> bool:
        return True


class WholeNames(EveryName):
    """For an entry from another copy, where a name must not find one that only begins like it."""


class World(Overlay):
    """The state as one entry sees it, together with all that its rules have said so far."""

    def __init__(
        self, store: Store, number: int = 0, at: str = "", decided: Data | None = None
    ) -> None:
        super().__init__(store)
        self.number = number
        self.at = at
        self.decided = dict(decided or {})
        """What must never be decided twice. It is kept with the entry."""
        self.names_ahead: Container[str] = ()
        """When the past is being changed: the default names that later entries have taken."""
        self.verbatim: Container[str] = ()
        """The names to take letter for letter, because the journal has them so already."""
        self.track: Track = iter
        """Wraps a long loop, for whoever shows progress."""
        self.recall: Recall = lambda _pattern: ()
        """For reports only: the entries that led to this state. A rule recalls nothing."""
        self.facts: list[Fact] = []
        self.answer: Data = {}
        self.checklist: list[Finding] = []
        self.overruled: list[Violation] = []
        self.open_choice: Unusable | None = None
        """Set by an entry that is legal so far, but cannot be logged until the table chooses."""
        self._advice: Fact | None = None

    def trial(self) -> "World":
        """Make a copy to try something out in. Nothing that is done there is kept."""
        copy = World(self.store, self.number, self.at, self.decided)
        copy.verbatim = self.verbatim
        copy._written = {kind: dict(rows) for kind, rows in self._written.items()}
        return copy

    def tell(self, kind: str, /, **data: object) -> None:
        """Add a fact to the answer. Rows in it become the names that they have now."""
        self.facts.append(Fact(kind, self.plain(data)))

    def headline(self, kind: str, /, **data: object) -> None:
        """Tell the fact that the answer opens with, whatever led up to it."""
        self.facts.insert(0, Fact(kind, self.plain(data)))

    def advise(self, kind: str, /, **data: object) -> None:
        """Tell what remains to be done. An answer keeps only the latest advice."""
        self.outdate_advice()
        self.tell(kind, **data)
        self._advice = self.facts[-1]

    def outdate_advice(self) -> None:
        """Leave out the advice given so far, because the entry has moved on."""
        self.facts = [fact for fact in self.facts if fact is not self._advice]

    def plain(self, value: Any) -> Any:
        """Turn the rows and positions in a value into the names that they have at this moment."""
        if hasattr(value, "mention"):
            return value.mention(self)
        if isinstance(value, dict):
            return {key: self.plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.plain(item) for item in value]
        return value

    def decide(self, question: str, choose: Callable[[], T]) -> T:
        """Choose the first time, and give the same answer whenever the entry is judged again."""
        if question not in self.decided:
            self.decided[question] = choose()
        answer: T = self.decided[question]
        return answer

    def shuffled(self, things: Sequence[T], seed: int | None) -> list[T]:
        """Return the things in random order. Call it inside `decide`, which keeps the result."""
        return Random(seed).sample(things, len(things))

    def ids_had(self, kind: type[Row]) -> dict[str, int]:
        """Return the ids, by name, of what this entry made when it was first judged."""
        return dict(self.decided.get("ids", {}).get(kind.table, {}))

    def new_ids(self, kind: type[Row], names: Sequence[str]) -> list[int]:
        """Give out permanent ids. An amended entry keeps those it had: by name, then in order."""
        had = self.ids_had(kind)
        wanted = set(names)
        spare = (id for name, id in had.items() if name not in wanted)
        last = max([self.store.last_given(kind.table), *had.values()])
        ids = {}
        for name in names:
            ids[name] = had.get(name) or next(spare, 0) or (last := last + 1)
            if self.get(kind, ids[name]):
                raise Unusable("number-taken", number=ids[name])
        self.decided["ids"] = self.decided.get("ids", {}) | {kind.table: ids}
        return [ids[name] for name in names]
