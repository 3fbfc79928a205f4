"""The map, drawn in a terminal. Letters carry all the meaning, and colour only repeats it."""

from collections.abc import Iterator
from itertools import count
from textwrap import wrap

from matchwar.cli.screen import terminal_width
from matchwar.core.facts import Data
from matchwar.war.map.geography import column_letters
from matchwar.wording.blocks import Block, Drawing
from matchwar.wording.language import spoken
from matchwar.wording.sentences import _, listed, local, name

_GROUND = {"field": ".", "road": "=", "castle": "#", "city": "@"}
_TINTS = (215, 117, 114, 218, 228, 147, 180, 123)
_UNHELD = (255, 253, 251, 254, 252)
_MARGIN = 4


class _Chart:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.cells = {(cell["column"], cell["row"]): cell for cell in data["cells"]}
        self.letters = _letters([player["name"] for player in data["players"]])
        self.tints = {player: _TINTS[i % len(_TINTS)] for i, player in enumerate(self.letters)}
        provinces = dict.fromkeys(cell["province"] for cell in data["cells"])
        self.greys = {province: _UNHELD[i % len(_UNHELD)] for i, province in enumerate(provinces)}
        self.fights = {front["place"].partition(":")[0] for front in data["fronts"]}
        self.exits = {at for front in data["fronts"] for at in front["options"]}

    def strip(self, columns: list[int], width: int) -> Drawing:
        header = " " * _MARGIN + "".join(f"{column_letters(c):^{width}}" for c in columns)
        lines = [[(header.rstrip(), "dim")]]
        # A Russian keyboard reaches some columns only by number.
        if spoken() == "ru":
            lines.append([(" " * _MARGIN + "".join(f"{c:^{width}}" for c in columns), "dim")])
        for row in self.data["rows"]:
            squares = [self.square(self.cells.get((column, row)), width) for column in columns]
            lines.append([(f"{row:>{_MARGIN - 1}} ", "dim"), *squares])
        return Drawing(lines)

    def square(self, cell: Data | None, width: int) -> tuple[str, str]:
        if cell is None:
            return " " * width, ""
        holder, boxes = cell["holder"], cell["boxes"]
        letter = (
            self.letters[boxes[0]["player"]] if boxes else self.letters.get(holder, " ").lower()
        )
        tint = self.tints[holder] if holder else self.greys[cell["province"]]
        text = _GROUND[cell["terrain"]] + letter + self.sign(cell)
        return f"{text:^{width}}", f"{'bold ' * bool(boxes)}color(16) on color({tint})"

    def sign(self, cell: Data) -> str:
        signs = (
            ("*", cell["cell"] in self.exits),
            ("!", cell["cell"] in self.fights),
            ("^", cell["citadel"]),
            (")", cell["surrounded"]),
            (str(min(9, len(cell["boxes"]))), len(cell["boxes"]) > 1),
        )
        return next((sign for sign, applies in signs if applies), " ")


def _letters(players: list[str]) -> dict[str, str]:
    """A letter for each player: from their own name, while one is left there."""
    letters: dict[str, str] = {}
    for player in players:
        own = [c for c in player.upper() if c != c.lower() and ord(c) < 0x500]
        spare = (c for c in map(chr, count(ord("A"))) if c.isupper())
        letters[player] = next(
            c for source in (own, spare) for c in source if c not in letters.values()
        )
    return letters


def sketch(data: Data) -> Iterator[Block]:
    """The few cells around a retreat."""
    yield _Chart(data).strip(data["columns"], 5)
    yield "    " + _("! beaten here   * may retreat here")


def chart(data: Data) -> Iterator[Block]:
    if not data["columns"]:
        yield _("This map has no grid. See `patent list`.")
        return
    drawn, columns, room = _Chart(data), data["columns"], terminal_width() - _MARGIN
    width = 5 if len(columns) * 5 <= room else 3
    for start in range(0, len(columns), room // width):
        yield drawn.strip(columns[start : start + room // width], width)
    yield ""
    for line in _legend(data, drawn):
        # The legend is part of the picture, so it keeps to its width even in a pipe.
        yield from (
            wrap(line, terminal_width(), subsequent_indent="    ", break_on_hyphens=False)
            if isinstance(line, str)
            else [line]
        )


def _legend(data: Data, drawn: _Chart) -> Iterator[Block]:
    yield _(". field  = road  # castle  @ city   a held  A a box  A2 two boxes")
    yield _("! fight  ) surrounded  ^ boxes in the citadel  * legal retreat")
    for player, letter in drawn.letters.items():
        posts = [
            f"{box['name']} {cell['cell']}{mark}"
            for cell in data["cells"]
            for mark, boxes in (("", cell["boxes"]), ("^", cell["citadel"]))
            for box in boxes
            if box["player"] == player
        ]
        yield Drawing(
            [[(f" {letter} ", f"color(16) on color({drawn.tints[player]})"), (f" {player}", "")]]
        )
        if posts:
            yield f"    {listed(posts)}"
    fortresses = [cell["cell"] for cell in data["cells"] if cell["terrain"] in ("castle", "city")]
    if fortresses:
        named = sorted(f"{local(at.spellings)} {at}" for at in fortresses)
        yield _("Fortresses: {names}.", names=listed(named))
    if data["name"] and not data["is_cropped"]:
        yield _("{map}. For a closer look: `map show --around CELL`.", map=name(data["name"]))
