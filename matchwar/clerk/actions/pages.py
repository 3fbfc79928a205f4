"""Exporting the campaign for people to look at."""

from typing import Annotated

from matchwar.campaign import Campaign
from matchwar.clerk.actions.exports import Export
from matchwar.core.errors import Unusable
from matchwar.core.kinds import EntryNumber, FileName
from matchwar.core.phrase import Arg, Typed
from matchwar.pages import chronicle as pages
from matchwar.pages.map import map_svg
from matchwar.reports import chronicle
from matchwar.reports.map import MapShow
from matchwar.reports.patent_sheet import patent_sheet


class ExportHtml(Export):
    words = "export html"
    file: Arg[FileName]
    patents: bool = False

    def text(self, campaign: Campaign) -> str:
        if self.patents:
            return pages.patents(patent_sheet(campaign))
        return pages.chronicle(chronicle.chronicle(campaign))


class ExportSvg(Export):
    words = "export svg"
    file: Arg[FileName]
    blank: bool = False
    after: Annotated[EntryNumber | None, Typed("at")] = None

    def text(self, campaign: Campaign) -> str:
        shown = campaign.ask(MapShow(), at=self.after)
        if not shown["cells"]:
            raise Unusable("no-grid")
        return map_svg(shown, blank=self.blank)
