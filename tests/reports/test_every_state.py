"""Every report and export works on every state of random play, from the empty campaign on."""

import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from matchwar import index
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.phrase import slots
from tests.driver import as_json, shown
from tests.elements.test_cards_property import LANDS, PLAYERS, Game
from tests.playing import FIXES, TACTICS, Dice
from tests.war.combat import test_map_property as on_the_map
from tests.war.combat import test_tactics_property as off_the_map

READING = [
    *(index.load(place) for place in index.QUERIES.values()),
    *(
        model
        for model in map(index.load, index.ACTIONS.values())
        # These two are about another command, and not about the campaign.
        if model.access is Access.READ and model.words not in ("check", "help")
    ),
]
NAMES = {
    "BOX": "SELECT name FROM boxes",
    "CARD": "SELECT name FROM cards",
    "CELL": "SELECT coalesce(position, 'C3') FROM boxes UNION SELECT capital FROM provinces",
    "ENTRY": "SELECT number FROM journal WHERE live",
    "HERO": "SELECT '@' || id FROM heroes",
    "PLAYER": "SELECT name FROM players",
    "PROVINCE": "SELECT id FROM provinces",
    "UNIT": "SELECT name FROM card_units",
    "WHO": "SELECT name FROM players UNION SELECT name FROM boxes",
}
"""For each kind of word that names something, where the campaign keeps those names."""
WORDS = {"FILE": "out", "FOLDER": "csv", "N": "1", "SCORE": "4:1", "SPEC": "5"}
CEREMONIES = [
    lambda d: f"tournament open {d.name()} --host {d.player()}",
    *[lambda d: f"tournament enter {d.hero()} {d.hero()}"] * 2,
    lambda d: f"tournament enter {d.player()} --count 2",
    lambda d: f"tournament duel {d.hero()} {d.who()} {d.maybe('--both')}",
    lambda d: f"tournament {d.choice(['draw', 'draw', 'finish', 'cancel'])}",
    lambda d: f"fix king {d.hero()}",
    lambda d: f"fix title {d.hero()} Burgundy --duchy",
    lambda d: f"match merge {d.hero()} {d.hero()}",
    lambda d: d.choice(["funeral", "patent deal --seed 1", "undo", "erase 9"]),
]


def word_for(slot, dice):
    label = slot.kind.label
    if label in NAMES:
        return shlex.quote(str(dice.one(NAMES[label])))
    return WORDS.get(label, "1" if slot.required else None)


def question(model, dice):
    """The command with the words that it needs, and some of those that it may take."""
    words = [model.words]
    for slot in slots(model):
        if slot.name == "repair" or not (slot.required or dice.random() < 0.3):
            continue
        if word := word_for(slot, dice) if slot.kind else " ":
            words.append(f"--{slot.flag} {word}" if slot.flag else word)
    return " ".join(words)


def assert_everything_answers(table, dice):
    """A question may be refused as a player's would be, but one about the whole never is."""
    whole = ["export html c.html", "export html p.html --patents", "export svg m.svg", "status"]
    questions = [*whole, *(question(model, dice) for model in READING)]
    for language in ("en", "ru"):
        replies = table.replies(questions, language)
        for words, reply in zip(questions, replies, strict=True):
            answer = as_json(reply)
            assert answer["ok"] or words not in whole, words
            assert answer["ok"] or answer.get("violations") or answer["error"]["message"], words
            assert reply.status in (0, 1, 2), words
        assert shown(replies)
        ElementTree.parse("m.svg")


def test_the_questions_are_all_the_reports_and_exports():
    exports = {words for words in index.ACTIONS if words.startswith("export")}
    assert {model.words for model in READING} >= {*index.QUERIES, *exports, "log", "stats"}


def test_a_card_game_with_no_deal_has_a_page(table):
    table.play("player add Ann Bob\ncards start Ann Bob\nexport html c.html")
    assert "The game goes on." in Path("c.html").read_text(encoding="utf-8")


def test_the_first_steps_of_a_campaign(table):
    dice = Dice(0, table)
    assert_everything_answers(table, dice)
    for command in [
        "player add Ann",
        "player add Bob\ncards start Ann Bob",
        "cards deal Ann Hill:3\ntournament open Joust --host Ann\nround start --beer 1",
        "cards abandon\ntournament cancel\nround end\nbox add Ann",
        "undo --last 10",
    ]:
        table.play(command)
        assert_everything_answers(table, dice)


def war(dice):
    return dice.choice([on_the_map.next_command] * 3 + [dice.choice(CEREMONIES)])(dice)


def evening(dice):
    return dice.choice(TACTICS + FIXES + CEREMONIES * 2)(dice) + dice.maybe(" --force")


@pytest.mark.parametrize("seed", range(1))
@pytest.mark.parametrize(
    ("opening", "play"),
    [(on_the_map.OPENING, war), (off_the_map.OPENING, evening)],
    ids=["on", "off"],
)
def test_a_random_war_on_or_off_the_map(table, opening, play, seed):
    table.play(opening)
    dice = Dice(seed, table)
    for _ in range(5):
        for _ in range(20):
            table.run(play(dice))
        assert_everything_answers(table, dice)


class WatchedGame(Game):
    def count(self, command):
        if self.shown["over"] or self.dice.random() < 0.2:
            assert_everything_answers(self.table, self.dice)


@pytest.mark.parametrize("seed", range(1))
def test_a_random_card_game(table, seed):
    game = WatchedGame(seed, table)
    game.dice = Dice(seed, table)
    for player in PLAYERS:
        game.deal(player, game.choices(list(LANDS), k=2))
    while not game.shown["over"]:
        game.choice([game.battle] * 4 + [game.bargain])()
