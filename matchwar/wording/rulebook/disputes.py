"""The questions that a table argues over, each answered with the rules that decide it."""

from collections.abc import Iterable
from typing import NamedTuple

from matchwar.reports.war.combat.referee import RetreatReport, ScoreReport
from matchwar.wording.war.combat import referee

BEATING = ("3:2", "4:1", "5:0")
"""A score of each grade that drives a defender back."""
_OF_A_STAGE = {
    "walls": "siege.walls",
    "citadel-walls": "siege.walls",
    "streets": "siege.streets",
    "citadel-streets": "siege.streets",
    "inside": "fight.inside",
}
_OF_A_RESULT = {
    "draw": "skirmish.playoff",
    "repulsed": "attack.repulsed",
    "continues": "fight.continues",
    "expelled": "fight.expelled",
    "retreat": "retreat.owed",
    "counterattack": "attack.counter",
}


class Answer(NamedTuple):
    lines: list[str]
    rules: list[str]
    """Their ids, the most telling first."""


def of_score(report: ScoreReport) -> Answer:
    """Say what a score means."""
    deciding = [
        _OF_A_STAGE.get(report["stage"]),
        *map(_OF_A_RESULT.get, (report["outcome"], report["next"])),
        "skirmish.grade",
        report["winner"] and "skirmish.prisoners",
    ]
    return _answer(referee.score(report), deciding)


def of_retreat(report: RetreatReport, score: str) -> Answer:
    """Say where a beaten defender goes."""
    deciding = [
        None if report["options"] else "fight.inside",
        "retreat.line" if score == BEATING[-1] and report["options"] else None,
        *("retreat.adjacent", "retreat.free"),
    ]
    return _answer(referee.retreat(report), deciding)


def _answer(lines: Iterable[object], rules: Iterable[str | None]) -> Answer:
    return Answer(list(map(str, lines)), list(dict.fromkeys(filter(None, rules))))
