"""Every answer about a score or a retreat, worked out by the judge for a page that has none."""

from itertools import combinations

from matchwar.core.state.store import MemoryStore
from matchwar.core.world import World
from matchwar.reports.war.combat.referee import DIRECTION, AskRetreat, AskScore
from matchwar.war.combat.scores import SCORES
from matchwar.war.rows import Stage
from matchwar.wording.campaign import fight
from matchwar.wording.rulebook import disputes
from matchwar.wording.rulebook.disputes import BEATING, Answer

_WAYS = tuple(DIRECTION.russian)


def questions() -> dict[str, object]:
    """Give the two forms' choices, and each answer under its form's values joined by spaces."""
    world, answers = World(MemoryStore()), dict[str, Answer]()
    for score in SCORES:
        for stage in Stage:
            meaning = AskScore(score=score, stage=stage).asked_of(world)
            answers[f"{score} {stage}"] = disputes.of_score(meaning)
    for score in BEATING:
        for origin in _WAYS:
            others = [way for way in _WAYS if way != origin]
            for blocked in (
                some for size in range(len(_WAYS)) for some in combinations(others, size)
            ):
                ways = AskRetreat(score=score, origin=origin, blocked=blocked).asked_of(world)
                answers[" ".join([score, origin, *blocked])] = disputes.of_retreat(ways, score)
    stages = {stage: fight.stage(stage) for stage in Stage}
    return {
        "scores": SCORES,
        "beating": BEATING,
        "stages": stages,
        "ways": _WAYS,
        "answers": answers,
    }
