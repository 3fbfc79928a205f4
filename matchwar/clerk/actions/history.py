"""Checking an entry, and going back in the journal."""

from dataclasses import replace

from matchwar.campaign import Revision
from matchwar.campaign.rewriting import stored_entry
from matchwar.clerk.attachments import Attachments
from matchwar.clerk.context import Action, CommandContext, Rest
from matchwar.clerk.dice import dice_slot, leading_throws, rethrown
from matchwar.clerk.parsing import english_flag, parse
from matchwar.clerk.patches import Patch, patched, read_patch, split_recount
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import EntryNumber, Some
from matchwar.core.phrases.phrase import Arg
from matchwar.core.pictures import Picture, WithPictures
from matchwar.core.players import PlayerName
from matchwar.files.scripts import parse_line
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.ledger.operations import Operation
from matchwar.war.combat.score_words import SCORE, is_score
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.wording.campaign import journal
from matchwar.wording.usage import usage
from matchwar.wording.verdicts import sentence


class Check(Action):
    words = "check"
    access = Access.READ
    command: Rest

    def perform(self, context: CommandContext) -> Reply:
        # Nothing is written, so even one who only watches may ask.
        entry = context.granting(Access.WRITE).read_entry(self.command)
        return replace(context.reply_to(entry, context.campaign.check(entry)), is_trial=True)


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

    def perform(self, context: CommandContext) -> Reply:
        undone = context.campaign.undo(self.steps(), self.by)
        return Reply.of(_stepped(undone), journal.undone(undone))


class Redo(Stepping):
    words = "redo"

    def perform(self, context: CommandContext) -> Reply:
        redone = context.campaign.redo(self.steps(), self.by)
        return Reply.of(_stepped(redone), journal.redone(redone))


def revised(revision: Revision) -> Reply:
    data = {
        **(revision.verdict.answer if revision.verdict else {}),
        "entry": revision.entry,
        "command": revision.command,
        "judged_again": revision.judged_again,
        "changed": [verdict.entry for verdict in revision.changed],
        "recounts": [{"entry": fix.entry, "command": fix.command} for fix in revision.recounts],
        "pieces": [{"kind": f.kind, **f.data, "message": sentence(f)} for f in revision.pieces],
        "adrift": list(revision.adrift),
    }
    return Reply.of(data, journal.revised(revision), verdict=revision.verdict)


class Repair(Action):
    """A change to the past, at one entry."""

    access = Access.WRITE
    number: Arg[EntryNumber]


class Erase(Repair):
    words = "erase"
    recount: bool = False
    by: PlayerName | None = None

    def perform(self, context: CommandContext) -> Reply:
        return revised(context.campaign.erase(self.number, self.by, recount=self.recount))


class Rewording(Repair):
    """A repair that takes a command, among whose words its own `--recount` may stand."""

    command: Rest
    recount: bool = False

    def said(self) -> tuple[list[str], bool]:
        """Return the command's own words, and whether to recount."""
        words, recount = split_recount(self.command)
        if not words:
            raise Unusable("missing-argument", wanted="COMMAND", usage=usage(type(self)))
        return words, self.recount or bool(recount)


class Insert(Rewording):
    words = "insert"

    def perform(self, context: CommandContext) -> Reply:
        words, recount = self.said()
        entry = context.read_entry(words)
        return revised(context.campaign.insert(self.number, entry, recount=recount))


class Amend(Rewording):
    words = "amend"

    def perform(self, context: CommandContext) -> Reply:
        words, recount = self.said()
        with context.campaign.batch():
            entry, box = self._entry(context, words)
            # A --force that only comes along with the old command was not asked for again.
            is_asked = "--force" in map(english_flag, words)
            return revised(
                context.campaign.amend(
                    self.number, entry, overrule_more=is_asked, box=box, recount=recount
                )
            )

    def _entry(self, context: CommandContext, words: list[str]) -> tuple[Entry, str | None]:
        """Read a whole new command, or patch the old one. Also return the box to put in."""
        record = context.campaign.journal.numbered(self.number)
        if record is None:
            raise Unusable("unknown-entry", number=self.number)
        model = entry_model(record.words)
        if (slot := dice_slot(model)) and (throws := leading_throws(words)):
            same = patched(parse_line(record.command).words, words[len(throws) :])
            return rethrown(
                context.read_entry(same, verbatim=True), slot, throws, self.number
            ), None
        patch = read_patch(words) if model is Skirmish else None
        if not (patch or is_score(words[0]) or words[0].startswith("-")):
            # A phone has no files, so those that it names can only be the entry's own.
            own = () if Access.FILES in context.caller.may else _same_pictures(record, words)
            return context.read_entry(words, Attachments(pictures=own)), None
        if is_score(words[0]) and model is not Skirmish:
            raise Unusable("not-a-skirmish", number=self.number)
        score, box, options = patch or Patch(None, None, words)
        new = patched(parse_line(record.command).words, options)
        kept = Attachments(record.entry.get("bulk"), _same_pictures(record, new))
        entry = context.read_entry(new, kept, verbatim=True)
        if isinstance(entry, Skirmish):
            entry = entry.without_repeats()
        return entry.model_copy(update={"score": SCORE.read(score)} if score else {}), box


def _same_pictures(record: Record, words: list[str]) -> tuple[Picture, ...]:
    """Give an entry's pictures, if its new words name the same files."""
    if "pictures" in record.entry:
        old, new = stored_entry(record), parse(words)
        if isinstance(old, WithPictures) and isinstance(new, WithPictures):
            return old.pictures if new.picture_files == old.picture_files else ()
    return ()
