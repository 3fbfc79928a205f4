"""What the entries that take a file have in common."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, Field

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import FileName
from matchwar.core.phrases.phrase import Arg
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World

FileFormat = Literal["map", "roster", "deck"]

UNITS = (
    r"шт|штук[аи]?|побед[аы]?|поб|убийств[оа]?|фраг(?:а|ов)?|засеч(?:к[аи]|ек)|мет(?:к[аи]|ок)"
    r"|раза?|экз|экземпляр(?:а|ов)?|копи[яий]|карт[аы]?|ур|уровень|уровня"
    r"|pcs?|pieces?|kills?|wins?|marks?|times|cop(?:y|ies)|cards?|lvl?|level"
)
"""A pattern of the words that may follow a number, and add nothing to it."""
_NOTHING = re.compile(
    r"[-–—−_?]+|n[/.]?\ ?a\.?|none|nan|nil|null|no|nothing|empty"
    r"|н[/.]\ ?[да]\.?|нету?\.?|нет данных|ничего|пусто|отсутствует"
)


def means_nothing(cell: str) -> bool:
    """Say whether a cell only says that it is empty, as a dash or `n/a` does."""
    return bool(_NOTHING.fullmatch(fold(cell)))


class FromFile(Entry):
    """An entry that keeps what its file held, as `bulk`, so that it outlives the file."""

    file_format: ClassVar[FileFormat]
    file: Arg[FileName]

    @abstractmethod
    def names(self) -> list[str]:
        """List the names in its file."""

    def holding(self, bulk: object) -> Self:
        return self.model_validate({**vars(self), "bulk": bulk})


class Imported(BaseModel, defer_build=True):
    """The rows read from a sheet, as an import's entry keeps them."""

    rows: Sequence[object]
    ignored: list[str]
    """The headers of the columns that were left out."""
    skipped: dict[str, str] = Field(default_factory=dict, exclude_if=lambda rows: not rows)
    """The totals and captions that were left out, by row number."""

    def acknowledge(self, world: World) -> None:
        """Tell which rows and columns were left out, and put the count of rows in the answer."""
        for row, text in self.skipped.items():
            world.tell("row-skipped", row=row, text=text)
        if self.ignored:
            world.tell("columns-ignored", headers=self.ignored)
        world.answer["imported"] = len(self.rows)
