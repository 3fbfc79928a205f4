"""The cards to print."""

import re
from pathlib import Path

import pytest
from PIL import Image

from matchwar.elements.abilities.abilities import SPELLS
from matchwar.elements.game.features import RUSSIAN
from matchwar.wording.elements.game.faces import TEXTS
from tests.driver import ROOT
from tests.pages.reading import Reader

MM = 96 / 25.4
MEASURED = """(cards) => cards.map((card) => {
    const {width, height} = card.getBoundingClientRect();
    const parts = [card.children[0], card.querySelector("h2")];
    const spills = parts[0].scrollHeight > parts[0].clientHeight
        || parts.some((part) => part.scrollWidth > part.clientWidth);
    return {width, height, spills, text: card.innerText, isTerse: card.matches(".terse")};
})"""


def deck(table, options=""):
    table.play(f"export cards deck.html {options}")
    return Path("deck.html").read_text(encoding="utf-8")


def test_every_class_and_ability_has_its_words():
    assert TEXTS.keys() == RUSSIAN.keys() - {"warrior"}


def test_with_no_cards_it_says_how_to_get_some(table):
    refused = table.run("export cards deck.html")
    assert (refused.status, "cards define" in refused.text) == (2, True)


def test_a_card_says_what_it_does_under_the_house_rules(table):
    table.play("""
        cards define creature "<b>Eel" --level 7 --class mage --element water --ability lightning
        cards define creature Imp --level 2 --ability stun --ability guard --custom "Hiss: <i>boo"
        cards define land Ford --level 3 --element water
    """)
    text = " ".join(Reader(deck(table)).text.split())
    assert "7<b>Eel Mage · water Mage Picks any enemy, and ignores its block." in text
    assert "Lightning (spell) One enemy dies" in text
    assert re.findall("Spells work on a die of .{3}", text) == ["Spells work on a die of 1–4"]
    assert "Stun (strike at −2)" in text
    assert "Guard (takes a die of 4 or more)" in text
    assert "Hiss <i>boo" in text
    assert "3Ford Land · water A defender of this element has a block" in text
    table.play("house lightning once\nhouse ranged-ignore-block off")
    text = " ".join(Reader(deck(table)).text.split())
    assert "Lightning (spell, once a battle)" in text
    assert "ignores its block" not in text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nine_cards_of_63_by_88_mm_to_a_sheet_and_everything_fits(table, browser, language):
    table.play((ROOT / "examples" / "deck.txt").read_text("utf-8"))
    spells = [f"--ability {spell}" for spell in SPELLS]
    Image.new("RGB", (900, 1200), "blue").save("snake.png")
    table.play(f"""
        cards define creature {"Щ" * 40} --level 1 --copies 9 {" ".join(spells[:6])}
        cards define creature Everything --level 1 {" ".join(spells)}
        photo add snake.png --about {"Щ" * 40}
    """)
    assert deck(table, f"--lang {language}").count("data:image/jpeg") == 1
    tab = browser.new_page()
    tab.goto(Path("deck.html").resolve().as_uri())
    tab.emulate_media(media="print")
    cards = tab.locator(".card").evaluate_all(MEASURED)
    assert len(cards) == 63 + 9 + 1
    assert {(round(card["width"] / MM, 1), round(card["height"] / MM, 1)) for card in cards} == {
        (63, 88)
    }
    assert [card["text"] for card in cards if card["spills"]] == []
    assert ["Everything" in card["text"] for card in cards if card["isTerse"]] == [True]
    assert tab.get_by_role("img").count() == 9
    assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) == 9


@pytest.mark.parametrize("export", ["cards", "html", "html --patents"])
def test_printed_colours_are_asked_for_in_both_spellings(table, export):
    table.play(f"cards define land Ford --level 3\nexport {export} out.html")
    assert "-webkit-print-color-adjust: exact; print-color-adjust: exact" in Path(
        "out.html"
    ).read_text("utf-8")
