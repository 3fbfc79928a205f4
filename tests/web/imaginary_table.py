"""A made-up evening, and the journal that one sober scribe would keep of it."""

from typing import NamedTuple

from tests.driver import Table
from tests.web import tipsy_deeds

PLAYERS = ("Ann", "Bob", "Cid")
FRONTS = (("Ann", "Bob"), ("Bob", "Cid"), ("Cid", "Ann"))
SET_UP = """
    player add Ann Bob Cid
    match add Ann Acorn Bread:3 Cinder Dart
    match add Bob Elm:5 Flint Gorse Hazel
    match add Cid Ivy Juniper:1 Kindle Larch
    patent give Nevers Ann
    patent give Dijon Bob
    patent give Maine Cid
    deploy Ann C2 E2
    deploy Bob C5
    deploy Cid A4
    round start --beer 6
    turn
"""


class Skirmish(NamedTuple):
    front: tuple[str, str]
    held: list[int]
    """For each duel, the side whose match held."""
    heroes: dict[int, str]
    """Those in the first duel, by side."""

    @property
    def score(self):
        return f"{self.held.count(0)}:{self.held.count(1)}"


class Word(NamedTuple):
    """A storm's beginning, or what came of its defenders."""

    front: tuple[str, str]
    stage: str


class Turn(NamedTuple):
    ending: str


class ImaginaryTable:
    def __init__(self, chance):
        self.chance, self.journal = chance, Table.start("sober.db")
        self.journal.play(SET_UP)
        self.front = chance.choice(FRONTS)

    def storm(self):
        storms = self.journal.ask("status")["storms"]
        return next((s for s in storms if (s["attacker"], s["defender"]) == self.front), None)

    def play(self, *, wants_hero=False):
        """Makes the next thing happen."""
        chance = self.chance
        if wants_hero and not ((storm := self.storm()) and storm["options"]):
            return self.skirmish(storm, heroism=0.9)
        if chance.random() < 0.4 and (deed := self.deed(chance.choice(tipsy_deeds.KINDS))):
            return deed
        if chance.random() < 0.15:
            ending = self.journal.ask("status")["turn"]
            self.journal.play("turn")
            return Turn(ending)
        if chance.random() < 0.2:
            self.front = chance.choice(FRONTS)
        storm = self.storm()
        if storm["options"] if storm else chance.random() < 0.3:
            word = Word(self.front, chance.choice(["fallen", "streets"]) if storm else "walls")
            self.journal.play(f"storm {' '.join(self.front)} {word.stage}")
            return word
        return self.skirmish(storm)

    def deed(self, kind):
        """Makes one of the rarer things happen, if it can."""
        if deed := kind(self.journal, self.chance):
            self.journal.play(deed.line)
        return deed

    def skirmish(self, storm, heroism=0.4):
        held = [int(self.chance.random() < 0.35) for _duel in range(5)]
        roll, heroes = self.journal.ask("kills")["heroes"], {}
        for side, player in enumerate(self.front):
            free = [one["name"] for one in roll if (one["owner"], one["state"]) == (player, "free")]
            if free and self.chance.random() < heroism:
                heroes[side] = self.chance.choice(free)
        fought = Skirmish(self.front, held, heroes)
        names = ":".join(heroes[side] for side in (held[0], 1 - held[0]) if side in heroes)
        duel = f"--{'won' if held[0] in heroes else 'fell'} {names}" if heroes else ""
        stage = f"--stage {storm['stage']}" if storm else ""
        self.journal.play(f"skirmish {' '.join(self.front)} {fought.score} {duel} {stage}")
        return fought


def position(table):
    """Gives the deaths, marks, prisoners, stages, turn and map."""
    status = table.ask("status")
    return {
        "fallen": [table.ask(f"player show {player}")["fallen"] for player in PLAYERS],
        "heroes": table.ask("kills")["heroes"],
        "prisoners": table.ask("prisoners list")["lots"],
        "storms": status["storms"],
        "turn": status["turn"],
        "map": table.ask("map show")["cells"],
        "tournaments": [one["circles"] for one in table.ask("tournament list")["held"]],
        "battle": table.ask("cards show").get("battle"),
        "boxes": table.ask("box list")["army"],
    }
