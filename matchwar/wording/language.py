"""The language being spoken, and the translation of messages into it."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ru")

_language = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def spoken() -> str:
    return _language.get()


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
