"""A card's page: what it can do, and what it has done."""

from markupsafe import Markup

from matchwar.core.house import house_rules
from matchwar.elements.game.card_names import CARD_NAME
from matchwar.reports.elements.game.deck_sheet import face_of
from matchwar.reports.elements.game.records import card_record
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.elements.game import faces
from matchwar.wording.elements.game.records import tell_fate


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        card = CARD_NAME.of(world, visit.query.get("card", ""))
        face, record = face_of(world, card), card_record(world, card)
        return render(
            "cards/card.jinja",
            face=face,
            sort=faces.sort(card),
            abilities=list(faces.lines(face, house_rules(world))),
            spell_die=face.spell_die and faces.spell_die(face.spell_die),
            record=record,
            life=[(fate["at"], tell_fate(fate)) for fate in reversed(record["life"])],
        )
