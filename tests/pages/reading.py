"""Exporting the chronicle, and reading it with no browser."""

import gzip
import re
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path


def page(table, options=""):
    table.play(f"export html page.html {options}")
    return Path("page.html").read_text(encoding="utf-8")


def unpacked(html):
    """The page, and after it all that its scripts would unpack."""
    archives = re.findall(r'<script type="application/gzip".*?>(.*?)</script>', html)
    return html + "".join(gzip.decompress(b64decode(one)).decode() for one in archives)


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _value in attrs}

    def handle_data(self, data):
        self.text += data
