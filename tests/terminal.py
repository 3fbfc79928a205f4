"""The table prompt on a real pseudo-terminal or Windows console, with a screen to read."""

import os
import sys
import time

import pexpect
import pyte

PATIENCE = 120
PROGRAM = ["-m", "matchwar"]

if sys.platform == "win32":
    from tests.windows_console import PROGRAM
    from tests.windows_console import WindowsConsole as spawn
else:
    from pexpect import spawn


def on_a_terminal(*words, settings=None, rows=200, columns=80, encoding="utf-8"):
    """Start matchwar with these words, and these additions to its environment."""
    return spawn(
        sys.executable,
        [*PROGRAM, *map(str, words)],
        env=os.environ | {"TERM": "xterm"} | (settings or {}),
        dimensions=(rows, columns),
        encoding=encoding,
        timeout=PATIENCE,
    )


class Terminal:
    def __init__(self, campaign, *options, rows=200, columns=80):
        self.screen = pyte.Screen(columns, rows)
        self.child = on_a_terminal("--db", campaign, *options, "table", rows=rows, columns=columns)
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
        # Before the prompt is back, a Windows console would take Ctrl-D for a letter.
        self.wait_for(lambda: self.line.endswith(">"))
        self.child.sendeof()
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == 0

    def hang_up(self):
        """Close the window, and wait for the program to end."""
        if sys.platform == "win32":
            self.child.hang_up()
        else:
            self.child.ptyproc.fileobj.close()
            self.child.wait()
