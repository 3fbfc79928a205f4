"""Cells, sieges and open fights, with the result that each side needs next."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

_NEEDS = {
    "streets": N_(
        "4 or 5 wins drive the defenders out, if they have a way out, or else throw the "
        "attackers out."
    ),
    "inside": N_(
        "The attackers must break every match. The defenders need 4 or 5 wins to throw them out."
    ),
}
_NEEDS["citadel-streets"] = _NEEDS["inside"]

_SIEGES = {
    "besieged": N_(
        "Besieged. The attackers need 4 or 5 wins at the walls, and the garrison any win on "
        "the ring."
    ),
    "citadel": N_(
        "The city has fallen, and its citadel holds. Its walls need 4 or 5 wins, and so does a "
        "sortie."
    ),
}


def front(data: Data) -> Iterator[str]:
    if data["owing"]:
        yield fill(N_("{owing} must retreat from {place} to {options:or}."), data)
    else:
        yield fill(N_("{place}, {stage:term}: {attackers} v {defenders}."), data)
        yield "  " + _(_NEEDS[data["stage"]])


def cell(data: Data) -> Iterator[Block]:
    yield fill(
        N_("{place}: {terrain:term}, {province}. Holder: {holder}. Boxes: {boxes:list}."), data
    )
    if data["surrounded"] and data["siege"] != "besieged":
        yield "  " + _("Surrounded.")
    if data["siege"] in _SIEGES:
        yield "  " + _(_SIEGES[data["siege"]])
    elif data["siege"] == "open" and data["boxes"]:
        yield "  " + _("Not besieged. Its walls fall to 4 or 5 wins.")
    if data["front"]:
        yield from (f"  {line}" for line in front(data["front"]))
    if data["prisoners"]:
        yield "  " + fill(N_("Shut in here: {prisoners:prisoners}."), data)
    if data["citadel"] and data["citadel"]["boxes"]:
        yield from cell(data["citadel"])


def sieges(data: Data) -> Iterator[Block]:
    if not data["sieges"]:
        yield _("No fortress is under siege.")
    for fortress in data["fortresses"]:
        yield from cell(fortress)
