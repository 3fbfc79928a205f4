"""Checking an entry, and going back in the journal."""

from matchwar.campaign import Revision
from matchwar.clerk.hearing import Action, Hearing, Rest
from matchwar.clerk.parsing import english_flag, with_options
from matchwar.clerk.reply import Reply
from matchwar.core.access import Access
from matchwar.core.entry import Entry
from matchwar.core.errors import Unusable
from matchwar.core.kinds import EntryNumber, Some
from matchwar.core.phrase import Arg
from matchwar.core.players import PlayerName
from matchwar.files.scripts import parse_line
from matchwar.ledger.operations import Operation
from matchwar.war.combat.score_words import SCORE, is_score
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.wording.campaign import journal


class Check(Action):
    words = "check"
    access = Access.READ
    command: Rest

    def perform(self, hearing: Hearing) -> Reply:
        # Nothing is written, so even one who only watches may ask.
        entry = hearing.granting(Access.WRITE).admit_entry(self.command)
        return hearing.reply_to(hearing.campaign.check(entry))


class Stepping(Action):
    access = Access.WRITE
    number: Arg[EntryNumber | None] = None
    last: Some = 1
    by: PlayerName | None = None

    def steps(self) -> int:
        """Refuse a bare number: `undo 2` could mean entry 2 or two entries."""
        if self.number:
            raise Unusable(
                "bare-number",
                [f"erase {self.number}", f"{self.words} --last {self.number}"],
                number=self.number,
            )
        return self.last


def _stepped(operations: list[Operation]) -> dict[str, object]:
    return {
        "entries": [operation.number for operation in operations],
        "steps": [
            {"entry": o.number, "action": o.action, "command": o.command} for o in operations
        ],
    }


class Undo(Stepping):
    words = "undo"

    def perform(self, hearing: Hearing) -> Reply:
        undone = hearing.campaign.undo(self.steps(), self.by)
        return Reply.of(_stepped(undone), journal.undone(undone))


class Redo(Stepping):
    words = "redo"

    def perform(self, hearing: Hearing) -> Reply:
        redone = hearing.campaign.redo(self.steps(), self.by)
        return Reply.of(_stepped(redone), journal.redone(redone))


def _revised(revision: Revision) -> Reply:
    data = {
        **(revision.verdict.answer if revision.verdict else {}),
        "entry": revision.entry,
        "command": revision.command,
        "judged_again": revision.judged_again,
        "changed": [verdict.entry for verdict in revision.changed],
    }
    return Reply.of(data, journal.revised(revision), verdict=revision.verdict)


class Erase(Action):
    words = "erase"
    access = Access.WRITE
    number: Arg[EntryNumber]
    by: PlayerName | None = None

    def perform(self, hearing: Hearing) -> Reply:
        return _revised(hearing.campaign.erase(self.number, self.by))


class Insert(Action):
    words = "insert"
    access = Access.WRITE
    number: Arg[EntryNumber]
    command: Rest

    def perform(self, hearing: Hearing) -> Reply:
        entry = hearing.admit_entry(self.command)
        return _revised(hearing.campaign.insert(self.number, entry))


class Amend(Action):
    words = "amend"
    access = Access.WRITE
    number: Arg[EntryNumber]
    command: Rest

    def perform(self, hearing: Hearing) -> Reply:
        with hearing.campaign.batch():
            entry = self._entry(hearing)
            # A --force that only comes along with the old command was not asked for again.
            is_asked = "--force" in map(english_flag, self.command)
            return _revised(hearing.campaign.amend(self.number, entry, overrule_more=is_asked))

    def _entry(self, hearing: Hearing) -> Entry:
        """Read a whole new command, or apply options and perhaps a score to the old one."""
        score = self.command[0] if is_score(self.command[0]) else None
        options = self.command[1:] if score else self.command
        if not score and not options[0].startswith("-"):
            return hearing.admit_entry(self.command)
        record = hearing.campaign.journal.numbered(self.number)
        if record is None:
            raise Unusable("unknown-entry", number=self.number)
        old = parse_line(record.command).words
        entry = hearing.admit_entry(with_options(old, *options), record.entry.get("bulk"))
        if isinstance(entry, Skirmish):
            entry = entry.without_repeats()
        elif score:
            raise Unusable("not-a-skirmish", number=self.number)
        return entry.model_copy(update={"score": SCORE.read(score)}) if score else entry
