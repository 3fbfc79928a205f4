"""What is remembered of places and of heroes."""

import pytest

HISTORY = """
    player add Ann Bob
    patent give Nevers Bob
    box add Ann --at B2
    box add Bob --at D2
    match add Ann-1 Bread
    move Ann-1 C2
    skirmish Ann-1 Bob-1 2:3
    fix title Bread Nevers
    note @1
    player rename Bob Rob --note @1
    box add Ann --at A1:citadel
"""


@pytest.mark.parametrize(
    ("name", "entries"),
    [
        ("Nevers", [2, 4, 6, 7, 8]),
        ("Невере", [2, 4, 6, 7, 8]),
        ("D2", [2, 4, 7]),
        ("B2", [3, 6]),
        ("Angers", [11]),
        ("Maine", []),
        ("Bread", [5, 8]),
        ("@1", [5, 8]),
    ],
)
def test_the_log_tells_the_history_of_a_place_or_a_hero(table, name, entries):
    table.play(HISTORY)
    assert [line["entry"] for line in table.ask(f"log --about {name}")["entries"]] == entries


def test_a_misspelt_place_is_suggested(table):
    assert "Nevers" in table.say("log --about Nervers")


def test_a_dead_count_is_remembered_as_one(armies):
    armies.play("fix title Bread Nevers\nduel Crumb Bread\nfix title Crumb Nevers")
    assert armies.ask("kills Bread")["titles"] == []
    assert "Count of Nevers." in armies.say("kills Bread").splitlines()[1]
    assert "Bread, Count of Nevers" in armies.say("kills")


def test_an_epithet_replaces_one_that_ends_the_name(armies):
    armies.play("match add Ann 'Хлеб I Бретонский'")
    refused = armies.ask("match epithet Хлеб Щедрый --instead Скупой")
    assert refused["error"]["code"] == "no-such-epithet"
    armies.play("match epithet Хлеб Щедрый --instead бретонский")
    assert armies.say("kills Хлеб").startswith("Хлеб I Щедрый (")
    armies.play("match epithet Хлеб Старый --instead Щедрый")
    assert armies.say("kills Хлеб").startswith("Хлеб I Старый (")


def test_the_chronicle_tells_who_came_and_went(armies, tmp_path):
    armies.play("""
        player add Vic
        fix prisoners Vic Bob 2
        prisoners hand Vic Bob --to Ann
        player retire Vic
        player return Vic
    """)
    page = tmp_path / "chronicle.html"
    armies.play(f"export html '{page.as_posix()}'")
    told = page.read_text(encoding="utf-8")
    for sentence in ("Vic hands Ann 2 prisoners of Bob.", "Vic retires", "Vic returns"):
        assert sentence in told
