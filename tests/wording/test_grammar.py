"""A name is declined and agreed with where that is certain, and never wrongly."""

from string import Formatter

import pytest

from matchwar.core.facts import PlaceName
from matchwar.wording import grammar
from matchwar.wording.language import speaking
from matchwar.wording.sentences import CASES, CHOICE, fill
from tests.wording.test_wording import translations

EVERY_CASE = "[{it:gent}, {it:datv}, {it:accs}, {it:ablt}, {it:loct}|как есть: {it}]"
FELL = "[{it:пал/пала/пало/пали}|гибель]"


def said(template, it):
    with speaking("ru"):
        return fill(template, {"it": it})


def place(name):
    return PlaceName("Latin", ["Latin", name])


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Хлеб I", "Хлеба I, Хлебу I, Хлеба I, Хлебом I, Хлебе I"),
        ("Хлеб", "Хлеба, Хлебу, Хлеба, Хлебом, Хлебе"),
        ("Гвоздь", "Гвоздя, Гвоздю, Гвоздя, Гвоздём, Гвозде"),
        ("Уголёк", "Уголька, Угольку, Уголька, Угольком, Угольке"),
        ("Лёха", "Лёхи, Лёхе, Лёху, Лёхой, Лёхе"),
        ("Серёга", "Серёги, Серёге, Серёгу, Серёгой, Серёге"),
        ("Серега", "Сереги, Сереге, Серегу, Серегой, Сереге"),
        ("Саша", "Саши, Саше, Сашу, Сашей, Саше"),
        ("Пётр", "Петра, Петру, Петра, Петром, Петре"),
        ("Лев", "Льва, Льву, Льва, Львом, Льве"),
        ("Доцент", "Доцента, Доценту, Доцента, Доцентом, Доценте"),
        ("Бургундия", "Бургундии, Бургундии, Бургундию, Бургундией, Бургундии"),
        ("Тень", "Тени, Тени, Тень, Тенью, Тени"),
        ("Рыжий", "Рыжего, Рыжему, Рыжего, Рыжим, Рыжем"),
        ("Добровольцы", "Добровольцев, Добровольцам, Добровольцев, Добровольцами, Добровольцах"),
        ("Белый волк", "Белого волка, Белому волку, Белого волка, Белым волком, Белом волке"),
        ("Старый Боря", "Старого Бори, Старому Боре, Старого Борю, Старым Борей, Старом Боре"),
        ("Дух огня", "Духа огня, Духу огня, Духа огня, Духом огня, Духе огня"),
        (
            "Снежная ведьма",
            "Снежной ведьмы, Снежной ведьме, Снежную ведьму, Снежной ведьмой, Снежной ведьме",
        ),
        (["Аня", "Дима"], "Ани и Димы, Ане и Диме, Аню и Диму, Аней и Димой, Ане и Диме"),
        (place("Орлеан"), "Орлеана, Орлеану, Орлеан, Орлеаном, Орлеане"),
        (place("Невер"), "Невера, Неверу, Невер, Невером, Невере"),
        (place("Бургундия"), "Бургундии, Бургундии, Бургундию, Бургундией, Бургундии"),
    ],
)
def test_a_name_is_declined(name, forms):
    assert said(EVERY_CASE, name) == forms


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Bob",
            "Аня-1",
            "Йети",
            "Анжу",
            "Грымзыч",
            "МЧС",
            "Иван Петров",
            "Полки",
            "{it}",
            "[а|б]",
        ),
        *(["Йети", "Белый волк"], place("Ле-Ман"), place("Иль-де-Франс"), place("Блуа")),
    ],
)
def test_a_doubtful_name_gets_the_neutral_phrasing(name):
    assert said(EVERY_CASE, name) == said("как есть: {it}", name)


def test_a_word_agrees_in_gender_where_that_is_known():
    names = ["Лёха", "Жрица", "Солнце", "Добровольцы", ["Аня"], ["Bob", "Ann"], "Саша", "Йети"]
    assert [said(FELL, name) for name in names] == [
        *("пал", "пала", "пало", "пали", "пала", "пали", "гибель", "гибель")
    ]


def test_a_word_agrees_in_number():
    ones, many = ["Аня", "Йети", "Bob", ["Аня"], 1], ["Добровольцы", "Белые волки", ["А", "Б"], 2]
    ones += [21, "Софья", "Ники", "Проклятие", "Гроза Франции"]
    many += [11, "Львы", ["Гномы"]]
    assert {said("{it:идёт/идут}", one) for one in ones} == {"идёт"}
    assert {said("{it:идёт/идут}", one) for one in many} == {"идут"}


def test_a_noun_may_follow_the_length_of_a_list_alone():
    lands = ["Топи", ["Топи"], ["Топи", "Лес"]]
    assert [said("{it:#земля/земли}", one) for one in lands] == ["земля", "земля", "земли"]


def test_english_agrees_without_the_dictionary(monkeypatch):
    monkeypatch.delattr(grammar, "dictionary")
    assert fill("{it:wins/win}", {"it": "Гвардейцы"}) == "wins"


def test_every_case_and_gender_has_a_neutral_phrasing_to_fall_back_on():
    for _message, forms in translations():
        neutral = CHOICE.sub(lambda choice: choice[1].rpartition("|")[2], forms[0])
        for _text, _field, style, _conversion in Formatter().parse(neutral):
            assert style not in CASES and (style or "").count("/") < 3, forms[0]
