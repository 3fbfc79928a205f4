"""The `play` command: the phones' server with the host's page, of which only one runs at a time."""

import json
import sqlite3
import time
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from matchwar.campaign import Campaign
from matchwar.clerk import Clerk, Exit, Reply
from matchwar.clerk.actions.terminal import Play
from matchwar.clerk.context import CommandContext
from matchwar.cli.session import Session
from matchwar.core.errors import Unusable
from matchwar.files import home
from matchwar.files.own_folder import own_folder, write_privately
from matchwar.files.text import path_of
from matchwar.wording.blocks import Verbatim
from matchwar.wording.sentences import _

_PATIENCE = 30
"""Seconds for which a second start waits for the first to be ready."""


def open_host(session: Session, context: CommandContext, command: Play) -> Exit:
    def announce(links: dict[str, object], advice: str) -> None:
        link = Verbatim(f"  {links['host_url']}\n")
        session.show(Reply.of(links, [_("The host's page is at:"), link, advice]))
        session.flush()
        if not command.no_browser:
            # Some browsers return only when their window is closed.
            opening = Thread(target=webbrowser.open, args=[str(links["host_url"])], daemon=True)
            opening.start()
            opening.join(0 if is_first else _PATIENCE)

    def switched(clerk: Clerk | None, links: dict[str, object]) -> None:
        session.clerk = clerk or session.clerk
        write_privately(
            _running(), json.dumps({"links": links, "file": clerk and str(clerk.opener.path)})
        )

    asked = _asked_for(session, command)
    with closing(_lock()) as lock:
        if not (is_first := _is_taken_by_us(lock)):
            announce(_links_of_first(asked), _("It was running already."))
            return Exit.DONE
        from matchwar.web.host.serving import host

        _running().unlink(missing_ok=True)
        try:
            advice = _("Leave this window open. Ctrl-C ends it.")
            host(command, context.language, switched, lambda links: announce(links, advice))
        finally:
            _running().unlink(missing_ok=True)
    return Exit.DONE


def _asked_for(session: Session, command: Play) -> Path | None:
    """Note the campaign that is named, or the first time any that is at hand, as the last."""
    nearest = session.clerk.opener
    nearest.close()
    if not (command.file or session.named_path or (nearest.path.is_file() and not home.known())):
        return None
    with Campaign(path_of(command.file) if command.file else nearest.path) as campaign:
        home.note_opened(campaign.path)
        return campaign.path.resolve()


def _running() -> Path:
    return own_folder() / "running.json"


def _lock() -> sqlite3.Connection:
    """SQLite's lock works alike on every system, and ends with its process however that ends."""
    file = own_folder() / "running.lock"
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return sqlite3.connect(file, timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error):
        raise Unusable("cannot-write", file=str(file)) from None


def _is_taken_by_us(lock: sqlite3.Connection) -> bool:
    with suppress(sqlite3.OperationalError):
        lock.execute("BEGIN IMMEDIATE")
        return True
    return False


def _links_of_first(asked: Path | None) -> dict[str, object]:
    """Wait until the running one is ready. It sees for itself which campaign was asked for."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            running = json.loads(_running().read_bytes())
            if asked is None or running["file"] == str(asked):
                return dict(running["links"])
        time.sleep(0.1)
    raise Unusable("still-starting")
