"""What the command line knows about each command."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import cache
from pkgutil import resolve_name
from typing import Annotated, Any, ClassVar, NamedTuple

from matchwar.cli.session import Reply, Session
from matchwar.core.facts import Data
from matchwar.core.kinds import Kind
from matchwar.core.phrase import Arg, Phrase
from matchwar.wording.blocks import Block

Rest = Arg[tuple[Annotated[str, Kind("COMMAND")], ...]]
"""Another command, with its own options. The field is always called `command`."""


class Action(Phrase):
    """A command about the campaign as a whole, which is neither an entry nor a query."""

    stands_alone: ClassVar[bool] = False
    """Whether it is kept out of scripts and the prompt."""

    @abstractmethod
    def perform(self, session: Session) -> Reply: ...


class Command(NamedTuple):
    """Code is named and not imported, so that a run pays only for the command that it uses."""

    words: str
    model_name: str
    summary: str
    example: str
    view_name: str = ""
    query_name: str = ""
    """The query that it is instead, when only that query's words are given."""
    reader_name: str = ""
    """What turns the entry's file into its bulk data."""

    @property
    def model(self) -> type[Phrase]:
        model: type[Phrase] = _load(self.model_name)
        return model

    @property
    def query(self) -> type[Phrase] | None:
        return _load(self.query_name) if self.query_name else None

    @property
    def view(self) -> Callable[[Data], Iterable[Block]]:
        view: Callable[[Data], Iterable[Block]] = _load(f"wording.{self.view_name}")
        return view

    def read(self, file: str) -> Any:
        return _load(f"files.{self.reader_name}")(file)


@cache
def _load(name: str) -> Any:
    return resolve_name(f"matchwar.{name}")
