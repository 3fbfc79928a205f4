"""What a score means and where a box may retreat, with no campaign."""

from typing import Annotated, TypedDict

from matchwar.core.phrases.kinds import Joined, Keyword
from matchwar.core.phrases.phrase import Arg, Typed
from matchwar.core.world import World
from matchwar.reports.question import Question
from matchwar.war.combat import scores
from matchwar.war.combat.score_words import Pairs, Score, StageName
from matchwar.war.combat.scores import PAIRS, Grade, Outcome, Result
from matchwar.war.combat.ways_out import on_the_line
from matchwar.war.rows import Stage


class ScoreReport(TypedDict):
    score: str
    winner: str | None
    """`attacker` or `defender`."""
    grade: Grade
    prisoners: int
    double_deaths: int
    stage: Stage
    outcome: Outcome
    next: str


class AskScore(Question[ScoreReport]):
    """Ask what a score means at a stage of a fight."""

    words = "ask score"
    score: Arg[Score]
    stage: StageName = Stage.FIELD
    pairs: Pairs = PAIRS

    def answer(self, world: World) -> ScoreReport:
        pairs = min(self.pairs, PAIRS)
        self.refuse(
            world, scores.judge_pairs(self.pairs, PAIRS) + scores.judge_score(self.score, pairs)
        )
        wins = scores.wins(self.score)
        result = Result(*wins, self.stage)
        assert result.outcome, "every stage has one"
        return {
            "score": self.score,
            "winner": result.winner,
            "grade": result.grade,
            "prisoners": min(wins) if result.takes_prisoners else 0,
            "double_deaths": pairs - sum(wins),
            "stage": self.stage,
            "outcome": result.outcome,
            "next": result.supposed_next,
        }


_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
DIRECTION = Keyword(
    "DIRECTION",
    {"north": "север|севера", "south": "юг|юга", "east": "восток|востока", "west": "запад|запада"},
)


class RetreatReport(TypedDict):
    options: list[str]
    """The directions that are open."""
    next: str


class AskRetreat(Question[RetreatReport]):
    """Ask where a defender may retreat after a score in the field."""

    words = "ask retreat"
    score: Arg[Score]
    origin: Annotated[str, DIRECTION, Typed("from")]
    blocked: tuple[Annotated[str, Joined("DIRECTION,...", DIRECTION, ",")], ...] = ()

    def answer(self, world: World) -> RetreatReport:
        self.refuse(world, scores.judge_score(self.score, PAIRS))
        result = Result(*scores.wins(self.score), Stage.FIELD)
        if result.outcome is not Outcome.DRIVEN_BACK:
            return {"options": [], "next": result.supposed_next}
        taken = {self.origin, *",".join(self.blocked).split(",")}
        line = _OPPOSITE[self.origin] if result.grade is Grade.ROUT else None
        options = on_the_line([way for way in _OPPOSITE if way not in taken], line)
        return {"options": options, "next": "retreat" if options else Stage.INSIDE}
