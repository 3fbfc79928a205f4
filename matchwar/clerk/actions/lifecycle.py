"""Starting a campaign, and looking after its file."""

from matchwar.campaign import Campaign
from matchwar.clerk.actions.exports import saved
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.errors import FileTrouble
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName
from matchwar.core.phrases.phrase import Arg
from matchwar.files.contents import read_map
from matchwar.files.text import path_of
from matchwar.ledger import backups
from matchwar.ledger.pictures import SHELF
from matchwar.wording.language import N_
from matchwar.wording.problems import backup_holds
from matchwar.wording.sentences import _
from matchwar.wording.verdicts import first_names


class Init(Action):
    words = "init"
    access = Access.WRITE | Access.FILES | Access.ALONE
    map: FileName | None = None

    def perform(self, context: CommandContext) -> Reply:
        text, names, path = None, [], context.opener.path
        if self.map:
            text, atlas = read_map(self.map)
            names = atlas.names()
        Campaign.create(path, text, context.asked_language).close()
        started = _("A new campaign is in {file}.", file=path)
        advice = _("Next: `matchwar player add Ann Bob`, then `matchwar skirmish Ann Bob 3:2`.")
        return Reply.of({"file": str(path)}, [started, *first_names(names), advice])


class Verify(Action):
    words = "verify"
    access = Access.READ
    repair: bool = False

    def needs(self) -> Access:
        return self.access | Access.WRITE | Access.FILES if self.repair else self.access

    def perform(self, context: CommandContext) -> Reply:
        repaired = len(context.campaign.verify(repair=self.repair))
        if self.repair:
            # The rest is saved by now, even if some picture is in no backup.
            context.campaign.require_pictures()
        rebuilt = _("Rebuilt from the journal: {repaired:rows}.", repaired=repaired)
        sound = _(
            "The file is sound, the journal yields the state, and every match is accounted for."
        )
        return Reply.of({"repaired": repaired}, [rebuilt, sound] if repaired else [sound])


class MapCheck(Action):
    words = "map check"
    access = Access.FILES
    file: Arg[FileName]

    def perform(self, context: CommandContext) -> Reply:
        _text, atlas = read_map(self.file)
        size, provinces, _cells = atlas
        data = {"columns": size.width, "rows": size.height, "provinces": len(provinces)}
        good = N_("{file} is a good map: {provinces:provinces} on {columns} by {rows} cells.")
        said = [_(good, file=self.file, **data), *first_names(atlas.names())]
        return Reply.of({**data, "file": self.file}, said)


class Backup(Action):
    words = "backup"
    access = Access.READ | Access.FILES | Access.SAVED
    file: Arg[FileName | None] = None

    def perform(self, context: CommandContext) -> Reply:
        path = context.campaign.backup(self.file and path_of(self.file))
        if self.file or not context.campaign.pictures_in_use():
            return saved(str(path))
        beside = _("Its pictures are beside it. `backup FILE` makes one whole file to take away.")
        return saved(str(path), beside)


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
        text = [_("The campaign is restored from {file}.", file=self.file)]
        data: dict[str, object] = {"file": self.file, "kept": kept and str(kept)}
        if held := backups.contents(path):
            data |= held._asdict()
            text.append(backup_holds(*held))
        with Campaign(path) as restored:
            data["lost_pictures"] = lost = restored.entries_without_pictures()
        if lost:
            lacking = N_(
                "It came without the pictures of {entries:list}, which were in the folder {shelf} "
                "beside it. Copy that folder into {folder} and run `verify --repair`, or add the "
                "same files again."
            )
            numbers, folder = [f"#{entry}" for entry in lost], backups.folder_of(path)
            text.append(_(lacking, entries=numbers, shelf=SHELF, folder=str(folder)))
        text += [_("What it replaced is kept as {kept}.", kept=kept)] if kept else []
        return Reply.of(data, text)
