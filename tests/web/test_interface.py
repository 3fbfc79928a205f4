"""The interface for programs, against a real server."""

import json
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from ifaddr import IP, Adapter

from matchwar.web.addresses import local_addresses
from tests.driver import matchwar
from tests.web.server import Server

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals or limits")


def code(response):
    return response.status_code, response.json().get("error", {}).get("code")


def tick(server):
    return server.send("status").json()["tick"]


@pytest.fixture
def fronts(table):
    table.play("player add Ann Bob Cid Dan")
    for player, cell in (("Ann", "C3"), ("Bob", "D3"), ("Cid", "F4"), ("Dan", "G4")):
        table.play(f"box add {player} --at {cell}")
    return table


def test_an_answer_is_the_commands_own_with_a_tick_and_a_status(armies, server):
    checked, logged = armies.ask("check skirmish Ann Bob 32"), server.send("skirmish Ann Bob 32")
    assert logged.json() == checked | {"entry": 6, "tick": tick(server)}
    assert server.send("undo").json()["tick"] > logged.json()["tick"]
    assert server.send("skirmish Ann Ann 32").status_code == 409
    assert code(server.send("skirmish Ann Nobody 32")) == (400, "unknown-name")
    russian = server.http.post(
        "/api/command",
        json={"line": "kills Nobody"},
        headers={"Accept-Language": "de, ru;q=0.9"},
    )
    assert "героя" in russian.json()["error"]["message"].lower()


def test_an_id_is_carried_out_once_even_at_once_and_after_a_kill(armies, server):
    def send(_=None):
        return server.send("skirmish Ann Bob 32", id="tap 1", by="Ann").json()

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(send, range(4))
    links = server.links
    server.kill()
    server.start()
    assert (server.links, [*others, send()]) == (links, [first] * 4)
    assert [entry["by"] for entry in armies.ask("log")["entries"][5:]] == ["Ann"]


def test_a_skirmish_that_both_opponents_log_is_asked_about(fronts, server):
    seen = tick(server)
    server.send("skirmish Ann-1 Bob-1 23", by="Ann")
    for line in ("skirmish Ann-1 Bob-1 23 --note x", "skirmish D3 C3 32"):
        assert code(server.send(line, by="Bob", seen=seen)) == (409, "repeat")
    assert server.send("skirmish Ann-1 Bob-1 23", by="Ann", seen=seen).status_code == 200
    again = server.send("skirmish Ann-1 Bob-1 23", by="Bob", seen=seen + 1, again=True)
    assert again.status_code == 200


def test_a_tap_on_an_old_screen_is_stale_only_on_its_own_front(fronts, server):
    seen = tick(server)
    moved = server.send("move Bob-1 E3", by="Bob").json()["entry"]
    stale = server.send("skirmish Ann-1 Bob-1 32", by="Ann", seen=seen)
    assert (code(stale), stale.json()["error"]["entries"]) == ((409, "stale"), [moved])
    assert server.send("skirmish Cid-1 Dan-1 23", by="Cid", seen=seen).status_code == 200


def test_an_old_screen_neither_ends_the_next_turn_nor_amends_an_amendment(fronts, server):
    fronts.play("skirmish Ann Bob 32\nround start --beer 1\nturn Ann")
    seen = tick(server)
    fronts.play("turn Bob\namend 6 41")
    assert code(server.send("turn", by="Ann", seen=seen)) == (409, "stale")
    assert code(server.send("amend 6 23", by="Ann", seen=seen)) == (409, "stale")


def test_undo_takes_back_the_senders_own_entry(fronts, server):
    server.send("note mine", by="Ann")
    server.send("note theirs", by="Bob")
    server.send("undo", by="Ann")
    assert [entry["command"] for entry in fronts.ask("log")["entries"][5:]] == ["note theirs"]


def test_the_stream_tells_of_entries_made_beside_the_server(armies, server):
    with server.http.stream("GET", "/api/events") as stream:
        ticks = (json.loads(one[5:])["tick"] for one in stream.iter_lines() if one[:5] == "data:")
        first = next(ticks)
        armies.play("note from the shell")
        assert next(ticks) == first + 1


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"{", b'{"line":1}', b'{"line":"a\\nb"}', b'{"line":"note \\ud800"}', b"\xff"]
    + [
        json.dumps({"line": "status", **odd}).encode() for odd in ({"id": "x" * 101}, {"seen": "1"})
    ],
)
def test_a_bad_body_is_named(server, body):
    assert code(server.http.post("/api/command", content=body)) == (400, "bad-request")


