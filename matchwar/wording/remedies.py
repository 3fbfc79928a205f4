"""A message is a sentence and, apart from it, what would mend the matter."""

from collections.abc import Mapping
from typing import NamedTuple


class Remedy:
    """Another command: a line to type at a terminal, and a button on a phone.

    Each field is given a value, a fact of the message as `"{box}"`, or `...` as a blank.
    """

    def __init__(self, label: str, words: str, /, **fields: object) -> None:
        self.label, self.words = label, words
        self.fields: Mapping[str, object] = fields


class See(Remedy):
    """A question whose answer would help."""

    def __init__(self, words: str, /, **fields: object) -> None:
        super().__init__("", words, **fields)


class Retry(NamedTuple):
    """The same command again, with an option dropped, or a switch added if the label is true."""

    label: str
    add: str = ""
    drop: str = ""


class Hint(NamedTuple):
    """Advice on how to type something, which only one who has typed is given."""

    text: str


class Message:
    """A sentence that names no command or option, and its remedies, the likeliest first."""

    def __init__(self, sentence: str, *remedies: Remedy | Retry | Hint) -> None:
        self.sentence, self.remedies = sentence, remedies
