"""An entry is what the table said, together with the rules that judge it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import Kind, Text
from matchwar.core.phrases.moments import Moment
from matchwar.core.phrases.phrase import Arg, Phrase, Slot
from matchwar.core.players import PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World


class Entry(Phrase):
    """One thing that happened at the table. It judges itself, and writes what follows."""

    is_correction: ClassVar[bool] = False
    """Whether it sets the books right by hand. No patent passes as a side effect of one."""

    access = Access.WRITE

    note: Text | None = None
    when: Annotated[str, Moment("DATE")] | None = None
    force: bool = False
    by: PlayerName | None = Field(default=None, exclude=True)
    """Who logs it. The ledger keeps that, and no rule sees it."""

    def given(self) -> Iterator[tuple[Slot, Kind | None, object]]:
        said = super().given()
        return said if self.by is None else (one for one in said if one[0].name != "by")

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
    text: Arg[Text]

    def enact(self, world: World) -> None:
        world.tell("noted", text=self.text)
