"""The phones' screens, read in Russian."""

import html
import re
from urllib.parse import quote

from matchwar.web.screens import SCREENS
from tests.driver import matchwar
from tests.latin import latin_words
from tests.web.server import Server


def test_no_screen_has_a_latin_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert matchwar("demo", "--lang", "ru").status == 0
    headers = {"X-Player": quote("Анжу"), "Accept-Language": "ru"}
    with Server(tmp_path / "matchwar-demo.db") as server:
        for screen in (*SCREENS, "journal?last=100"):
            page = server.http.get(f"/screen/{screen}", headers=headers).text
            assert page, screen
            labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', page)
            text = html.unescape(" ".join([re.sub("<[^>]*>", " ", page), *labels]))
            assert latin_words(text) == set(), screen
