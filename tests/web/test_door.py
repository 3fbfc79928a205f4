"""Who gets in."""

import os
import sys
from pathlib import Path

import pytest

from tests.web.server import Server
from tests.web.test_interface import code

ROUTES = ["/", "/screen/journal", "/style.css", "/static/frame/main.js", "/api/events", "/nowhere"]


@pytest.mark.parametrize("key", [None, "0" * 32])
def test_without_a_key_nothing_is_told(armies, server, key):
    with server.client(key) as stranger:
        answers = [stranger.get(route) for route in ROUTES]
        answers += [stranger.post(r, json={"line": "status"}) for r in ("/api/command", "/tap")]
    assert {answer.status_code for answer in answers} == {401}
    assert not any(word in one.text for one in answers for word in ("Ann", "tick", "campaign.db"))


def test_the_watching_key_reads_and_changes_nothing(armies, server):
    before = armies.path.read_bytes()
    with server.client(server.links["watch_key"]) as watcher:
        for line, status in {
            "kills Bread": 200,
            "check duel Bread Crumb": 200,
            "note x": 403,
            "undo": 403,
            "amend 1 --note x": 403,
        }.items():
            assert watcher.post("/api/command", json={"line": line}).status_code == status
        assert server.links["key"] not in watcher.get("/screen/board").text + watcher.get("/").text
    assert armies.path.read_bytes() == before


def test_the_keys_are_private_and_last_until_they_are_renewed(armies, server):
    keys = server.links["key"], server.links["watch_key"]
    assert len({key for key in keys if len(bytes.fromhex(key)) >= 16}) == 2
    server.send("note x", id="1")
    armies.play("export json all.json")
    armies.run("backup")
    beside = (path.read_bytes() for path in Path().rglob("*") if path.is_file())
    assert not any(key.encode() in data for data in beside for key in keys)
    if sys.platform == "linux":
        (kept,) = Path(os.environ["XDG_CONFIG_HOME"]).rglob("*.json")
        assert kept.stat().st_mode & 0o077 == 0
    with Server(armies.path, "--new-key") as renewed, renewed.client(keys[0]) as old:
        assert old.get("/").status_code == 401
    server.http.get(f"/?key={keys[0]}")
    logged = server.kill()
    server.start()
    assert not any(key in logged for key in keys)


def test_a_link_becomes_a_cookie_that_only_our_own_page_can_use(armies, server):
    with server.client() as phone:
        traded = phone.get(server.links["url"])
        assert (traded.status_code, traded.headers["location"]) == (303, "/")
        assert all(one in traded.headers["set-cookie"] for one in ("HttpOnly", "SameSite"))
        assert "set-cookie" not in phone.get(server.links["watch_url"]).headers
        for origin, status in (("http://other.test", 403), ("null", 403), (server.site, 200)):
            sent = phone.post("/api/command", json={"line": "note x"}, headers={"Origin": origin})
            assert (sent.status_code, "access-control-allow-origin" in sent.headers) == (
                status,
                False,
            )
        assert phone.post("/api/command", json={"line": "note x"}).status_code == 403
        policy = phone.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_no_request_reaches_a_path_on_the_laptop(armies, server):
    Path("r.csv").write_text("name,owner\nOak,Ann\n", encoding="utf-8")
    server.send("note first")
    before = set(Path().iterdir())
    for line in (
        *("backup x.db", "backup", "restore campaign.db", "init", "demo", "verify --repair"),
        *("export html x.html", "export csv x", "run r.csv", "table", "serve", "map check r.csv"),
        *("import roster r.csv", "check import roster r.csv", "amend 1 map set r.csv"),
        *("insert 1 import cards r.csv", "--db other.db status", "date 2003"),
        'note x #: {"entry":9,"at":"2007-06-09T00:00:00"}',
    ):
        assert code(server.send(line)) == (400, "not-here"), line
    assert set(Path().iterdir()) == before


def test_a_body_past_the_limit_is_413(server):
    assert server.send("note " + "x" * 2**18).status_code == 413
    chunks = (b" " * 2**16 for _ in range(5))
    assert server.http.post("/api/command", content=chunks).status_code == 413
