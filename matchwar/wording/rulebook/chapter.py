"""The shape of the rulebook."""

from typing import NamedTuple


class Article(NamedTuple):
    """`text` is what the players' own text says, and `ruling` is what we decided."""

    id: str
    text: str = ""
    ruling: str = ""
    names: tuple[str, ...] = ()


class Chapter:
    def __init__(self, title: str, *articles: Article) -> None:
        self.title = title
        self.articles = articles
