from pathlib import Path

import pytest

from matchwar.core.spelling import declension
from matchwar.core.spelling.declension import is_case_of, opening_sound
from matchwar.core.spelling.folding import sound

CASES = {
    "Хлеб": "Хлеба|Хлебу|хлебом|Хлебе",
    "Серёга": "Серёге|Сереги|Серёгой",
    "Невер": "Невера|Невером",
    "Лев": "Льва|Львом",
    "Пёс": "Пса",
    "Иона": "Ионе",
    "Кузяка": "Кузяки|Кузяку|Кузякой",
    "Грымзыч": "Грымзыча|Грымзычем",
    "Старый Боря": "Старого Борю|Старым Борей",
    "Аня-1": "Ани-1|Аней 1",
    "Ле-Ман": "Ле-Мана",
    "Иль-де-Франс": "Иль-де-Франсом",
    "Бургундия": "Бургундии|Бургундию",
}


@pytest.fixture
def friends(table):
    table.play("""
        player add Аня Серёга
        box add Аня --size 30
        box add Серёга --size 30
        match name Аня-1 Хлеб
        match name Аня-1 Кот
        match name Аня-1 Кота
        match name Серёга-1 Хлеб
        match name Серёга-1 Сухарь
    """)
    return table


@pytest.mark.parametrize("name", CASES)
def test_a_name_is_known_in_its_cases(name):
    for typed in CASES[name].split("|"):
        assert is_case_of(typed, name), typed
        assert sound(name).startswith(opening_sound(typed)), typed


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Хлебв", "Хлеб"), ("Хлебы", "Хлеб"), ("Хлба", "Хлеб"), ("Ани-2", "Аня-1"), ("Анжа", "Анжу")],
)
def test_a_typo_is_no_case(typed, name):
    assert not is_case_of(typed, name)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("player show Серёге", "player show Серёга"),
        ("box show Ани-1", "box show Аня-1"),
        ("check match epithet Сухарём Смелый", "check match epithet Сухарь Смелый"),
        ("check match epithet Ани/Хлеба Смелый", "check match epithet Аня/Хлеб Смелый"),
        ("check place Аня-1 Парижа", "check place Аня-1 F3"),
    ],
)
def test_a_command_takes_a_name_in_another_case(friends, typed, meant):
    answer = friends.ask(typed)
    assert "error" not in answer
    assert answer == friends.ask(meant)


def test_a_case_of_two_names_is_ambiguous(friends):
    error = friends.ask("check match epithet Хлебом Смелый")["error"]
    assert error["code"] == "ambiguous-name"
    assert sorted(error["suggestions"]) == ["Аня/Хлеб", "Серёга/Хлеб"]


def test_the_dictionary_is_asked_only_about_a_near_miss_in_russian(friends, monkeypatch):
    monkeypatch.setattr(declension, "forms", lambda *asked: pytest.fail(f"declined {asked}"))
    assert friends.ask("check match epithet Кота Смелый")["ok"]
    for typed in ("Suharem", "Колокольчика"):
        assert friends.ask(f"check match epithet {typed} Смелый")["error"]["code"] == "unknown-name"


def test_lands_are_known_in_their_cases(friends):
    friends.play("patent give Невера Ане --force\npatent give Бургундию Серёге --duchy --force")
    assert friends.ask("patent give Франции Ане")["error"]["code"] == "is-a-duchy"
    granted = friends.state()
    friends.play("""
        undo --last 2
        patent give Невер Аня --force
        patent give Бургундия Серёга --duchy --force
    """)
    assert friends.state() == granted


def test_a_new_name_is_not_taken_for_a_case_of_an_old_one(friends):
    Path("roster.csv").write_text("name,owner\nБублик,Ани\n", encoding="utf-8")
    friends.play("import roster roster.csv --create")
    friends.play(
        "fix prisoners Аня Серёга 5\nprisoners enlist Аня Серёга --count 1 --into Ани-1 --force"
    )
    assert ("Ани",) in friends.sql("SELECT name FROM players")
    assert ("Ани-1",) in friends.sql("SELECT name FROM boxes")


def test_cards_and_units_are_known_in_their_cases_unless_a_level_makes_them_new(friends):
    friends.play("""
        cards start Аня Серёга
        cards deal Ане Холм:5 Ферма:5
        cards deal Серёге Равнина:5 Ледник:5
        cards attack Равнину
        cards field Аня Волк:2
        cards field Аня Волка
        cards fix unit Волка-2 --add-effect poisoned
        cards lost Аня Волка-2
        cards field Серёга Волка:3
    """)
    assert friends.ask("cards show")["battle"]["field"] == {"Аня": ["Волк"], "Серёга": ["Волка"]}
