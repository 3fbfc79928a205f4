"""Starts matchwar on Wine's pseudo-console, making up for what Windows does itself."""

import os
import runpy
import sys

import prompt_toolkit.input.win32
import prompt_toolkit.output.windows10
import rich.console
from prompt_toolkit.keys import Keys

# Wine does not join a program's streams to its pseudo-console.
for number, (name, device, mode) in enumerate(
    [("stdin", "CONIN$", "r"), ("stdout", "CONOUT$", "w"), ("stderr", "CONOUT$", "w")]
):
    os.dup2(os.open(device, os.O_RDWR), number)
    stream = open(number, mode, 1, encoding="utf-8", closefd=False)  # noqa: SIM115
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)

# It agrees to handle escape sequences, and then prints them. Told the truth, the libraries fall
# back on the calls that they make to an older Windows.
rich.console.detect_legacy_windows = lambda: True
prompt_toolkit.input.win32._is_win_vt100_input_enabled = lambda: False
prompt_toolkit.output.windows10.is_win_vt100_enabled = lambda: False
# That fallback would take a line and its Enter, arriving together, for pasted text.
prompt_toolkit.input.win32.ConsoleInputReader._is_paste = staticmethod(lambda _keys: False)

# Wine makes a signal of Ctrl-C even when it is asked for as a key, so Ctrl-G is sent in its place.
prompt_toolkit.input.win32.ConsoleInputReader.mappings[b"\x07"] = Keys.ControlC

runpy.run_module("matchwar", run_name="__main__")
