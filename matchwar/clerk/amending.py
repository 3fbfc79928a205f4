"""A tap that tells an entry anew, on the screen that logged it."""

from matchwar.campaign.rewriting import stored_entry
from matchwar.clerk.actions.history import revised
from matchwar.clerk.context import CommandContext
from matchwar.clerk.freshness import stale
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Phrase
from matchwar.war.combat.skirmishes import Skirmish

_IN_THE_LANES = ("first", "second", "score", "fell", "both", "pairs", "hold", "wiped", "by")


def amend(context: CommandContext, number: int, version: int, new: Phrase) -> Reply:
    """Put a command in the place of an entry, unless that has changed since it was shown."""
    record = context.campaign.journal.numbered(number)
    if record is None or record.id != version:
        outdated = stale([number])
        outdated.facts |= {"amends": [number, record.id]} if record else {}
        raise outdated
    old = stored_entry(record)
    if not isinstance(new, Entry) or new.words.split()[0] != old.words.split()[0]:
        raise Unusable("other-entry")
    told = new
    if isinstance(old, Skirmish) and isinstance(new, Skirmish):
        told = _with_lanes(old, new) if old.opponents() == new.opponents() else new
    kept = {name: getattr(new, name) or getattr(old, name) for name in ("note", "when", "force")}
    entry = told.model_copy(update=kept)
    return revised(context.campaign.amend(number, entry, overrule_more=new.force))


def _with_lanes(old: Skirmish, new: Skirmish) -> Skirmish:
    """Keep all that the lanes cannot show, such as the stage or who was captured."""
    return old.model_copy(
        update={
            **{name: getattr(new, name) for name in _IN_THE_LANES},
            "won": tuple(duel for duel in new.won if duel not in old.captured),
            "captured": tuple(duel for duel in new.won if duel in old.captured),
        }
    )
