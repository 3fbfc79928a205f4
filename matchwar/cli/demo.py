"""The example campaign, and a short tour of it."""

import re
from importlib.resources import files
from pathlib import Path

from matchwar.campaign import Campaign
from matchwar.cli.command import Action
from matchwar.cli.dispatch import answer_line
from matchwar.cli.scripts import run_together
from matchwar.cli.session import Reply, Session
from matchwar.core.errors import FileTrouble
from matchwar.files.scripts import numbered_lines
from matchwar.ledger.backups import staged
from matchwar.wording.language import N_, speaking
from matchwar.wording.sentences import _

DEMO = Path("matchwar-demo.db")
SCRIPTS = ("nevers.txt", "demo.txt")
PROPS = (
    *(N_("Anjou"), N_("Brittany"), N_("Burgundy"), N_("Lorraine"), N_("Provence"), N_("Nevers")),
    *(N_("Volcano"), N_("Marsh"), N_("Glacier"), N_("Forest"), N_("Volunteers")),
    *(N_("Witch"), N_("Knight"), N_("Page"), N_("Yeti"), N_("Wolf"), N_("Bear")),
    N_("the coronation of Хлеб I"),
    N_("Provence has other plans for him"),
    N_("One street short of his own hall."),
    N_("needed to light the stove"),
)
"""The names and notes in the scripts, which are played in the language being spoken."""
TOUR = (
    N_("kills След"),
    N_("prisoners list"),
    N_("check duel След Мистраль"),
    N_("check retreat Anjou-1"),
    N_("cards history"),
)


class Demo(Action):
    words = "demo"
    stands_alone = True

    def perform(self, session: Session) -> Reply:
        with speaking(session.language):
            _build(session)
            session.use(str(DEMO))
            for line in () if session.wants_json else map(_, TOUR):
                session.screen.show([f"$ matchwar {line}"])
                session.show(answer_line(session, line))
                session.screen.show([""])
        closing = N_("That campaign is in {file}. Try `matchwar --db {file} log`.")
        return Reply.of({"file": str(DEMO)}, lambda data: [_(closing, **data)])


def _build(session: Session) -> None:
    try:
        with staged(DEMO) as scratch:
            scratch.unlink()
            with session.adopting(Campaign.create(scratch)):
                for script in SCRIPTS:
                    text = (files("matchwar") / "data" / script).read_text(encoding="utf-8")
                    run_together(session, numbered_lines(_localised(text)))
    except OSError as error:
        raise FileTrouble("cannot-open", file=str(DEMO)) from error


def _localised(script: str) -> str:
    longest_first = sorted(PROPS, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), lambda found: _(found[0]), script)
