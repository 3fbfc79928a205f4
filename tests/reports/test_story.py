"""The players' own story goes in as it is told, with its years, and overrules nothing."""

from tests.driver import ROOT, Table
from tests.playing import assert_rebuilds


def test_the_story_needs_no_force():
    table = Table.start("story.db", map_file=None)
    table.play((ROOT / "examples" / "story.txt").read_text(encoding="utf-8"))
    entries = table.ask("log")["entries"]
    assert not any(entry["forced"] for entry in entries)
    assert {entry["at"][:4] for entry in entries} >= {"2003", "2005", "2006", "2007"}
    count = table.say("kills След")
    assert all(part in count for part in ("Count of Nevers", "June 2005", "Fallen to Мистраль"))
    assert table.ask("kills Хлеб")["epithet"] == "Щедрый"
    table.play("player retire Lorraine")
    assert [side["lord"] for side in table.ask("standings")["sides"]] == [
        "Anjou",
        "Burgundy",
        "Provence",
    ]


def test_the_story_is_told_with_no_box_on_the_map():
    table = Table.start("story.db", map_file=None)
    table.play((ROOT / "examples" / "no-map.txt").read_text(encoding="utf-8"))
    assert not any(entry["forced"] for entry in table.ask("log")["entries"])
    assert table.sql("SELECT name FROM boxes WHERE position IS NOT NULL") == []
    assert table.ask("status")["king"] == "Хлеб I"
    assert "Brittany captures Paris and Reims." in table.ask("recap")["lines"]
    chronicle = table.run("export html -").out
    for told in (
        "Brittany storms Paris, without which there is no crown. Lorraine defends. In 6 skirmishes",
        "The citadel falls.",
        "Provence storms Nevers, which Burgundy defends. In 4 skirmishes",
        "Provence captures Nevers.",
        "Anjou lifts the siege.",
    ):
        assert told in chronicle
    assert "Every condition" not in table.say("goals Brittany")
    assert_rebuilds(table)
