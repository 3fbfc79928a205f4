"""A tournament, circle by circle."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block, Drawing
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name

RESULTS = {
    "won": N_("{winner}"),
    "both": N_("both broke"),
    "walkover": N_("{winner}, by walkover"),
    "withdrew": N_("withdrawn"),
    "bye": N_("{winner}, by a bye"),
}


def heading(data: Data) -> Iterator[str]:
    yield fill(N_('{host} holds the tournament "{name}".'), data)
    if data["occasion"]:
        yield fill(N_("The occasion: {occasion}"), data)
    if data["prize"]:
        yield fill(N_("The prize: {prize}."), data)


def ending(data: Data) -> str:
    if data["champion"]:
        return fill(N_("Champion: {champion}."), data)
    if data["finished"]:
        return _("It ended with no champion.")
    return fill(N_("Circle {circle}. Still in: {remaining:list}. Unnamed: {unnamed}."), data)


def tournament(data: Data) -> Iterator[Block]:
    yield from heading(data)
    circles = {
        circle["circle"]: [
            (name(j["winner"]), name(j["loser"] or ""), fill(RESULTS[j["result"]], j))
            for j in circle["jousts"]
        ]
        for circle in data["circles"]
    }
    for one, other in data["to_fight"]:
        circles.setdefault(data["circle"], []).append((one, other, "?"))
    width = max((len(who) for pairs in circles.values() for p in pairs for who in p[:2]), default=0)
    for number, pairs in circles.items():
        yield from ("", _("Circle {circle}", circle=number))
        for one, other, result in pairs:
            top = f"  {one + ' ':-<{width + 3}}{'+' if other else '-'}-- {result}"
            yield Drawing(
                [[(top, "")], *([[(f"  {other + ' ':-<{width + 3}}'", "")]] if other else [])]
            )
    yield from ("", ending(data))
    if data["unpaired"] and data["unpaired"] != data["remaining"]:
        yield fill(N_("With no opponent yet: {unpaired:list}."), data)
