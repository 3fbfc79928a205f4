"""The language being spoken, and the translation of messages into it."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ru")

_language = ContextVar("language", default="en")
_is_by_touch = ContextVar("is_by_touch", default=False)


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
def by_touch() -> Iterator[None]:
    """Leave out what only helps one who types: an entry's number, and a fortress's cell."""
    token = _is_by_touch.set(True)
    try:
        yield
    finally:
        _is_by_touch.reset(token)


def is_by_touch() -> bool:
    return _is_by_touch.get()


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
