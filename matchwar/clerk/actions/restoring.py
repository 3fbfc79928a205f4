"""Going back to a copy, and writing out the entries that it lacks."""

from collections.abc import Iterator
from pathlib import Path

from matchwar.campaign import Campaign
from matchwar.campaign.comparing import Difference
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.errors import FileTrouble
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName
from matchwar.core.phrases.phrase import Arg
from matchwar.files.dropped import dropped_lines
from matchwar.files.scripts import one_line
from matchwar.files.text import path_of
from matchwar.ledger import backups
from matchwar.ledger.pictures import SHELF
from matchwar.ledger.scratch import staged
from matchwar.wording.advice import advised
from matchwar.wording.blocks import Block
from matchwar.wording.campaign.copies import changes_apart
from matchwar.wording.language import N_
from matchwar.wording.problems import backup_holds
from matchwar.wording.remedies import Hint, Message
from matchwar.wording.sentences import _

_DROPPED = Message(
    N_("It lacks {dropped:entries} that you had."),
    Hint(N_("To add them again on top: `matchwar run {script:typed} --db {file:typed}`.")),
)
_LACKING = N_(
    "It came without the pictures of {entries:list}, which were in the folder {shelf} "
    "beside it. Copy that folder into {folder} and run `verify --repair`, or add the "
    "same files again."
)


class Restore(Action):
    words = "restore"
    access = Access.WRITE | Access.FILES | Access.ALONE
    file: Arg[FileName]

    def perform(self, context: CommandContext) -> Reply:
        try:
            path = context.campaign.path
        except FileTrouble as trouble:
            # A lock has been waited for by now. Any other trouble is what restoring mends.
            if trouble.code == "locked":
                raise
            path = context.opener.path
        context.opener.close()
        kept = Campaign.restore(path, path_of(self.file))
        text: list[Block] = [_("The campaign is restored from {file}.", file=self.file)]
        data: dict[str, object] = {"file": self.file, "kept": kept and str(kept)}
        data |= {"dropped": 0, "script": None, "amended": [], "erased": []}
        if held := backups.contents(path):
            data |= held._asdict()
            text.append(backup_holds(*held))
        with Campaign(path) as restored:
            data["lost_pictures"] = lost = restored.entries_without_pictures()
            if lost:
                numbers, folder = [f"#{entry}" for entry in lost], backups.folder_of(path)
                text.append(_(_LACKING, entries=numbers, shelf=SHELF, folder=str(folder)))
            if kept:
                text.append(_("What it replaced is kept as {kept}.", kept=kept))
                text += _what_is_dropped(kept, restored, data)
        return Reply.of(data, text)


def _what_is_dropped(kept: Path, restored: Campaign, data: dict[str, object]) -> Iterator[Block]:
    """Tell what the restored copy lacks, and add that to the answer's `data`."""
    try:
        with Campaign(kept) as replaced:
            lost = replaced.beyond(restored)
            lines = dropped_lines(replaced, restored, lost.entries)
    except FileTrouble:
        data["dropped"] = None
        yield _("That is damaged, so it cannot be told which entries are dropped.")
        return
    data["dropped"] = len(lines)
    data["amended"] = [{"entry": p.theirs.number, "command": p.ours.command} for p in lost.amended]
    data["erased"] = [{"entry": p.theirs.number, "command": p.ours.command} for p in lost.erased]
    if lines:
        try:
            data["script"] = script = str(_write(backups.script_of(kept), lines, lost))
            yield advised(_DROPPED, dropped=len(lines), script=script, file=str(restored.path))
        except OSError:
            yield _(_DROPPED.sentence, dropped=len(lines))
            yield _("Their script could not be written. Restore the kept copy to have them back.")
    yield from changes_apart(lost)


def _write(script: Path, lines: list[str], lost: Difference) -> Path:
    apart = [f"# {one_line(change)}\n" for change in changes_apart(lost)]
    with staged(script) as scratch:
        scratch.write_text("".join([*lines, *apart]), "utf-8")
    return script
