"""What a control on a screen sends: a command as typed data, with permanent ids for names."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from markupsafe import Markup

from matchwar import index
from matchwar.campaign import Campaign
from matchwar.core.errors import Unusable
from matchwar.core.facts import to_json
from matchwar.core.phrases.names import NameOf
from matchwar.core.phrases.phrase import Phrase, slots

_campaign = ContextVar[Campaign]("campaign")


@contextmanager
def controls_of(campaign: Campaign) -> Iterator[None]:
    """Look the names in every control up in this campaign."""
    token = _campaign.set(campaign)
    try:
        yield
    finally:
        _campaign.reset(token)


def command(words: str, /, **values: object) -> dict[str, object]:
    """Make a command's data. A value of None or False is left out."""
    kinds = {slot.name: slot.kind for slot in slots(index.model_of(words))}
    given = {name: one for name, one in values.items() if one is not None and one is not False}
    with _campaign.get().reading() as world:
        for name, value in given.items():
            if isinstance(kind := kinds[name], NameOf) and isinstance(value, str):
                # A name that means nothing is left for the answer to explain.
                with suppress(Unusable):
                    given[name] = kind.identify(world, value)
    return {"words": words, "values": given}


def command_of(phrase: Phrase) -> dict[str, object]:
    """Make the data of a command that has been put to the judge."""
    return command(phrase.words, **{slot.name: value for slot, _kind, value in phrase.given()})


def tap(words: str, /, **values: object) -> Markup:
    """Make the attribute by which a button sends a command. Its form adds its own fields."""
    return attribute("tap", command(words, **values))


def foreseen(words: str, /, **values: object) -> Markup:
    """Make a `tap` that logs nothing if what it would change has changed since it was shown."""
    return attribute("tap", command(words, **values) | {"is_foreseen": True})


def attribute(name: str, data: object) -> Markup:
    """Put some data in a `data-` attribute, as JSON."""
    return Markup('data-{}="{}"').format(name, to_json(data))
