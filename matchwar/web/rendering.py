"""The phones' templates, which may also use those of the chronicle."""

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from matchwar import index
from matchwar.core.phrases.phrase import quoted, slots
from matchwar.pages import rendering
from matchwar.wording.blocks import Block, Offer
from matchwar.wording.language import spoken
from matchwar.wording.retyping import retyped


def line(*words: object) -> str:
    """Join words into a command's line."""
    return " ".join(quoted(str(word)) for word in words)


def go(screen: str, /, **query: object) -> str:
    """Give a screen's address. A value that is None is left out, and a list is repeated."""
    given = urlencode({key: value for key, value in query.items() if value is not None}, doseq=True)
    return f"{screen}?{given}" if given else screen


def said(blocks: Iterable[Block], *, with_hints: bool = False) -> Markup:
    """Lay out what the clerk has worded. Hints are for one who has typed a command."""
    shaped = [(type(block).__name__, block) for block in blocks]
    return render("frame/said.jinja", blocks=shaped, with_hints=with_hints, following=following)


def following(offer: Offer) -> dict[str, str]:
    """Give the attribute by which a button follows a remedy, if a phone can follow it."""
    if not offer.words:
        ((flag, is_added),) = offer.values.items()
        return {"value": f"--{flag}"} if is_added else {}
    model = index.model_of(offer.words)
    needed = [slot.name for slot in slots(model) if slot.required]
    if None not in map(offer.values.get, [*needed, *offer.values]):
        return {"data-line": model.sketched(offer.values).as_typed()}
    return {"data-go": go("more", command=offer.words, **offer.values)}


@cache
def _environment() -> Environment:
    loaders = [PackageLoader("matchwar.web"), PackageLoader("matchwar.pages")]
    environment = rendering.new_environment(ChoiceLoader(loaders))
    environment.globals.update(line=line, go=go, said=said, fragment=fragment)
    environment.filters["retyped"] = retyped
    environment.auto_reload = False
    return environment


def fragment(template: str, /, **values: Hashable) -> Markup:
    """Fill in a long part of a screen that few entries change, or give it as it was last time."""
    return _fragment(template, spoken(), **values)


@lru_cache(maxsize=128)
def _fragment(template: str, _language: str, /, **values: Hashable) -> Markup:
    return render(template, **values)


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, in the language being spoken."""
    return rendering.legible(_environment().get_template(template).render(values))
