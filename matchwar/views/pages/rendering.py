"""The one Jinja environment. Everything that it prints is escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from matchwar.views import wording
from matchwar.views.language import spoken


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("matchwar.views.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    words: dict[str, Any] = {"_": wording._, "spoken": spoken}
    environment.globals |= words
    for style in (wording.name, wording.listed, wording.term, wording.day, wording.counted):
        environment.filters[style.__name__] = style
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_environment().get_template(template).render(values))
