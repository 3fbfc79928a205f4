"""The prompt's short forms, turned into ordinary commands. No rule is decided here."""

import re
from collections.abc import Iterator
from itertools import islice

from matchwar.campaign import Campaign
from matchwar.cli.catalogue import COMMANDS, find, follow
from matchwar.cli.parsing import english_flag, split
from matchwar.cli.table.speech import Words, is_value, tidied
from matchwar.core.errors import Unusable
from matchwar.core.facts import Data
from matchwar.core.folding import fold
from matchwar.core.kinds import ENTRY_NUMBER
from matchwar.elements.game import books
from matchwar.files.scripts import parse_line
from matchwar.ledger.journal import Record
from matchwar.reports.fronts import RecentFronts
from matchwar.reports.timeline import TURNING
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat.score_words import STAGE, is_score
from matchwar.war.combat.skirmishes import Skirmish

# г is the key that u is on.
SHORT_WORDS = {
    "undo": ("u", "о", "г"),
    "front": ("front", "фронт"),
    "flip": ("flip", "наоборот"),
    "exit": ("exit", "quit", "выход"),
}
_FIGHTS = ("skirmish", "duel", "tournament duel")
_ASIDES = ("note", "match add", "match name", "match epithet", "retreat")
"""What may be logged after a fight without `flip` losing sight of it."""
_RECENT = 20
_PARTS = {"+": "--won", "-": "--fell", "=": "--both"}


def short_word(word: str) -> str | None:
    return next((meaning for meaning, words in SHORT_WORDS.items() if fold(word) in words), None)


def is_part(word: str) -> bool:
    return len(word) > 1 and word[0] in _PARTS and not word.startswith("--")


def _spelled_out(words: Words) -> Words:
    """`+Sled` becomes `--won=Sled`."""
    return [
        f"{_PARTS[word[0]]}={word[1:]}" if is_part(word) and not _is_value(words, index) else word
        for index, word in enumerate(words)
    ]


def _scores_apart(words: Words) -> Words:
    """`3 2` is one score, and `32+Sled` is a score and a hero."""
    apart: Words = []
    for index, word in enumerate(words):
        glued = re.fullmatch(r"([0-9]:?[0-9])([-+=]\D.*)", word)
        if _is_value(words, index) or (index and _is_value(words, index - 1) and not glued):
            apart.append(word)
        elif apart and len(word) == len(apart[-1]) == 1 and is_score(apart[-1] + word):
            apart[-1] += word
        else:
            apart += glued.groups() if glued else [word]
    return apart


def _after_score(words: Words) -> Iterator[str]:
    """No name can stand here, so a stage or a switch needs no dashes."""
    stages = {fold(spelling) for spelling, _stage in STAGE.spellings}
    for index, word in enumerate(words := _spelled_out(words)):
        if word.startswith("--") or _is_value(words, index):
            yield word
        elif fold(word) in stages:
            yield f"--stage={word}"
        elif (flag := english_flag(f"--{word}")) in ("--playoff", "--hold", "--ahead"):
            yield flag
        else:
            raise Unusable("stray-word", word=word)