def test_odd_values_never_bring_a_500(armies, server):
    assert code(server.send("note x", seen=10**30)) == (409, "stale")
    assert code(server.send("note y", by="Nobody")) == (400, "unknown-name")
    assert code(server.send("note 'open")) == (400, "open-quote")
    assert code(server.http.get("/nowhere")) == (404, "no-route")
    for screen in ("journal?last=x", "more?command=init", "%D1%8F"):
        assert server.http.get(f"/screen/{screen}", headers={"X-Player": "Ann"}).status_code == 200


def test_a_locked_file_is_503_and_play_goes_on(armies, server):
    with closing(sqlite3.connect(armies.path, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert code(server.send("note one", id="1")) == (503, "locked")
    assert server.send("note one", id="1").json()["entry"] == 6


@on_unix
def test_a_full_disk_is_503_and_nothing_is_logged(armies):
    import resource

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    size, before = armies.path.stat().st_size, armies.state()
    with Server(armies.path, preexec_fn=limit) as server:
        assert code(server.send("box add Ann --boxes 900")) == (503, "disk-full")
    assert armies.state() == before


def test_a_server_killed_in_mid_request_loses_no_answered_entry(armies, server):
    answered = [server.send(f"note {n}", id=str(n)).json()["entry"] for n in range(3)]
    body = json.dumps({"line": "box add Ann --boxes 900", "id": "big"})
    head = f"Authorization: Bearer {server.links['key']}\r\nContent-Length: {len(body)}"
    with socket.create_connection(("127.0.0.1", server.links["port"])) as connection:
        connection.sendall(
            f"POST /api/command HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n{body}".encode()
        )
        server.kill()
    server.start()
    assert server.send("box add Ann --boxes 900", id="big").json()["entry"] == answered[-1] + 1
    assert (len(armies.ask("box list")["boxes"]), armies.ask("verify")["ok"]) == (902, True)


@on_unix
def test_ctrl_c_ends_it_quietly_with_a_phone_connected(server):
    with server.http.stream("GET", "/api/events") as stream:
        lines = stream.iter_lines()
        next(lines)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=30) == 0
    assert server.process.stderr.peek() == b""


@on_unix
def test_a_restored_file_is_served_without_a_restart(armies, server):
    armies.run("backup spare.db")
    before = server.send("note lost").json()["tick"]
    with server.http.stream("GET", "/api/events") as stream:
        ticks = (json.loads(one[5:])["tick"] for one in stream.iter_lines() if one[:5] == "data:")
        assert armies.run("restore spare.db").status == 0
        assert any(tick > before for tick in ticks)
    assert server.send("note kept").status_code == 200


def test_with_no_campaign_it_says_how_to_begin():
    said = matchwar("serve", "--host", "127.0.0.1")
    assert (said.status, "matchwar init" in said.err, list(Path().iterdir())) == (3, True, [])


def test_a_port_that_is_taken_is_passed_over_unless_it_was_asked_for(table, server):
    port = server.links["port"]
    assert "is taken" in table.say(f"serve --host 127.0.0.1 --port {port}")
    with copy(server) as second:
        second.start()
        assert second.links["port"] > port


def test_the_address_on_the_wifi_comes_first():
    adapters = {
        "lo": "127.0.0.1",
        "vEthernet (WSL)": "192.168.48.1",
        "tun0": "10.8.0.2",
        "Ethernet": "169.254.7.7",
        "Беспроводная сеть": "10.0.0.14",
    }
    listed = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items()]
    assert local_addresses(listed, ()) == ["10.0.0.14", "192.168.48.1", "10.8.0.2"]


def test_a_disconnected_adapter_is_left_out_and_a_hotspot_comes_after_the_wifi():
    adapters = {
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Подключение* 10"): "192.168.137.1",
        ("Realtek PCIe GbE Family Controller", "Ethernet"): "192.168.0.5",
        ("Intel(R) Wi-Fi 6 AX201", "Беспроводная сеть"): "10.0.0.14",
    }
    listed = [Adapter(made, made, [IP(ip, 24, name)]) for (made, name), ip in adapters.items()]
    assert local_addresses(listed, {"Ethernet"}) == ["10.0.0.14", "192.168.137.1"]
    assert local_addresses(listed, {"Ethernet", "Беспроводная сеть"}) == ["192.168.137.1"]


