"""Pictures on the laptop's disk: those that a command names, and those beside a journal."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.core.pictures import GONE, Picture
from matchwar.files.text import read_start
from matchwar.ledger.pictures import hash_of

MOST_BYTES = 30 * 2**20
FOLDER = "matchwar-pictures"
"""Where a journal's pictures are, beside it. Journals can share it, and can be renamed."""


def read_picture(file: str) -> Picture:
    """Read and clean the picture in a file, or raise Unusable."""
    from matchwar.files.pictures import cleaned

    return cleaned(read_start(file, MOST_BYTES + 1), file)


def exported_path(beside: Path, hash: str) -> Path:
    return beside / FOLDER / f"{hash}.jpg"


def read_exported(pictures: Iterable[Picture], beside: Path) -> Iterator[Picture]:
    """Give a journal's pictures their bytes, exactly as they were exported, or raise Unusable."""
    for picture in pictures:
        if picture.hash == GONE.hash:
            yield picture
            continue
        file = str(exported_path(beside, picture.hash))
        try:
            jpeg = read_start(file, MOST_BYTES)
        except Unusable:
            raise Unusable("missing-picture", file=file, folder=FOLDER) from None
        if hash_of(jpeg) != picture.hash:
            raise Unusable("altered-picture", file=file)
        yield picture.model_copy(update={"jpeg": jpeg})
