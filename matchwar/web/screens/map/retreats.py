"""A retreat on the map: the ways out are lit, and each other neighbour says why it is none."""

from markupsafe import Markup

from matchwar.war.combat.retreats import Retreat
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box
from matchwar.web.chart import mark
from matchwar.web.controls import command
from matchwar.web.screens.map import hand
from matchwar.web.screens.map.frame import Frame, Objection
from matchwar.web.ways import Way
from matchwar.wording.campaign.fight import barred
from matchwar.wording.sentences import _

_CLOSE_UP = 76
"""The size of a cell on which a word can be read, in pixels."""


def show(frame: Frame, box: Box) -> Markup:
    here = hand.place(box)
    findings = frame.visit.campaign.check(Retreat(box=box.ref)).checklist
    around = {Position(finding.facts["place"]): finding for finding in findings}
    citadel = around.pop(here.citadel, None)
    objection = Objection([], [])
    if (cell := frame.visit.query.get("cell", here)) != here:
        objection = frame.objection(Retreat(box=box.ref, cell=cell), _("Retreat there anyway"))
    inside = command("retreat", box=box.ref, cell=here.citadel)
    ways = [Way(_("Into the citadel"), inside, frame.address())] if citadel and citadel.met else []
    touches = hand.touches(frame, [], box)
    if frame.player:
        touches["goals"] = [at for at, finding in around.items() if finding.met]
        touches["carry"] = {"command": command("retreat"), "field": "cell"}
    marks = [
        mark("retreat", at) if finding.met else mark("barred", at, barred(finding))
        for at, finding in around.items()
    ]
    has_cell = any(finding.met for finding in around.values())
    return frame.render(
        "in_hand",
        touches,
        marks=[*marks, mark("chosen", here)],
        focus=[here],
        cell_size=_CLOSE_UP,
        hand=hand.shown(frame, box),
        detail=_("Retreat to a green cell") if has_cell else _("No cell is free"),
        why=objection.why,
        ways=[*ways, *objection.ways],
        owed=box.ref,
    )
