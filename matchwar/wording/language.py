"""The language being spoken, and the translation of messages into it."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ru")

_language = ContextVar("language", default="en")
_numbered = ContextVar[Callable[[str], str | None] | None]("numbered", default=None)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def spoken() -> str:
    return _language.get()


@contextmanager
def by_touch(numbered: Callable[[str], str | None]) -> Iterator[None]:
    """Leave out what only helps one who types: a fortress's cell, an entry's or a box's number.

    `numbered` gives the player of a box that has only a number, and None for any other name.
    """
    token = _numbered.set(numbered)
    try:
        yield
    finally:
        _numbered.reset(token)


def is_by_touch() -> bool:
    return _numbered.get() is not None


def player_of_box(value: object) -> str | None:
    """Give the player by whom a box goes on a phone, if the value is such a box's name."""
    numbered = _numbered.get()
    return numbered(value) if numbered and type(value) is str else None


def catalogue() -> gettext.NullTranslations:
    return _load(spoken())


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation("matchwar", Path(__file__).parent.parent / "locale", [language])


def N_(message: str) -> str:
    """Marks a message in a table for the catalogue. It is translated when it is used."""
    return message


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks a counted noun for the catalogue, which has the three Russian forms."""
    return one, many
