"""The example campaign, and a short tour of it."""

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
from matchwar.views.language import N_, speaking
from matchwar.views.wording import _

DEMO = Path("matchwar-demo.db")
SCRIPTS = ("nevers.txt", "demo.txt")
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
                    run_together(session, numbered_lines(text))
    except OSError as error:
        raise FileTrouble("cannot-open", file=str(DEMO)) from error
