"""The one judge. Logging, checking and amending all come through here."""

from collections.abc import Callable, Container, Iterable

from matchwar.core.phrases.entry import Entry
from matchwar.core.verdict import Finding, Verdict, Violation
from matchwar.core.world import World


def judge(
    world: World,
    entry: Entry,
    bar: Callable[[World, Entry], Iterable[Violation]],
    settle: Iterable[Callable[[World, Entry], None]],
    excused: Container[str] | None = None,
) -> Verdict:
    """Judge an identified entry, and write its consequences to the world unless it is refused.

    `bar` may refuse any entry before its own rules are asked, and `settle` follows it through.
    `excused` limits --force to the rules that it overruled when the entry was first logged.
    """
    command = entry.spelled(world)
    standing: list[Violation] = []
    for violation in list(bar(world, entry)) or entry.judge(world):
        rule = violation.rule
        overruled = entry.force and rule.overridable and (excused is None or rule in excused)
        found = world.overruled if overruled else standing
        if not any(violation.repeats(other) for other in found):
            found.append(violation)
    if standing:
        standing += world.overruled
        world.overruled = []
    else:
        entry.enact(world)
        for step in settle:
            step(world, entry)
    findings: set[Finding] = {*standing, *world.overruled, *world.checklist}
    for finding in findings:
        finding.facts = world.plain(finding.facts)
    answer = world.plain(world.answer)
    return Verdict(
        command,
        standing,
        world.overruled,
        world.checklist,
        world.facts,
        answer,
        was_forced=entry.force,
        open_choice=world.open_choice,
    )
