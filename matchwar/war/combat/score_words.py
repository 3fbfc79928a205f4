"""The kinds of word that report a skirmish: its score, its stage and its pairs."""

import re
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Keyword, Kind, Whole
from matchwar.war.rows import Stage


class ScoreKind(Kind):
    """A skirmish's score, typed as `3:2`, `3-2` or `32`."""

    def read(self, value: object) -> str:
        score = re.fullmatch(r"([0-5])[:\-–—]?([0-5])", str(value).strip())
        if not score:
            raise Unusable("bad-score", value=str(value))
        return f"{score[1]}:{score[2]}"


def is_score(word: str) -> bool:
    """Say whether a word is meant as a score, even an impossible one."""
    return bool(re.fullmatch(r"[0-9][:\-–—]?[0-9]", word))


STAGES: dict[str, str] = {
    Stage.FIELD: "поле",
    Stage.WALLS: "стены",
    Stage.STREETS: "улицы",
    Stage.INSIDE: "внутри",
    Stage.CITADEL_WALLS: "стены-цитадели",
    Stage.CITADEL_STREETS: "улицы-цитадели",
}
STAGE = Keyword("STAGE", STAGES)
SCORE = ScoreKind("SCORE")
Score = Annotated[str, SCORE]
StageName = Annotated[Stage, STAGE]
Pairs = Annotated[int, Whole(1, 99)]
