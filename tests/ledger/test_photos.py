"""Pictures in the campaign file, in its backups and beside its journal."""

import re
import shutil
from pathlib import Path

import pytest

from matchwar import Campaign
from matchwar.clerk.lines import read_line
from matchwar.ledger import auto_backup as auto_backup
from matchwar.reports.campaign.photos import photos_by_evening
from matchwar.war.map.map_picture import map_picture
from tests.driver import MARCH, ROOT, Table
from tests.files.pictures import flag, saved


@pytest.fixture
def album(armies):
    """Entries 6 to 8 have pictures, and photo 1 has been undone."""
    for name in ("red", "green", "gold", "tan"):
        Path(f"{name}.jpg").write_bytes(saved(flag(colour=name)))
    shutil.copy(MARCH, ".")
    armies.play("""
        map set march.toml --picture tan.jpg
        photo add red.jpg
        undo
        photo add green.jpg gold.jpg green.jpg --about Bread --caption "It's <b>him</b>"
    """)
    return armies


def pictures(table):
    return dict(table.sql("SELECT id, jpeg FROM pictures"))


def sheet(table):
    with Campaign(table.path) as campaign, campaign.reading() as world:
        return map_picture(world)


def test_each_picture_is_stored_once_and_in_no_other_table(album):
    assert len(pictures(album)) == 4
    assert album.path.read_bytes().count(b"JFIF") == 4
    album.play("export json all.json\nexport csv tables")
    assert "JFIF" not in Path("all.json").read_text(encoding="utf-8")
    assert {"photos.csv", "pictures.csv"} & {p.name for p in Path("tables").iterdir()} == {
        "photos.csv"
    }


def test_the_maps_picture_stays_while_the_grid_keeps_its_size(album):
    first = sheet(album)
    album.play("map set march.toml")
    assert sheet(album) == first is not None
    album.play("amend 6 --picture red.jpg")
    assert sheet(album) not in (first, None)
    shutil.copy(ROOT / "matchwar" / "data" / "france.toml", ".")
    assert "The map's picture would be lost." in album.say("map set france.toml")
    assert sheet(album) is not None
    album.play("map set france.toml --force")
    assert sheet(album) is None
    album.play("undo --last 2")
    assert sheet(album) == first


def test_the_maps_picture_can_be_removed(album):
    first = sheet(album)
    both = album.ask("map set march.toml --no-picture --picture red.jpg")
    assert both["error"]["code"] == "options-clash"
    assert "no longer has a picture" in album.play("map set march.toml --no-picture")
    assert sheet(album) is None
    album.play("undo")
    assert sheet(album) == first


def test_a_journal_replays_byte_for_byte_from_another_folder(album):
    Path("out").mkdir()
    album.play("export journal out/journal.txt")
    shutil.move("out", "moved")
    for original in Path().glob("*.jpg"):
        original.unlink()
    copy = Table.start("copy.db")
    assert copy.run("run moved/journal.txt").status == 0
    assert copy.state() == album.state()
    assert [photo["number"] for photo in copy.ask("photo list")["photos"]] == [2, 3, 4]
    exported = {p.stem: p.read_bytes() for p in Path("moved/matchwar-pictures").iterdir()}
    assert len(exported) == 3
    assert pictures(copy) == exported
    assert exported.items() < pictures(album).items()


@pytest.mark.parametrize("code", ["missing-picture", "altered-picture"])
def test_a_journal_without_its_picture_saves_nothing(album, code):
    album.play("export journal journal.txt")
    path = Path("matchwar-pictures", f"{sheet(album)}.jpg")
    path.unlink() if code == "missing-picture" else path.write_bytes(saved(flag()))
    copy = Table.start("copy.db")
    error = copy.ask("run journal.txt")["error"]
    assert error["code"] == code
    assert path.name in error["message"]
    assert copy.ask("log")["entries"] == []


def test_standard_output_gets_the_journal_and_a_warning(album):
    exported = album.run("export journal")
    assert "photo add" in exported.out
    assert "left out" in exported.err
    assert not Path("matchwar-pictures").exists()


def test_windows_paths_keep_their_backslashes():
    assert read_line(r"photo add C:\pics\a.jpg pics\b.jpg").words[2:] == [
        r"C:\pics\a.jpg",
        r"pics\b.jpg",
    ]


@pytest.mark.parametrize(
    "harm", ["DELETE FROM pictures", "UPDATE pictures SET jpeg = substr(jpeg, 2)"]
)
def test_verify_names_lost_pictures_and_repair_finds_them_in_a_backup(album, harm):
    album.play("erase 6")
    assert album.ask("backup")["ok"]
    album.sql(harm)
    for command in ("verify", "photo save 2 out.jpg", "export journal journal.txt"):
        error = album.ask(command)["error"]
        assert (error["code"], re.findall(r"#\d+", error["message"])) == ("lost-pictures", ["#8"])
    assert album.ask("verify --repair")["repaired"] == 2
    assert album.ask("verify")["ok"]


def test_adding_the_same_file_mends_a_picture_that_no_backup_has(album):
    album.sql("UPDATE pictures SET jpeg = 'spoilt'")
    assert album.ask("verify --repair")["error"]["code"] == "lost-pictures"
    album.play("photo add tan.jpg green.jpg gold.jpg\nverify")


