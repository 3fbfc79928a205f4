"""Starting a campaign, and looking after its file."""

from matchwar.campaign import Campaign
from matchwar.clerk.actions.exports import saved
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName
from matchwar.core.phrases.phrase import Arg
from matchwar.files.contents import read_map
from matchwar.files.text import path_of
from matchwar.wording.language import N_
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
