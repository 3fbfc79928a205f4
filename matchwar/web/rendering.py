"""The phones' templates, which may also use those of the chronicle."""

from collections.abc import Callable, Iterable, Mapping
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, PackageLoader
from lucide.jinja import lucide
from markupsafe import Markup

from matchwar import index
from matchwar.core.phrases.phrase import slots
from matchwar.pages import rendering
from matchwar.web import controls
from matchwar.wording.blocks import Block, Offer
from matchwar.wording.campaign import fight
from matchwar.wording.retyping import retyped


def go(screen: str, /, **query: object) -> str:
    """Give a screen's address. A value that is None is left out, and a list is repeated."""
    given = urlencode({key: value for key, value in query.items() if value is not None}, doseq=True)
    return f"{screen}?{given}" if given else screen


Changing = Callable[[Mapping[str, object]], dict[str, object]]
"""Says how the command just sent is changed by giving some of its fields other values."""


def said(
    blocks: Iterable[Block], changing: Changing | None = None, *, with_hints: bool = False
) -> Markup:
    """Lay out what the clerk has worded. Hints are for one who has typed a command."""

    def following(offer: Offer) -> Markup | None:
        if offer.words:
            return _sending(offer)
        change = changing(offer.values) if changing else None
        return controls.attribute("change", change) if change else None

    shaped = [(type(block).__name__, block) for block in blocks]
    return render("frame/said.jinja", blocks=shaped, with_hints=with_hints, following=following)


def _sending(offer: Offer) -> Markup:
    """Make the attribute by which a button sends a remedy, or opens its form if it has blanks."""
    needed = [slot.name for slot in slots(index.model_of(offer.words)) if slot.required]
    if None in map(offer.values.get, [*needed, *offer.values]):
        return Markup('data-go="{}"').format(go("more", command=offer.words, **offer.values))
    return controls.tap(offer.words, **offer.values)


def icon(name: str) -> Markup:
    return Markup(lucide(name, size=None, **{"class": "icon", "aria_hidden": "true"}))


_ENVIRONMENT = rendering.new_environment(
    ChoiceLoader([PackageLoader("matchwar.web"), PackageLoader("matchwar.pages")])
)
_ENVIRONMENT.globals.update(go=go, said=said, icon=icon, foreseen=controls.foreseen)
_ENVIRONMENT.globals.update(tap=controls.tap, command=controls.command, data=controls.attribute)
_ENVIRONMENT.filters["stage"] = fight.stage
_ENVIRONMENT.filters["retyped"] = retyped


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, in the language being spoken."""
    return rendering.legible(_ENVIRONMENT.get_template(template).render(values))
