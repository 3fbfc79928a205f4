"""An entry is what the table said, together with the rules that judge it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Annotated, ClassVar

from pydantic import Field

from matchwar.core.facts import to_json
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import Kind, Text
from matchwar.core.phrases.moments import Moment
from matchwar.core.phrases.phrase import Arg, Phrase, Slot
from matchwar.core.players import PlayerName
from matchwar.core.spelling.folding import fold
from matchwar.core.verdict import Violation
from matchwar.core.world import World


class Timing(Enum):
    """Whether an entry belongs to a turn. If so, it is stale on a screen from an earlier one."""

    ANY_MOMENT = auto()
    IN_TURN = auto()
    IN_TURN_ON_MAP = auto()
    """Only if a box that it names is on the map."""


class Entry(Phrase):
    """One thing that happened at the table. It judges itself, and writes what follows.

    Its traits tell the rest of the program what sort of entry it is. By default it is plain play.
    """

    is_correction: ClassVar[bool] = False
    """Whether it sets the books right by hand. No patent passes as a side effect of one."""
    is_set_up: ClassVar[bool] = False
    """Whether it only lays out the table or illustrates it, and so makes no evening."""
    is_war: ClassVar[bool] = False
    """Whether it shows that the set-up is over."""
    is_march: ClassVar[bool] = False
    """Whether it moves a box, which takes the cells that nobody holds without telling of it."""
    changes_map: ClassVar[bool] = False
    """Whether it only moves boxes or hands land over, so that the map offers to take it back."""
    is_fight: ClassVar[bool] = False
    """Whether it has two sides, which `flip` turns round."""
    is_aside: ClassVar[bool] = False
    """Whether it may follow a fight without `flip` losing sight of that."""
    timing: ClassVar[Timing] = Timing.ANY_MOMENT
    passes_turn: ClassVar[bool] = False
    """Whether it begins or ends a turn of the war."""
    may_repeat: ClassVar[bool] = False
    """Whether two people may well log the same within seconds, and both mean it."""
    ends_evening: ClassVar[bool] = False
    """Whether a backup is due after it."""
    admits_retired: ClassVar[bool] = False
    """Whether it may name a retired player, or a box or hero of theirs."""

    access = Access.WRITE

    note: Text | None = None
    when: Annotated[str, Moment("DATE")] | None = None
    force: bool = False
    by: PlayerName | None = Field(default=None, exclude=True)
    """Who logs it. The ledger keeps that, and no rule sees it."""

    def given(self) -> Iterator[tuple[Slot, Kind | None, object]]:
        said = super().given()
        return said if self.by is None else (one for one in said if one[0].name != "by")

    def opponents(self) -> frozenset[str]:
        """Give the two who meet in it, if each of them is likely to log it."""
        return frozenset()

    def account(self) -> object:
        """Return what two logs of one event are matched by."""
        return fold(to_json(self.model_dump(exclude=set(Entry.model_fields))))

    def judge(self, world: World) -> Iterable[Violation]:
        """Yield every rule that the entry breaks, or raise Unusable if it makes no sense.

        It may first write what the entry takes for granted, such as where `--at` puts a box.
        """
        return ()

    def is_legal(self, world: World) -> bool:
        violations = self.judge(world.trial())
        return all(self.force and violation.rule.overridable for violation in violations)

    @abstractmethod
    def enact(self, world: World) -> None:
        """Write the consequences, once nothing stands against the entry."""


class Note(Entry):
    """Write a line of the players' own text in the journal."""

    words = "note"
    is_aside = True
    text: Arg[Text]

    def enact(self, world: World) -> None:
        world.tell("noted", text=self.text)
