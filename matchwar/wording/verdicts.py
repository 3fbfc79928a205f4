"""The answer to an entry: a few short lines if it stands, and every reason if it does not."""

from collections.abc import Iterable, Iterator, Sequence

from matchwar.core.errors import Problem
from matchwar.core.facts import Fact
from matchwar.core.verdict import Finding, Verdict, Violation
from matchwar.wording.advice import advised, hint, offers
from matchwar.wording.blocks import Advised, Block, Offer, Stressed
from matchwar.wording.chapters import FACTS, FINDINGS, LISTED
from matchwar.wording.language import N_, is_by_touch
from matchwar.wording.problems import cause
from matchwar.wording.remedies import Hint, Message, Remedy, Retry
from matchwar.wording.sentences import _, fill

MOST_LINES = 4
LINE_LENGTH = 74
FIRST_NAMES = 5


_ALIKE = N_("{new} is very like {old}.")
_MERGE = N_("Make them one")
_MERGING = {
    "player": Message(_ALIKE, Remedy(_MERGE, "player merge", duplicate="{new}", player="{old}")),
    "match": Message(_ALIKE, Remedy(_MERGE, "match merge", duplicate="{new}", hero="{old}")),
}

_Told = tuple[str, list[Offer]]
"""Some sentences, and the remedies that follow them."""


def sentence(fact: Fact) -> str:
    """Word a fact, without its remedies."""
    return fill(FACTS[fact.kind].sentence, fact.data)


def reason(finding: Finding) -> str:
    """Word a finding, without its remedies."""
    facts = {
        key: cause(value) if isinstance(value, Problem) else value
        for key, value in finding.facts.items()
    }
    return fill(FINDINGS[finding.rule, finding.why].sentence, facts)


def remedies(finding: Finding, *, is_past: bool = False) -> list[Offer]:
    """Word a finding's remedies. The past gets none that lead to a command, which would act now."""
    found = offers(FINDINGS[finding.rule, finding.why], finding.facts, finding.refs)
    return [] if is_past and any(offer.words for offer in found) else found


def accepted(verdict: Verdict) -> Iterator[Block]:
    """Tell an entry that has been logged, or found legal by `check`."""
    listed = [_told(fact) for fact in verdict.facts if fact.kind in LISTED]
    told = [_told(fact) for fact in verdict.facts if fact.kind not in LISTED]
    told = told or [(_("Nothing changes."), [])]
    if verdict.overruled:
        rules = list(dict.fromkeys(violation.rule.value for violation in verdict.overruled))
        told.insert(1, (_("Overruled: {rules:rules}.", rules=rules), []))
    (headline, advice), rest = told[0], [*listed, *_packed(told[1:])]
    if verdict.entry is None:
        yield Stressed(_("Legal. Nothing is logged."), colour="green")
        yield from checklist(verdict.checklist)
        rest = [told[0], *rest] if verdict.facts else []
    else:
        number = "" if is_by_touch() else f"#{verdict.entry} "
        yield Advised(Stressed(number + headline), advice)
    yield from (Advised(f"    {text}", advice) for text, advice in rest)


def _told(fact: Fact) -> _Told:
    return sentence(fact), offers(FACTS[fact.kind], fact.data)


def alike(kind: str, new: str, old: str) -> Advised:
    """Point out a new name that may be a slip for an old one."""
    facts = {"new": new, "old": old}
    return Advised(f"    {fill(_ALIKE, facts)}", offers(_MERGING[kind], facts))


def first_names(imported: Sequence[str]) -> Iterator[str]:
    """Show a file's first names, so that one that was read in the wrong encoding is noticed."""
    # Only a name beyond ASCII can have been misread, so those come first.
    if shown := sorted(dict.fromkeys(imported), key=str.isascii)[:FIRST_NAMES]:
        yield "    " + _("Among the names: {names:list}.", names=shown)


def _packed(told: list[_Told]) -> list[_Told]:
    """Join sentences into lines as short as will keep an answer to four. Advice ends a line."""
    width = LINE_LENGTH
    while True:
        lines: list[_Told] = []
        for text, advice in told:
            before, its_advice = lines[-1] if lines else ("", [])
            typed = sum(len(offer.typed) + 1 for offer in advice)
            has_room = len(before) + len(text) + typed + LINE_LENGTH * len(its_advice) < width
            if lines and has_room:
                lines[-1] = f"{before} {text}", its_advice + advice
            else:
                lines.append((text, advice))
        if len(lines) < MOST_LINES:
            return lines
        width += width // 8


def refused(verdict: Verdict) -> Iterator[Block]:
    yield Stressed(_("Not legal."), colour="red")
    yield from checklist(
        [*(v for v in verdict.violations if v not in verdict.checklist), *verdict.checklist],
        is_past=verdict.is_past,
    )
    if verdict.can_be_forced:
        yield hint(_("If the table agrees to it, add --force."))
    elif verdict.was_forced:
        firm = [
            violation.rule for violation in verdict.violations if not violation.rule.overridable
        ]
        yield hint(_("--force cannot overrule {rules:rules}.", rules=list(dict.fromkeys(firm))))


def conflicts(later: Sequence[Verdict], recount_helps: bool) -> Iterator[Block]:
    """List the later entries in a repair's way, each with its reasons."""
    yield Stressed(_("Nothing is changed, because later entries would be refused:"), colour="red")
    # A phone shows the entries themselves, and has room for the reasons of one.
    for verdict in later[: 1 if is_by_touch() else None]:
        yield hint(_("#{entry} {command:command}", entry=verdict.entry, command=verdict.command))
        yield from checklist(verdict.violations, is_past=True)
    if recount_helps:
        recount = Retry(N_("Its count should be corrected there"), add="recount")
        yield advised(Message(N_("A box would only be short of matches."), recount))
    else:
        instead = Hint(N_("Or leave the past, and see `help fix`."))
        yield advised(Message(N_("Erase or amend those, the latest first."), instead))


def checklist(findings: Iterable[Finding], *, is_past: bool = False) -> Iterator[Block]:
    # A phone gives the reasons alone, and has a screen for what is met.
    no = "" if is_by_touch() else _("no")
    for finding in (one for one in findings if no or not one.met):
        if finding.met:
            yield Stressed(f"  {_('yes'):5}", reason(finding), "green")
            continue
        source = _("our ruling") if finding.is_ruling else _("players' text")
        line = Stressed(f"  {no:5}", reason(finding), "red")
        yield Advised(line, remedies(finding, is_past=is_past), finding.rule.value, source)


def violation_data(violation: Violation, *, is_past: bool = False) -> dict[str, object]:
    advice = (offer.typed for offer in remedies(violation, is_past=is_past))
    return {
        "rule": violation.rule.value,
        "message": " ".join([reason(violation), *advice]),
        "source": "ruling" if violation.is_ruling else "text",
        "overridable": violation.rule.overridable,
    }
