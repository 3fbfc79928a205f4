"""Decks as their author words them."""

from pathlib import Path

import pytest

from tests.driver import ROOT


def imported(table, abilities, copies=""):
    text = f"название;тип;уровень;способности;копии\nЙети;существо;6;{abilities};{copies}\n"
    Path("deck.csv").write_text(text, encoding="utf-8")
    return table.ask("import cards deck.csv")


@pytest.mark.parametrize(
    ("worded", "feature"),
    [
        ("иммунитет к холоду", "immunity:ice"),
        ("Иммунитет к стихии огня", "immunity:fire"),
        ("иммунитет ко льду", "immunity:ice"),
        ("уязвимость к воде", "vulnerability:water"),
        ("уязвимость к лесу", "vulnerability:лес"),
        ("иммунитет к магии", "magic-immunity"),
        ("immune to fire", "immunity:fire"),
        ("Летающий монстр", "flying"),
        ("крылья", "flying"),
    ],
)
def test_an_ability_is_understood_as_a_phrase(table, worded, feature):
    assert imported(table, worded)["ok"]
    (card,) = table.ask("cards list")["definitions"]
    assert card["traits"] + card["abilities"] == [feature]


@pytest.mark.parametrize("slip", ["иммунитет", "имунитет к холоду", "молния:огонь", "имунитет:лёд"])
def test_a_hint_is_a_whole_form_that_works(table, slip):
    assert imported(table, imported(table, slip)["error"]["suggestions"][0])["ok"]


@pytest.mark.parametrize(("copies", "said"), [("1", "cards.copies"), ("", "taken for copies")])
def test_a_second_copy_is_refused_or_pointed_out(table, copies, said):
    imported(table, "", copies)
    table.play(
        "player add Ann Bob\ncards start Ann Bob\ncards deal Ann Hill:3\ncards deal Bob Fen:3"
    )
    table.play("cards attack Fen")
    assert said in table.say("cards lost Bob Йети Йети")


def test_a_copy_of_a_buried_card_is_pointed_out(table):
    table.play(
        "player add Ann Bob\ncards start Ann Bob\ncards deal Ann Hill:3\ncards deal Bob Fen:3"
    )
    table.play("cards attack Fen\ncards lost Bob Rat:1")
    assert "Rat is in the graveyard too" in table.say("cards field Ann Rat")


def test_the_example_game_is_played_after_the_example_deck(table):
    for name in ("deck.txt", "card-game.txt"):
        table.play((ROOT / "examples" / name).read_text(encoding="utf-8"))
    assert table.ask("cards show")["winner"] == "Ann"
