"""What a roster's box column holds beside names: words for the reserve, and bare numbers."""

import re

from matchwar.core.phrases.importing import means_nothing
from matchwar.core.phrases.kinds import NAME_LENGTH
from matchwar.core.spelling.folding import fold
from matchwar.core.spelling.look_alikes import tidy_name
from matchwar.core.world import World
from matchwar.war.armies.army_names import BOX
from matchwar.war.rows import Box, Force

_RESERVE = re.compile(
    r"(в )?резерве?|рез|в запасе|(без|вне|нет) короб(ка|ки|ков)|не в коробке"
    r"|(in )?(the )?reserves?|res|no box|unboxed|0"
)
_NUMBER = re.compile(
    r"(?:(?:box|коробок|коробка|кор\.?) ?)?(?:no\.? ?|#)?0*([1-9][0-9]{0,3})"
    r"(?:[.,]0|-?(?:й|ый|ой|ий|я|st|nd|rd|th))?(?: (?:box|коробок|коробка))?"
)


def box_meant(world: World, owner: Force | str, cell: str) -> str:
    """Return the name of the box that a cell means, or nothing for the reserve.

    `owner` is a name if that player is new. A box of their own that is called so goes first.
    """
    id, name = (None, owner) if isinstance(owner, str) else (owner.id, owner.name)
    if cell in world.verbatim or any(box.player == id for box in BOX.called(world, cell)):
        return cell
    key = fold(tidy_name(cell))
    if means_nothing(key) or _RESERVE.fullmatch(key.strip("(). ")):
        return ""
    if not (numbered := _NUMBER.fullmatch(key)):
        return cell
    usual = f"{name[: NAME_LENGTH - 6]}-{numbered[1]}"
    if id is None or BOX.called(world, usual):
        return usual
    # A box that was given a name of its own keeps its place among its player's.
    nth = world.find(Box, player=id)[int(numbered[1]) - 1 :][:1]
    return next((box.name for box in nth if not box.name.startswith(f"{name}-")), usual)
