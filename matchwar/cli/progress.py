"""A progress bar for long work, on a terminal only."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import typer

from matchwar.cli.session import Session

T = TypeVar("T")

LONG = 500


@contextmanager
def tracked(session: Session, items: Sequence[T]) -> Iterator[Iterable[T]]:
    if len(items) < LONG or not session.errors.is_terminal:
        yield items
        return
    stream, step = session.errors.stream, len(items) // 100
    with typer.progressbar(items, file=stream, show_pos=True, update_min_steps=step) as bar:
        yield bar
