"""Putting answers on a terminal or into a pipe, whatever it can show."""

import errno
import io
import os
import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO, assert_never

import typer

from matchwar.cli.board import StyledRow, board_lines, swatch_line
from matchwar.cli.streams import abandon, is_console, writable
from matchwar.wording.blocks import (
    Advised,
    Block,
    Board,
    Caption,
    Drawing,
    Grid,
    Stressed,
    Swatch,
    Verbatim,
)
from matchwar.wording.directions import isolated

if TYPE_CHECKING:
    from rich.console import Console

_CONTROL = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Replace control characters, so that echoed text cannot steer the terminal or reorder it."""
    return isolated(_CONTROL.sub("?", text))


def terminal_width() -> int:
    return max(40, shutil.get_terminal_size((80, 24)).columns)


def _filled(line: str, indent: int) -> str:
    """Wrap a line at the terminal's width, indenting all but its start."""
    return textwrap.fill(
        line, terminal_width(), subsequent_indent=" " * indent, break_on_hyphens=False
    )


class Screen:
    """An output stream that shows blocks: in colour on a terminal, and as plain text in a pipe."""

    def __init__(self, stream: TextIO | None) -> None:
        self.stream, self.is_terminal = writable(stream), is_console(stream)
        self.failure = None if stream else OSError(errno.EBADF, "closed")
        """Why output has been lost. That never stops the work, which may be half done."""

    def show(self, blocks: Iterable[Block]) -> None:
        """Lay the blocks out at the terminal's width, and write them."""
        with self._surviving():
            for block in blocks:
                self._show(block)

    def flush(self) -> None:
        with self._surviving():
            self.stream.flush()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = error
            abandon(self.stream)

    def _show(self, block: Block) -> None:
        match block:
            case str():
                self._write([self._wrapped(harmless(block))])
            case Verbatim():
                self.stream.write(block.text)
            case Stressed():
                self._stress(block)
            case Advised():
                self._show(block.typed_out())
            case Grid():
                self._tabulate(block)
            case Drawing():
                self._write(map(harmless, block.lines))
            case Board():
                self._paint(board_lines(block, terminal_width()))
            case Swatch():
                self._paint([swatch_line(block)])
            case Caption():
                self._write([_filled(harmless(block.text), indent=4)])
            case _:
                assert_never(block)

    def _write(self, lines: Iterable[str]) -> None:
        self.stream.writelines(f"{line}\n" for line in lines)

    def _stress(self, block: Stressed) -> None:
        opening = harmless(block.opening)
        line, end = self._wrapped(opening + harmless(block.rest)), len(opening)
        if self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
            end = end if block.rest else len(line)
            typer.echo(typer.style(line[:end], block.colour, bold=True) + line[end:], self.stream)
        else:
            self._write([line])

    def _wrapped(self, line: str) -> str:
        # In a pipe a line stays whole, for grep.
        if not (self.is_terminal or "COLUMNS" in os.environ) or len(line) <= terminal_width():
            return line
        return _filled(line, indent=min(8, len(line) - len(line.lstrip()) + 2))

    def _paint(self, lines: Iterable[StyledRow]) -> None:
        if not self.is_terminal:
            plain = ("".join(part for part, _style in line) for line in lines)
            self._write(harmless(line).rstrip() for line in plain)
            return
        from rich.text import Text

        console = self._console(self.stream)
        for line in lines:
            text = Text.assemble(*((harmless(part), style) for part, style in line))
            console.print(text, soft_wrap=True)

    def _tabulate(self, grid: Grid) -> None:
        from rich.cells import cell_len, set_cell_size

        rows = [[harmless(cell) for cell in row] for row in (grid.headers, *grid.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        if sum(widths) + 2 * len(widths[1:]) > terminal_width():
            self._fold(Grid(rows[0], rows[1:]))
            return
        # Rich would take a second to lay out a roll of 2,000 heroes, though nothing needs folding.
        header, *lines = ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)
        if header:
            self._stress(Stressed(header))
        self._write(lines)

    def _fold(self, grid: Grid) -> None:
        from rich.table import Table
        from rich.text import Text

        table = Table(box=None, pad_edge=False, show_header=any(grid.headers))
        for header in grid.headers:
            table.add_column(Text(header), overflow="fold")
        for row in grid.rows:
            table.add_row(*map(Text, row))
        folded = io.StringIO()
        self._console(folded).print(table)
        self.stream.write(re.sub(r"(?m) +$", "", folded.getvalue()))

    def _console(self, stream: TextIO) -> "Console":
        """Make a Rich console. Give it only Text, so that a name such as [red] is never markup."""
        from rich.console import Console

        return Console(
            file=stream, width=terminal_width(), highlight=False, force_terminal=self.is_terminal
        )
