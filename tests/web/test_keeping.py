"""The campaign's file beside a running server: backups, restoring, and long waits."""

import os
import shutil
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from matchwar.ledger.connections import LOCK_WAIT_SECONDS
from tests.ledger.test_evening_backups import held
from tests.web.server import Server


@pytest.mark.skipif(os.name == "nt", reason="it has no SIGHUP")
def test_closing_the_servers_window_backs_the_evening_up(armies, server):
    server.send("note Rain")
    server.process.send_signal(signal.SIGHUP)
    assert server.process.wait(60) == -signal.SIGHUP
    assert held(armies) == [6]


def test_a_failing_backup_is_told_at_once_to_the_laptop_and_then_to_a_player(armies):
    shutil.rmtree("campaign.db.backups")
    Path("campaign.db.backups").write_text("in the way")
    with Server(armies.path) as server, server.client(server.links["watch_key"]) as watcher:
        first = server.send("note Rain").json()
        assert b"No backup could be made" in server.process.stderr.readline()
        assert "warnings" not in watcher.post("/api/command", json={"line": "status"}).json()
        warnings = first.get("warnings") or server.send("note Sun").json()["warnings"]
        assert "No backup could be made" in warnings[0]


def test_a_phone_waits_for_a_long_change(armies, server):
    with closing(sqlite3.connect(armies.path, timeout=30)) as other, ThreadPoolExecutor() as pool:
        other.execute("UPDATE settings SET value = 'ru'")
        tap = pool.submit(server.send, "note Rain")
        time.sleep(LOCK_WAIT_SECONDS + 1)
        other.rollback()
        assert tap.result().json()["entry"] == 6


def test_restoring_beside_busy_phones_fails_neither(armies, server):
    armies.ask("backup copy.db")
    done = Event()

    def tap():
        statuses = set()
        while not done.wait(0.02):
            statuses.add(server.send("note Rain").status_code)
        return statuses

    with ThreadPoolExecutor() as pool:
        phones = [pool.submit(tap) for _ in range(3)]
        try:
            assert [armies.run("restore copy.db").status for _ in range(8)] == [0] * 8
        finally:
            done.set()
    assert [phone.result() for phone in phones] == [{200}] * 3
    assert armies.ask("verify")["ok"]
