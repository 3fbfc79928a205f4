"""What the rules make of an entry."""

from dataclasses import dataclass, field

from matchwar.core.errors import MatchwarError, Unusable
from matchwar.core.facts import Data, Fact
from matchwar.core.state.rows import Named
from matchwar.index import Rule, Source


class Finding:
    """One rule held against the table. `why` tells apart the ways of meeting or breaking it."""

    met: bool

    def __init__(self, rule: Rule, why: str = "", *, ours: bool = False, **facts: object) -> None:
        self.rule = rule
        self.why = why
        self.facts: Data = facts
        self.refs = {key: row.ref for key, row in facts.items() if isinstance(row, Named)}
        """The permanent references of the facts that become names, for its remedies."""
        # `ours` marks the part of a mixed rule that the players' text does not have.
        self.is_ruling = ours or Source.TEXT not in rule.source

    def repeats(self, other: "Finding") -> bool:
        """Say whether the other finding says just the same."""
        return (self.rule, self.why, self.facts) == (other.rule, other.why, other.facts)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rule.value!r}, {self.why!r})"


class Met(Finding):
    """A condition that holds, for a checklist."""

    met = True


class Violation(Finding):
    """A rule that the entry breaks."""

    met = False


@dataclass(frozen=True)
class Verdict:
    """The judge's answer to one entry: the rules that it breaks, or the facts that follow."""

    command: str
    """The entry as it would be typed in full."""
    violations: list[Violation] = field(default_factory=list)
    overruled: list[Violation] = field(default_factory=list)
    checklist: list[Finding] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    answer: Data = field(default_factory=dict)
    """The keys that the command adds to its JSON."""
    entry: int | None = None
    """The permanent number, once logged."""
    was_forced: bool = False
    is_question: bool = False
    """The answer to an `ask`, which has nothing to log and so nothing to force."""
    is_past: bool = False
    """The answer to an entry that is being amended or inserted, and so is not the latest."""
    open_choice: Unusable | None = None
    """What the entry has yet to say. It may be checked without that, but logging raises this."""

    @property
    def ok(self) -> bool:
        return not self.violations

    @property
    def can_be_forced(self) -> bool:
        """Whether it is refused only by rules that --force may overrule."""
        bends = all(violation.rule.overridable for violation in self.violations)
        return bends and not self.ok and not self.is_question


class Refused(MatchwarError):
    """The rules refuse an entry. When the past is being changed, that may be several."""

    def __init__(self, *verdicts: Verdict) -> None:
        super().__init__([violation for verdict in verdicts for violation in verdict.violations])
        self.verdicts = verdicts
        self.recount_helps = False
        """Whether the same change to the past would stand with `recount`."""
