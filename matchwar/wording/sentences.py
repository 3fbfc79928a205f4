"""Filling messages in. A placeholder says how its value is worded: `{count:prisoners}`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cache, lru_cache
from pkgutil import resolve_name
from string import Formatter
from typing import Any, get_args

from matchwar.core.dates import Precision, first_second, precision_of
from matchwar.core.facts import PlaceName
from matchwar.core.house import HOUSE_RULES
from matchwar.core.spelling.declension import Case
from matchwar.core.spelling.folding import is_cyrillic
from matchwar.wording import grammar
from matchwar.wording.chapters import RUSSIAN_RULES
from matchwar.wording.language import N_, catalogue, is_by_touch, player_of_box, spoken
from matchwar.wording.pasting import pasteable, pasteable_line
from matchwar.wording.retyping import option, retyped
from matchwar.wording.terms import MONTHS, NOUNS, SOUGHT, TERMS, WHOLE_MONTHS

CASES: dict[str, Case] = {case: case for case in get_args(Case)}
CHOICE = re.compile(r"\[([^][|]*\{[^][]*\|[^][]*)]")

_LIST = (list, tuple)
_NOTHING: tuple[object, ...] = (None, 0, [], ())
_Phrasing = list[tuple[str, str | None, str]]
"""Its parts in order: each is some text, and the name and style of any value after it."""


def _(message: str, /, **values: object) -> str:
    return fill(message, values)


def fill(message: str, values: Mapping[str, object]) -> str:
    """Translate a message and put the values in. They are not templates, so may hold braces."""
    told = ""
    for phrasings in _choices(message, spoken()):
        told = _chosen(told, phrasings, values)
    return told


def _chosen(before: str, phrasings: list[_Phrasing], values: Mapping[str, object]) -> str:
    """Add the first phrasing that has no doubtful form, no zero and no empty list."""
    for phrasing in phrasings:
        told = before
        for text, field, style in phrasing:
            told += text
            if field is None:
                continue
            value = values[field]
            if phrasing is not phrasings[-1] and value in _NOTHING:
                break
            if (word := _boxes(value, style, told) or _word(value, style)) is None:
                break
            told += word
        else:
            return told
    raise LookupError(f"no neutral phrasing among {phrasings}")


@cache
def _choices(message: str, _language: str) -> list[list[_Phrasing]]:
    """Cut a message into stretches, each with one phrasing or with `[several|phrasings]`."""
    return [
        [_parts(phrasing) for phrasing in (stretch.split("|") if at % 2 else [stretch])]
        for at, stretch in enumerate(CHOICE.split(catalogue().gettext(message)))
        if stretch
    ]


def _parts(template: str) -> _Phrasing:
    if "{" not in template:
        return [(template, None, "")]
    return [(text, field, style or "") for text, field, style, _ in Formatter().parse(template)]


def _boxes(value: object, style: str, before: str) -> str | None:
    """Word boxes that have only numbers by their players, to follow what has been said."""
    if style not in ("", "list", "opening") or not is_by_touch():
        return None
    items = value if isinstance(value, _LIST) else [value]
    players = Counter(filter(None, map(player_of_box, items)))
    if not players:
        return None
    if before.endswith("«"):
        return name([*players])
    if re.search(r"(?i)короб\w+ $", before) and players.total() == len(items):
        return _declined([*players], "gent") or name([*players])
    whose = (
        _("{player}'s boxes", player=player) if count > 1 else _("{player}'s box", player=player)
        for player, count in players.items()
    )
    told = name([*(item for item in items if not player_of_box(item)), *whose])
    return told if before.strip()[-1:] not in ".?" else capitalised(told)


def _word(value: object, style: str) -> str | None:
    if not style:
        return value if type(value) is str else name(value)
    if style in CASES:
        return _declined(value, CASES[style])
    if isinstance(value, int) and style in NOUNS:
        return counted(value, style)
    if "/" in style:
        return _agreeing(value, style.split("/"))
    return _STYLES[style](value)


def _declined(value: object, case: Case) -> str | None:
    if type(value) is str:
        return grammar.declined(value, case)
    if isinstance(value, _LIST):
        forms = [_declined(item, case) for item in value]
        return name(forms) if forms and all(forms) else None
    return grammar.declined(name(value), case, is_place=isinstance(value, PlaceName))


def _agreeing(value: object, forms: list[str]) -> str | None:
    """Choose between `one/many`, or among `masculine/feminine/neuter/plural`.

    After a number come the three forms that Russian has: `1 спичку/2 спички/5 спичек`.
    `#one/many` only counts the list, since Топи is one land.
    """
    if forms[0].startswith("#"):
        return forms[1] if isinstance(value, _LIST) and value[1:] else forms[0][1:]
    if isinstance(value, _LIST):
        return _agreeing(value[0], forms) if len(value) == 1 else forms[-1]
    if isinstance(value, int):
        form = grammar.form_after(value) if spoken() == "ru" else value != 1
        return forms[min(form, len(forms) - 1)]
    if len(forms) == 2:
        return forms[spoken() == "ru" and grammar.is_plural(name(value))]
    gender = grammar.gender(name(value), is_place=isinstance(value, PlaceName))
    return gender and forms[get_args(grammar.Gender).index(gender)]


def counted(count: int, noun: str) -> str:
    return _counted(count, noun, spoken())


@lru_cache(maxsize=1024)
def _counted(count: int, noun: str, _language: str) -> str:
    return catalogue().ngettext(*NOUNS[noun], count).format(n=count)


def name(value: object) -> str:
    """Word any value, as it reads in a sentence."""
    if isinstance(value, str):
        return _place(value) if isinstance(value, PlaceName) else str(value)
    if isinstance(value, _LIST):
        return _series(value, _("and"))
    if isinstance(value, dict):
        return _figure(value)
    if isinstance(value, float):
        return f"{value:g}".replace(".", "," if spoken() == "ru" else ".")
    return "-" if value is None else str(value)


def local(spellings: Iterable[str]) -> str:
    """Choose the spelling in the alphabet of the language being spoken, or else the first."""
    return _local(tuple(spellings), spoken())


@lru_cache(maxsize=1024)
def _local(spellings: tuple[str, ...], language: str) -> str:
    return min(spellings, key=lambda s: is_cyrillic(s) != (language == "ru"))


def _place(place: PlaceName) -> str:
    if place in place.spellings:
        return local(place.spellings)
    if not place.spellings:
        return str(place)
    cell, citadel, _word = place.partition(":")
    fortress = local(place.spellings)
    if citadel:
        fortress = _("{fortress}, the citadel", fortress=fortress)
    return fortress if cell in place.spellings or is_by_touch() else f"{cell} ({fortress})"


def _figure(who: Mapping[str, object]) -> str:
    if "rank" in who:
        if who["rank"] == "king":
            return _("King of France")
        if who["rank"] == "duke":
            return _("Duke of {land}", land=who["land"])
        return _("Count of {land}", land=who["land"])
    if "hero" in who:
        return str(who["hero"])
    return _("a match from {force}", force=who["force"])


def _series(items: Iterable[object], conjunction: str) -> str:
    *most, last = [name(item) for item in items] or ["-"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(name, items)) or "-"


def term(word: object) -> str:
    """Word one of the game's own keywords, or a list of them."""
    if isinstance(word, _LIST):
        return listed(map(term, word))
    return _(TERMS[word]) if isinstance(word, str) and word in TERMS else name(word)


