"""The one Jinja environment. Everything that it prints is escaped."""

from functools import cache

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
    environment.globals.update(_=sentences._, spoken=spoken)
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


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, in the language being spoken."""
    return Markup(_environment().get_template(template).render(values))
