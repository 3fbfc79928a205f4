"""The phones' screens, read in Russian."""

import html
import re
from urllib.parse import quote

from matchwar.web.screens import SCREENS
from tests.driver import matchwar
from tests.latin import latin_words
from tests.web.server import Server

ADDRESSES = (
    *("hero?hero=След", "duel?hero=Хлеб", "duel?hero=Хлеб&rival=Анжу", "grant?hero=Хлеб"),
    *("player?player=Анжу", "card?card=Волк", "about?cell=Париж", "about?province=Невер"),
    *("dispute?origin=west&score=5:0", "dispute?about=score&score=0:5", "dispute?about=crown"),
    *("dispute?about=crown&hero=Мистраль", "lookup?q=отступление", "tournament?open=1"),
    *(f"journal?upto={number}" for number in range(20, 140, 20)),
)


def test_no_screen_has_a_latin_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert matchwar("demo", "--lang", "ru").status == 0
    headers = {"X-Player": quote("Анжу"), "Accept-Language": "ru"}
    with Server(tmp_path / "matchwar-demo.db") as server:
        for screen in (*SCREENS, *ADDRESSES):
            page = server.http.get(f"/screen/{screen}", headers=headers).text
            assert screen in SCREENS or 'id="failed"' not in page, screen
            labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', page)
            text = html.unescape(" ".join([re.sub("<[^>]*>", " ", page), *labels]))
            assert latin_words(text) == set(), screen
            assert not re.search(r"[#@]\d|`", text), screen