def test_a_phone_may_overrule_a_refused_entry_but_not_a_refused_check(armies, server):
    armies.play("cards start Ann Bob\ncards deal Ann Hill:4\ncards deal Bob Marsh:1")
    armies.play("cards attack Marsh")
    too_many = "cards field Ann Wolf:4 Page:1"
    lines = (too_many, f"check {too_many}")
    answers = [server.http.post("/tap", json={"command": line}) for line in lines]
    assert [(one.status_code, one.json()["may_overrule"]) for one in answers] == [
        *((409, True), (409, False))
    ]


def test_a_tap_is_not_told_what_to_type(armies, server):
    taps = (
        {"words": "round start", "values": {"beer": "1"}},
        {"words": "prisoners destroy", "values": {"captor": "@p1", "owner": "@p2", "count": 1}},
    )
    armies.play("fix prisoners Ann Bob 2")
    begun, refused = (server.http.post("/tap", json={"command": tap}).json() for tap in taps)
    assert "Put your boxes on the map" in begun["html"]
    assert "<code>" not in begun["html"]
    assert refused["may_overrule"] and "--force" not in refused["html"]
    assert "add --force" in armies.say("prisoners destroy Ann Bob --count 1")


def test_a_phones_command_line_gets_the_help_and_the_tables(armies, server):
    def shown(line):
        return server.http.post("/tap", json={"command": line}).json()["html"]

    assert "<h3>Groups of commands</h3>" in shown("help")
    assert "<td>prisoners release</td>" in shown("prisoners --help")
    assert "Example: matchwar skirmish" in shown("help skirmish")
    assert all(f"<dd>{cell}</dd>" in shown("kills") for cell in (6, "Bread", "Ann"))


def test_a_command_for_another_campaign_is_refused(armies, server):
    with server.http.stream("GET", "/api/events") as stream:
        event = next(json.loads(one[5:]) for one in stream.iter_lines() if one[:5] == "data:")
    assert event["campaign"] == server.links["campaign"]
    assert code(server.send("note x", campaign="another")) == (409, "other-campaign")
    assert server.send("note x", campaign=event["campaign"]).json()["entry"] == 6


def test_an_entry_is_dated_back_by_its_age(armies, server):
    server.send("note late", age=7200)
    at = datetime.fromisoformat(armies.ask("log")["entries"][-1]["at"])
    assert abs(datetime.now() - timedelta(hours=2) - at) < timedelta(minutes=5)
    assert code(server.send("note early", age=-1)) == (400, "bad-request")


def test_senders_and_not_names_tell_a_repeat_at_whatever_stage(armies, server):
    server.send("skirmish Ann Bob 41 --stage walls", by="Ann", sender="one")
    line = "skirmish Bob Ann 14 --stage streets"
    assert code(server.send(line, by="Ann", sender="two")) == (409, "repeat")
    assert server.send("skirmish Ann Bob 41 --stage streets", by="Bob", sender="one").is_success


def test_the_same_score_is_no_repeat_once_another_has_followed_it(armies, server):
    for score in ("32", "41"):
        server.send(f"skirmish Ann Bob {score}", by="Ann")
    assert server.send("skirmish Ann Bob 32", by="Bob", seen=tick(server)).is_success


def test_passing_the_turn_is_never_a_repeat(fronts, server):
    fronts.play("round start --beer 1")
    assert [server.send("turn", by=name).status_code for name in ("Ann", "Bob")] == [200, 200]


@pytest.mark.parametrize(
    "news", ["skirmish Bob Ann 50", "storm Ann Bob walls", "player rename Bob Bobby"]
)
def test_a_fight_off_the_map_or_a_renaming_is_news(armies, server, news):
    seen = tick(server)
    armies.play(f"{news} --by Bob")
    assert code(server.send("skirmish Ann Bob 32", by="Ann", seen=seen)) == (409, "stale")


def test_a_tick_from_before_a_restore_is_stale(armies, server):
    armies.run("backup spare.db")
    seen = tick(server)
    assert armies.run("restore spare.db").status == 0
    assert code(server.send("note x", seen=seen)) == (409, "stale")
