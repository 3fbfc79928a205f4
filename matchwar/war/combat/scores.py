"""What a score means at each stage of a fight."""

from enum import StrEnum
from typing import NamedTuple

from matchwar.core.verdict import Violation
from matchwar.index import Rule
from matchwar.war.rows import Stage

PAIRS = 5
SCORES = tuple(
    f"{won}:{decided - won}" for decided in range(PAIRS, -1, -1) for won in range(decided, -1, -1)
)
"""Every one that can be, those with no double death first."""


class Grade(StrEnum):
    DRAW = "draw"
    NARROW = "narrow"
    DECISIVE = "decisive"
    ROUT = "rout"


class Outcome(StrEnum):
    DRIVEN_BACK = "driven-back"
    DRAW = "draw"
    REPULSED = "repulsed"
    WALLS_TAKEN = "walls-taken"
    WALLS_HELD = "walls-held"
    CONTINUES = "continues"
    EXPELLED = "expelled"
    TAKEN = "taken"


# Attacker decisive, attacker narrow, draw, defender narrow, defender decisive.
_OUTCOMES = {
    Stage.FIELD: ("driven-back", "driven-back", "draw", "repulsed", "repulsed"),
    Stage.WALLS: ("walls-taken", "walls-held", "draw", "repulsed", "repulsed"),
    Stage.CITADEL_WALLS: ("walls-taken", "walls-held", "draw", "repulsed", "repulsed"),
    Stage.STREETS: ("driven-back", "continues", "continues", "continues", "expelled"),
    Stage.INSIDE: ("continues", "continues", "continues", "continues", "expelled"),
    Stage.CITADEL_STREETS: ("continues", "continues", "continues", "continues", "expelled"),
}
BEHIND_WALLS = {Stage.WALLS: Stage.STREETS, Stage.CITADEL_WALLS: Stage.CITADEL_STREETS}


class Result(NamedTuple):
    """A score at a stage, and all that the rules read from those alone."""

    attacker_wins: int
    defender_wins: int
    stage: Stage | None
    is_playoff: bool = False

    @property
    def winner(self) -> str | None:
        if self.attacker_wins == self.defender_wins:
            return None
        return "attacker" if self.attacker_wins > self.defender_wins else "defender"

    @property
    def grade(self) -> Grade:
        if self.winner is None:
            return Grade.DRAW
        wins = 0 if self.is_playoff else max(self.attacker_wins, self.defender_wins)
        return {5: Grade.ROUT, 4: Grade.DECISIVE}.get(wins, Grade.NARROW)

    @property
    def outcome(self) -> Outcome | None:
        if self.stage is None:
            return None
        margin = {Grade.DRAW: 0, Grade.NARROW: 1}.get(self.grade, 2)
        column = 2 - margin if self.winner == "attacker" else 2 + margin
        return Outcome(_OUTCOMES[self.stage][column])

    @property
    def takes_prisoners(self) -> bool:
        beaten_on_the_walls = self.winner == "attacker" and self.stage in BEHIND_WALLS
        return self.winner is not None and not beaten_on_the_walls

    @property
    def gives_counterattack(self) -> bool:
        return self.winner == "defender" and self.grade is Grade.ROUT

    @property
    def supposed_next(self) -> str:
        """What comes next with no map to go by, supposing that the defenders have an exit."""
        if self.stage is None:
            return "none"
        if self.gives_counterattack:
            return "counterattack"
        following: dict[Outcome | None, str] = {
            Outcome.DRIVEN_BACK: "retreat",
            Outcome.WALLS_TAKEN: BEHIND_WALLS.get(self.stage, self.stage),
            Outcome.CONTINUES: self.stage,
        }
        return following.get(self.outcome, "none")


def wins(score: str) -> tuple[int, int]:
    """Split a score such as `3:2` into its two numbers."""
    return int(score[0]), int(score[2])


def judge_score(score: str, pairs: int) -> list[Violation]:
    """Refuse a score with more wins than there were pairs."""
    fits = sum(wins(score)) <= pairs
    return [] if fits else [Violation(Rule.SKIRMISH_SCORE, score=score, pairs=pairs)]


def judge_pairs(said: int, most: int) -> list[Violation]:
    """Refuse more pairs than could have fought."""
    return [] if said <= most else [Violation(Rule.SKIRMISH_PAIRS, ours=True, said=said, most=most)]
