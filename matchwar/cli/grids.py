"""Grids as Rich draws them. It is given only Text, so that a name such as [red] is never markup."""

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from matchwar.cli.marks import tally
from matchwar.cli.streams import harmless
from matchwar.wording.blocks import Cell, Grid, Marks, Worn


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
    """Rule a grid of players, each in their colour. Where room is short, names are folded last."""
    from matchwar.cli.colours import player_styles

    styles = player_styles(grid.lords)
    headers = [Text(header, no_wrap=True, overflow="ellipsis") for header in grid.headers]
    rows = [[_drawn(cell, styles, width) for cell in row] for row in grid.rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(headers, *rows, strict=True)]
    has_room = sum(widths) + 3 * len(widths) < width
    table = Table(box=box.ROUNDED, border_style="dim", padding=(0, int(has_room)))
    for place, header in enumerate(headers):
        openings = {row[place].plain[:1] for row in rows} - {"", "-"}
        is_drawn = not isinstance(grid.rows[0][place], str)
        table.add_column(
            header,
            justify="right" if "".join(openings).isdigit() and not is_drawn else "left",
            overflow="fold",
            no_wrap=is_drawn and widths[place] <= width // 4,
        )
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
