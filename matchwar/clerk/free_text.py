"""A line that a person has typed, requoted as a script's, so that their own words stay whole.

Free text runs to the end of the line, or to one of its command's options. In it quotes, `#` and
backslashes are only characters. Text that is quoted as a whole is left as it is.
"""

import re
import shlex
from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile

from matchwar import index
from matchwar.clerk.catalogue import follow, unwrapped
from matchwar.clerk.lines import unmarked
from matchwar.clerk.parsing import GLOBAL_OPTIONS, english_flag, split_globals
from matchwar.clerk.patches import split_recount
from matchwar.core.phrases.kinds import Prose
from matchwar.core.phrases.moments import Moment, in_standard_form, words_of_date
from matchwar.core.phrases.phrase import Slot, slots
from matchwar.files.scripts import LONGEST_COMMAND, TRAILER, plainly_typed
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.wording.chapters import COMMANDS, ENGLISH_FLAGS

_STRAIGHT = r"""'[^']*+'|"(?>[^"\\]|\\.)*+\""""
_TYPESET = "“[^“”]*+”|«[^«»]*+»|„[^„“]*+“|‘[^‘’]*+’"
_QUOTED = re.compile(rf"(?>{_STRAIGHT}|\\')++|{_TYPESET}")
# An apostrophe that follows a letter opens no quotation, and a backslash hides no option.
_PIECE = re.compile(rf"\\(?! -).|(?<=\w)'|{_STRAIGHT}|(?<![^\s=])(?:{_TYPESET})|\S")
_WORD = re.compile(rf"(?>{_PIECE.pattern})++")
_HERO = re.compile(r"[-+=][^\W\d]")
_NO_PROSE = re.compile(r"\d|[-+=]\S")
"""The start of a score, a hero or an option."""
_OF_ANY_COMMAND = (*(slot.flag for slot in GLOBAL_OPTIONS.values()), "recount")
_LONGEST_NAME = 6
"""In words."""


def as_script(line: str, is_taken: Callable[[str], bool] = lambda _name: False) -> str:
    """Quote a line's free text, and the apostrophes in its names.

    `is_taken` says whether a hero has a name, so that its second word does not begin the text.
    """
    if TRAILER.search(line) or len(line) > LONGEST_COMMAND:
        return line
    return " ".join(_Line(line).requoted(is_taken))


