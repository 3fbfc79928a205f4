"""A real `matchwar play` on loopback, and its host's page as the laptop's browser asks for it."""

import html
import re
from pathlib import Path
from time import sleep

from tests.web.server import Server


class Played(Server):
    def __init__(self, *words, **popen):
        self._words, self._popen = [*map(str, words)], popen
        self.start("--port", "0")

    def command(self):
        return ["play", "--no-browser", *self._words]

    def start(self, *options):
        super().start(*options)
        self.host = self.client()
        self.host.follow_redirects, self.host.headers["origin"] = True, self.site
        self.host.get(self.links["host_url"])

    def page(self, shelf=""):
        return self._read(self.host.get("/host", params={"shelf": shelf}))

    def page_with(self, text):
        """Waits for what the server does in the background."""
        for _try in range(300):
            if text in (page := self.page()):
                return page
            sleep(0.1)
        raise AssertionError(page)

    def do(self, action, file=None, **fields):
        """Sends one of the page's forms, and gives the page that follows."""
        files = {"file": (file.name, file.read_bytes())} if isinstance(file, Path) else None
        fields |= {"file": file} if isinstance(file, str) else {}
        return self._read(self.host.post(f"/host/do/{action}", data=fields, files=files))

    def _read(self, response):
        assert response.status_code == 200, response.text
        if key := re.search(r'id="link">[^<]*key=([\w-]+)', response.text):
            self.http.headers["Authorization"] = f"Bearer {key[1]}"
        return html.unescape(response.text)

    def logged(self):
        """The commands in the journal, as a phone is told them."""
        return [entry["command"] for entry in self.send("log --last 1000").json()["entries"]]


def file_behind(page, label):
    """What stands for the file in the form whose button has this label."""
    return re.search(rf'name="file" value="([^"]+)">\s*<button[^>]*>[^<]*{label}', page)[1]


def standing(page):
    return re.search(r'data-standing="(\w+)"', page)[1]
