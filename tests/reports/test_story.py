"""The players' own story goes in as it is told, with its years, and overrules nothing."""

from tests.driver import ROOT, Table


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