class _Line:
    def __init__(self, line: str) -> None:
        self.line = line
        self.spans = [found.span() for found in _WORD.finditer(line)]
        self.words = [line[start:end] for start, end in self.spans]
        said = split_recount(split_globals([*map(unmarked, self.words)])[0])[0]
        asked = said[1:] if said[:1] in (["matchwar"], ["?"]) else said
        path, rest = follow(unwrapped([word.removeprefix("?") for word in asked]))
        self.path = path if path in COMMANDS else None
        """None for a short form or a patch, which may have the options of any entry."""
        self.own = slots(index.model_of(path)) if self.path else ()
        self.opening = len(said) - len(rest)
        """How many words that are not options come before the command's arguments."""

    def requoted(self, is_taken: Callable[[str], bool]) -> Iterator[str]:
        arguments = [slot for slot in self.own if not slot.flag]
        needed = sum(slot.required for slot in arguments)
        takes_text = bool(arguments) and isinstance(arguments[-1].kind, Prose)
        words, place, given = self.words, 0, -self.opening
        has_options = True
        while place < len(words):
            word, end = words[place], place + 1
            if has_options and word == "--":
                has_options = False
                yield word
            elif has_options and self._is_option(place):
                option, end = self._option(place, may_run_on=given >= needed)
                yield option
            elif takes_text and given == len(arguments) - 1:
                end = self._end_of_text(place) if has_options else len(words)
                text = self._text(place, end)
                if has_options and shlex.split(plainly_typed(text))[0].startswith("-"):
                    while end < len(words):
                        option, end = self._option(end, may_run_on=True)
                        yield option
                    yield "--"
                given += 1
                yield text
            elif word.startswith("#"):
                return
            else:
                if takes_text and given >= 0:
                    ends = range(min(place + _LONGEST_NAME, len(words) - 1), end, -1)
                    end = next((at for at in ends if is_taken(" ".join(words[place:at]))), end)
                given += 1
                yield self._text(place, end) if end > place + 1 else _with_apostrophes(word)
            place = end

    def _flag(self, place: int) -> str:
        word = self.words[place] if place < len(self.words) else ""
        flag = english_flag(plainly_typed(unmarked(word.partition("=")[0])))
        return flag[2:] if flag.startswith("--") else ""

    def _slot(self, place: int) -> Slot | None:
        flag = self._flag(place)
        if self.path:
            return next((slot for slot in self.own if slot.flag == flag), None)
        is_known = flag in ENGLISH_FLAGS.values() and flag not in _OF_ANY_COMMAND
        return _of_any_entry(flag) if is_known else None

    def _is_option(self, place: int) -> bool:
        return bool(self._slot(place)) or self._flag(place) in _OF_ANY_COMMAND

    def _takes_value(self, place: int) -> bool:
        slot = self._slot(place) or GLOBAL_OPTIONS.get(f"--{self._flag(place)}")
        return bool(slot and slot.kind)

    def _option(self, place: int, *, may_run_on: bool) -> tuple[str, int]:
        """Requote an option with its value, and say where the next word is."""
        flag, equals, value = self.words[place].partition("=")
        slot, start = self._slot(place), place + (not equals)
        if start == len(self.words) or not self._takes_value(place):
            return _with_apostrophes(self.words[place]), place + 1
        if slot and isinstance(slot.kind, Prose):
            runs_on = may_run_on and not self._is_closed(value or self.words[start], start + 1)
            end = self._end_of_text(start) if runs_on else start + 1
            text = self._text(start, end, skipping=len(flag + equals) if equals else 0)
            return f"{flag}{equals or ' '}{text}", end
        end = start + 1
        if slot and isinstance(slot.kind, Moment) and not in_standard_form(self.words[start]):
            said = takewhile(lambda word: word[0] != "-", self.words[start:])
            end = start + (words_of_date(list(said)) or 1)
        return " ".join(map(_with_apostrophes, self.words[place:end])), end

    def _is_closed(self, opening: str, following: int) -> bool:
        """Say whether quotes end an option's text, as they do not in `--note "Oak" broke`."""
        is_command = any(map(_NO_PROSE.match, self.words[following : following + 1]))
        return bool(_QUOTED.fullmatch(opening)) and (is_command or opening.startswith("'"))

    def _end_of_text(self, start: int) -> int:
        """Find where the options begin. A switch that more text follows is a part of the text."""
        end, is_tail = len(self.words), True
        for place in range(len(self.words) - 1, start, -1):
            if self._is_option(place):
                is_tail = is_tail or self._takes_value(place)
            else:
                may_name_heroes = self.path in (None, Skirmish.words)
                is_tail = is_tail and may_name_heroes and bool(_HERO.match(self.words[place]))
            end = place if is_tail else end
        return end

    def _text(self, start: int, end: int, skipping: int = 0) -> str:
        text = self.line[self.spans[start][0] + skipping : self.spans[end - 1][1]]
        return text if _QUOTED.fullmatch(text) else shlex.quote(text)


def _with_apostrophes(word: str) -> str:
    """Escape the apostrophe in O'Neil. A word with a backslash may be a path, and is left alone."""
    if "\\" in word:
        return word
    return _PIECE.sub(lambda piece: "\\'" if piece[0] == "'" and piece.start() else piece[0], word)


@cache
def _of_any_entry(flag: str) -> Slot | None:
    models = map(index.model_of, (Skirmish.words, *index.ENTRIES))
    return next((slot for model in models for slot in slots(model) if slot.flag == flag), None)
