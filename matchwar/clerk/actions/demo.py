"""The example campaign, and a short tour of it."""

import re
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

from matchwar.campaign import Campaign
from matchwar.clerk import Caller, Clerk, Exit, Reply
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.scripts import ScriptLine, answer_together
from matchwar.core.errors import FileTrouble
from matchwar.core.phrases.access import Access
from matchwar.files.scripts import numbered_lines
from matchwar.files.writing import is_ours, note_as_ours
from matchwar.ledger.scratch import scratch_beside
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_, spoken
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
    access = Access.FILES | Access.ALONE

    def perform(self, context: CommandContext) -> Reply:
        visitor = context.caller._replace(language=spoken())
        context.opener.close()
        kept = _install(visitor)
        text: list[Block] = []
        with Clerk(DEMO) as guide:
            for line in map(_, TOUR):
                text += [f"$ matchwar {line}", *guide.answer(visitor, line).text, ""]
        text.append(_("That campaign is in {file}. Try `matchwar --db {file} log`.", file=DEMO))
        text += [_("What it replaced is kept as {kept}.", kept=kept)] if kept else []
        text.append(_("To see it on the phones: `matchwar play {file}`.", file=DEMO))
        return Reply.of({"file": str(DEMO), "kept": kept and str(kept)}, text)


def _install(caller: Caller) -> Path | None:
    """Put a new demo in place. One that has been played on is kept, and this returns where."""
    kept = None
    try:
        with scratch_beside(DEMO.absolute()) as scratch:
            build(scratch, caller)
            if DEMO.exists() and not is_ours(DEMO):
                kept = Campaign.restore(DEMO, scratch)
            else:
                scratch.replace(DEMO)
    except OSError as error:
        raise FileTrouble("cannot-open", file=str(DEMO)) from error
    note_as_ours(DEMO)
    return kept


def build(path: Path, caller: Caller) -> None:
    """Play the example campaign into an empty scratch file."""
    caller = caller._replace(is_present=False)
    script = "".join((files("matchwar") / "data" / name).read_text("utf-8") for name in SCRIPTS)
    lines = [ScriptLine(*line, caller) for line in numbered_lines(_localised(_dated(script)))]
    path.unlink()
    with Clerk(path) as clerk:
        clerk.opener.adopt(Campaign.create(path, language=caller.language))
        clerk.opener.open().backs_up = False
        line, last = answer_together(clerk, clerk.opener.open(), lines)[-1]
        assert last.status is Exit.DONE, (line, last.data)


def _dated(script: str) -> str:
    """Play the evenings a week apart, the last of them today."""
    first, second, third = (date.today() - timedelta(weeks=weeks) for weeks in (2, 1, 0))
    script = script.replace("# The second evening", f"date {second}\n#")
    return f"date {first}\n" + script.replace("# The third evening", f"date {third}\n#")


def _localised(script: str) -> str:
    longest_first = sorted(PROPS, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), lambda found: _(found[0]), script)
