"""Checking an entry, reading the journal, and going back in it."""

from typing import Annotated, Any

from matchwar.campaign import Revision
from matchwar.cli.command import Action, Rest
from matchwar.cli.dispatch import retreat_sketch, verdict_reply
from matchwar.cli.parsing import parse, with_options
from matchwar.cli.session import Reply, Session
from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.kinds import EntryNumber, Kind, Some
from matchwar.core.phrase import Arg
from matchwar.files.scripts import parse_line
from matchwar.ledger.journal import Operation
from matchwar.reports.journal import entries
from matchwar.war.combat.score_words import SCORE, is_score
from matchwar.wording.campaign import journal


def entry_from(words: tuple[str, ...], bulk: Any = None) -> Entry:
    command, phrase = parse(list(words), bulk)
    if not isinstance(phrase, Entry):
        raise Unusable("not-an-entry", command=command.words)
    return phrase


class Check(Action):
    words = "check"
    command: Rest

    def perform(self, session: Session) -> Reply:
        verdict = session.campaign.check(entry_from(self.command))
        return verdict_reply(verdict, retreat_sketch(session, verdict))


class Log(Action):
    words = "log"
    all: bool = False
    about: Annotated[str, Kind("WHO")] | None = None
    last: Some | None = None

    def perform(self, session: Session) -> Reply:
        campaign = session.campaign
        # A screen gets the latest entries, and a program gets them all.
        last = self.last or (None if self.all or session.wants_json else journal.SHOWN)
        found = entries(campaign, withdrawn=self.all, about=self.about, last=last)
        return Reply(lambda: {"entries": found}, lambda: journal.log(found))


class Stepping(Action):
    number: Arg[EntryNumber | None] = None
    last: Some = 1

    def steps(self) -> int:
        """`undo 2` could mean entry 2 or two entries, and a wrong guess would be costly."""
        if self.number:
            raise Unusable(
                "bare-number",
                [f"erase {self.number}", f"{self.words} --last {self.number}"],
                number=self.number,
            )
        return self.last


def _stepped(operations: list[Operation]) -> Data:
    return {
        "entries": [operation.number for operation in operations],
        "steps": [
            {"entry": o.number, "action": o.action, "command": o.command} for o in operations
        ],
    }


class Undo(Stepping):
    words = "undo"

    def perform(self, session: Session) -> Reply:
        return Reply.of(_stepped(session.campaign.undo(self.steps())), journal.undone)


class Redo(Stepping):
    words = "redo"

    def perform(self, session: Session) -> Reply:
        return Reply.of(_stepped(session.campaign.redo(self.steps())), journal.redone)


def _revised(revision: Revision) -> Reply:
    data = (revision.verdict.answer if revision.verdict else {}) | {
        "entry": revision.entry,
        "command": revision.command,
        "judged_again": revision.judged_again,
        "changed": [verdict.entry for verdict in revision.changed],
    }
    return Reply(lambda: data, lambda: journal.revised(revision), verdict=revision.verdict)


class Erase(Action):
    words = "erase"
    number: Arg[EntryNumber]

    def perform(self, session: Session) -> Reply:
        return _revised(session.campaign.erase(self.number))


class Insert(Action):
    words = "insert"
    number: Arg[EntryNumber]
    command: Rest

    def perform(self, session: Session) -> Reply:
        return _revised(session.campaign.insert(self.number, entry_from(self.command)))


class Amend(Action):
    words = "amend"
    number: Arg[EntryNumber]
    command: Rest

    def perform(self, session: Session) -> Reply:
        with session.campaign.batch():
            return _revised(session.campaign.amend(self.number, self._entry(session)))

    def _entry(self, session: Session) -> Entry:
        """Options alone, or a score and options, are applied to the command as it stands."""
        score, options = (
            (self.command[0], self.command[1:])
            if is_score(self.command[0])
            else (None, self.command)
        )
        if not score and not options[0].startswith("-"):
            return entry_from(self.command)
        old = parse_line(session.campaign.command(self.number)).words
        record = session.campaign.journal.numbered(self.number)
        entry = entry_from(tuple(with_options(old, *options)), record and record.entry.get("bulk"))
        if score and entry.words != "skirmish":
            raise Unusable("not-a-skirmish", number=self.number)
        return entry.model_copy(update={"score": SCORE.read(score)}) if score else entry
