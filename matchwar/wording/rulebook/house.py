"""What each house rule changes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.core.house import HOUSE_RULES
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Section
from matchwar.wording.sentences import _

if TYPE_CHECKING:
    from matchwar.reports.campaign.status import HouseReport

_CHANGES = {
    "diagonals": N_(
        "With `on`, cells that touch at a corner are neighbours too, in marches, attacks, "
        "retreats and rings."
    ),
    "stack-retreat": N_(
        "With `beaten`, only the box that lost falls back. Any others stay, which ends a field "
        "attack but not a street fight."
    ),
    "patent-needs": N_(
        "With `standing`, a patent is won only while the side has a box on each cell of the "
        "province."
    ),
    "citadel-blocks": N_(
        "With `on`, a city counts towards a patent or the crown only once no enemy is in its "
        "citadel."
    ),
    "beer": N_("With `off`, a round may start without beer."),
    "melee-tie": N_("With `reroll`, equal totals are thrown again instead of missing."),
    "revivals": N_(
        "With `two-batches`, a player revives twice, each time as many creatures as the points "
        "cover."
    ),
    "ranged-ignore-block": N_("With `off`, a block counts against archers and mages too."),
    "tame": N_("With `forever`, a tamed creature stays with its new owner after the battle."),
    "lightning": N_("With `once`, a creature casts lightning once in a battle."),
}

RULEBOOK = (
    Section(
        N_("House rules"),
        *(
            Article(f"house.{rule}", HOUSE_RULES[rule][0], ruling=change)
            for rule, change in _CHANGES.items()
        ),
    ),
)


def house(report: HouseReport) -> Iterator[Block]:
    """List how the house rules are set, and what each changes."""
    yield Grid(
        [_("House rule"), _("Now"), ""],
        [
            [_("{word:house}", word=rule), _("{word:house}", word=value), _(_CHANGES[rule])]
            for rule, value in report["rules"].items()
            if report["asked"] in (None, rule)
        ],
    )
    yield _("To change one: `house RULE VALUE`.")
