"""The referee's answer about a coronation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import fill

if TYPE_CHECKING:
    from matchwar.reports.war.crowns.referee import CrownReport


def crown(report: CrownReport) -> Iterator[Block]:
    """Say that a coronation may begin. One that may not is a refusal."""
    yield fill(
        N_("Legal. The coronation lasts one turn, and all three must hold until it ends."), report
    )
