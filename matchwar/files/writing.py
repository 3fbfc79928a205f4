"""Writing files whole or not at all, and never over somebody else's."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.files.own_folder import own_folder
from matchwar.ledger.scratch import scratch_beside

Contents = Iterable[tuple[Path, Iterable[bytes]]]
"""Each file with its bytes, in pieces that are made only as they are written."""


def write_files(contents: Contents, *, campaign: Path, replace: bool) -> None:
    """Write all of the files or none. Only with `replace` may one that is not ours make way."""
    with ExitStack() as stack:
        scratches = {}
        for path, pieces in contents:
            with _reporting(path, "cannot-write"):
                # A device or a pipe, such as /dev/stdout, is written to and not replaced.
                if path.is_file() or not path.exists():
                    scratches[path] = stack.enter_context(scratch_beside(path.resolve()))
                with scratches.get(path, path).open("wb") as stream:
                    stream.writelines(pieces)
            if path.is_file():
                _require_replaceable(path, scratches[path], campaign, replace)
        for path, scratch in scratches.items():
            note_as_ours(scratch)
            with _reporting(path, "file-in-use"):
                scratch.replace(path.resolve())


def _require_replaceable(path: Path, new: Path, campaign: Path, replace: bool) -> None:
    with _reporting(path, "file-in-use"):
        with path.open("rb") as stream:
            start = stream.read(16)
        if start == b"SQLite format 3\0" or path.samefile(campaign):
            raise Unusable("would-overwrite", file=str(path))
        if start and not replace and not is_ours(path) and _note(path) != _note(new):
            raise Unusable("not-ours", file=str(path))
        # This changes nothing, but Windows refuses it while another program has the file open.
        path.rename(path)


def _note(file: Path) -> Path:
    """Name the empty file whose presence says that matchwar has written these bytes."""
    with file.open("rb") as stream:
        return own_folder() / "written" / hashlib.file_digest(stream, "sha256").hexdigest()


def is_ours(file: Path) -> bool:
    """Say whether a file still has the bytes that matchwar wrote."""
    return _note(file).exists()


def note_as_ours(file: Path) -> None:
    # With no note the file is still written, and the next export over it asks for --replace.
    with suppress(OSError):
        note = _note(file)
        note.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        note.touch()


@contextmanager
def _reporting(path: Path, if_denied: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise Unusable(if_denied, file=str(path)) from None
    except (OSError, ValueError):
        raise Unusable("cannot-write", file=str(path)) from None
