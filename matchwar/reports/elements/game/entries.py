"""Which entries are about a card."""

import re
from collections.abc import Iterable, Iterator

from matchwar.campaign import Campaign
from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.game.deck_import import ImportCards
from matchwar.elements.rows import Card
from matchwar.index import entry_model
from matchwar.ledger.journal import Record

_NAMING = {
    *("card", "cards", "add", "drop"),
    *("land", "lands", "give_land", "take_land", "add_land", "drop_land"),
    *("unit", "units", "targets", "also", "ally", "aims"),
}
"""The keys of entries and facts that hold the names of cards and units."""
_ASIDES = {
    *("points-afford", "graveyard"),
    *("thorns-due", "poison-due", "last-turn", "rebirth-offered", "pact-offered"),
}
"""The facts that name a card to which nothing has happened."""


def about_card(
    campaign: Campaign, world: World, records: Iterable[Record], card: Card
) -> Iterator[Record]:
    """Keep the entries that define the card, name a copy of it, or do something to one."""
    others = {other.folded for other in world.find(Card)} - {card.folded}
    copy = re.compile(rf"{re.escape(card.folded)}({re.escape(fold('-'))}[0-9]+)?")
    for record in records:
        if record.words == ImportCards.words:
            changes = campaign.journal.changes(record.id)
            if any((change.table, change.id) == (Card.table, card.id) for change in changes):
                yield record
        elif any(map(copy.fullmatch, _names(record) - others)):
            yield record


def _names(record: Record) -> set[str]:
    """Collect the folded names in a card entry and its facts, with no level or traits."""
    if not entry_model(record.words).names_cards():
        return set()
    said = [record.entry, *(told for kind, told in record.facts if kind not in _ASIDES)]
    values = [data[key] for data in said for key in _NAMING & data.keys()]
    words = [word for value in values for word in (value if isinstance(value, list) else [value])]
    return {fold(re.split("[:,]", word)[0]) for word in words if isinstance(word, str)}
