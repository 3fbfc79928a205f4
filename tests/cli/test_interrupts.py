"""SIGINT at the prompt, on a terminal in memory so that Windows runs it too."""

import signal
import threading

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from matchwar.clerk.caller import PROMPT
from matchwar.clerk.desk import Desk
from matchwar.cli.prompt import converse
from matchwar.cli.session import Session
from matchwar.cli.table_session import TableSession


class Watched(DummyOutput):
    """Signals each time that a prompt begins."""

    def __init__(self):
        self.prompts = threading.Semaphore(0)

    def enable_bracketed_paste(self):
        self.prompts.release()


def test_an_interrupt_only_clears_the_line(table):
    session, screen = Session(["--db", str(table.path), "table"]), Watched()
    with session.clerk, create_pipe_input() as keys, create_app_session(keys, screen):

        def type_and_interrupt():
            screen.prompts.acquire(timeout=60)
            signal.raise_signal(signal.SIGINT)
            keys.send_text("\x0c")  # A key that types nothing, to wake the main thread.
            screen.prompts.acquire(timeout=60)
            keys.send_text("note after\rexit\r")

        typist = threading.Thread(target=type_and_interrupt)
        typist.start()
        converse(TableSession(session, Desk(session.clerk, session.caller(PROMPT))))
        typist.join()
    assert [entry["command"] for entry in table.ask("log")["entries"]] == ["note after"]
