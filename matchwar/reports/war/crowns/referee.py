"""Whether a coronation is legal, with no campaign."""

from typing import TypedDict

from matchwar.core.verdict import Met, Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.reports.question import Question


class CrownReport(TypedDict):
    """Nothing: a coronation that is not legal is refused."""


class AskCrown(Question[CrownReport]):
    """Ask whether a coronation may begin, given which of its conditions hold."""

    words = "ask crown"
    paris: bool = False
    reims: bool = False
    present: bool = False

    def answer(self, world: World) -> CrownReport:
        said = {
            Rule.CROWN_PARIS: self.paris,
            Rule.CROWN_REIMS: self.reims,
            Rule.CROWN_PRESENT: self.present,
        }
        world.checklist += [
            Met(rule, "said") if so else Violation(rule, "unsaid") for rule, so in said.items()
        ]
        self.refuse(world, [found for found in world.checklist if isinstance(found, Violation)])
        return {}
