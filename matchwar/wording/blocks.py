"""The shapes that the text of a reply comes in. Each is finished, and a front end lays it out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Lords = Mapping[str, str | None]
"""Every player in the order of joining, each with their lord. Their colours follow from it."""


class Worn(NamedTuple):
    """A cell that wears a player's colour."""

    text: str
    player: str

    def __str__(self) -> str:
        return self.text


class Marks(NamedTuple):
    """A cell with a hero's kills, which a terminal also draws."""

    kills: int

    def __str__(self) -> str:
        return str(self.kills)


Cell = str | Worn | Marks


class Grid(NamedTuple):
    """A table of text. Its headers may all be empty."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    """With one, it is a panel of the help."""
    lords: Mapping[str, str | None] = {}
    """With them, a terminal rules it and colours its players."""


class Match(NamedTuple):
    """A picture of a hero with its marks. It only repeats the words, and may be left out."""

    kills: int
    is_broken: bool


class Drawing(NamedTuple):
    """Lines that are aligned letter by letter, and so are never wrapped."""

    lines: Sequence[str]


class Square(NamedTuple):
    """One cell of a `Board`. Its three signs say everything, and the rest is for colouring it."""

    signs: str
    holder: int | None
    """The players are numbered from 0, in the order of the board's `lords`."""
    province: int
    occupant: int | None
    """The player whose boxes stand here."""


class Board(NamedTuple):
    """The map, or a part of it, at no particular width."""

    column_labels: Sequence[Sequence[str]]
    """One line for each way of naming the columns."""
    row_labels: Sequence[str]
    squares: Sequence[Sequence[Square | None]]
    """Row by row, with None for the sea."""
    lords: Mapping[str, str | None] = {}


class Swatch(NamedTuple):
    """A line of a board's legend that gives a player's letter, in their colour."""

    letter: str
    name: str
    lords: Lords


class Caption(NamedTuple):
    """A line of a board's legend. As part of the picture, it is always wrapped to its width."""

    text: str


class Verbatim(NamedTuple):
    """Text for another program, such as a script or JSON."""

    text: str


class Stressed(NamedTuple):
    """A line that opens in bold, so that the eye finds an answer among those before it."""

    opening: str
    rest: str = ""
    colour: str | None = None


class Offer(NamedTuple):
    """A remedy, worded."""

    typed: str
    """The advice, for one who types."""
    label: str = ""
    """Its button's, for one who taps. Without it there is no button."""
    words: str = ""
    """Its command, unless that is the one just given."""
    values: Mapping[str, object] = {}
    """By field. None is for the player to fill in or, in the command just given, is dropped."""


class Advised(NamedTuple):
    """A line and its remedies. A terminal spells those out, and a phone makes buttons of them."""

    line: str | Stressed
    offers: Sequence[Offer] = ()
    rule: str = ""
    source: str = ""
    """Whose rule that is."""

    def typed_out(self) -> str | Stressed:
        """Join it all into one line, for one who types."""
        ending = "".join(f" {offer.typed}" for offer in self.offers)
        ending += f"  [{self.rule}, {self.source}]" if self.rule else ""
        if isinstance(self.line, Stressed):
            return self.line._replace(rest=self.line.rest + ending)
        return self.line + ending if self.line else ending.lstrip()


Block = str | Stressed | Advised | Grid | Match | Drawing | Board | Swatch | Caption | Verbatim