def test_a_large_campaign_gets_its_daily_backup_after_the_entry(album, monkeypatch):
    monkeypatch.setattr(auto_backup, "MOST_BYTES_AHEAD", 0)
    shutil.rmtree(folder := Path("campaign.db.backups"))
    album.play("note first")
    (daily,) = map(Table, folder.glob("*-daily.db"))
    assert daily.ask("log")["entries"][-1]["command"] == "note first"
    restored = Table("restored.db")
    assert restored.ask(f"restore '{daily.path}'")["lost_pictures"] == []
    assert pictures(restored) == pictures(album)


def test_a_photograph_joins_an_evening_and_makes_none(album):
    album.play("""
        photo add red.jpg --when 2006-01-01
        skirmish Ann Bob 3:2 --when "2007-06-09 20:00"
        photo add red.jpg --when "2007-06-10 11:00"
        skirmish Ann Bob 3:2
    """)
    with Campaign(album.path) as campaign:
        found = photos_by_evening(campaign)
    numbers = {evening: [photo["number"] for photo in held] for evening, held in found.items()}
    assert numbers == {0: [5], 1: [6], 2: [2, 3, 4]}


def test_the_chronicle_holds_each_picture_once_and_shows_it_wherever_it_belongs(album):
    album.play("skirmish Ann Bob 3:2\nexport html page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    assert page.count("data:image/jpeg") == 3
    assert f'href="#picture-{sheet(album)}"' in page
    for opening in ('class="evening"', 'id="hero-1"'):
        part = page.partition(opening)[2].partition("</details>")[0]
        assert part.count('href="#picture-') == part.count("&lt;b&gt;him") == 3


def test_the_backups_share_one_copy_of_each_picture_and_each_restores_with_all(album):
    for number in range(12):
        album.run("table", stdin=f"note {number}")
    album.ask("backup")
    files = [path for path in Path("campaign.db.backups").rglob("*") if path.is_file()]
    assert sum(path.read_bytes().count(b"JFIF") for path in files) == 4
    whole = pictures(album)
    for backup in Path("campaign.db.backups").glob("*-[em]*.db"):
        album.path.unlink()
        assert album.ask(f"restore '{backup}'")["lost_pictures"] == []
        assert pictures(album) == whole


def test_a_named_backup_is_one_whole_file(album):
    album.ask("backup whole.db")
    assert pictures(Table("whole.db")) == pictures(album)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_backup_carried_off_alone_restores_and_says_what_it_lacks(album, language):
    Path("stick").mkdir()
    shutil.copy(album.ask("backup")["file"], "stick/alone.db")
    elsewhere = Table("elsewhere.db")
    answer = elsewhere.run(f"--lang {language} restore stick/alone.db")
    assert (answer.status, re.findall(r"#\d+", answer.out)) == (0, ["#6", "#8"])
    assert elsewhere.state() == album.state()

    shutil.copytree("campaign.db.backups/pictures", "elsewhere.db.backups/pictures")
    assert elsewhere.ask("verify --repair")["repaired"] == 3
    assert album.ask("restore stick/alone.db")["lost_pictures"] == []


def test_a_sound_picture_outlives_every_backup_that_was_made_while_it_was_sound(album):
    album.run("table", stdin="note sound")
    whole = pictures(album)
    album.sql("UPDATE pictures SET jpeg = 'spoilt'")
    for number in range(11):
        album.run("table", stdin=f"note {number}")
    album.play("undo --last 13\nredo --last 13")
    assert album.ask("verify --repair")["ok"]
    assert pictures(album).items() >= {sheet(album): whole[sheet(album)]}.items()


def test_a_damaged_picture_on_the_shelf_is_mended_by_the_next_backup(album):
    album.ask("backup")
    shelved = Path("campaign.db.backups/pictures", f"{sheet(album)}.jpg")
    shelved.write_bytes(b"spoilt")
    album.ask("backup")
    assert shelved.read_bytes() == pictures(album)[sheet(album)]


def test_an_old_whole_backup_leaves_its_pictures_as_it_makes_way(album):
    album.ask("backup campaign.db.backups/2020-01-01-120000-000000-evening.db")
    album.sql("DELETE FROM pictures")
    for number in range(10):
        album.run("table", stdin=f"note {number}")
    assert not list(Path("campaign.db.backups").glob("2020-*"))
    assert album.ask("verify --repair")["repaired"] == 3


def test_only_a_files_name_is_kept(album):
    Path("Secret folder").mkdir()
    for file in ("red.jpg", "march.toml"):
        shutil.copy(file, "Secret folder")
    here = Path("Secret folder").absolute()
    Path(here, "roster.csv").write_text("name,owner\nRusk,Ann\n")
    assert album.ask(f"photo add '{here / 'red.jpg'}'")["command"] == "photo add red.jpg"
    assert album.ask(f"map set '{here / 'march.toml'}' --picture '{here / 'red.jpg'}'")["ok"]
    assert album.ask(f"import roster '{here / 'roster.csv'}'")["ok"]
    album.play("amend 9 --caption Red\nverify")
    assert b"Secret" not in album.path.read_bytes()
