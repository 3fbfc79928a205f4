"""A finished answer: worded, and ready to be shown anywhere and at any later time."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self, get_args

from pydantic import TypeAdapter

from matchwar.core.dates import dated
from matchwar.core.errors import FileTrouble, MatchwarError, Problem
from matchwar.core.verdict import Refused, Verdict
from matchwar.wording import verdicts
from matchwar.wording.blocks import Block, Verbatim
from matchwar.wording.campaign import dating
from matchwar.wording.language import speaking, spoken
from matchwar.wording.problems import explained


class Exit(IntEnum):
    DONE = 0
    REFUSED = 1
    UNUSABLE = 2
    FILE_TROUBLE = 3


@dataclass(frozen=True)
class Reply:
    status: Exit
    data: Mapping[str, object]
    """The command's JSON object."""
    text: tuple[Block, ...]
    language: str
    verdict: Verdict | None = None
    problem: Problem | None = None
    warnings: tuple[str, ...] = ()
    """What went wrong on the side, such as a backup, and was no reason to stop."""
    is_trial: bool = False
    """The entry was only checked, and nobody asked to log it."""

    @property
    def may_be_overruled(self) -> bool:
        """Whether it refuses a new entry that the table may log anyway."""
        verdict = None if self.is_trial else self.verdict
        return verdict is not None and verdict.can_be_forced and verdict.entry is None

    @classmethod
    def of(
        cls,
        data: Mapping[str, object],
        text: Iterable[Block],
        status: Exit = Exit.DONE,
        verdict: Verdict | None = None,
    ) -> Self:
        """Finish a reply in the language that is being spoken."""
        return cls(status, {"ok": status is Exit.DONE, **data}, tuple(text), spoken(), verdict)

    def showing_date(self, at: str, *, is_news: bool) -> Self:
        """Add the date that new entries get. Text for another program gets it on the side."""
        with speaking(self.language):
            reminder = dating.reminder(at)
        shown = replace(self, data={**self.data, "date": dated(at)})
        if not is_news:
            return shown
        if any(isinstance(block, Verbatim) for block in self.text):
            return replace(shown, warnings=(*self.warnings, reminder))
        return replace(shown, text=(*self.text, reminder))

    def stored(self) -> str:
        """Write a successful reply down, for a caller who may ask for it again."""
        text = [[type(block).__name__, block] for block in self.text]
        return json.dumps([self.data, text, self.language], ensure_ascii=False)

    @classmethod
    def from_stored(cls, stored: str) -> Self:
        data, text, language = json.loads(stored)
        shapes = {shape.__name__: TypeAdapter(shape) for shape in get_args(Block)}
        blocks = tuple(shapes[shape].validate_python(body) for shape, body in text)
        return cls(Exit.DONE, data, blocks, language)


def to_report(report: Mapping[str, object], text: Iterable[Block]) -> Reply:
    """Answer a question. What its report has only for drawing and colouring is not in the JSON."""
    return Reply.of({key: report[key] for key in report if key not in ("picture", "lords")}, text)


def to_verdict(verdict: Verdict, sketch: Iterable[Block] = ()) -> Reply:
    if not verdict.ok:
        return _to_refusal(Refused(verdict))
    number = {} if verdict.entry is None else {"entry": verdict.entry}
    overruled = sorted({violation.rule.value for violation in verdict.overruled})
    data = {**number, **verdict.answer, "command": verdict.command, "overruled": overruled}
    return Reply.of(data, [*verdicts.accepted(verdict), *sketch], verdict=verdict)


def to_failure(error: MatchwarError) -> Reply:
    if isinstance(error, Refused):
        return _to_refusal(error)
    assert isinstance(error, Problem)
    lines = list(explained(error))
    message = "\n".join(str(line.typed_out()) for line in lines)
    data = {"code": error.code, "message": message, "suggestions": error.suggestions}
    if error.code in ("stale", "repeat"):
        data["entries"] = error.facts["entries"]
    status = Exit.FILE_TROUBLE if isinstance(error, FileTrouble) else Exit.UNUSABLE
    return replace(Reply.of({"error": data}, lines, status), problem=error)


def _to_refusal(refusal: Refused) -> Reply:
    refused, helps = refusal.verdicts, refusal.recount_helps
    # Only an entry that is being judged again has a number already.
    is_past = refused[0].entry is not None
    violations = [
        {
            **verdicts.violation_data(violation, is_past=is_past or one.is_past),
            **({"entry": one.entry} if is_past else {}),
        }
        for one in refused
        for violation in one.violations
    ]
    obstacles = {"conflicts": [one.entry for one in refused], "recount_helps": helps}
    keys = obstacles if is_past else refused[0].answer
    text = verdicts.conflicts(refused, helps) if is_past else verdicts.refused(refused[0])
    return Reply.of({**keys, "violations": violations}, text, Exit.REFUSED, refused[0])
