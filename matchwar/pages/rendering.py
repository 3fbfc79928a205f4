"""The one Jinja environment. Everything that it prints is escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from matchwar.wording import sentences
from matchwar.wording.language import spoken


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("matchwar.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    words: dict[str, Any] = {"_": sentences._, "spoken": spoken}
    environment.globals |= words
    for style in (
        sentences.name,
        sentences.listed,
        sentences.term,
        sentences.day,
        sentences.counted,
    ):
        environment.filters[style.__name__] = style
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_environment().get_template(template).render(values))
