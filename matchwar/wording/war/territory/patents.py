"""Patents."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name


def patent(data: Data) -> Iterator[Block]:
    yield fill(N_("{name}, in the duchy of {duchy}. Capital: {capital}. Patent: {holder}."), data)
    if data["titled"]:
        yield fill(N_("Its count is {titled}."), data)
    if data["claims"]:
        yield fill(N_("The capital alone would win it for a box that carries {claims:or}."), data)
    for rival in data["lacking"]:
        if rival["cells"]:
            yield fill(N_("{player} still lacks {cells:list}."), rival)
        else:
            yield fill(N_("{player} holds every cell."), rival)


def patents(data: Data) -> Iterator[Block]:
    yield Grid(
        [_("Duchy"), _("Province"), _("Capital"), _("Patent"), _("Count")],
        [
            [name(p[key]) for key in ("duchy", "name", "capital", "holder", "titled")]
            for p in data["provinces"]
        ],
    )
