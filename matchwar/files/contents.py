"""What the file of an entry holds.

The limits on files are here and not in the entries, so what a campaign already holds is exempt.
"""

from typing import cast

from matchwar.core.phrases.importing import FileFormat
from matchwar.files.columns import DECK, ROSTER
from matchwar.files.imports import read_list
from matchwar.files.text import decode, read_bytes, require_within
from matchwar.war.map.map_file import Atlas, read_atlas

MOST_HEROES = 10_000
MOST_CARDS = 5_000
MOST_MAP_BYTES = 2**20
MOST_SPELLINGS = 20


def read_contents(file_format: FileFormat, file: str) -> object:
    if file_format == "map":
        return read_map(file)[0]
    if file_format == "roster":
        return read_list(file, ROSTER, MOST_HEROES)
    deck = read_list(file, DECK, MOST_CARDS)
    # The last column is kept apart, so that a row has the shape that older journals gave it.
    cells = {str(row[0]): row.pop() for row in cast(list[list[object]], deck["rows"])}
    return deck | {"copies": {number: cell for number, cell in cells.items() if cell}}


def read_map(file: str) -> tuple[str, Atlas]:
    """Return a map file's text and the rows that it makes, or raise Unusable."""
    return map_in(read_bytes(file), file)


def map_in(data: bytes, file: str) -> tuple[str, Atlas]:
    """Read a map, as `read_map` does, from its file's bytes."""
    require_within(MOST_MAP_BYTES, data, file)
    text = decode(data, file).replace("\ufeff", "")
    return text, read_atlas(text, file, MOST_SPELLINGS)
