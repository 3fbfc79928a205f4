"""How a file that somebody has brought, or a backup, stands to our campaign."""

from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.clerk.merging import add_on_top, compare
from matchwar.clerk.reply import Reply
from matchwar.core.errors import FileTrouble
from matchwar.files import home
from matchwar.wording.campaign.copies import changes_apart
from matchwar.wording.language import spoken
from matchwar.wording.problems import cause
from matchwar.wording.retyping import retyped
from matchwar.wording.verdicts import reason, sentence


class Offer(NamedTuple):
    file: Path
    label: str
    standing: str
    """As in `Comparison`, or `another` if its campaign is not here, or `damaged` if that is."""
    target: Path | None = None
    """The campaign that it is a copy of."""
    ours: int = 0
    theirs: int = 0
    """How many entries each has that the other lacks."""
    apart: tuple[str, ...] = ()
    """Our amendments and erasures, which it lacks."""
    conflicts: tuple[tuple[str, str], ...] = ()
    """Our entries that would be refused on top of it, each with the reason."""

    @property
    def name(self) -> str:
        return home.name_of(self.target) if self.target else Path(self.label).stem


def consider(file: Path, label: str, scratch: Path, target: Path | None = None) -> Offer:
    """Compare a copy with its campaign, and rehearse keeping both. Nothing of ours is changed."""
    copy = _working_copy(file, scratch)
    with Campaign(copy) as theirs:
        target = target or next((one for one in home.known() if _id_of(one) == theirs.id), None)
        if target is None:
            return Offer(file, label, "another")
        try:
            with Campaign(target) as open_one, open_one.snapshot() as ours:
                standing, own, others = compare(ours, theirs)
                refused = add_on_top(ours, copy, spoken()) if standing == "apart" else []
        except FileTrouble:
            return Offer(file, label, "damaged", target)
    conflicts = tuple(
        (sentence(record.facts[0]) if record.facts else retyped(record.command), _why(reply))
        for record, reply in refused
    )
    counts = len(own.entries), len(others.entries)
    return Offer(file, label, standing, target, *counts, tuple(changes_apart(own)), conflicts)


def with_both(offer: Offer, scratch: Path) -> Path:
    """Make a copy of theirs with all of ours that fits, as ours is by now."""
    assert offer.target
    copy = _working_copy(offer.file, scratch)
    with Campaign(offer.target) as open_one, open_one.snapshot() as ours:
        add_on_top(ours, copy, spoken())
    return copy


def _working_copy(file: Path, scratch: Path) -> Path:
    """Copy a file, or raise Unusable if it is no sound campaign. The copy may be migrated."""
    copy = Path(mkdtemp(dir=scratch), "copy.db")
    Campaign.restore(copy, file)
    return copy


def _id_of(campaign: Path) -> str | None:
    with suppress(FileTrouble), Campaign(campaign) as opened:
        return opened.id
    return None


def _why(reply: Reply) -> str:
    if reply.problem:
        return cause(reply.problem)
    return " ".join(map(reason, reply.verdict.violations if reply.verdict else ()))
