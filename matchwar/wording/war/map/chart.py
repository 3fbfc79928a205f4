"""The map in letters and signs. They carry all the meaning, and colour only repeats it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TYPE_CHECKING

from matchwar.war.map.geography import column_letters
from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block, Board, Caption, Lords, Square, Swatch
from matchwar.wording.chapters import PROBLEMS
from matchwar.wording.language import spoken
from matchwar.wording.sentences import _, listed, local, name

if TYPE_CHECKING:
    from matchwar.reports.war.map.map import MapCell, MapReport

_GROUND = {"field": ".", "road": "=", "castle": "#", "city": "@"}


def chart(report: MapReport) -> Iterator[Block]:
    """Draw the map, with its legend."""
    if not report["columns"]:
        yield advised(PROBLEMS["no-grid"])
        return
    drawn = _Chart(report)
    yield from (drawn.board(), "")
    yield from _legend(report, drawn.letters, drawn.lords)


def sketch(report: MapReport) -> Iterator[Block]:
    """Draw the few cells around a retreat."""
    yield _Chart(report).board()
    yield "    " + _("! beaten here   * may retreat here")


def marked(report: MapReport, marks: Mapping[str, str]) -> Board:
    """Draw a map with one sign on each of the given cells."""
    return _Chart(report, marks).board()


class _Chart:
    def __init__(self, report: MapReport, marks: Mapping[str, str] | None = None) -> None:
        self.report, self.marks = report, marks or {}
        self.lords = {player["name"]: player["lord"] for player in report["players"]}
        self.letters = _letters(list(self.lords))
        self.players = {player: number for number, player in enumerate(self.letters)}
        provinces = dict.fromkeys(cell["province"] for cell in report["cells"])
        self.provinces = {province: number for number, province in enumerate(provinces)}
        self.fights = {front["place"].partition(":")[0] for front in report["fronts"]}
        self.exits = {at for front in report["fronts"] for at in front["options"]}

    def board(self) -> Board:
        columns, rows = self.report["columns"], self.report["rows"]
        labels = [[column_letters(column) for column in columns]]
        # A Russian keyboard reaches some columns only by number.
        if spoken() == "ru":
            labels.append([str(column) for column in columns])
        land = {(cell["column"], cell["row"]): self.square(cell) for cell in self.report["cells"]}
        squares = [[land.get((column, row)) for column in columns] for row in rows]
        return Board(labels, [str(row) for row in rows], squares, self.lords)

    def square(self, cell: MapCell) -> Square:
        holder, boxes = cell["holder"], cell["boxes"]
        if boxes:
            letter = self.letters[boxes[0]["player"]]
        else:
            letter = self.letters[holder].lower() if holder else " "
        return Square(
            _GROUND[cell["terrain"]] + letter + (self.marks.get(cell["cell"]) or self.sign(cell)),
            self.players[holder] if holder else None,
            self.provinces[cell["province"]],
            self.players[boxes[0]["player"]] if boxes else None,
        )

    def sign(self, cell: MapCell) -> str:
        signs = (
            ("*", cell["cell"] in self.exits),
            ("!", cell["cell"] in self.fights),
            ("^", cell["citadel"]),
            (")", cell["surrounded"]),
            (str(min(9, len(cell["boxes"]))), len(cell["boxes"]) > 1),
        )
        return next((sign for sign, applies in signs if applies), " ")


def _letters(players: list[str]) -> dict[str, str]:
    """Give each player a letter: from their own name, while one is left there."""
    letters: dict[str, str] = {}
    for player in players:
        own = [c for c in player.upper() if c != c.lower() and ord(c) < 0x500]
        spare = (c for c in map(chr, count(ord("A"))) if c.isupper())
        letters[player] = next(
            c for source in (own, spare) for c in source if c not in letters.values()
        )
    return letters


def _legend(report: MapReport, letters: dict[str, str], lords: Lords) -> Iterator[Caption | Swatch]:
    cells = report["cells"]
    yield Caption(_(". field  = road  # castle  @ city   a held  A a box  A2 two boxes"))
    yield Caption(_("! fight  ) surrounded  ^ boxes in the citadel  * legal retreat"))
    for player, letter in letters.items():
        posts = [
            f"{box['name']} {cell['cell']}{mark}"
            for cell in cells
            for mark, boxes in (("", cell["boxes"]), ("^", cell["citadel"]))
            for box in boxes
            if box["player"] == player
        ]
        yield Swatch(letter, player, lords)
        if posts:
            yield Caption(f"    {listed(posts)}")
    if fortresses := [cell["cell"] for cell in cells if cell["terrain"] in ("castle", "city")]:
        named = sorted(f"{local(at.spellings)} {at}" for at in fortresses)
        yield Caption(_("Fortresses: {names}.", names=listed(named)))
    if report["name"] and not report["is_cropped"]:
        title = name(report["name"])
        yield Caption(_("{map}. For a closer look: `map show --around CELL`.", map=title))
