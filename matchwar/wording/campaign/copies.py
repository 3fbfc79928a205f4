"""How two copies of a campaign differ."""

from collections.abc import Iterator

from matchwar.campaign.comparing import Difference
from matchwar.wording.sentences import _


def changes_apart(lost: Difference) -> Iterator[str]:
    """List the amendments and erasures that the other copy lacks, by its own numbers."""
    for ours, theirs in lost.amended:
        yield _(
            "Amended here: #{entry} {old:command} had become {new:command}",
            entry=theirs.number,
            old=theirs.command,
            new=ours.command,
        )
    for _ours, theirs in lost.erased:
        yield _("Taken back here: #{entry} {old:command}", entry=theirs.number, old=theirs.command)
    for ours, _theirs in lost.disputed:
        yield _("Changed here, and taken back there: {new:command}", new=ours.command)
