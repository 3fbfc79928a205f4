"""A command that asks something and changes nothing."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, Self, TypeVar

from matchwar.core.phrases.phrase import Phrase
from matchwar.core.world import World

Report = TypeVar("Report", bound=Mapping[str, object], covariant=True)
"""A TypedDict of names, numbers and lists, with no rows in it. It is also the command's JSON."""


class Query(Phrase, Generic[Report]):
    """A question, and the type of the report that answers it: `Query[StatusReport]`."""

    needs_campaign: ClassVar[bool] = True

    def __class_getitem__(cls, _report: object) -> type[Self]:
        # Only mypy reads the brackets. Pydantic would build a class for each, at a millisecond.
        return cls

    @abstractmethod
    def answer(self, world: World) -> Report:
        """Build the report. The query's names have been identified already."""

    def asked_of(self, world: World) -> Report:
        """Look up the query's names in that world, and answer it."""
        return self.identified(world).answer(world)
