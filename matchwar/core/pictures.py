"""Pictures as entries and rows know them: by hash. Only the ledger keeps their bytes."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Annotated, Self

from pydantic import BaseModel, Field

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Bulk
from matchwar.core.state.rows import Row

MOST_BYTES = 100 * 2**20
"""In a picture's file, as it comes."""
LONGEST_SIDE = 1600

_Side = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]


class Picture(BaseModel, frozen=True, defer_build=True):
    """A clean JPEG, known by the SHA-256 of its bytes."""

    hash: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    width: _Side
    height: _Side
    read: Callable[[], bytes] | None = Field(default=None, exclude=True, repr=False)
    """Fetches the bytes, which need not wait in memory: an entry may have hundreds of pictures."""

    @property
    def jpeg(self) -> bytes | None:
        """The bytes, on their way into the campaign. A stored entry has none."""
        return self.read() if self.read else None


GONE = Picture.model_construct(hash="0" * 64, width=1, height=1)
"""Stands in an entry for a photograph that was removed or destroyed, to keep the others' places."""
GONE_FILE = "..."


class WithPictures(Entry):
    """An entry that keeps the pictures which its files held, so that it outlives the files."""

    pictures: Bulk[tuple[Picture, ...]] = ()

    @property
    @abstractmethod
    def picture_files(self) -> tuple[str, ...]:
        """The names of the files, one for each picture."""

    def showing(self, pictures: Iterable[Picture]) -> Self:
        return self.model_copy(update={"pictures": tuple(pictures)})

    def require_pictures(self) -> None:
        if unread := self.picture_files[len(self.pictures) :]:
            raise Unusable("cannot-read", file=unread[0])


class Photo(Row, table="photos"):
    """A photograph of an evening, and perhaps of one hero, card or tournament."""

    id: int
    """Its permanent number."""
    entry: int
    at: str
    picture: str
    width: int
    height: int
    caption: str | None
    hero: Annotated[int, "heroes"] | None = None
    card: int | None = None
    tournament: int | None = None
