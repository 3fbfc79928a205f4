"""What "the last" means at one desk: the last that was logged or chosen there."""

from collections.abc import Iterator
from itertools import takewhile

from matchwar.campaign import Campaign
from matchwar.core.errors import Unusable
from matchwar.core.players import PLAYER
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.reports.campaign.offers import Offers, OffersReport
from matchwar.reports.campaign.status import Status
from matchwar.reports.war.combat.recent import RecentFront, front_after
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.combat.storming import Storm
from matchwar.war.territory.marches import Move

_PICKED_UP = 200
"""How far back a new desk looks for its owner's entries."""


class Trail:
    def __init__(self, campaign: Campaign, player: str | None) -> None:
        """Pick up where the journal stops: that player's part of it, if one is named."""
        self.campaign = campaign
        self._steps: list[tuple[int, str]] = []
        with campaign.reading() as world:
            recent = campaign.journal.last_logged(_PICKED_UP)
            if player:
                name = PLAYER.of(world, player).name
                ids = {id for id, author in campaign.authors().items() if author == name}
                recent = [(number, words, by) for number, words, by in recent if by in ids]
            elif last := campaign.ask(Status())["last_skirmish"]:
                self.add(last["entry"], Skirmish.words)
        self._steps += [(number, words) for number, words, _by in recent]

    def add(self, number: int, words: str) -> None:
        self._steps.append((number, words))

    def offers(self) -> OffersReport:
        with self.campaign.reading():
            return self.campaign.ask(Offers(front=self._last_of_a_front()))

    def front(self) -> RecentFront | None:
        with self.campaign.reading() as world:
            last = self._last_of_a_front()
            return front_after(world, last) if last else None

    def _last_of_a_front(self) -> int | None:
        return next((one.number for one in self._backwards(Skirmish.words, Storm.words)), None)

    def last_skirmish(self) -> int:
        with self.campaign.reading():
            for record in self._backwards(Skirmish.words):
                return record.number
        raise Unusable("no-front")

    def last_marched(self) -> str:
        """Give the ref of the box that this desk has just marched."""
        with self.campaign.reading():
            return str(next(self._backwards(Move.words)).entry["box"])

    def last_fight(self) -> int:
        """Find the fight to flip. One that the desk has moved on from is not reopened by a word."""
        with self.campaign.reading():
            played = (one for one in self._backwards() if not entry_model(one.words).is_aside)
            last = next(played, None)
        if last is None or not entry_model(last.words).is_fight:
            raise Unusable("nothing-to-flip")
        return last.number

    def was_ahead(self, front: RecentFront) -> bool:
        """Say whether a front was last fought with --ahead, and the turn has not changed since."""
        with self.campaign.reading():
            fought = self.campaign.journal.numbered(front["entry"])
            if not (fought and fought.entry.get("ahead")):
                return False
            since = takewhile(
                lambda r: r.number != fought.number, self.campaign.journal.backwards()
            )
            return not any(entry_model(record.words).passes_turn for record in since)

    def _backwards(self, *only: str) -> Iterator[Record]:
        """Yield the desk's entries that are still live, the latest first."""
        for number, words in reversed(self._steps):
            record = self.campaign.journal.numbered(number) if words in only or not only else None
            if record and (record.words in only or not only):
                yield record
