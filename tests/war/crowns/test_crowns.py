"""The crown, and the story of Nevers, beyond the rule cases."""

import re

from tests.driver import ROOT, Table, matchwar

PRETENDER = "take Ann Paris\nplace Ann-1 Reims\n"


def test_a_check_gives_every_condition_with_its_fact(armies):
    armies.play("take Ann Paris\ntake Bob Reims\nplace Ann-1 C4")
    assert [line.split("  [")[0] for line in armies.say("check crown Bread").splitlines()[:5]] == [
        "Not legal.",
        "  yes  Ann holds F3 (Paris).",
        "  no   Bob holds H3 (Reims). Record its capture: `take Ann H3`.",
        "  no   Bread is in Ann-1 at C4, not H3 (Reims).",
        "  yes  Bread is free.",
    ]


def test_the_entry_that_breaks_or_completes_a_coronation_says_so(armies):
    armies.play(PRETENDER + "round start --beer 1\nturn\ncrown Bread\nturn")
    assert "broken off (crown.paris)" in armies.say("check take Bob Paris")
    assert "Bread is crowned King of France!" in armies.say("turn")


def test_an_overruled_condition_does_not_break_the_coronation(armies):
    armies.play("take Ann Paris\ncrown Bread --force\ntake Bob Reims")
    assert armies.ask("status")["coronations"] == ["Bread"]


def test_the_story_of_nevers_needs_no_force_and_is_told_whole():
    story = (ROOT / "examples" / "nevers.txt").read_text(encoding="utf-8")
    assert "--force" not in story
    assert "\nfix" not in story
    france = Table.start("france.db", map_file=None)
    france.play(story)
    assert france.ask("status")["king"] == "Хлеб I"
    assert france.ask("patent show Nevers")["holder"] == "Provence"
    turning_points = ["champion", "titled", "captured", "volunteered", "fell"]
    life = france.ask("kills След")["life"]
    assert [deed["kind"] for deed in life if deed["kind"] in turning_points] == turning_points
    assert "Falls to Мистраль (Provence) in a skirmish at P12 (Nevers)" in france.say("kills След")
    assert "Получает титул: граф Невера" in france.say("kills След --lang ru")


def test_the_russian_demo_has_russian_names():
    shown = matchwar("demo", "--lang", "ru").out
    assert "След (Бургундия): 11 побед." in shown
    assert "Анжу-1 отступает" in shown
    assert set(re.findall("[A-Z][a-z]+", shown)) == set()
