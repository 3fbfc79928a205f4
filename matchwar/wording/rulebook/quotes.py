"""Quoting the rulebook on a phone or a page, where a rule goes by its name and never by its id."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from matchwar.wording.rulebook.lookup import ARTICLES, describe
from matchwar.wording.sentences import capitalised, in_words

_BY_ID = {str(article.id): article for article in reversed(ARTICLES)}


class Quote(NamedTuple):
    id: str
    name: str
    text: str
    ruling: str


def quoting(ids: Iterable[str]) -> list[Quote]:
    rules = (describe(_BY_ID[id]) for id in ids)
    return [
        Quote(
            one["id"],
            capitalised(_plain(f"`{one['name']}`")),
            *map(_plain, (one["text"], one["ruling"])),
        )
        for one in rules
    ]


def _plain(text: str | None) -> str:
    return re.sub("`([^`]*)`", lambda id: in_words(id[1]) if id[1].isascii() else id[1], text or "")
