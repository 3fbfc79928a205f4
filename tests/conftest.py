import compileall
import shutil
import signal

import pytest

from tests.driver import ROOT, Table


def pytest_configure():
    # Where Python is told to keep no bytecode, every program that a test starts would compile anew.
    compileall.compile_dir(ROOT / "matchwar", quiet=1)
    # Under nohup, the programs that tests start would never learn that their window was closed.
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "webkit"} & set(item.fixturenames):
            item.add_marker("browser")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("MATCHWAR_DB", "MATCHWAR_LANG", "COLUMNS", "LC_MESSAGES", "LANG", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path.with_name(f"{tmp_path.name}-settings")))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path.with_name(f"{tmp_path.name}-home")))
    # Or a server would ask the real desktop to stay awake.
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(scope="module")
def browser():
    # The shell draws no window around a page, and so opens one in half the time.
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    chromium = next(filter(None, found), None) or pytest.skip("Chromium is not on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        # Under a name of its own the page is no secure context, just as on a home network.
        rules = "--host-resolver-rules=MAP *.test 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=chromium, args=[rules, "--no-proxy-server"]
        )


@pytest.fixture(scope="session")
def _blank():
    return []


@pytest.fixture
def table(tmp_path, _blank):
    """An empty campaign on the small map of the rule cases. The first is made, and then copied."""
    path = tmp_path / "campaign.db"
    if not _blank:
        _blank.append(Table.start(path).path.read_bytes())
    path.write_bytes(_blank[0])
    return Table(path)


@pytest.fixture
def armies(table):
    table.play("""
        player add Ann Bob
        box add Ann --size 30
        box add Bob --size 30
        match name Ann-1 Bread:6
        match name Bob-1 Crumb
    """)
    return table
