"""A card battle's short forms at a desk, and the names and options that need less typing."""

import pytest

from matchwar.clerk import Clerk
from matchwar.clerk.caller import PROMPT, Caller
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.completing import endings


@pytest.fixture
def desk(table):
    table.play("""
        player add Ann Bob
        cards define creature "Морской ёж" --level 2 --ability thorns
        cards define creature Elf --level 5 --ability lightning leadership revelry --custom roar
        cards start Ann Bob
        cards deal Ann Forge:5 Lake:2 Hill:1
        cards deal Bob "Dark Wood:5" Moor:2 Fen:1
        cards attack Dark Wood
        cards field Ann Elf Annelid:6,thunder-strike,double-attack,devour морской
        cards field Bob Yeti:7 Lich:4 Bobcat:3 "Ice Lich:2"
    """)
    with Clerk(table.path) as clerk:
        yield Desk(clerk, Caller(may=PROMPT))


def logged(desk, line):
    [reply] = desk.take(line)
    return reply.data.get("command") or reply.data.get("error", {}).get("code")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Elf Yeti 32", "cards melee Elf Yeti 3:2"),
        ("e y 6 1 --note wow", "cards melee Elf Yeti 6:1 --note wow"),
        ("Elf li 32", "cards melee Elf Lich 3:2"),
        ("Elf li 4 Yeti", "cards cast Elf lightning 4 Yeti"),
        ("Elf мол 4 Ice Lich Yeti", "cards cast Elf lightning 4 'Ice Lich' Yeti"),
        ("Elf re 4", "cards bonus Elf revelry 4"),
        ("Anne do y 16 l 25", "cards melee Annelid Yeti 1:6 Lich 2:5 --strike double-attack"),
        ("Anne y 16 double attack", "cards melee Annelid Yeti 1:6 --strike double-attack"),
        (
            "Anne th y 16 --also Lich Bobcat",
            "cards melee Annelid Yeti 1:6 --strike thunder-strike --also Lich --also Bobcat",
        ),
        ("морской ёж шипы Yeti 16", "cards thorns 'Морской ёж' Yeti 1:6"),
        ("morskoy Ice Lich 16", "cards melee 'Морской ёж' 'Ice Lich' 1:6"),
        ("melee Морской ёж Yeti 16", "cards melee 'Морской ёж' Yeti 1:6"),
        ("Ann Bob 32", "skirmish Ann Bob 3:2"),
        ("Anne d Yeti 16", "ambiguous-name"),
        ("Elf xyz 4 Yeti", "no-such-blow"),
        ("Elf Yeti 72", "bad-dice"),
        ("Elf Yeti", "dice-missing"),
    ],
)
def test_a_short_line(desk, line, command):
    assert logged(desk, line) == command


def test_an_invented_ability_is_used(desk):
    [reply] = desk.take("Elf ro 3 y")
    assert reply.data["command"] == "cards use Elf roar 3 Yeti"
    assert logged(desk, f"amend {reply.data['entry']} 6") == "cards use Elf roar 6 Yeti"


def test_living_creatures_go_before_players_unless_skirmish_is_typed(desk):
    desk.take("player add Elf Yeti")
    assert logged(desk, "Elf Yeti 12") == "cards melee Elf Yeti 1:2"
    assert logged(desk, "skirmish Elf Yeti 32") == "skirmish Elf Yeti 3:2"


def test_dice_are_mended(desk):
    number = desk.take("Elf Yeti 61")[0].data["entry"]
    assert logged(desk, "flip") == "cards melee Elf Yeti 1:6"
    assert logged(desk, f"amend {number} 66") == "cards melee Elf Yeti 6:6"
    assert logged(desk, f"amend {number} 51 23") == "other-dice"
    assert logged(desk, f"amend {number} Elf li 6 Lich") == "cards cast Elf lightning 6 Lich"
    assert logged(desk, f"amend {number} 2") == "cards cast Elf lightning 2 Lich"


def test_completion_offers_only_what_the_creature_has(desk):
    def offered(line):
        return {ending.name for ending in endings(desk, line)}

    enemies = {"Yeti", "Lich", "Bobcat", "Ice Lich"}
    assert offered("Elf ") == {"lightning", "revelry", "roar", *enemies}
    assert offered("Elf lightning 4 Y") == {"Yeti"}
    assert offered("melee Annelid Yeti 16 --strike d") == {"double-attack", "devour"}


def test_an_option_takes_several_values(desk):
    desk.take("result stalemate --force")
    traded = "cards trade Ann Bob --give-land Lake --give-land Hill --take-land 'Dark Wood'"
    assert logged(desk, "trade Ann Bob --give-land Lake Hill --take-land Dark Wood") == traded
    assert logged(desk, "trade --give-land Forge Ann Bob").endswith("Bob --give-land Forge")


@pytest.mark.parametrize("line", ["?", "help"])
def test_the_prompt_speaks_of_cards(desk, line):
    said = "\n".join(str(block) for block in desk.take(line)[0].text)
    assert "Elf Yeti 32" in said
    assert "Ann-1" not in said


def test_show_outlives_the_game(desk):
    desk.take("abandon")
    assert desk.take("show")[0].data["over"]
