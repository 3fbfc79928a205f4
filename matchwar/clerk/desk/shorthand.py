"""The prompt's short forms, turned into ordinary commands. No rule is decided here."""

import re
from collections.abc import Iterator

from matchwar import index
from matchwar.campaign.sides import commander_of
from matchwar.clerk.actions.history import Amend, Check, Rewording
from matchwar.clerk.catalogue import find, follow
from matchwar.clerk.desk.blows import blow
from matchwar.clerk.desk.pointing import Gesture, gesture, question
from matchwar.clerk.desk.speech import Words, tidied
from matchwar.clerk.desk.trail import Trail
from matchwar.clerk.dice import is_throw, throws_pairs
from matchwar.clerk.parsing import english_flag, is_value, split
from matchwar.clerk.patches import PARTS, is_part, read_patch, spelled_out, split_recount
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import ENTRY_NUMBER
from matchwar.core.spelling.folding import fold
from matchwar.elements.game import books
from matchwar.elements.rows import Game
from matchwar.files.scripts import parse_line
from matchwar.reports.war.combat.recent import RecentFront
from matchwar.war.armies.engagements import running_round
from matchwar.war.combat.score_words import STAGE, is_score
from matchwar.war.combat.skirmishes import Skirmish
from matchwar.war.rounds.turns import FixTurn
from matchwar.wording.chapters import COMMANDS

# г is the key that u is on.
SHORT_WORDS = {
    "undo": ("u", "о", "г"),
    "front": ("front", "фронт"),
    "flip": ("flip", "наоборот"),
    "exit": ("exit", "quit", "выход"),
}


def short_word(word: str) -> str | None:
    return next((meaning for meaning, words in SHORT_WORDS.items() if fold(word) in words), None)


def _scores_apart(words: Words) -> Words:
    """`3 2` is one score, and `32+Sled` is a score and a hero."""
    apart: Words = []
    for place, word in enumerate(words):
        glued = re.fullmatch(r"([0-9]:?[0-9])([-+=]\D.*)", word)
        if _is_value(words, place) or (place and _is_value(words, place - 1) and not glued):
            apart.append(word)
        elif apart and len(word) == len(apart[-1]) == 1 and is_score(apart[-1] + word):
            apart[-1] += word
        else:
            apart += glued.groups() if glued else [word]
    return apart


def _after_score(words: Words) -> Iterator[str]:
    """Spell out the words after a score, where a stage or a switch needs no dashes."""
    stages = {fold(spelling) for spelling, _stage in STAGE.spellings}
    for place, word in enumerate(words := spelled_out(words)):
        if word.startswith("--") or _is_value(words, place):
            yield word
        elif fold(word) in stages:
            yield f"--stage={word}"
        elif (flag := english_flag(f"--{word}")) in ("--playoff", "--hold", "--ahead"):
            yield flag
        else:
            raise Unusable("stray-word", word=word)


