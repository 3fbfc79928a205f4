"""Timing a line at the prompt, through a pseudo-terminal."""

import os
import sys
import time
from contextlib import contextmanager

import pexpect


@contextmanager
def open_prompt(campaign):
    """Give a function that types a line, and counts the milliseconds from Enter to some text."""
    settings = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    words = ["-m", "matchwar", "--db", str(campaign), "table"]

    def timed(line, until="prisoners."):
        child.send(line)
        # A person pauses before Enter, and the line's echo is not part of the answer.
        time.sleep(0.1)
        while child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0) == 0:
            pass
        start = time.perf_counter()
        child.send("\r")
        child.expect_exact(until)
        return (time.perf_counter() - start) * 1000

    with pexpect.spawn(sys.executable, words, env=settings, encoding="utf-8") as child:
        child.delaybeforesend = child.delayafterread = None
        child.expect_exact(">")
        timed("Red-1 Blue-1 32")
        yield timed
