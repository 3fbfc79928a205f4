"""The campaign, for people to look at."""

from typing import Annotated

from matchwar.cli.command import Action
from matchwar.cli.exports import export
from matchwar.cli.session import Reply, Session
from matchwar.core.errors import Unusable
from matchwar.core.kinds import EntryNumber, FileName
from matchwar.core.phrase import Arg, Typed
from matchwar.pages import chronicle as pages
from matchwar.pages.map import map_svg
from matchwar.reports import chronicle, stats
from matchwar.reports.lands import MapShow
from matchwar.wording.campaign.stats import stats as show_stats
from matchwar.wording.language import speaking


class ExportHtml(Action):
    words = "export html"
    file: Arg[FileName]
    patents: bool = False

    def perform(self, session: Session) -> Reply:
        with speaking(session.line_style.language or session.language):
            if self.patents:
                page = pages.patents(chronicle.patents(session.campaign))
            else:
                page = pages.chronicle(chronicle.chronicle(session.campaign))
            return export(session, self.file, page)


class ExportSvg(Action):
    words = "export svg"
    file: Arg[FileName]
    blank: bool = False
    after: Annotated[EntryNumber | None, Typed("at")] = None

    def perform(self, session: Session) -> Reply:
        data = session.campaign.ask(MapShow(), at=self.after)
        if not data["cells"]:
            raise Unusable("no-grid")
        with speaking(session.line_style.language or session.language):
            return export(session, self.file, map_svg(data, blank=self.blank))


class Stats(Action):
    words = "stats"

    def perform(self, session: Session) -> Reply:
        return Reply.of(stats.stats(session.campaign), show_stats)