class Shorthand:
    def __init__(self, trail: Trail) -> None:
        self.trail, self.campaign = trail, trail.campaign

    def expand(self, words: Words) -> Iterator[Words]:
        """Yield the line's commands. Each is read against the front that the last one left."""
        first, rest = words[0], words[1:]
        if first.startswith("?"):
            rest = [first[1:], *rest] if first[1:] else rest
            yield ["check", *self._inner(rest)] if rest else ["status"]
        elif short_word(first) == "undo":
            yield ["undo", *rest]
        elif short_word(first) == "flip":
            rest, recount = split_recount(rest)
            yield ["amend", *recount, *self._flip(rest)]
        elif follow(words) == ("help", []):
            yield ["help", "table"]
        elif is_part(first):
            yield ["amend", str(self.trail.last_skirmish()), *spelled_out(words)]
        elif command := self._blow(words) or self._command(words):
            yield command
        elif self._gesture(first):
            yield from self._gestures(words)
        elif asked := None if rest or is_score(first) else self._question(first):
            yield asked
        elif any(map(is_score, (fight := _scores_apart(tidied(Skirmish, words)))[:3])):
            yield from self._skirmishes(fight)
        else:
            yield words

    def _inner(self, words: Words) -> Words:
        """Expand what is checked or amended. One that wraps yet another is left to be refused."""
        wraps = words[0].startswith("?") or _is_a(follow(words)[0], Check, Rewording)
        return words if wraps else next(self.expand(words))

    def _command(self, words: Words) -> Words | None:
        path, rest = follow(words)
        if (in_cards := follow(["cards", *words])[0]) != "cards" and self._means_cards(
            path, in_cards
        ):
            path, rest = follow(words := ["cards", *words])
        if path == Check.words and rest:
            return ["check", *self._inner(rest)]
        if _is_a(path, Rewording) and (said := split_recount(rest))[0][1:]:
            (number, *change), recount = said
            patch = _scores_apart(change)
            is_patch = path == Amend.words and self._is_patch(patch)
            return [path, *recount, number, *(patch if is_patch else self._inner(change))]
        if path not in COMMANDS:
            return words if path else None
        arguments = tidied(index.model_of(path), rest)
        if path == Skirmish.words and "--" not in words:
            arguments = spelled_out(_scores_apart(arguments))
        return [*words[: len(words) - len(rest)], *arguments]

    def _is_patch(self, words: Words) -> bool:
        if is_score(words[0]) or is_throw(words[0]) or words[0][:1] in PARTS:
            return True
        return bool(read_patch(words)) and not (self._command(words) or self._gesture(words[0]))

    def _blow(self, words: Words) -> Words | None:
        with self.campaign.reading() as world:
            return blow(world, words)

    def _means_cards(self, path: str, in_cards: str) -> bool:
        """Say whether `cards` was left off. A game that is over can still be asked about."""
        with self.campaign.reading() as world:
            if path in COMMANDS:
                return (
                    path == FixTurn.words
                    and bool(books.open_battle(world))
                    and not running_round(world)
                )
            return bool(world.last(Game) if in_cards in index.QUERIES else books.open_game(world))

    def _gesture(self, word: str) -> Gesture | None:
        if is_score(word) or word[:1] in PARTS:
            return None
        with self.campaign.reading() as world:
            return gesture(world, word)

    def _question(self, word: str) -> Words | None:
        with self.campaign.reading() as world:
            return question(world, word)

    def _gestures(self, words: Words) -> Iterator[Words]:
        """Yield the marches and attacks of a line, all of which is read before any is made."""
        steps: list[tuple[Gesture, Words]] = []
        for place, word in enumerate(words):
            if found := None if _is_value(words, place) else self._gesture(word):
                steps.append((found, []))
            else:
                steps[-1][1].append(word)
        flags = {english_flag(f"--{word.lstrip('-')}") for _step, rest in steps for word in rest}
        ahead = ["--ahead"] if "--ahead" in flags else []
        read = [(step, self._extras(step, _scores_apart(rest))) for step, rest in steps]
        for (box, waypoints, target), rest in read:
            if waypoints and target:
                # An empty target is found out before the march, and not after it.
                with self.campaign.reading() as world:
                    commander_of(world, target)
            if waypoints:
                yield ["move", *ahead, *([] if target else rest), "--", box, *waypoints]
            if target:
                attacker = self.trail.last_marched() if waypoints else box
                yield from self._skirmishes([attacker, target, rest[0], *ahead, *rest[1:]])

    def _extras(self, step: Gesture, rest: Words) -> Words:
        if not step.target:
            return list(_after_score(rest))
        if not (rest and is_score(rest[0])):
            way = "-".join([step.box, *step.waypoints])
            raise Unusable("no-score", line=f"{way}x{step.target}")
        # Spelled out now only to find a stray word while nothing has moved.
        list(_after_score([w for i, w in enumerate(rest) if _is_value(rest, i) or not is_score(w)]))
        return rest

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
                if not (front := self.trail.front()):
                    raise Unusable("no-front")
                carried = ["--stage", stage] if (stage := front["carried_stage"]) else []
                if front["storm"] and (fortress := front["storm"]["fortress"]):
                    carried.append(f"--for={fortress}")
                carried += ["--ahead"] if front["place"] and self.trail.was_ahead(front) else []
                # An option given twice keeps its last value, so a typed --stage wins.
                yield ["skirmish", *carried, *extras, "--", *self._pair(front, names), words[start]]
            names = []

    def _pair(self, front: RecentFront, names: Words) -> Words:
        pair = [front["attacker"], front["defender"]]
        for name in names:
            with self.campaign.reading() as world:
                *sides, side = (commander_of(world, one).side for one in (*pair, name))
            if side not in sides:
                raise Unusable("not-on-front", name=name)
            pair[sides.index(side)] = name
        return pair

    def _flip(self, rest: Words) -> Words:
        number = rest[0] if rest else str(self.trail.last_fight())
        command, arguments = find(
            parse_line(self.campaign.command(ENTRY_NUMBER.read(number))).words
        )
        model = index.entry_model(command)
        typed = {name: str(word) for name, word in split(model, arguments).items()}
        if not model.is_fight:
            raise Unusable("not-a-skirmish", number=number)
        if throws_pairs(model):
            if dice := [word[::-1] for word in arguments if re.fullmatch("[1-6]:[1-6]", word)]:
                return [number, *dice]
            raise Unusable("diceless", number=number)
        if "score" in typed:
            return [number, typed["score"][::-1]]
        swapped = {typed["winner"]: typed["loser"], typed["loser"]: typed["winner"]}
        return [number, *command.split(), *(swapped.get(w, w) for w in arguments)]


def _is_a(path: str, *models: type) -> bool:
    return path in COMMANDS and issubclass(index.model_of(path), models)


def _is_value(words: Words, place: int) -> bool:
    return is_value(Skirmish, words, place)
