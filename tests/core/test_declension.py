import pytest

from matchwar.core import declension
from matchwar.core.declension import is_case_of, opening_sound
from matchwar.core.folding import sound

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
        match name Аня-1 Хлеб Саша Сашо Кот Кота
        match name Серёга-1 Хлеб Сухарь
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
        ("match show Сухарём", "match show Сухарь"),
        ("match show Ани/Хлеба", "match show Аня/Хлеб"),
        ("check place Аня-1 Парижа", "check place Аня-1 F3"),
    ],
)
def test_a_command_takes_a_name_in_another_case(friends, typed, meant):
    answer = friends.ask(typed)
    assert "error" not in answer
    assert answer == friends.ask(meant)


def test_a_case_of_two_names_is_ambiguous(friends):
    error = friends.ask("match show Хлебом")["error"]
    assert error["code"] == "ambiguous-name"
    assert sorted(error["suggestions"]) == ["Аня/Хлеб", "Серёга/Хлеб"]


def test_the_dictionary_is_asked_only_about_a_near_miss_in_russian(friends, monkeypatch):
    monkeypatch.setattr(declension, "forms", lambda *asked: pytest.fail(f"declined {asked}"))
    assert friends.ask("match show Кота")["ok"]
    for typed in ("Suharem", "Колокольчика"):
        assert friends.ask(f"match show {typed}")["error"]["code"] == "unknown-name"
