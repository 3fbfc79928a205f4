"""How templates are filled in. Everything that they print is escaped."""

import re
from collections.abc import Iterator
from importlib.resources import files

from jinja2 import BaseLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from matchwar.wording import sentences
from matchwar.wording.directions import has_right_to_left, isolated
from matchwar.wording.language import spoken
from matchwar.wording.rulebook.quotes import quoting

# No escape makes these legal in XML and HTML: controls, surrogates and noncharacters.
_SUSPECT = re.compile("[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe-\U0010ffff]")
_MARKUP_OR_TEXT = re.compile(r"<(script|style|textarea)\b.*?</\1>|<[^>]*+>|(?P<text>[^<]++)", re.S)
_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"\./(.+)";$', re.MULTILINE)


def script(module: str) -> Markup:
    """Join one of scripts/ with all that it imports, for a page that has no other file.

    The modules then share one scope, so their names must differ.
    """
    return Markup("".join(dict.fromkeys(_sources(module))))


def _sources(module: str) -> Iterator[str]:
    source = (files("matchwar.pages") / "scripts" / module).read_text("utf-8")
    for imported in _IMPORT.findall(source):
        yield from _sources(imported)
    yield _IMPORT.sub("", source)


def new_environment(loader: BaseLoader) -> Environment:
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(_=sentences._, spoken=spoken, script=script, quoting=quoting)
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


_ENVIRONMENT = new_environment(PackageLoader("matchwar.pages"))


def render(template: str, /, **values: object) -> Markup:
    """Fill in a template, in the language being spoken."""
    return legible(_ENVIRONMENT.get_template(template).render(values))


def legible(rendered: str) -> Markup:
    """Replace the characters that no page may hold, and keep names from reordering its text."""
    if has_right_to_left(rendered):
        rendered = _MARKUP_OR_TEXT.sub(
            lambda found: isolated(found[0]) if found["text"] else found[0], rendered
        )
    return Markup(_SUSPECT.sub(lambda found: _if_legal(found[0]), rendered))


def _if_legal(suspect: str) -> str:
    """Let the higher planes pass, but for each one's last two. A regex is slow to list those."""
    plane, place = divmod(ord(suspect), 0x10000)
    return suspect if plane and place < 0xFFFE else "\ufffd"
