"""Writing files whole or not at all, and never over a campaign."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.ledger.backups import scratch_beside


def write_files(contents: Mapping[Path, bytes], *, campaign: Path) -> None:
    """Replace no file until all are written, and none is found open in another program."""
    with ExitStack() as stack:
        written = {}
        for path, data in contents.items():
            with _blaming(path, "cannot-write"):
                if path.exists() and not path.is_file():
                    path.write_bytes(data)
                    continue
                written[path] = stack.enter_context(scratch_beside(path.resolve()))
                written[path].write_bytes(data)
            if path.is_file():
                _check_replaceable(path, campaign)
        for path, scratch in written.items():
            with _blaming(path, "file-in-use"):
                scratch.replace(path.resolve())


def _check_replaceable(path: Path, campaign: Path) -> None:
    with _blaming(path, "file-in-use"):
        with path.open("rb") as stream:
            is_database = stream.read(16) == b"SQLite format 3\0"
        if is_database or path.samefile(campaign):
            raise Unusable("would-overwrite", file=str(path))
        # This changes nothing, but Windows refuses it while another program has the file open.
        path.rename(path)


@contextmanager
def _blaming(path: Path, if_denied: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise Unusable(if_denied, file=str(path)) from None
    except (OSError, ValueError):
        raise Unusable("cannot-write", file=str(path)) from None
