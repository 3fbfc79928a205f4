"""Pictures on the laptop's disk: those that a command names, and those beside a journal."""

from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO
from os import SEEK_END
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO
from weakref import finalize

from matchwar.core.errors import Unusable
from matchwar.core.pictures import GONE, MOST_BYTES, Picture
from matchwar.files.text import path_of, read_start
from matchwar.ledger.pictures import hash_of, on_shelf

FOLDER = "matchwar-pictures"
"""Where a journal's pictures are, beside it. Journals can share it, and can be renamed."""


def read_picture(file: str) -> Picture:
    """Read and clean the picture in a file, or raise Unusable."""
    from matchwar.files.pictures import cleaned

    with _seekable(file) as stream:
        return cleaned(stream, file)


def _seekable(file: str) -> IO[bytes]:
    """Open a file where it lies. Only a pipe is read into memory."""
    try:
        if file != "-" and path_of(file).is_file():
            return path_of(file).open("rb")
    except OSError:
        raise Unusable("cannot-read", file=file) from None
    return BytesIO(read_start(file, MOST_BYTES + 1))


class Spool:
    """A temporary file in which pictures wait to be logged. It lasts as long as any of them."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(4 * 2**20)  # noqa: SIM115
        finalize(self, self._file.close)

    def add(self, picture: Picture) -> Picture:
        """Return the same picture, with its bytes here."""
        start = self._file.seek(0, SEEK_END)
        length = self._file.write(picture.jpeg or b"")
        return picture.model_copy(update={"read": partial(self._read, start, length)})

    def _read(self, start: int, length: int) -> bytes:
        self._file.seek(start)
        return self._file.read(length)


def exported_path(beside: Path, hash: str) -> Path:
    return beside / FOLDER / f"{hash}.jpg"


def read_exported(pictures: Iterable[Picture], beside: Path) -> Iterator[Picture]:
    """Give a journal's pictures their bytes, exactly as they were exported, or raise Unusable."""
    for picture in pictures:
        if picture.hash == GONE.hash:
            yield picture
            continue
        # A script among the backups shares their pictures.
        shelved = on_shelf(beside, picture.hash)
        file = str(shelved if shelved.is_file() else exported_path(beside, picture.hash))
        try:
            jpeg = read_start(file, MOST_BYTES)
        except Unusable:
            raise Unusable("missing-picture", file=file, folder=FOLDER) from None
        if hash_of(jpeg) != picture.hash:
            raise Unusable("altered-picture", file=file)
        yield picture.model_copy(update={"read": partial(read_start, file, MOST_BYTES)})
