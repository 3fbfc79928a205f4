"""Timing a line at the prompt, through a pseudo-terminal."""

import os
import sys
import time
from contextlib import contextmanager

import pexpect


@contextmanager
def open_prompt(campaign):
    """Give the prompt's process, with a front chosen."""
    settings = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    words = ["-m", "matchwar", "--db", str(campaign), "table"]
    with pexpect.spawn(sys.executable, words, env=settings, encoding="utf-8") as prompt:
        prompt.delaybeforesend = prompt.delayafterread = None
        prompt.expect_exact(">")
        time_line(prompt, "Red-1 Blue-1 32")
        yield prompt


def time_line(prompt, skirmish):
    """Type a skirmish, and count the milliseconds from Enter to its answer."""
    prompt.send(skirmish)
    # A person pauses before Enter, and the line's echo is not part of the answer.
    time.sleep(0.1)
    while prompt.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0) == 0:
        pass
    start = time.perf_counter()
    prompt.send("\r")
    prompt.expect_exact("prisoners.")
    return (time.perf_counter() - start) * 1000
