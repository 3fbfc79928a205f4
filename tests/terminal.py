"""The table prompt on a real pseudo-terminal, with a screen to read."""

import os
import sys
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")

PATIENCE = 30


class Terminal:
    def __init__(self, campaign, *options, rows=200, columns=80):
        self.screen = pyte.Screen(columns, rows)
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "matchwar", "--db", str(campaign), *options, "table"],
            env=os.environ | {"TERM": "xterm"},
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        # A terminal answers when it is asked where its cursor is.
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)
        self.keys = 0
        self.wait_for(lambda: self.line.endswith(">"))

    @property
    def line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def wait_for(self, is_there):
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            assert time.monotonic() < deadline, self.text
            if self.child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0.1) == 0:
                self.stream.feed(self.child.after)

    def press(self, keys, until):
        self.child.send(keys)
        self.wait_for(lambda: self.line.endswith(until))

    def enter(self, line, until=">"):
        row = self.screen.cursor.y
        self.keys += len(line) + 1
        self.child.send(f"{line}\r")
        self.wait_for(lambda: self.screen.cursor.y > row and self.line.endswith(until))

    def leave(self):
        self.child.sendeof()
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self.child.close()
        assert self.child.exitstatus == 0
