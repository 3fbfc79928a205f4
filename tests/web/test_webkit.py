"""The main screens in WebKit, the engine of every iPhone's browser. Its driver clicks, not taps."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.web.fighting import last_commands

PATIENCE = 90


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(httpx.HTTPError):
            if found := attempt():
                return found
        assert time.monotonic() < deadline
        time.sleep(0.1)


class WebKit:
    def __init__(self, http):
        self.http = http
        eventually(lambda: http.get("/status"))
        self.session = ""
        self.session = f"/{self.call('', capabilities={})['sessionId']}"

    def call(self, route, **values):
        sent = self.http.post(f"/session{self.session}{route}", json=values)
        return sent.raise_for_status().json()["value"]

    def find(self, selector):
        found = eventually(lambda: self.call("/element", using="css selector", value=selector))
        return next(iter(found.values()))

    def click(self, selector):
        eventually(lambda: [self.call(f"/element/{self.find(selector)}/click")])

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKitGTK's driver or Xvfb is not on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:

        def started(*words, **options):
            process = stack.enter_context(
                subprocess.Popen(words, stderr=subprocess.DEVNULL, **options)
            )
            stack.callback(process.terminate)
            return process

        screen = started("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(tmp_path)}
        started("WebKitWebDriver", f"--port={port}", "--host=127.0.0.1", env=os.environ | settings)
        site = f"http://127.0.0.1:{port}"
        browser = WebKit(
            stack.enter_context(httpx.Client(base_url=site, trust_env=False, timeout=90))
        )
        stack.callback(browser.http.delete, f"/session{browser.session}")
        yield browser


def test_a_player_joins_fights_and_hears_of_others_in_webkit(armies, server, webkit):
    webkit.call("/url", url=server.links["url"])
    webkit.click("#join-1")
    webkit.click('[data-pair="Ann-1 Bob-1"]')
    for selector in ('#bench [data-side="0"] .hero-chip', '[data-side="0"] .held'):
        webkit.click(selector)
    webkit.find('[data-score="0:5"]:disabled')
    # A button that has only just appeared ignores a touch.
    time.sleep(0.6)
    webkit.click('[data-score="3:2"]')
    eventually(lambda: last_commands(armies, 1) == ["skirmish Ann-1 Bob-1 3:2 --won Bread"])
    webkit.find("#outcome:not([hidden]) .match")
    for screen in ("map", "now", "cards", "lookup", "now", "more", "journal"):
        webkit.click(f'a[href="#{screen}"]')
        webkit.find(f'body[data-showing="{screen}"] main > *')
        assert webkit.evaluate("document.body.scrollWidth <= innerWidth")
    armies.play("note from the shell")
    webkit.find("#entry-7")
    for selector in ('[href="#now"]', "#to-more", '[href="#editor"]', "[data-do=france]"):
        webkit.click(selector)
    webkit.find(".sound")
