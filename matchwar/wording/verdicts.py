"""The answer to an entry: a few short lines if it stands, and every reason if it does not."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from matchwar.core.errors import Problem
from matchwar.core.facts import Fact
from matchwar.core.verdict import Finding, Verdict, Violation
from matchwar.wording import touch
from matchwar.wording.blocks import Block, Stressed
from matchwar.wording.chapters import FACTS, FINDINGS, LISTED
from matchwar.wording.language import catalogue
from matchwar.wording.problems import explain
from matchwar.wording.sentences import _, fill

MOST_LINES = 4
LINE_LENGTH = 74
FIRST_NAMES = 5


def sentence(fact: Fact) -> str:
    retold = touch.FACTS.get(fact.kind) if touch.is_by_touch() else None
    return fill(retold or FACTS[fact.kind], fact.data)


def reason(finding: Finding, *, is_past: bool = False) -> str:
    """Word a finding. One about the past drops its advice, which would act on the present."""
    facts = {
        key: " ".join(explain(value)) if isinstance(value, Problem) else value
        for key, value in finding.facts.items()
    }
    message = FINDINGS[finding.rule, finding.why]
    if is_past:
        first, *rest = re.split(
            r"(?:(?<=\.)|(?<=cause})) (?=\[?[A-ZА-Я])", catalogue().gettext(message)
        )
        message = " ".join([first, *takewhile(lambda sentence: "`" not in sentence, rest)])
    return fill(message, facts)


def accepted(verdict: Verdict) -> Iterator[Block]:
    """Tell an entry that has been logged, or found legal by `check`."""
    listed = [sentence(fact) for fact in verdict.facts if fact.kind in LISTED]
    sentences = [sentence(fact) for fact in verdict.facts if fact.kind not in LISTED]
    sentences = sentences or [_("Nothing changes.")]
    if verdict.overruled:
        rules = list(dict.fromkeys(violation.rule.value for violation in verdict.overruled))
        sentences.insert(1, _("Overruled: {rules:rules}.", rules=rules))
    first, *rest = _packed(sentences)
    rest = listed + rest
    if verdict.entry is None:
        yield Stressed(_("Legal. Nothing is logged."), colour="green")
        yield from checklist(verdict.checklist)
        yield from (f"    {line}" for line in (first, *rest) if verdict.facts)
    else:
        yield Stressed(f"#{verdict.entry} {first}")
        yield from (f"    {line}" for line in rest)


def alike(kind: str, new: str, old: str) -> str:
    return "    " + _(
        "{new} is very like {old}. If they are one: `{merge:command} {new:typed} {old:typed}`.",
        merge=f"{kind} merge",
        new=new,
        old=old,
    )


def first_names(imported: Sequence[str]) -> Iterator[str]:
    """Show a file's first names, so that one that was read in the wrong encoding is noticed."""
    # Only a name beyond ASCII can have been misread, so those come first.
    if shown := sorted(dict.fromkeys(imported), key=str.isascii)[:FIRST_NAMES]:
        yield "    " + _("Among the names: {names:list}.", names=shown)


def _packed(sentences: list[str]) -> list[str]:
    """Give the headline, and then the rest in lines as short as will keep to four."""
    headline, *rest = sentences
    width = LINE_LENGTH
    while True:
        lines: list[str] = []
        for text in rest:
            if lines and len(lines[-1]) + len(text) < width:
                lines[-1] += f" {text}"
            else:
                lines.append(text)
        if len(lines) < MOST_LINES:
            return [headline, *lines]
        width += width // 8


def refused(verdict: Verdict) -> Iterator[Block]:
    yield Stressed(_("Not legal."), colour="red")
    yield from checklist(
        [*(v for v in verdict.violations if v not in verdict.checklist), *verdict.checklist],
        is_past=verdict.is_past,
    )
    if verdict.can_be_forced:
        if not touch.is_by_touch():
            yield _("If the table agrees to it, add --force.")
    elif verdict.was_forced:
        firm = [
            violation.rule for violation in verdict.violations if not violation.rule.overridable
        ]
        yield _("--force cannot overrule {rules:rules}.", rules=list(dict.fromkeys(firm)))


def conflicts(later: Sequence[Verdict], recount_helps: bool) -> Iterator[Block]:
    """List the later entries in a repair's way, each with its reasons."""
    yield Stressed(_("Nothing is changed, because later entries would be refused:"), colour="red")
    for verdict in later:
        yield _("#{entry} {command:command}", entry=verdict.entry, command=verdict.command)
        yield from checklist(verdict.violations, is_past=True)
    if recount_helps:
        yield _("A box would only be short of matches. Add --recount to correct its count there.")
    else:
        yield _("Erase or amend those, the latest first. Or leave the past, and see `help fix`.")


def checklist(findings: Iterable[Finding], *, is_past: bool = False) -> Iterator[Block]:
    for finding in findings:
        if finding.met:
            yield Stressed(f"  {_('yes'):5}", reason(finding), "green")
            continue
        source = _("our ruling") if finding.is_ruling else _("players' text")
        yield Stressed(
            f"  {_('no'):5}",
            f"{reason(finding, is_past=is_past)}  [{finding.rule}, {source}]",
            "red",
        )


def violation_data(violation: Violation, *, is_past: bool = False) -> dict[str, object]:
    return {
        "rule": violation.rule.value,
        "message": reason(violation, is_past=is_past),
        "source": "ruling" if violation.is_ruling else "text",
        "overridable": violation.rule.overridable,
    }