def day(at: str) -> str:
    """Word a date with no time, and no more exactly than it is known."""
    return _day(at[:10], precision_of(at), spoken()) or at


@lru_cache(maxsize=1024)
def _day(at: str, precision: Precision, _language: str) -> str | None:
    try:
        moment = datetime.fromisoformat(first_second(at))
    except ValueError:
        # Only a damaged file has such a date, and the rest of the answer is still worth reading.
        return None
    match precision:
        case "long-ago":
            return _("long ago")
        case "year":
            return str(moment.year)
        case "month":
            return _(WHOLE_MONTHS[moment.month - 1], year=moment.year)
    return f"{moment.day} {_(MONTHS[moment.month - 1])} {moment.year}"


def clock(at: str) -> str:
    """Give the hour and minute, or nothing if they are not known."""
    return at[11:16] if precision_of(at) == "time" else ""


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _opening(value: object) -> str:
    """Word a value at the start of a sentence. A name keeps the case that it was given."""
    is_name = not isinstance(value, dict) or "hero" in value
    return name(value) if is_name else capitalised(name(value))


def typeable(value: object) -> str:
    """Word a value for a command. In Russian a fortress goes by name, which is easier to type."""
    text, citadel, _word = str(value).partition(":citadel")
    spellings = value.spellings if isinstance(value, PlaceName) else ()
    if spellings and (text in spellings or spoken() == "ru"):
        text = local(spellings)
    return text + (citadel and local([citadel, ":цитадель"]))


def _among(heroes: list[str]) -> str:
    """Name the heroes among some matches, in brackets."""
    message = N_(" (heroes: {heroes})") if heroes[1:] else N_(" (hero: {heroes})")
    return _(message, heroes=heroes) if heroes else ""


def _house_word(word: str) -> str:
    """Spell a house rule's name, or one of its values."""
    spellings = ({rule: russian, **values} for rule, (russian, values) in HOUSE_RULES.items())
    return local([word, *next(found[word] for found in spellings if word in found).split("|")])


def _rules(ids: list[str]) -> str:
    """Name some rules: by id, or in Russian, where an id cannot be read, in words."""
    if spoken() != "ru":
        return listed(map(in_words, ids) if is_by_touch() else ids)
    return name([f"«{RUSSIAN_RULES.get(id, id)}»" for id in ids])


def in_words(rule: str) -> str:
    """Make an English name of a rule's id, for a phone."""
    return rule.replace(".", ": ").replace("-", " ")


def _of_cards(function: str) -> Callable[[object], str]:
    """Make a style that loads the card game's wording only when it is used."""
    return lambda value: resolve_name(f"matchwar.wording.elements.{function}")(value)


_STYLES: dict[str, Callable[[Any], str]] = {
    "opening": _opening,
    "or": lambda items: _series(items, _("or")),
    "list": listed,
    "term": term,
    "sought": lambda label: _(SOUGHT[label]),
    "day": day,
    "typed": lambda value: pasteable(typeable(value)),
    "command": lambda command: pasteable_line(retyped(command)),
    "options": lambda flags: listed(map(option, flags)),
    "keywords": lambda russian: listed(local([word, *names]) for word, names in russian.items()),
    "rules": _rules,
    "way": lambda line: line.replace(":citadel", local([":citadel", ":цитадель"])),
    "house": _house_word,
    "feature": _of_cards("game.features:feature"),
    "fighter": _of_cards("game.features:fighter"),
    "sums": _of_cards("abilities.rolls:sums"),
    "where": lambda place: _(" at {place}", place=place) if place else "",
    "among": _among,
}
