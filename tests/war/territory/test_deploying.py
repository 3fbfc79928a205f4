"""A deployment's answer, and its life in the journal."""

from tests.driver import Table


def test_fifteen_boxes_are_told_in_two_lines(table):
    table.play("player add Ann")
    assert table.say("deploy Ann A1=2 A2=2 A3=2 C1=2 C2=2 C3=2 F1=2 F2").splitlines() == [
        "#2 Ann deploys 15 boxes: A1 (Angers), A2, A3, C1, C2, C3, F1, F2.",
        "    New and uncounted: Ann-1 to Ann-15.",
    ]


def test_a_lifted_hero_is_not_forgotten(armies):
    armies.play("place Ann-1 C3")
    assert "`place Ann-1 CELL`" in armies.say("deploy Ann D3 --afresh")


def test_the_log_finds_a_deployment_by_its_box(table):
    table.play("player add Ann\ndeploy Ann с3=2 Невер")
    assert "deploy Ann C3=2 D2" in table.say("log --about Ann-3")


def test_an_exported_journal_deploys_the_same_boxes(table, tmp_path):
    table.play(
        "player add Ann\ndeploy Ann C3=2\ninsert 2 box add Ann\ndeploy Ann A1=2 B1=2 --afresh"
    )
    table.play("export journal journal.txt")
    copy = Table.start(tmp_path / "copy.db")
    assert copy.run("run journal.txt").status == 0
    assert copy.state() == table.state()
