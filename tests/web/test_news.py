"""News is a line on every phone, and takes the board."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.web.phones import open_screen

CROWNING = "take Ann Paris Reims\ncrown Bread --present"
CARDS = "cards start Ann Bob\ncards deal Ann Hill:2\ncards deal Bob Fen:2\ncards attack Fen"


def cries(server, entry, screen="now"):
    page = server.http.get(f"/screen/{screen}", headers={"X-Player": "Ann"}).text
    found = re.findall(rf'(?s)data-cry="{entry}-.*?<strong>(.*?)</strong>.*?<p>(.*?)</p>', page)
    return [html.unescape(f"{title} | {text}") for title, text in found]


def test_what_the_table_would_shout_is_news_and_nothing_else_is(armies, server):
    for script, shouted in [
        ("skirmish Ann Bob 3:2", []),
        ("match add Bob Oak Ash Elm Yew", []),
        ("duel Bread Oak", ["A hero falls | Oak (Bob) falls to Bread."]),
        (
            "skirmish Ann Bob 4:1 --won Ash",
            ["Taken prisoner | Ann takes Ash prisoner from Bob."],
        ),
        ("take Bob Dijon", ["A fortress falls | Bob captures Dijon."]),
        ("patent give Maine Bob", ["A province changes hands | Bob is given the patent of Maine."]),
        ("patent give Maine Bob", []),
        (CROWNING, ["A coronation begins | Bread (Ann) comes to be crowned."]),
        ("fix match Crumb --kills 2", []),
        ("crown Bread --finish", ["Long live the king! | Bread (Ann) is crowned King of France."]),
        (
            "crown Elm --force\nduel Bob Elm",
            [
                "No crown today | The coronation of Elm (Bob) is broken off.",
                "A hero falls | Elm (Bob) falls.",
            ],
        ),
        (
            "tournament open Cup --host Ann\ntournament enter Yew\ntournament finish Yew",
            ['Hail the champion! | Yew wins the tournament "Cup"!'],
        ),
        ("duel Bread Yew --when 2007", []),
    ]:
        armies.play(script)
        assert cries(server, armies.ask("log")["entries"][-1]["entry"]) == shouted, script


def test_a_card_game_won_is_news_and_is_in_the_recap_in_the_same_words(armies, server):
    armies.play(f"{CARDS}\ncards result taken")
    assert "The game is won | Ann wins a game of War of the Elements." in cries(server, 10)
    assert "Ann wins a game of War of the Elements." in armies.say("recap")


@pytest.mark.parametrize("screen", ["board", "now"])
def test_only_the_board_reads_out_the_buried(armies, server, screen):
    armies.play("match add Bob Oak:2\nduel Bread Crumb\nduel Bread Oak\nfuneral")
    read_out = ["Oak | Bob, 2 kills, broken by Bread", "Crumb | Bob, 0 kills, broken by Bread"]
    heading = "A funeral | A funeral is held for 2 matches."
    assert cries(server, 9, screen) == [heading, *read_out * (screen == "board")]


def test_each_piece_has_its_turn_and_covers_no_button(armies, phone):
    ann, board = phone("Ann"), phone(size=(1280, 720))
    open_screen(ann, "now")
    board.emulate_media(reduced_motion="reduce")
    board.clock.install()
    armies.play("duel Bread Crumb\nfuneral")
    for page in (ann, board):
        expect(page.locator("#news")).to_contain_text("Crumb (Bob) falls to Bread.")
    line, search = (ann.locator(one).bounding_box() for one in ("#news", "#search"))
    assert line["x"] + line["width"] <= search["x"]
    assert line["y"] + line["height"] <= ann.locator("main").bounding_box()["y"]
    assert board.locator(".cry").bounding_box()["height"] == 720
    assert board.evaluate("document.getAnimations().length") == 0
    for title in ("A funeral", "Crumb"):
        board.clock.fast_forward(5000)
        expect(board.locator(".cry strong")).to_have_text(title)
    armies.play("undo")
    expect(board.locator(".cry")).to_have_count(0)
