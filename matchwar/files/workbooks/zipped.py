"""Surveying XLSX and ODS, which are both XML in a ZIP archive."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from matchwar.files.cells import MOST_CELLS, MOST_TEXT
from matchwar.files.workbooks.survey import Survey, TooLarge, TooManyCells

MOST_UNPACKED = 30 * 2**20
MOST_PARTS = 1000
MOST_TAGS = 400_000


def survey_zipped(data: bytes) -> dict[str, Survey]:
    """Survey each sheet, by its name."""
    parts = _unpacked(data)
    if "content.xml" in parts:
        return dict(_ods_sheets(parts["content.xml"]))
    book = next(name for name in parts if name.rpartition("/")[2] == "workbook.xml")
    folder = book.removesuffix("workbook.xml")
    links = _elements(parts[f"{folder}_rels/workbook.xml.rels"], "Relationship")
    targets = {link["Id"]: link["Target"].lower() for _tag, link, _element in links}
    surveys, room = {}, MOST_CELLS
    for _tag, sheet, _element in _elements(parts[book], "sheet"):
        if sheet.get("state", "visible") == "visible":
            target = targets.pop(sheet["id"])
            xml = parts.pop(target.lstrip("/"), None) or parts.pop(folder + target)
            surveys[sheet["name"]], cells = _xlsx_sheet(xml)
            if (room := room - cells) < 0:
                raise TooManyCells
    return surveys


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Read the parts, by their names in lower case, unless they are too much to read."""
    with ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        if len(listed) > MOST_PARTS or sum(part.file_size for part in listed) > MOST_UNPACKED:
            raise TooLarge
        parts = {}
        for part in listed:
            with archive.open(part) as stream:
                parts[part.filename.lower().replace("\\", "/")] = stream.read(part.file_size)
    texts = [xml for name, xml in parts.items() if not re.search("media/|pictures/|calcch", name)]
    if any(b"<!ENTITY" in xml for xml in texts):
        raise ValueError("entities may expand without end")
    if sum(xml.count(b"<") - xml.count(b"</") for xml in texts) > MOST_TAGS:
        raise TooLarge
    return parts


def _local(name: str) -> str:
    """Drop a name's namespace, in which Strict Open XML differs from the usual kind."""
    return name.rpartition("}")[2]


def _elements(xml: bytes, *tags: str) -> Iterator[tuple[str, dict[str, str], Element]]:
    """Yield the tag, the attributes and the whole of each such element, as it ends."""
    for _event, element in iterparse(io.BytesIO(xml)):
        if (tag := _local(element.tag)) in tags:
            yield tag, {_local(name): value for name, value in element.items()}, element
            element.clear()


def _place(reference: str) -> tuple[int, int]:
    """Turn B3 into row 2 and column 1."""
    letters, column = reference.upper().rstrip("0123456789"), 0
    for letter in letters[:4]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _xlsx_sheet(xml: bytes) -> tuple[Survey, int]:
    """Survey a sheet, and count its cells with the empty ones."""
    survey, row, cells = Survey(), -1, 0
    for tag, given, element in _elements(xml, "row", "mergeCell"):
        if tag == "mergeCell":
            first, _, last = given["ref"].partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            survey.merge(top, bottom, left, right)
            continue
        row, column = int(given.get("r", row + 2)) - 1, -1
        for cell in element:
            row, column = _place(at) if (at := cell.get("r")) else (row, column + 1)
            inside = {_local(child.tag): child.text for child in cell}
            if inside or cell.get("t") == "e":
                survey.reach(row, column)
            # "str" is the type of a formula's text, which may rightly be empty.
            is_computed = inside.get("v") or "is" in inside or cell.get("t") == "str"
            if cell.get("t") == "e" or ("f" in inside and not is_computed):
                survey.valueless.append((row, column))
        cells += column
    return survey, cells + row


def _ods_sheets(xml: bytes) -> Iterator[tuple[str, Survey]]:
    survey, row, column, last, spaces = Survey(), 0, 0, -1, 0
    tags = ("table", "table-row", "table-cell", "covered-table-cell", "s")
    for tag, given, element in _elements(xml, *tags):
        if tag == "s":
            if (spaces := spaces + abs(int(given.get("c", 1)))) > MOST_TEXT:
                raise TooLarge
        elif tag == "table":
            yield given.get("name", ""), survey
            survey, row = Survey(), 0
        elif tag == "table-row":
            row += int(given.get("number-rows-repeated", 1))
            if last >= 0:
                survey.reach(row - 1, last)
            column, last = 0, -1
        else:
            down, across = (
                int(given.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns")
            )
            if down * across > 1:
                survey.merge(row, row + down - 1, column, column + across - 1)
            if _is_valueless(given, element):
                survey.valueless.append((row, column))
            column += int(given.get("number-columns-repeated", 1))
            if "value-type" in given or "formula" in given:
                last = column - 1


def _is_valueless(given: dict[str, str], cell: Element) -> bool:
    # LibreOffice calls an error a string, and then in an attribute of its own an error.
    is_error = any(_local(name) == "value-type" and v == "error" for name, v in cell.items())
    return is_error or ("formula" in given and "value-type" not in given and not len(cell))
