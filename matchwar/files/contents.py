"""What the file of an entry holds."""

from matchwar.core.importing import FileFormat
from matchwar.files.imports import DECK, ROSTER, read_list
from matchwar.files.text import read_text


def read_contents(file_format: FileFormat, file: str) -> object:
    if file_format == "map":
        return read_text(file)
    return read_list(file, ROSTER if file_format == "roster" else DECK)
