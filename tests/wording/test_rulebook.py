"""The rulebook answers questions, and never passes a ruling off as the players' text."""

import pytest

from matchwar.wording.rulebook.keywords import KEYWORDS
from matchwar.wording.rulebook.lookup import ARTICLES
from tests.driver import matchwar

QUESTIONS = {
    "дипломатия": "cards.contract",
    "diplomacy": "cards.contract",
    "расстановка": "deploy.territory",
    "крылья": "flying",
    "может ли воин бить летающего": "melee.flying",
    "Может ли воин атаковать летающих?": "melee.flying",
    "can a warrior hit a flying creature?": "melee.flying",
    "сколько коробков можно поставить на клетку": "stack.limit",
    "how many boxes fit on a cell": "stack.limit",
    "можно ли сломать пленного": "convention.destroy",
    "как взять замок": "siege.walls",
    "how do I take a castle": "siege.walls",
    "кто первым ходит в битве": "battle.turn",
    "куда отступать после разгрома": "retreat.line",
    "что делает волна": "wave",
    "можно ли убежать из битвы": "battle.outcome",
    "how far does a box go by road": "move.cost",
}
OUR_CLAUSES = [
    ("fumble", "until the battle ends", "до конца битвы"),
    ("petrify", "until the battle ends", "до конца битвы"),
    ("bloodlust", "until the battle ends", "до конца битвы"),
    ("wave", "dies", "гибнет"),
    ("berserk", "kills", "убивает"),
    ("double-attack", "kills", "убивает"),
    ("dragon", "spell", "заклинанием"),
    ("warrior", "names no class", "не указан"),
    ("pact", "scores", "очки"),
    ("mass-resurrection", "in this battle", "в этой битве"),
    ("battle.outcome", "no defenders", "защитников не осталось"),
    ("ability.target", "twice", "дважды"),
    ("ability.known", "invention", "Придуманную"),
    ("convention.destroy", "accident", "нечаянно"),
    ("convention.mark", "epithet", "прозвище"),
    ("move.range", "free play", "свободной игре"),
    ("patent.charter", "volunteer", "добровольцем"),
    ("patent.capture", "side", "сторон"),
]


def rules(*words):
    return matchwar("rules", *words, "--json").answers[0]["rules"]


def found(table, words):
    return [rule["id"] for rule in table.ask(f"rules {words}")["rules"]]


@pytest.mark.parametrize(("question", "rule"), QUESTIONS.items(), ids=list(QUESTIONS.values()))
def test_a_question_finds_its_rule_first_without_a_campaign(question, rule):
    assert rules(*question.split())[0]["id"] == rule


@pytest.mark.parametrize(
    ("rule", "english", "russian"), OUR_CLAUSES, ids=[row[0] for row in OUR_CLAUSES]
)
def test_what_the_text_does_not_say_is_our_ruling(rule, english, russian):
    for language, clause in (("en", english), ("ru", russian)):
        article = rules(rule, "--lang", language)[0]
        assert clause in article["ruling"]
        assert clause not in article["text"]


def test_the_game_being_played_comes_first(table):
    assert found(table, "расстановка")[0] == "deploy.territory"
    assert found(table, "ничья")[0] == "skirmish.playoff"
    table.play("player add Ann Bob\ncards start Ann Bob")
    assert found(table, "расстановка") == ["cards.field-limit", "deploy.territory", "deploy.phase"]
    assert found(table, "ничья")[0] == "melee.total"


@pytest.mark.parametrize("words", ["retreat.lnie", "can a giraffe juggle", "???"])
def test_words_about_no_rule_are_an_error(words):
    (answer,) = matchwar("rules", *words.split(), "--json").answers
    assert answer["error"]["code"] == "unknown-rule"


def test_every_keyword_leads_to_an_article():
    assert KEYWORDS.keys() <= {article.id for article in ARTICLES}
