"""Starting with `play`, and all that its host's page does, as forms sent to a real server."""

import os
import re
import shutil
import socket
import struct
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image

from tests.driver import Table, matchwar
from tests.web.hosting import Played, file_behind, standing


@pytest.fixture
def played(armies):
    with Played(armies.path) as running:
        running.page()
        yield running


def own_campaigns():
    return sorted(one.name for one in (Path.home() / "matchwar").glob("*.db"))


def test_the_first_evening_needs_only_a_name_and_the_second_nothing(monkeypatch):
    with Played() as played:
        nothing = dict.fromkeys(("url", "watch_url", "key", "watch_key", "campaign"))
        assert played.links == nothing | {
            key: played.links[key] for key in ("ok", "port", "host_url")
        }
        assert "No campaign is open" in played.client().get("/").text
        assert "Name your campaign" in played.page()
        assert "Scan the code" in played.do("new", name="Война <b>за</b> пиво?")
        played.send("player add Ann Bob")
        assert played.send("skirmish Ann Bob 3:2").json()["ok"]
        first, key = played.links, played.http.headers["Authorization"]
        assert "everything is saved" in played.do("stop")
        assert played.process.wait(60) == 0
    assert (own_campaigns(), list(Path().iterdir())) == (["Война b за b пиво.db"], [])

    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    for words in (["log"], []):
        assert "Война b за b пиво.db" in matchwar(*words).text
    with played:
        played.start()
        assert (played.links["port"], f"Bearer {played.links['key']}") == (first["port"], key)
        assert played.links["host_url"] != first["host_url"]
        assert played.logged()[-1].startswith("skirmish Ann Bob 3:2")


def test_a_second_start_opens_the_page_of_the_first_and_may_ask_for_another_campaign(played):
    with patch("webbrowser.open") as opened:
        again = matchwar("--json", "play", "--host", "127.0.0.1")
    assert (again.status, again.answers) == (0, [{"ok": True, **played.links}])
    opened.assert_called_once_with(played.links["host_url"])

    Table.start("other.db").play("player add Cid")
    (moved,) = matchwar("--json", "play", "other.db", "--no-browser", "--host", "127.0.0.1").answers
    assert moved["campaign"] != played.links["campaign"]
    assert (moved["url"], played.logged()) == (played.links["url"], ["player add Cid"])
    late = played.send("note for the old one", campaign=played.links["campaign"])
    assert late.json()["error"]["code"] == "other-campaign"
    played.do("open", file_behind(played.page(), "campaign"))
    assert played.logged()[0] == "player add Ann Bob"


def test_a_file_that_is_no_campaign_is_refused_before_anything_is_served():
    Path("notes.db").write_text("beer")
    for name, code in (("notes.db", "not-a-campaign"), ("gone.db", "no-campaign")):
        (answer,) = matchwar("--json", "play", name, "--no-browser", "--host", "127.0.0.1").answers
        assert answer["error"]["code"] == code


def test_only_the_laptops_own_browser_gets_the_hosts_page(played):
    key = played.links["host_url"].partition("key=")[2]
    for stranger in (played.client(), played.http, played.client(played.links["watch_key"])):
        for route in ("/host", "/host/room", "/host/download/campaign"):
            refused = stranger.get(route)
            assert (refused.status_code, played.links["key"] in refused.text) == (401, False)
        assert stranger.post("/host/do/stop").status_code == 401
    assert played.client(key).get("/host").status_code == 200
    assert played.client(key).get("/host", headers={"host": "laptop.test"}).status_code == 404
    assert played.client(key).get("/").status_code == 401
    elsewhere = played.host.post("/host/do/stop", headers={"origin": "http://laptop.test"})
    assert elsewhere.json()["error"]["code"] == "other-site"
    assert "no such page" in played.do("open", str(Path("campaign.db").resolve()))


def test_a_name_that_cannot_be_used_is_told_and_one_that_windows_keeps_is_changed():
    with Played() as played:
        assert "needs a name" in played.do("new", name=" /?. ")
        played.do("new", name="Nul")
        played.do("new", name="../Ёлка")
        assert "already" in played.do("new", name="ёлка")
        played.host.headers["accept-language"] = "ru"
        assert "<h1>Пример</h1>" in played.do("example")
        assert len(played.logged()) > 50
    assert own_campaigns() == ["_Nul.db", "Ёлка.db", "Пример.db"]


def test_a_roster_and_a_deck_go_up_and_papers_come_down(played):
    Path("герои.csv").write_bytes("имя;владелец\r\nУголёк;Вера\r\n".encode("utf-8-sig"))
    Path("deck.csv").write_text("name,type,level\nWolf,creature,4\n")
    Path("bad.csv").write_text("name,type\nWolf,creature\n")
    played.do("import", Path("герои.csv"), kind="roster")
    assert played.send("kills Уголёк").json()["owner"] == "Вера"
    refused = played.do("import", Path("bad.csv"), kind="cards")
    assert re.search(r'id="said" class="notice bad".*level', refused, re.DOTALL)
    assert "matchwar-" not in refused.partition('id="said"')[2].partition("</div>")[0]
    played.do("import", Path("deck.csv"), kind="cards")
    papers = {"chronicle": "Уголёк", "cards": "Wolf", "patents": "Anjou", "map": "<svg"}
    for kind, word in papers.items():
        paper = played.host.get(f"/host/download/{kind}")
        assert "attachment" in paper.headers.get("content-disposition", ""), paper.text
        assert word in paper.text


