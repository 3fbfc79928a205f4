"""The referee's answers about the war."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import fill, term

_WINNERS = {
    "attacker": N_("{score} is {grade:term} for the attacker ({stage:term})."),
    "defender": N_("{score} is {grade:term} for the defender ({stage:term})."),
    None: N_("{score} is a draw ({stage:term})."),
}
_OUTCOMES = {
    "driven-back": N_("The defender must retreat."),
    "draw": N_("Nobody moves. Any survivors may fight on."),
    "repulsed": N_("The attack is repulsed, and nobody moves."),
    "walls-taken": N_("The walls are taken. Next: the streets."),
    "walls-held": N_("The walls hold. Only 4 or 5 wins take them."),
    "continues": N_("The fight goes on."),
    "expelled": N_("The attackers are thrown out, and must start again."),
}


def score(data: Data) -> Iterator[Block]:
    yield fill(_WINNERS[data["winner"]], data)
    if data["double_deaths"]:
        yield fill(N_("{count:doubles} assumed."), {"count": data["double_deaths"]})
    if data["prisoners"]:
        yield fill(N_("The winner takes {prisoners:prisoners}."), data)
    else:
        yield fill(N_("No prisoners are taken."), data)
    yield fill(_OUTCOMES[data["outcome"]], data)
    if data["next"] == "counterattack":
        yield fill(
            N_("The attacker loses its moves, and the defender may counterattack for free."), data
        )


_RETREATS = {
    "retreat": N_("The defender retreats: {ways:or}."),
    "inside": N_("There is nowhere to go: a fight inside the defender's cell begins."),
    "counterattack": N_("Nobody retreats, and the defender may counterattack for free."),
    "none": N_("Nobody retreats: the attacker has not won."),
}


def retreat(data: Data) -> Iterator[Block]:
    yield fill(_RETREATS[data["next"]], {"ways": [term(way) for way in data["options"]]})


def crown(data: Data) -> Iterator[Block]:
    yield fill(
        N_("Legal. The coronation lasts one turn, and all three must hold until it ends."), data
    )
