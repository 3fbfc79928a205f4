"""Doing one last thing when the terminal's window is closed, or the computer shuts down."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes

    _CLOSE_EVENT = 2
    """Lower ones are Ctrl-C and Ctrl-Break, and higher ones logging off and shutting down."""

    @contextmanager
    def on_closing(last_thing: Callable[[], None]) -> Iterator[None]:
        """Windows calls it in a thread of its own, and ends the program five seconds later."""

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        def handle(event: int) -> bool:
            if event >= _CLOSE_EVENT:
                last_thing()
            return False

        ctypes.windll.kernel32.SetConsoleCtrlHandler(handle, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handle, False)

else:

    @contextmanager
    def on_closing(last_thing: Callable[[], None]) -> Iterator[None]:
        """It interrupts the main thread, and then the signal ends the program as it would have."""
        # Under nohup SIGHUP is ignored, and stays so.
        fatal = [
            n for n in (signal.SIGHUP, signal.SIGTERM) if signal.getsignal(n) == signal.SIG_DFL
        ]

        def set_all(handler: Callable[[int, object], None] | signal.Handlers) -> None:
            for number in fatal:
                signal.signal(number, handler)

        def handle(number: int, _frame: object) -> None:
            # The shell and the terminal each send one.
            set_all(signal.SIG_IGN)
            last_thing()
            set_all(signal.SIG_DFL)
            signal.raise_signal(number)

        set_all(handle)
        try:
            yield
        finally:
            set_all(signal.SIG_DFL)
