"""Writing the campaign out, as it is at one moment."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import PurePath
from typing import Annotated, ClassVar

from matchwar.campaign import Campaign
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName, FolderName, Keyword
from matchwar.core.phrases.phrase import Arg
from matchwar.files import tables_out
from matchwar.files.picture_files import FOLDER, exported_path
from matchwar.files.scripts import journal_script
from matchwar.files.text import path_of
from matchwar.files.writing import Contents, write_files
from matchwar.wording.blocks import Verbatim
from matchwar.wording.sentences import _

SEPARATOR = Keyword("SEPARATOR", {"comma": "запятая|,", "semicolon": "точка-с-запятой|;"})
_FORMATS = {"json": "json", "csv": "csv", "html": "html", "htm": "html", "svg": "svg", "png": "png"}
"""The export that each ending belongs to."""


def _refuse_misleading(file: str, ending: str) -> None:
    """Refuse a name that ends like another export than the one with this ending."""
    path = PurePath(file)
    meant = _FORMATS.get(path.suffix[1:].lower(), ending)
    if meant != ending:
        raise Unusable(
            "misleading-folder" if ending == "csv" else "misleading-ending",
            file=file,
            command=f"export {meant}",
            path=str(path.with_suffix("")) if meant == "csv" else file,
            ending=f".{ending}",
        )


def saved(file: str, *advice: str) -> Reply:
    return Reply.of({"file": file}, [_("Saved: {file}", file=file), *advice])


class Writing(Action):
    """A command that writes files for people to take away."""

    access = Access.READ
    replace: bool = False

    def write(self, campaign: Campaign, contents: Contents) -> None:
        write_files(contents, campaign=campaign.path, replace=self.replace)


class Export(Writing):
    """Writes one text to a file, or with no file or `-` answers with it."""

    ending: ClassVar[str]
    file: Arg[FileName | None] = None

    @abstractmethod
    def text(self, campaign: Campaign) -> Iterable[str]:
        """Give the text in pieces, which need not all be in memory at once."""

    def perform(self, context: CommandContext) -> Reply:
        _refuse_misleading(self.file or "", self.ending)
        with context.campaign.for_long_work() as frozen:
            return self.deliver(frozen, None if self.file == "-" else self.file)

    def deliver(self, campaign: Campaign, file: str | None) -> Reply:
        if file is None:
            text = "".join(self.text(campaign))
            return Reply.of({"text": text}, [Verbatim(text)])
        self.write(campaign, [(path_of(file), map(str.encode, self.text(campaign)))])
        return saved(file)


class ExportJournal(Export):
    words = "export journal"
    ending = "txt"

    def text(self, campaign: Campaign) -> Iterable[str]:
        return list(journal_script(campaign))

    def deliver(self, campaign: Campaign, file: str | None) -> Reply:
        """Write the pictures too, to a folder beside the file."""
        if not (hashes := campaign.pictures_in_use()):
            return super().deliver(campaign, file)
        if file is None:
            left_out = _("The pictures are left out. `export journal FILE` writes them too.")
            return replace(super().deliver(campaign, file), warnings=(left_out,))
        path = path_of(file)
        folder = path.parent / FOLDER
        try:
            folder.mkdir(exist_ok=True)
        except (OSError, ValueError):
            raise Unusable("cannot-write", file=str(folder)) from None
        pictures = ((exported_path(path.parent, one), [campaign.picture(one)]) for one in hashes)
        self.write(campaign, chain([(path, map(str.encode, self.text(campaign)))], pictures))
        reply = saved(file, _("Keep the pictures beside it: {folder}", folder=folder))
        return replace(reply, data={**reply.data, "folder": str(folder)})


class ExportJson(Export):
    words = "export json"
    ending = "json"
    file: Arg[FileName]

    def text(self, campaign: Campaign) -> Iterable[str]:
        return [tables_out.as_json(campaign)]


class ExportCsv(Writing):
    words = "export csv"
    folder: Arg[FolderName]
    separator: Annotated[str, SEPARATOR] = "comma"

    def perform(self, context: CommandContext) -> Reply:
        _refuse_misleading(self.folder, "csv")
        tables, folder = tables_out.tables(context.campaign), path_of(self.folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError):
            raise Unusable("cannot-write", file=self.folder) from None
        paths = {folder / f"{table}.csv": rows for table, rows in tables.items()}
        has_semicolons = self.separator == "semicolon"
        contents = (
            (path, [tables_out.as_csv(rows, has_semicolons).encode()])
            for path, rows in paths.items()
            # An empty table gets no file, unless an older export left one to be outdated.
            if rows or path.exists()
        )
        self.write(context.campaign, contents)
        for_excel = _("If Excel shows a single column, export with `--separator semicolon`.")
        return saved(self.folder) if has_semicolons else saved(self.folder, for_excel)
