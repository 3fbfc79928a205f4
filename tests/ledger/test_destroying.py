"""A destroyed photograph is nowhere, and nothing brings it back."""

import shutil
import stat
from contextlib import closing
from pathlib import Path

import pytest

from matchwar import Campaign
from matchwar.clerk import Caller, Clerk
from matchwar.clerk.caller import PROMPT, SCRIPT
from matchwar.ledger import auto_backup as auto_backup
from matchwar.ledger import snapshots
from tests.driver import MARCH, Table
from tests.files.pictures import grainy
from tests.ledger.test_format import assert_replays
from tests.released import HERE
from tests.terminal import Terminal

CAPTION = 'Ann\'s "Blunder" at midnight'


@pytest.fixture
def regret(armies):
    """Photo 2, in entry 7, has been amended, undone and backed up in every way."""
    for seed, name in enumerate(("good", "Shameful", "other")):
        Path(f"{name}.jpg").write_bytes(grainy(seed, (200, 150)))
    armies.play("photo add good.jpg --caption Fine")
    with Clerk(armies.path) as clerk:
        words = ["photo", "add", "Shameful.jpg", "--caption", CAPTION, "--about", "Bread"]
        assert clerk.answer(Caller(may=SCRIPT), words, "upload").data["photos"] == [2]
        assert clerk.answer(Caller(), "amend 7 --caption 'A Blunder'", "amend").data["ok"]
        assert clerk.answer(Caller(), "undo", "undo").data["ok"]
    armies.play("note later\nerase 7\nundo\nphoto save 2 shown.jpg")
    armies.run("table", stdin="note evening")
    for command in ("backup", "backup outside.db", "restore outside.db", "verify --repair"):
        assert armies.ask(command)["ok"]
    return armies


def traces(table):
    """The campaign's files that hold the picture, its name or either caption."""
    jpeg = Path("shown.jpg").read_bytes()
    secrets = (b"Blunder", b"Shameful", jpeg[700:740], jpeg[-50:-10])
    files = [table.path, *Path(f"{table.path}.backups").rglob("*.*")]
    return [file.name for file in files if any(map(file.read_bytes().__contains__, secrets))]


def numbers(table):
    return [photo["number"] for photo in table.ask("photo list")["photos"]]


