"""A program on a Windows pseudo-console, driven as pexpect drives one on a pseudo-terminal.

pywinpty does this job, but cannot start under Wine.
"""

import atexit
import ctypes
import msvcrt
import os
import queue
import subprocess
import threading
from ctypes import byref, sizeof
from ctypes.wintypes import _COORD, DWORD, HANDLE, LPVOID, WORD
from pathlib import Path

import pexpect
from pexpect.spawnbase import SpawnBase

KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
USE_STD_HANDLES, UNICODE_ENVIRONMENT, EXTENDED_STARTUP = 0x100, 0x400, 0x80000
PSEUDO_CONSOLE, FOREVER = 0x20016, -1
LAST_WORDS = 5
"""Seconds that a closed console is given to show the rest."""

IS_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
PROGRAM = [str(Path(__file__).with_name("on_wine.py"))] if IS_WINE else ["-m", "matchwar"]


class StartupInfo(ctypes.Structure):
    _fields_ = (
        ("size", DWORD),
        ("names", LPVOID * 3),
        ("window", DWORD * 7),
        ("flags", DWORD),
        ("show", WORD * 2),
        ("reserved", LPVOID),
        ("streams", HANDLE * 3),
        ("attributes", LPVOID),
    )


class ProcessInfo(ctypes.Structure):
    _fields_ = (("process", HANDLE), ("thread", HANDLE), ("ids", DWORD * 2))


def _check(succeeded):
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())


def _start_on(console, command, env):
    """Start the command, and give the handle of its process."""
    size = ctypes.c_size_t()
    KERNEL.InitializeProcThreadAttributeList(None, 1, 0, byref(size))
    attributes = ctypes.create_string_buffer(size.value)
    _check(KERNEL.InitializeProcThreadAttributeList(attributes, 1, 0, byref(size)))
    attribute = (LPVOID(PSEUDO_CONSOLE), console, LPVOID(sizeof(console)))
    _check(KERNEL.UpdateProcThreadAttribute(attributes, 0, *attribute, None, None))
    # With its streams given as empty, the child takes the console's and not pytest's.
    startup = StartupInfo(
        size=sizeof(StartupInfo), flags=USE_STD_HANDLES, attributes=ctypes.addressof(attributes)
    )
    line = ctypes.create_unicode_buffer(subprocess.list2cmdline(command))
    block = ctypes.create_unicode_buffer("".join(f"{key}={env[key]}\0" for key in env))
    flags, started = UNICODE_ENVIRONMENT | EXTENDED_STARTUP, ProcessInfo()
    _check(
        KERNEL.CreateProcessW(
            None, line, None, None, False, flags, block, None, byref(startup), byref(started)
        )
    )
    KERNEL.CloseHandle(HANDLE(started.thread))
    return HANDLE(started.process)


class WindowsConsole(SpawnBase):
    def __init__(self, program, arguments, env, dimensions, encoding, timeout):
        super().__init__(encoding=encoding, timeout=timeout)
        self.closed = False
        (keys, self.keyboard), (self.display, shown) = os.pipe(), os.pipe()
        ends = [HANDLE(msvcrt.get_osfhandle(end)) for end in (keys, shown)]
        self.console, size = HANDLE(), _COORD(*reversed(dimensions))
        _check(KERNEL.CreatePseudoConsole(size, *ends, 0, byref(self.console)) == 0)
        os.close(keys)
        os.close(shown)
        self.process = _start_on(self.console, [program, *arguments], env)
        self.chunks = queue.SimpleQueue()
        self.watcher = threading.Thread(target=self._watch_the_display, daemon=True)
        self.watcher.start()
        self.waiter = threading.Thread(target=self._wait_for_the_exit, daemon=True)
        self.waiter.start()
        atexit.register(self.close)

    def _watch_the_display(self):
        # Not os.read, which holds a lock of the C library for as long as it waits.
        display, count = HANDLE(msvcrt.get_osfhandle(self.display)), DWORD()
        chunk = ctypes.create_string_buffer(4096)
        while KERNEL.ReadFile(display, chunk, len(chunk), byref(count), None) and count.value:
            self.chunks.put(chunk.raw[: count.value])
        os.close(self.display)

    def _wait_for_the_exit(self):
        status = DWORD()
        KERNEL.WaitForSingleObject(self.process, FOREVER)
        KERNEL.GetExitCodeProcess(self.process, byref(status))
        self.exitstatus = status.value
        # A console outlives its program, and shows its last words when it is closed.
        KERNEL.ClosePseudoConsole(self.console)
        # Wine sometimes leaves the display open even then, so the exit is what ends the text.
        self.watcher.join(LAST_WORDS)
        self.chunks.put(b"")

    def read_nonblocking(self, size=1, timeout=None):
        try:
            chunk = self.chunks.get(timeout=timeout)
        except queue.Empty:
            raise pexpect.TIMEOUT("Nothing new is shown.") from None
        if not chunk:
            raise pexpect.EOF("The program has ended.")
        return self._decoder.decode(chunk)

    def send(self, keys):
        os.write(self.keyboard, (keys.replace("\x03", "\x07") if IS_WINE else keys).encode())

    def sendeof(self):
        self.send("\x04")

    def hang_up(self):
        """Send the close event as Windows does, in a new thread. Wine would only kill it."""
        routine = ctypes.cast(ctypes.WinDLL("kernelbase").CtrlRoutine, ctypes.c_void_p)
        close_event, no_size = ctypes.c_void_p(2), ctypes.c_size_t()
        assert KERNEL.CreateRemoteThread(self.process, None, no_size, routine, close_event, 0, None)
        self.waiter.join(self.timeout)

    def close(self):
        if self.closed:
            return
        self.closed = True
        KERNEL.TerminateProcess(self.process, 1)
        self.waiter.join()
        KERNEL.CloseHandle(self.process)
        os.close(self.keyboard)
