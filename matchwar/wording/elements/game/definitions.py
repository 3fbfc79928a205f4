"""Cards as they are defined: their levels and features."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block, Grid
from matchwar.wording.elements.game.features import feature
from matchwar.wording.sentences import _, listed

if TYPE_CHECKING:
    from matchwar.reports.elements.game.cards import CardsReport, CardSummary


def cards(report: CardsReport) -> Iterator[Block]:
    """List the cards that are defined."""
    if not report["cards"]:
        yield _("No cards are defined. Playing one as Wolf:4 defines it.")
        return
    yield Grid(
        [_("Card"), _("Level"), ""],
        [
            [
                c["name"],
                str(c["level"]),
                feature([_("land")] * (c["type"] == "land") + features_of(c)),
            ]
            for c in report["definitions"]
        ],
    )


def levelled(cards: list[str], levels: dict[str, int]) -> str:
    """List cards by name, each with its level."""
    return listed(f"{card} ({levels[card]})" for card in cards)


def features_of(card: CardSummary) -> list[str]:
    """List the ids of a card's element, class, traits and abilities."""
    return [*filter(None, [card["element"], card["class"]]), *card["traits"], *card["abilities"]]