class Shorthand:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._chosen: tuple[Data, Data | None] | None = None

    def latest_front(self) -> Data | None:
        fronts: list[Data] = self.campaign.ask(RecentFronts(skirmishes=1))["fronts"]
        return fronts[0] if fronts else None

    @property
    def front(self) -> Data | None:
        """The pair that fought last, unless another has been switched to since."""
        latest = self.latest_front()
        if self._chosen and self._chosen[1] != latest:
            self._chosen = None
        return self._chosen[0] if self._chosen else latest

    def switch(self, front: Data) -> None:
        self._chosen = front, self.latest_front()

    def expand(self, words: Words) -> Iterator[Words]:
        """Lazily, because each score is read against the front as the one before has left it."""
        first, rest = words[0], words[1:]
        if first.startswith("?"):
            rest = [first[1:], *rest] if first[1:] else rest
            yield ["check", *self._inner(rest)] if rest else ["status"]
        elif short_word(first) == "undo":
            yield ["undo", *rest]
        elif short_word(first) == "flip":
            yield self._flip(rest)
        elif follow(words) == ("help", []):
            yield ["help", "table"]
        elif is_part(first):
            yield ["amend", self._last_skirmish(), *_spelled_out(words)]
        elif command := self._command(words):
            yield command
        elif any(map(is_score, (fight := _scores_apart(tidied(Skirmish, words)))[:3])):
            yield from self._skirmishes(fight)
        else:
            yield words

    def _inner(self, words: Words) -> Words:
        """What is checked or amended. One that wraps yet another is left to be refused."""
        wraps = words[0].startswith("?") or follow(words)[0] in ("check", "amend", "insert")
        return words if wraps else next(self.expand(words))

    def _command(self, words: Words) -> Words | None:
        path, rest = follow(words)
        if follow(["cards", *words])[0] != "cards" and self._means_cards(path):
            path, rest = follow(words := ["cards", *words])
        if path == "check" and rest:
            return ["check", *self._inner(rest)]
        if path in ("amend", "insert") and rest[1:]:
            number, change = rest[0], rest[1:]
            is_patch = is_score(change[0]) or change[0][:1] in _PARTS
            return [
                path,
                number,
                *(_spelled_out(change) if is_patch else self._inner(change)),
            ]
        if path not in COMMANDS:
            return words if path else None
        arguments = tidied(COMMANDS[path].model, rest)
        if path == "skirmish" and "--" not in words:
            arguments = _spelled_out(_scores_apart(arguments))
        return [*words[: len(words) - len(rest)], *arguments]

    def _means_cards(self, path: str) -> bool:
        with self.campaign.reading() as world:
            if path in COMMANDS:
                return (
                    path == "fix turn"
                    and bool(books.open_battle(world))
                    and not running_round(world)
                )
            return books.open_game(world) is not None

    def _skirmishes(self, words: Words) -> Iterator[Words]:
        starts = [i for i, word in enumerate(words) if is_score(word) and not _is_value(words, i)]
        if not starts:
            yield words
            return
        names = words[: starts[0]]
        for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
            extras = list(_after_score(words[start + 1 : end]))
            if len(names) == 2:
                yield ["skirmish", *extras, "--", *names, words[start]]
            else:
                front = self._front()
                carried = ["--stage", front["carried_stage"]] if front["carried_stage"] else []
                carried += ["--ahead"] if front["place"] and self._was_ahead(front) else []
                # An option given twice keeps its last value, so a typed --stage wins.
                yield ["skirmish", *carried, *extras, "--", *self._pair(front, names), words[start]]
            names = []

    def _front(self) -> Data:
        if front := self.front:
            return front
        raise Unusable("no-front")

    def _pair(self, front: Data, names: Words) -> Words:
        pair = [front["attacker"], front["defender"]]
        for name in names:
            with self.campaign.reading() as world:
                *sides, side = (
                    forces.commander(world, FORCE.of(world, n)).side for n in (*pair, name)
                )
            if side not in sides:
                raise Unusable("not-on-front", name=name)
            pair[sides.index(side)] = name
        return pair

    def _last_skirmish(self) -> str:
        if front := self.latest_front():
            return str(front["entry"])
        raise Unusable("no-front")

    def _recent(self) -> list[Record]:
        with self.campaign.reading():
            return list(islice(self.campaign.journal.backwards(), _RECENT))

    def _was_ahead(self, front: Data) -> bool:
        """A typed --ahead is repeated for the same front, until the turn changes."""
        for record in self._recent():
            if record.number == front["entry"] or record.words in TURNING:
                return bool(record.entry.get("ahead"))
        return False

    def _last_fight(self) -> str:
        """Never one that play has moved on from: nobody means to reopen it with a single word."""
        last = next((record for record in self._recent() if record.words not in _ASIDES), None)
        if last is None or last.words not in _FIGHTS:
            raise Unusable("nothing-to-flip")
        return str(last.number)

    def _flip(self, rest: Words) -> Words:
        number = rest[0] if rest else self._last_fight()
        command, arguments = find(
            parse_line(self.campaign.command(ENTRY_NUMBER.read(number))).words
        )
        typed = split(command.model, arguments)
        if command.words not in _FIGHTS:
            raise Unusable("not-a-skirmish", number=number)
        if "score" in typed:
            return ["amend", number, typed["score"][::-1]]
        swapped = {typed["winner"]: typed["loser"], typed["loser"]: typed["winner"]}
        return ["amend", number, *command.words.split(), *(swapped.get(w, w) for w in arguments)]


def _is_value(words: Words, index: int) -> bool:
    return is_value(Skirmish, words, index)