def test_a_playing_phone_takes_the_war_home_and_a_watching_one_does_not(armies, played):
    Path("home.db").write_bytes(played.http.get("/download/campaign").content)
    assert Table("home.db").state() == armies.state()
    assert Table("home.db").run("verify").status == 0
    assert played.links["key"].encode() not in Path("home.db").read_bytes()
    assert "Bread" in played.http.get("/download/chronicle").text
    watcher = played.client(played.links["watch_key"])
    assert watcher.get("/download/campaign").status_code == 403
    assert played.http.get("/download/..%2Fcampaign.db").status_code == 404


def test_a_brought_file_is_told_apart_before_anything_changes(armies, played):
    theirs = Table(shutil.copy(armies.path, "theirs.db"))
    assert standing(played.do("bring", theirs.path)) == "same"
    theirs.play("note Theirs")
    assert "by 1 entry" in (page := played.do("bring", theirs.path))
    assert (standing(page), played.logged()[-1]) == ("ahead", "match name Bob-1 Crumb")
    played.do("decide", choice="take")
    played.send("note Ours")
    assert standing(played.do("bring", theirs.path)) == "behind"
    assert "data-standing" not in played.do("decide", choice="none")
    assert played.logged()[-2:] == ["note Theirs", "note Ours"]

    Path("photo.jpg").write_text("no campaign")
    assert "photo.jpg" in played.do("bring", Path("photo.jpg"))
    Table.start("Другая.db").play("player add Cid")
    assert standing(played.do("bring", Path("Другая.db"))) == "another"
    played.do("decide", choice="apart")
    assert (played.logged(), own_campaigns()) == (["player add Cid"], ["Другая.db"])
    assert armies.ask("log")["entries"][-1]["command"] == "note Ours"


def test_both_evenings_are_kept_as_far_as_they_fit_and_nothing_is_forced(armies, played):
    theirs = Table(shutil.copy(armies.path, "theirs.db"))
    theirs.play("match name Ann-1 Ash\nduel Bread Crumb")
    Image.new("RGB", (60, 40), "red").save("table.png")
    armies.play(
        "match name Bob-1 Coal\nduel Crumb Bread\nphoto add table.png\nduel Coal Crumb --force"
    )
    page = played.do("bring", theirs.path)
    assert "Only there: 2 entries. Only here: 4 entries." in page
    assert "2 entries of yours would not fit" in page
    assert "Crumb" in page.partition('id="conflicts"')[2].partition("</ul>")[0]
    assert "Left out: 2 entries" in played.do("decide", choice="both")
    assert [line.split()[0] for line in played.logged()[5:]] == ["match", "duel", "match", "photo"]
    assert not any("--force" in line for line in played.logged())
    assert armies.run("verify").status == 0
    assert standing(played.do("bring", theirs.path)) == "behind"


def test_going_back_to_a_backup_says_what_it_drops_and_can_itself_be_gone_back_on(played):
    played.do("back-up")
    played.send("note Later")
    page = played.do("go-back", file_behind(played.page("backups"), "5 entries"))
    assert "drops 1 entry" in page
    played.do("decide", choice="take")
    assert len(played.logged()) == 5
    played.do("go-back", file_behind(played.page("backups"), "6 entries"))
    played.do("decide", choice="take")
    assert played.logged()[-1] == "note Later"


def test_a_damaged_campaign_opens_on_its_backups(armies):
    armies.run("backup")
    with Played(armies.path) as played:
        played.kill()
        armies.path.write_bytes(armies.path.read_bytes()[:5000])
        played._words = []
        played.start()
        assert (played.links["url"], 'id="trouble"' in played.page()) == (None, True)
        page = played.do("go-back", file_behind(played.page(), "5 entries"))
        assert standing(page) == "damaged"
        assert "Scan the code" in played.do("decide", choice="take")
        assert len(played.logged()) == 5


def test_a_failing_backup_is_shown_until_one_is_made(armies):
    blocked = Path(f"{armies.path}.backups")
    shutil.rmtree(blocked, ignore_errors=True)
    blocked.write_text("in the way")
    with Played(armies.path) as played:
        assert played.send("note Saved").json()["ok"]
        assert "Play goes on" in played.page_with('id="failed-backup"')
        blocked.unlink()
        assert 'id="failed-backup"' not in played.do("back-up")


def test_a_photograph_is_destroyed(armies, played):
    Image.new("RGB", (60, 40), "red").save("table.png")
    armies.play("photo add table.png --caption Embarrassing")
    picture = re.search(r"/host/picture/\w+", played.page("photos"))[0]
    assert played.host.get(picture).content.startswith(b"\xff\xd8")
    played.do("destroy", photo="1")
    assert "There is no photograph" in played.page("photos")
    assert played.host.get(picture).status_code != 200
    assert b"Embarrassing" not in armies.path.read_bytes()


def test_new_keys_shut_the_old_phones_out(played):
    old = played.client(played.links["key"])
    played.do("new-keys")
    assert (old.get("/").status_code, played.send("status").status_code) == (401, 200)


def test_a_laptop_that_will_not_stay_awake_says_so(table):
    with Played(table.path, env=os.environ | {"WAKEPY_FORCE_FAILURE": "1"}) as played:
        page = played.page_with("would not promise")
        assert "Turn its sleep off" in page
        assert "lid open" in page
        assert ("Private network" in page) == (sys.platform == "win32")


def test_phones_that_drop_off_as_they_connect_do_not_end_the_listening(played):
    at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _phone in range(50):
        with socket.create_connection(("127.0.0.1", played.links["port"])) as dropped:
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert played.client(played.links["key"]).get("/").status_code == 200
