"""Scratch files, by which a file is written whole or not at all."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from matchwar.ledger.connections import journal_of

_NAME = re.compile(r"\..*\.[0-9a-f]{16}\.part(-journal)?")
_ABANDONED_SECONDS = 600


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Give a scratch file that becomes the target only if it is written to the end."""
    target = target.absolute()
    with scratch_beside(target) as scratch:
        yield scratch
        scratch.replace(target)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """Give an empty file that no other thread or program has, and remove it afterwards."""
    clear_abandoned(target.parent)
    # Not tempfile's, which only its owner could read once it had become the target.
    scratch = target.parent / f".{target.name[:40]}.{os.urandom(8).hex()}.part"
    try:
        scratch.touch(exist_ok=False)
        yield scratch
    finally:
        for leftover in (scratch, journal_of(scratch)):
            with suppress(OSError):
                leftover.unlink()


def clear_abandoned(folder: Path, seconds: float = _ABANDONED_SECONDS) -> None:
    """Remove the scratch files that have lain untouched for so long. A kill leaves one."""
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if (
                    _NAME.fullmatch(path.name)
                    and abs(time.time() - path.stat().st_mtime) >= seconds
                ):
                    path.unlink()
