"""Writing the campaign out. No export ever lands on a campaign file."""

from pathlib import Path
from typing import Annotated

from matchwar.cli.command import Action
from matchwar.cli.session import Reply, Session
from matchwar.core.errors import Unusable
from matchwar.core.kinds import FileName, Kind
from matchwar.core.phrase import Arg
from matchwar.files import tables_out
from matchwar.files.scripts import journal_script
from matchwar.files.text import write_text
from matchwar.wording.blocks import Verbatim
from matchwar.wording.language import N_
from matchwar.wording.sentences import fill


def saved(file: str) -> Reply:
    return Reply.of({"file": file}, lambda data: [fill(N_("Saved: {file}"), data)])


def export(session: Session, file: str | None, text: str) -> Reply:
    if file is None or file == "-":
        return Reply(lambda: {"text": text}, lambda: [Verbatim(text)])
    write_text(Path(file), text, campaign=session.campaign.path)
    return saved(file)


class ExportJournal(Action):
    words = "export journal"
    file: Arg[FileName | None] = None

    def perform(self, session: Session) -> Reply:
        return export(session, self.file, "".join(journal_script(session.campaign)))


class ExportJson(Action):
    words = "export json"
    file: Arg[FileName]

    def perform(self, session: Session) -> Reply:
        return export(session, self.file, tables_out.as_json(session.campaign))


class ExportCsv(Action):
    words = "export csv"
    folder: Arg[Annotated[str, Kind("FOLDER")]]

    def perform(self, session: Session) -> Reply:
        tables, folder = tables_out.tables(session.campaign), Path(self.folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError):
            raise Unusable("cannot-write", file=self.folder) from None
        for table, rows in tables.items():
            path = folder / f"{table}.csv"
            # An empty table gets no file, unless an older export left one to be outdated.
            if rows or path.exists():
                write_text(path, tables_out.as_csv(rows), campaign=session.campaign.path)
        return saved(self.folder)
