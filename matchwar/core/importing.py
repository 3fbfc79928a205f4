"""What the entries that take a file have in common."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from pydantic import BaseModel

from matchwar.core.entry import Entry
from matchwar.core.kinds import FileName
from matchwar.core.phrase import Arg
from matchwar.core.world import World

FileFormat = Literal["map", "roster", "deck"]


class FromFile(Entry):
    """An entry that keeps what its file held, as `bulk`, so that it outlives the file."""

    file_format: ClassVar[FileFormat]
    file: Arg[FileName]

    def holding(self, bulk: object) -> Self:
        return self.model_validate({**vars(self), "bulk": bulk})


class Imported(BaseModel, defer_build=True):
    """The rows read from a sheet, as an import's entry keeps them."""

    rows: Sequence[object]
    ignored: list[str]
    """The headers of the columns that were left out."""

    def acknowledge(self, world: World) -> None:
        """Tell which columns were left out, and put the count of rows in the answer."""
        if self.ignored:
            world.tell("columns-ignored", headers=self.ignored)
        world.answer["imported"] = len(self.rows)
