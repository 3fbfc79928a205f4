"""The phones' templates, which may also use those of the chronicle."""

from collections.abc import Iterable
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup

from matchwar import index
from matchwar.core.phrases.phrase import quoted, slots
from matchwar.pages import rendering
from matchwar.wording.blocks import Block, Offer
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


_ENVIRONMENT = rendering.new_environment(
    ChoiceLoader([PackageLoader("matchwar.web"), PackageLoader("matchwar.pages")])
)
_ENVIRONMENT.globals.update(line=line, go=go, said=said)
_ENVIRONMENT.filters["retyped"] = retyped


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, in the language being spoken."""
    return rendering.legible(_ENVIRONMENT.get_template(template).render(values))
