"""Questions about the war's rules that need no campaign."""

from collections.abc import Iterable

from matchwar.core.facts import Data
from matchwar.core.phrase import Arg, Query
from matchwar.core.verdict import Refused, Verdict, Violation
from matchwar.core.world import World
from matchwar.war import scores
from matchwar.war.scores import PAIRS, Pairs, Result, Score, Stage, StageName


class Question(Query):
    needs_campaign = False

    def refuse(self, world: World, violations: Iterable[Violation]) -> None:
        if violations := list(violations):
            raise Refused(Verdict(self.spelled(world), violations, checklist=world.checklist))


class AskScore(Question):
    words = "ask score"
    score: Arg[Score]
    stage: StageName = Stage.FIELD
    pairs: Pairs = PAIRS

    def answer(self, world: World) -> Data:
        pairs = min(self.pairs, PAIRS)
        self.refuse(
            world, scores.judge_pairs(self.pairs, PAIRS) + scores.judge_score(self.score, pairs)
        )
        wins = scores.wins(self.score)
        result = Result(*wins, self.stage)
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
