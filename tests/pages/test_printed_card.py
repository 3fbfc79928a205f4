"""The card for the table fits one sheet of A4, at 10 points with margins of 15 mm."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.driver import ROOT

STYLE = """<style>
    body { font: 10pt "DejaVu Sans", sans-serif; margin: 0 } h1 { font-size: 16pt }
    table { border-collapse: collapse; margin: 8pt 0 }
    td, th { border: 1px solid; padding: 1pt 4pt }
    @page { size: A4; margin: 15mm }
</style>"""


@pytest.mark.parametrize("name", ["table.md", "table.ru.md"])
def test_the_card_fits_one_page(browser, name):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8")
    tab = browser.new_page()
    tab.set_content(STYLE + MarkdownIt().enable("table").render(text))
    assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) == 1
