"""What the card game's records and answers say."""

import shutil

import pytest

from matchwar import Campaign, queries
from matchwar.core.facts import Fact
from matchwar.wording.verdicts import sentence
from tests.driver import ROOT, Table


@pytest.fixture
def battle(table):
    """Entries 1 to 7."""
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards deal Ann Volcano:5 Marsh:2
        cards deal Bob Glacier:5 Forest:2
        cards attack Forest
        cards field Ann Knight:9,thorns
        cards field Bob Wolf:2 Wolf
    """)
    return table


def about(table, name):
    return [line["entry"] for line in table.ask(f"log --about {name}")["entries"]]


def test_each_sum_follows_the_name_of_its_owner(battle):
    assert "Knight: 9+6 = 15. Wolf: 2+1 = 3. A hit." in battle.say("cards melee Knight Wolf 61")


def test_a_roll_stored_without_its_attacker_is_still_worded(battle):
    (roll,) = battle.ask("cards melee Knight Wolf 61")["rolls"]
    assert sentence(Fact("roll", {"roll": roll})) == "9+6 = 15. Wolf: 2+1 = 3. A hit."


@pytest.mark.parametrize("death", ["cards lost Bob Wolf", "cards melee Knight Wolf 61"])
def test_the_last_death_names_the_winner(battle, death):
    assert "wins" not in battle.say("cards lost Bob Wolf-2")
    assert "Ann wins the battle. Record that: `cards result taken`." in battle.say(death)


def test_an_empty_field_leaves_the_land_to_the_defender(battle):
    assert "Bob wins the battle. Record that: `cards result held`." in battle.say(
        "cards lost Ann Knight"
    )
    assert "Nobody is left, so Bob keeps the land" in battle.say("cards lost Bob Wolf Wolf")


def test_a_flight_that_ends_the_game_says_who_fled_and_offers_no_revivals(battle):
    battle.play("cards fix player Bob --drop-land Glacier\ncards lost Bob Wolf")
    battle.play("cards lost Ann Rat:4")
    told = " ".join(battle.say("cards result fled").split())
    assert told == "#11 Bob flees, and Ann takes Forest. Ann wins the game!"


def test_a_life_is_told_in_order(battle):
    battle.play("cards melee Knight Wolf-2 61\ncards result held")
    told = battle.say("kills Wolf")
    assert told == battle.say("cards stats Wolf")
    assert "Wolf, level 2: 1 battle, 0 kills, 1 death, 0 revivals." in told
    assert told.index("#7 Wolf-2 fights for Bob, at Forest.") < told.index("Wolf-2 falls to Knight")
    assert "The deadliest cards: Knight (1 kill)." in battle.say("stats")


def test_the_log_about_a_card_has_its_copies_and_no_reminders(battle):
    battle.play("cards melee Knight Wolf-2 61\ncards wait\ncards result fled")
    assert about(battle, "Wolf") == [7, 8]
    assert about(battle, "Kni") == [6, 8]
    assert about(battle, "Forest") == [4, 5, 10]


def test_history_has_casualties_and_terms_under_todays_names(battle):
    battle.play("""
        cards lost Bob Wolf Wolf
        cards result taken
        cards trade Bob Ann --give 2 --take 2 --take-land Marsh
        player rename Bob Rob
    """)
    told = " ".join(battle.say("cards history").split())
    assert "Rob loses Wolf and Wolf-2." in told
    assert "Ann hands over Marsh and 2 creatures. Rob hands over 2 creatures." in told


def test_records_can_be_asked_of_the_past(battle):
    battle.play("cards melee Knight Wolf 61")
    with Campaign(battle.path) as campaign:
        kills = [campaign.ask(queries.CardsStats(card="Knight"), at)["kills"] for at in (7, 8)]
    assert kills == [0, 1]


def test_games_stored_in_format_1_have_records():
    old = Table(shutil.copy(ROOT / "tests/released/format-1.db", "old.db"))
    records = old.ask("cards stats")
    assert records["players"]["Ann"] == {"games": 2, "wins": 0}
    cards = records["cards"]
    # Bear killed Witch, whose pact sent Monk to the graveyard instead.
    assert [cards["Bear"]["kills"], cards["Witch"]["deaths"], cards["Monk"]["deaths"]] == [1, 0, 1]
    assert cards["Rat"]["revivals"] == 1
    assert "Ann hands over Farm and 1 creature. Bob hands over Plain." in old.say("cards history")


def test_history_knows_a_player_only_by_todays_name(battle):
    battle.play("""
        cards lost Bob Wolf Wolf
        cards result taken
        cards revive Ann Wolf
        cards swap Bob --give-land Glacier --take-land Cave:3
        cards attack Marsh
        cards result held
    """)
    told = battle.say("cards history")
    battle.play("player rename Ann Eve\nplayer rename Bob Ann")
    assert battle.say("cards history") == told.replace("Ann", "Eve").replace("Bob", "Ann")


def test_a_repair_says_where_the_lands_go(battle):
    battle.play("cards result fled")
    told = battle.say("amend 8 cards result held")
    assert "Ann gives up Forest." in told
    assert "Bob gets Forest." in told


def test_a_repair_says_where_the_cards_go(battle):
    battle.play("cards melee Knight Wolf 61")
    assert [piece["message"] for piece in battle.ask("amend 8 cards wait")["pieces"]] == [
        "Bob should have 7 creatures, not 6.",
        "Take Wolf out of the graveyard.",
        "Put Wolf on the field, for Bob.",
    ]
    assert "Положите в могильник: Wolf." in battle.say("--lang ru amend 8 cards lost Bob Wolf")
    assert "Take Knight off the field." in battle.say("erase 6")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("field Ann Sea Urchin:2,thorns", "field Ann 'Sea Urchin:2,thorns'"),
        ("field Ann Морской ёж:2", "field Ann 'Морской ёж:2'"),
        ("lost Ann Knight Rat:2", "lost Ann Knight Rat:2"),
        ("lost Ann Kni Rat:2", "lost Ann Knight Rat:2"),
        ("field Ann Rat:2 Rat Owl:1 --force", "field Ann Rat:2 Rat Owl:1 --force"),
        ("fix player Ann --add-land Dark Wood:5", "fix player Ann --add-land 'Dark Wood:5'"),
        ("define creature Sea Urchin --level 2", "define creature 'Sea Urchin' --level 2"),
        ("field Ann Kinght Rat:2", None),
        ("field Ann Sea Wolf:2", None),
    ],
)
def test_a_new_name_of_two_words_needs_no_quotes_unless_in_doubt(battle, line, command):
    answer = battle.ask(f"cards {line}")
    if command:
        assert answer["command"] == f"cards {command}"
    else:
        assert answer["error"]["code"] == "unknown-card"


def test_a_class_with_no_flag_is_not_taken_into_a_new_name(battle):
    assert battle.run("cards define creature Elf mage --level 2").status == 2


def test_a_card_of_two_words_is_asked_about_without_quotes(battle):
    battle.play("cards field Ann Sea Urchin:2")
    assert about(battle, "Sea Urchin") == [8]
    assert battle.say("kills Sea Urchin") == battle.say("cards stats 'Sea Urchin'")