@pytest.mark.parametrize("before", ["status", "erase 7", "amend 7 note instead", "photo remove 2"])
def test_it_leaves_no_trace_and_the_history_still_works(regret, before):
    assert regret.ask(before)["ok"]
    assert len(traces(regret)) > 4
    assert regret.ask("photo destroy 2 --yes")["ok"]
    assert (traces(regret), numbers(regret)) == ([], [1])
    assert regret.ask("photo save 2 out.jpg")["error"]["code"] == "unknown-photo"
    regret.play("undo --last 6\nverify\nredo --last 6\ninsert 2 note first")
    assert (traces(regret), numbers(regret)) == ([], [1])
    assert_replays(regret)
    for backup in sorted(Path("campaign.db.backups").glob("*.db")):
        assert Table("tried.db").ask(f"restore '{backup}'")["lost_pictures"] == []
        assert Table("tried.db").ask("verify")["ok"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_it_is_not_done_unasked(regret, language):
    answer = regret.run(f"--lang {language} photo destroy 2")
    assert answer.status == 2
    assert "Shameful.jpg" in answer.err
    assert {"en": "--yes", "ru": "--да"}[language] in answer.err
    assert regret.run("run -", stdin="photo destroy 2 --yes").status == 2
    with Clerk(regret.path) as clerk:
        assert clerk.answer(Caller(), "photo destroy 2 --yes").problem.code == "not-here"
    assert regret.ask("photo destroy 9 --yes")["error"]["code"] == "unknown-photo"
    assert numbers(regret) == [1, 2]


def test_a_terminal_asks(regret):
    terminal = Terminal(regret.path)
    for answer, left in (("", [1, 2]), ("да", [1])):
        terminal.enter("photo destroy 2", until="[y/N]")
        terminal.enter(answer)
        assert numbers(regret) == left
    terminal.leave()


@pytest.mark.parametrize("loss", [lambda _path: None, Path.unlink, lambda p: p.write_text("x")])
def test_restoring_a_copy_from_before_does_not_bring_it_back(regret, loss):
    regret.ask("photo destroy 2 --yes")
    loss(regret.path)
    assert regret.ask("restore outside.db")["lost_pictures"] == []
    assert (traces(regret), numbers(regret)) == ([], [1])
    assert regret.ask("verify")["ok"]


def test_a_repair_destroys_it_again_in_an_old_file_that_was_copied_over(regret):
    regret.ask("photo destroy 2 --yes")
    shutil.copyfile("outside.db", regret.path)
    assert regret.ask("verify --repair")["ok"]
    assert (traces(regret), numbers(regret)) == ([], [1])


def test_another_copys_photograph_of_the_same_number_is_spared(regret):
    other = Table.start("other.db")
    other.play("photo add good.jpg other.jpg")
    regret.ask("photo destroy 2 --yes")
    regret.ask("restore other.db")
    assert numbers(regret) == [1, 2]


def test_a_backup_that_was_under_way_elsewhere_does_not_bring_it_back(regret, monkeypatch):
    with closing(snapshots.taken(regret.path)) as early, Campaign(regret.path) as campaign:
        regret.ask("photo destroy 2 --yes")
        monkeypatch.setattr(auto_backup.snapshots, "taken", lambda _path: early)
        campaign.back_up_now()
    assert traces(regret) == []


def test_what_another_photograph_shares_stays_until_that_one_goes_too(regret):
    assert regret.ask("photo add other.jpg Shameful.jpg --caption=-Blunder")["photos"] == [3, 4]
    assert regret.ask("photo destroy 2 --yes")["same_picture"] == [4]
    regret.play("photo save 4 again.jpg")
    assert Path("again.jpg").read_bytes() == Path("shown.jpg").read_bytes()
    assert regret.ask("photo destroy 4 --yes")["same_caption"] == [3]
    regret.play("amend 10 --about Crumb")
    assert regret.ask("photo list --about Crumb")["photos"][0]["caption"] == "-Blunder"
    assert_replays(regret)
    regret.ask("photo destroy 3 --yes")
    assert (traces(regret), numbers(regret)) == ([], [1])


def test_one_that_was_removed_from_among_others_is_destroyed_and_they_stay(regret):
    assert regret.ask("photo add good.jpg Shameful.jpg other.jpg")["photos"] == [3, 4, 5]
    regret.play("photo remove 4")
    for number in (2, 4):
        assert regret.ask(f"photo destroy {number} --yes")["ok"]
    assert (traces(regret), numbers(regret)) == ([], [1, 3, 5])
    regret.play("undo\nphoto remove 3")
    assert (traces(regret), numbers(regret)) == ([], [1, 5])
    assert_replays(regret)


def test_the_maps_picture_stays(regret):
    assert regret.ask(f"map set '{MARCH}' --picture Shameful.jpg")["ok"]
    assert "map" in regret.say("photo destroy 2 --yes")
    assert regret.ask("verify")["ok"]


def test_an_upload_that_is_sent_again_adds_nothing(regret):
    regret.ask("photo destroy 2 --yes")
    with Clerk(regret.path) as clerk:
        again = clerk.answer(Caller(may=PROMPT), "photo add Shameful.jpg", "upload")
    assert (again.data["entry"], numbers(regret)) == (7, [1])


@pytest.mark.parametrize("entry", [3, 7])
def test_a_damaged_row_is_not_resealed(regret, entry):
    regret.sql(f"UPDATE journal SET overruled = '[ ]' WHERE number = {entry}")
    assert regret.ask("photo destroy 2 --yes")["ok"]
    assert traces(regret) == []
    assert f"#{entry}." in regret.say("verify")


def test_a_backup_that_resists_is_named_and_the_command_can_be_given_again(regret):
    broken = Path("campaign.db.backups/2020-01-01-120000-000000-before-restore.damaged")
    broken.write_bytes(b"spoilt" + Path("outside.db").read_bytes())
    answer = regret.run("photo destroy 2 --yes")
    assert (answer.status, traces(regret)) == (3, [broken.name])
    assert broken.name in answer.err
    broken.unlink()
    assert regret.ask("photo destroy 2 --yes")["ok"]


def test_it_reaches_a_released_campaign_and_its_old_backups():
    old = Table(shutil.copyfile(HERE / "format-2.db", "old.db"))
    assert old.ask("photo destroy 1 --yes")["ok"]
    (backup,) = Path("old.db.backups").glob("*-format-2.db")
    assert b"A duel" not in old.path.read_bytes() + backup.read_bytes()
    assert old.ask(f"restore '{backup}'")["ok"]
    assert_replays(old)


def test_a_read_only_campaign_keeps_it(regret):
    regret.path.chmod(stat.S_IREAD)
    assert regret.ask("photo destroy 2 --yes")["error"]["code"] == "read-only"
    assert numbers(regret) == [1, 2]
