"""The deck of War of the Elements, laid out on sheets to print and cut."""

from itertools import cycle

from matchwar.pages.pictures import address
from matchwar.pages.rendering import render
from matchwar.reports.elements.game.deck_sheet import DeckSheet
from matchwar.wording.elements.game import faces
from matchwar.wording.elements.game.features import feature

_INKS = {"fire": "#a82a14", "water": "#17569e", "ice": "#22707f", "sun": "#8f6400"}
_OTHER_INKS = ("#2f6b2a", "#4b2c7a", "#8a2560", "#6b4420", "#3d4f5c", "#5c6410", "#0d6652")
_PLAIN = "#54493a"


def deck(sheet: DeckSheet) -> str:
    """Write the HTML of every copy of every card."""
    invented = sorted({face.card.element or "" for face in sheet.faces} - {"", *_INKS})
    inks = _INKS | dict(zip(invented, cycle(_OTHER_INKS), strict=False))
    return render(
        "print/deck.jinja",
        cards=[face for face in sheet.faces for _copy in range(face.copies)],
        house=sheet.house,
        inks={face.card.id: inks.get(face.card.element or "", _PLAIN) for face in sheet.faces},
        photos={face.card.id: address(face.picture) for face in sheet.faces if face.picture},
        say=faces,
        feature=feature,
    )
