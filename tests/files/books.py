"""Small workbooks in each format. A merged cell is its top, bottom, left and right, from 0."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlwt
from openpyxl import Workbook


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(rows, merged=()):
    book = Workbook()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    for top, bottom, left, right in merged:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return saved(book)


def xls(rows, merged=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Лист")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            if cell == "#N/A":
                sheet.row(down).set_cell_error(across, "#N/A!")
            elif cell != "":
                sheet.write(down, across, xlwt.Formula(cell[1:]) if str(cell)[0] == "=" else cell)
    sheet.merged_ranges.extend(merged)
    return saved(book)


def ods(rows, merged=()):
    spans = {
        (top, left): f'table:number-rows-spanned="{bottom - top + 1}" '
        f'table:number-columns-spanned="{right - left + 1}"'
        for top, bottom, left, right in merged
    }

    def cell(down, across, value):
        span = spans.get((down, across), "")
        if not span and any(t <= down <= b and a <= across <= z for t, b, a, z in merged):
            return "<table:covered-table-cell/>"
        if value == "" or str(value)[0] == "=":
            formula = f'table:formula="of:{value}"' if value else ""
            return f"<table:table-cell {span} {formula}/>"
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        if value == "#N/A":
            kind += ' office:string-value="" calcext:value-type="error"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell {span} office:value-type={kind}>{text}</table:table-cell>"

    # LibreOffice pads every row, and the sheet, to their ends.
    padding = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    xml = "".join(
        f"<table:table-row>{''.join(cell(down, *one) for one in enumerate(row))}{padding}"
        for down, row in enumerate(rows)
    )
    return ods_of(f'{xml}<table:table-row table:number-rows-repeated="1048000">{padding}')


def ods_of(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Лист">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})
