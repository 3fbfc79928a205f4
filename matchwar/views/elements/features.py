"""The names of classes, abilities and effects, and the sum of a roll."""

from typing import Any

from matchwar.core.facts import Data
from matchwar.elements.abilities import EFFECTS, ELEMENTS, RUSSIAN
from matchwar.elements.battles import OUTCOME
from matchwar.views.language import N_, spoken
from matchwar.views.wording import _, local

_RUSSIAN = EFFECTS | ELEMENTS | RUSSIAN
_REASONS = {
    "native": N_("own land"),
    "outclassed": N_("level 1 never kills level 10"),
}


def feature(id: Any) -> str:
    if isinstance(id, list | tuple):
        return ", ".join(map(feature, id)) or "-"
    if id in _REASONS:
        return _(_REASONS[id])
    if id is None or spoken() != "ru":
        return id or "-"
    parts = (_RUSSIAN[p].partition("|")[0].lower() if p in _RUSSIAN else p for p in id.split(":"))
    return ":".join(parts)


def side_sum(roll: Data, side: str) -> str:
    index = int(side == "defence")
    die = roll["dice"][index] if roll["dice"] else _("die")
    modifiers = [
        f" {m['value']:+} {feature(m['source'])}" for m in roll["modifiers"] if m["side"] == side
    ]
    total = f" = {roll[side]}" if roll["dice"] else ""
    return f"{roll['levels'][index]}+{die}{''.join(modifiers)}{total}"


def sums(roll: Data) -> str:
    message = (
        N_("{attack} against {defence}: a hit.")
        if roll["hit"]
        else N_("{attack} against {defence}: a miss.")
    )
    line = _(message, attack=side_sum(roll, "attack"), defence=side_sum(roll, "defence"))
    return f"{roll['target']}: {line}" if "target" in roll else line


def outcome(id: str) -> str:
    return local([id, *OUTCOME.russian[id]])
