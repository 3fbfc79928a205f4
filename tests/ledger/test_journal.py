"""The journal, scripts and exports."""

import json
from pathlib import Path

from tests.driver import ROOT, Table, matchwar


def test_numbers_are_never_given_twice(armies):
    armies.play("match add Ann Crust\nundo")
    assert armies.ask("match add Ann Rusk")["entry"] == 7
    assert armies.ask("kills Rusk")["number"] == 4
    everything = armies.ask("log --all")["entries"]
    assert [(e["entry"], e["erased"]) for e in everything[-2:]] == [(6, True), (7, False)]


def test_the_journal_keeps_notes_dates_and_overruled_rules(armies):
    armies.play(
        "fix match Crumb --captor Ann\nduel crumb bread --force --note dare --when 2007-06-09"
    )
    last = armies.ask("log")["entries"][-1]
    assert (last["at"], last["note"]) == ("2007-06-09T00:00:00", "dare")
    assert (last["forced"], last["overruled"]) == (True, ["convention.fight"])
    assert last["command"].startswith("duel Crumb Bread")
    assert [e["entry"] for e in armies.ask("log --about Bread")["entries"]] == [4, 7]


def test_a_script_is_saved_whole_or_not_at_all(armies):
    before = armies.state()
    failed = armies.run("--json run -", stdin="duel Bread Crumb\n\n# a comment\nduel Bread Crumb\n")
    (answer,) = failed.answers
    assert (failed.status, answer["line"]) == (1, 4)
    assert armies.state() == before


def test_each_line_of_a_script_is_an_undo_step(armies):
    armies.play("duel Bread Bob-1  # one\nduel Bread Bob-1")
    armies.play("undo")
    assert armies.ask("kills Bread")["kills"] == 7


def test_keep_going_exits_with_the_worst_status(armies):
    done = armies.run("--json run --keep-going -", stdin="duel Bread Bread\nkills O'Neil\nnote x")
    assert (done.status, [answer["ok"] for answer in done.answers]) == (2, [False, False, True])


def test_an_exported_journal_survives_renaming_and_undo(armies):
    armies.play(
        "duel Bread Crumb\nmatch add Bob Ash\nundo\nmatch rename Bread Loaf\nmatch add Bob Rusk"
    )
    armies.play("export journal journal.txt")
    copy = Table.start("copy.db", map_file=None)
    assert copy.run("run journal.txt").status == 0
    assert copy.state() == armies.state()
    assert copy.ask("log") == armies.ask("log")
    assert copy.ask("run journal.txt")["error"]["code"] == "number-taken"


def test_json_export_has_every_table(armies):
    armies.play("export json all.json")
    exported = json.loads(Path("all.json").read_text(encoding="utf-8"))
    assert [hero["name"] for hero in exported["heroes"]] == ["Bread", "Crumb"]
    assert len(exported["journal"]) == 5


def test_no_export_overwrites_the_campaign(armies):
    for kind in ("json", "journal"):
        assert armies.ask(f"export {kind} {armies.path.name}")["error"]["code"] == "would-overwrite"
    assert armies.ask("verify")["ok"]


def test_every_example_script_runs(tmp_path):
    scripts = sorted((ROOT / "examples").glob("*.txt"))
    assert scripts
    for script in scripts:
        table = Table.start(tmp_path / f"{script.stem}.db", map_file=None)
        done = matchwar("--db", table.path, "run", script)
        assert done.status == 0, done.text


def test_the_demo_can_be_run_twice_and_touches_nothing_else(tmp_path):
    for language in ("en", "ru"):
        shown = matchwar("demo", "--lang", language)
        assert shown.status == 0
        assert "След" in shown.out
        assert "match.dead" in shown.out
    assert [path.name for path in tmp_path.iterdir()] == ["matchwar-demo.db"]


def test_a_demo_that_has_been_played_on_is_kept(tmp_path):
    matchwar("demo")
    demo = Table("matchwar-demo.db")
    demo.play("note 'Our real evening'")
    (answer,) = matchwar("demo", "--json").answers
    assert "Our real evening" not in demo.say("log")
    assert "Our real evening" in Table(answer["kept"]).say("log")


def test_a_script_takes_whole_numbers_as_a_spreadsheet_writes_them(table):
    table.play("player add Ann\nbox add Ann --size 7.0\nmatch add Ann-1 Bread:7,0")
    assert (table.ask("box show Ann-1")["unnamed"], table.ask("kills Bread")["kills"]) == (7, 7)
    assert table.ask("box add Ann --size 1.000")["error"]["code"] == "bad-number"


def test_a_garbled_date_does_not_stop_the_log(armies):
    armies.sql("UPDATE journal SET at = 'garbled' WHERE number = 2")
    assert "garbled\n  #2" in armies.say("log")


def test_an_empty_script_says_so(table):
    Path("empty.txt").write_text("# nothing yet")
    assert table.run("run empty.txt") == (0, "empty.txt has no commands.\n", "")
