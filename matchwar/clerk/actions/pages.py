"""Exporting the campaign for people to look at."""

from collections.abc import Iterable
from typing import Annotated

from matchwar.campaign import Campaign
from matchwar.clerk.actions.exports import Export, saved
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import EntryNumber, FileName
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.files.text import path_of
from matchwar.pages import chronicle as pages
from matchwar.pages.map import as_png, map_svg
from matchwar.pages.pictures import with_pictures
from matchwar.reports.campaign import chronicle
from matchwar.reports.war.map.map import MapShow
from matchwar.reports.war.territory.patent_sheet import patent_sheet


class ExportHtml(Export):
    words = "export html"
    ending = "html"
    file: Arg[FileName]
    patents: bool = False

    def text(self, campaign: Campaign) -> Iterable[str]:
        if self.patents:
            return [pages.patents(patent_sheet(campaign))]
        return with_pictures(pages.chronicle(chronicle.chronicle(campaign)), campaign.picture)


class ExportSvg(Export):
    words = "export svg"
    ending = "svg"
    file: Arg[FileName]
    blank: bool = False
    after: Annotated[EntryNumber | None, Typed("at")] = None

    def text(self, campaign: Campaign) -> Iterable[str]:
        shown = campaign.ask(MapShow(), at=self.after)
        if not shown["cells"]:
            raise Unusable("no-grid")
        return [map_svg(shown, blank=self.blank)]


class ExportPng(ExportSvg):
    words = "export png"
    ending = "png"

    def deliver(self, campaign: Campaign, file: str | None) -> Reply:
        if file is None:
            raise Unusable("picture-as-text")
        self.write(campaign, [(path_of(file), map(as_png, self.text(campaign)))])
        return saved(file)


class ExportCards(Export):
    words = "export cards"
    ending = "html"
    file: Arg[FileName]

    def text(self, campaign: Campaign) -> Iterable[str]:
        from matchwar.pages.deck import deck
        from matchwar.reports.elements.game.deck_sheet import deck_sheet

        return with_pictures(deck(deck_sheet(campaign)), campaign.picture)
