"""Grids as Rich draws them. It is given only Text, so that a name such as [red] is never markup."""

import re

from rich import box
from rich.cells import cell_len
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from matchwar.cli.marks import tally
from matchwar.cli.streams import harmless
from matchwar.wording.blocks import Cell, Grid, Marks, Worn

_NUMBER = re.compile(r"-?|\d+\+?( \([+-]\d+\))?")


def folded(grid: Grid) -> Table:
    """Set a grid in plain columns, and fold those that the screen has no room for."""
    table = Table(box=None, pad_edge=False, show_header=any(grid.headers))
    for header in grid.headers:
        table.add_column(_plain(header), overflow="fold")
    for row in grid.rows:
        table.add_row(*map(_plain, row))
    return table


def panel(grid: Grid) -> Panel:
    """Frame a grid under its title, with what is typed set off from what it means."""
    table = folded(grid)
    table.columns[0].style = "cyan"
    return Panel(table, title=_plain(grid.title), title_align="left", border_style="dim")


def ruled(grid: Grid, width: int) -> Table:
    """Rule a grid of players, each in their colour. Where room is short, the frame goes first."""
    from matchwar.cli.colours import player_styles

    styles = player_styles(grid.lords)
    headers = [*map(_plain, grid.headers)]
    rows = [[_drawn(cell, styles, width) for cell in row] for row in grid.rows]
    columns = list(zip(headers, *rows, strict=True))
    widths = [max(cell_len(cell.plain) for cell in column) for column in columns]
    if sum(widths) + 3 * len(widths) < width:
        table = Table(box=box.ROUNDED, border_style="dim")
    else:
        table = Table(box=box.SIMPLE_HEAD, border_style="dim", show_edge=False, padding=0)
    for header, *cells in columns:
        are_numbers = all(_NUMBER.fullmatch(cell.plain) for cell in cells)
        table.add_column(header, justify="right" if are_numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _plain(cell: Cell) -> Text:
    return Text(harmless(str(cell)))


def _drawn(cell: Cell, styles: dict[str, str], width: int) -> Text:
    match cell:
        case Worn():
            return Text.assemble((harmless(cell.text), styles[cell.player]))
        case Marks():
            return Text.assemble(f"{cell.kills:>2} ", (tally(cell.kills, width // 6), "yellow"))
    return _plain(cell)
