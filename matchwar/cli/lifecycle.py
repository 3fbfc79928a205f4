"""Starting a campaign, and looking after its file."""

from collections.abc import Iterator

from matchwar.campaign import Campaign
from matchwar.cli.command import Action
from matchwar.cli.exports import saved
from matchwar.cli.session import FILE_NAME, Reply, Session
from matchwar.core.errors import FileTrouble, Unusable
from matchwar.core.facts import Data
from matchwar.core.kinds import FileName
from matchwar.core.phrase import Arg
from matchwar.files.text import read_text
from matchwar.war.map.map_file import read_atlas
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill


class Init(Action):
    words = "init"
    stands_alone = True
    map: FileName | None = None

    def perform(self, session: Session) -> Reply:
        text = None
        if self.map:
            text = read_text(self.map)
            read_atlas(text, self.map)
        path = session.named_path or FILE_NAME
        Campaign.create(path, text, session.style.language).close()
        session.use(str(path))
        return Reply.of({"file": str(path)}, _started)


def _started(data: Data) -> Iterator[Block]:
    yield fill(N_("A new campaign is in {file}."), data)
    yield _("Next: `matchwar player add Ann Bob`, then `matchwar skirmish Ann Bob 3:2`.")


class Verify(Action):
    words = "verify"
    repair: bool = False

    def perform(self, session: Session) -> Reply:
        repaired = session.campaign.verify(repair=self.repair)
        return Reply.of({"repaired": len(repaired)}, _verified)


def _verified(data: Data) -> Iterator[Block]:
    if data["repaired"]:
        yield fill(N_("Rebuilt from the journal: {repaired:rows}."), data)
    yield _("The file is sound, the journal yields the state, and every match is accounted for.")


class MapCheck(Action):
    words = "map check"
    file: Arg[FileName]

    def perform(self, session: Session) -> Reply:
        size, provinces, _cells = read_atlas(read_text(self.file), self.file)
        data = {"columns": size.width, "rows": size.height, "provinces": len(provinces)}
        return Reply.of(data | {"file": self.file}, _checked)


def _checked(data: Data) -> Iterator[Block]:
    yield fill(
        N_("{file} is a good map: {provinces:provinces} on {columns} by {rows} cells."), data
    )


class Backup(Action):
    words = "backup"
    file: Arg[FileName | None] = None

    def perform(self, session: Session) -> Reply:
        # A script's entries are not yet saved, so a copy would silently lack them.
        if session.is_scripted:
            raise Unusable("not-here", command=self.words)
        return saved(str(session.campaign.backup(self.file)))


class Restore(Action):
    words = "restore"
    stands_alone = True
    file: Arg[FileName]

    def perform(self, session: Session) -> Reply:
        try:
            path = session.campaign.path
        except FileTrouble as trouble:
            # Met here, a lock is waited for once, and not again to learn the campaign's language.
            if trouble.code == "locked":
                raise
            path = session.path
        session.use(str(path))
        kept = Campaign.restore(path, self.file)
        return Reply.of({"file": self.file, "kept": kept and str(kept)}, _restored)


def _restored(data: Data) -> Iterator[Block]:
    yield fill(N_("The campaign is restored from {file}."), data)
    if data["kept"]:
        yield fill(N_("What it replaced is kept as {kept}."), data)
