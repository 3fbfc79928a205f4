"""An entry is what the table said, together with the rules that judge it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, ClassVar

from matchwar.core.access import Access
from matchwar.core.kinds import Moment, Text
from matchwar.core.phrase import Arg, Phrase
from matchwar.core.verdict import Violation
from matchwar.core.world import World


class Entry(Phrase):
    """One thing that happened at the table. It judges itself, and writes what follows."""

    by_words: ClassVar[dict[str, type["Entry"]]] = {}
    is_correction: ClassVar[bool] = False
    """Whether it sets the books right by hand. No patent passes as a side effect of one."""

    access = Access.WRITE

    note: Text | None = None
    when: Annotated[str, Moment("DATE")] | None = None
    force: bool = False

    @classmethod
    def __pydantic_init_subclass__(cls, **_options: object) -> None:
        if "words" in vars(cls):
            Entry.by_words[cls.words] = cls

    def judge(self, world: World) -> Iterable[Violation]:
        """Yield every rule that the entry breaks, or raise Unusable if it makes no sense.

        It may first write what the entry takes for granted, such as where `--at` puts a box.
        """
        return ()

    @abstractmethod
    def enact(self, world: World) -> None:
        """Write the consequences, once nothing stands against the entry."""


class Note(Entry):
    """Write a line of the players' own text in the journal."""

    words = "note"
    text: Arg[Text]

    def enact(self, world: World) -> None:
        world.tell("noted", text=self.text)
