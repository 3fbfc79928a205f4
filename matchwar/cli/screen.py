"""Putting answers on a terminal or into a pipe, whatever it can show."""

import errno
import os
import shutil
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO, assert_never

import typer

from matchwar.cli.marks import match_parts
from matchwar.cli.streams import abandon, harmless, is_console, writable
from matchwar.wording.blocks import (
    Advised,
    Block,
    Board,
    Caption,
    Drawing,
    Grid,
    Match,
    Stressed,
    Swatch,
    Verbatim,
)

if TYPE_CHECKING:
    from rich.console import Console, RenderableType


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
        is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.has_colour = self.is_terminal and not is_plain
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
            case Board() | Swatch():
                self._paint(block)
            case Match():
                self._draw(block)
            case Caption():
                self._write([_filled(harmless(block.text), indent=4)])
            case _:
                assert_never(block)

    def _write(self, lines: Iterable[str]) -> None:
        self.stream.writelines(f"{line}\n" for line in lines)

    def _stress(self, block: Stressed) -> None:
        opening = harmless(block.opening)
        line, end = self._wrapped(opening + harmless(block.rest)), len(opening)
        if self.has_colour:
            end = end if block.rest else len(line)
            typer.echo(typer.style(line[:end], block.colour, bold=True) + line[end:], self.stream)
        else:
            self._write([line])

    def _wrapped(self, line: str) -> str:
        # In a pipe a line stays whole, for grep.
        if not (self.is_terminal or "COLUMNS" in os.environ) or len(line) <= terminal_width():
            return line
        return _filled(line, indent=min(8, len(line) - len(line.lstrip()) + 2))

    def _draw(self, match: Match) -> None:
        if self.has_colour:
            head, stick = match_parts(match, terminal_width())
            typer.echo(f"  {typer.style(head, 'red')}{typer.style(stick, 'yellow')}", self.stream)

    def _paint(self, block: Board | Swatch) -> None:
        from matchwar.cli.board import board_lines, swatch_line

        lines = (
            board_lines(block, terminal_width())
            if isinstance(block, Board)
            else [swatch_line(block)]
        )
        if not self.has_colour:
            plain = ("".join(part for part, _style in line) for line in lines)
            self._write(harmless(line).rstrip() for line in plain)
            return
        from rich.text import Text

        console = self._console()
        for line in lines:
            text = Text.assemble(*((harmless(part), style) for part, style in line))
            console.print(text, soft_wrap=True)

    def _tabulate(self, grid: Grid) -> None:
        from rich.cells import cell_len, set_cell_size

        rows = [[harmless(str(cell)) for cell in row] for row in (grid.headers, *grid.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        fits = sum(widths) + 2 * len(widths[1:]) <= terminal_width()
        is_ruled = self.has_colour and bool(grid.lords)
        if grid.title or is_ruled or not fits:
            from matchwar.cli.grids import folded, panel, ruled

            unruled = panel if grid.title else folded
            self._print(ruled(grid, terminal_width()) if is_ruled else unruled(grid))
            return
        # Rich would take a second to lay out a roll of 2,000 heroes, though nothing needs folding.
        header, *lines = ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)
        if header:
            self._stress(Stressed(header))
        self._write(lines)

    def _print(self, drawn: "RenderableType") -> None:
        console = self._console()
        if self.has_colour:
            console.print(drawn)
        else:
            # Written by Rich, it would have trailing spaces, and a closed pipe would end the run.
            lines = console.render_lines(drawn, pad=False)
            self._write("".join(part.text for part in line).rstrip() for line in lines)

    def _console(self) -> "Console":
        """Make a Rich console. Give it only Text, so that a name such as [red] is never markup."""
        from rich.console import Console

        width = terminal_width()
        return Console(
            file=self.stream, width=width, highlight=False, force_terminal=self.has_colour
        )
