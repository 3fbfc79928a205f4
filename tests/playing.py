"""Random commands, most of them plausible, and what must hold after every one."""

import random

from tests.driver import Table

STAGES = ["field", "walls", "streets", "inside", "citadel-walls", "citadel-streets"]
SCORES = ["32", "23", "41", "14", "50", "05", "22", "11", "00", "40", "31", "10", "21", "20"]


class Dice(random.Random):
    def __init__(self, seed, table):
        super().__init__(seed)
        self.table = table

    def one(self, query, otherwise="nobody"):
        found = self.table.sql(query)
        return self.choice(found)[0] if found else otherwise

    def maybe(self, text, chance=0.3):
        return text if self.random() < chance else ""

    def player(self):
        return self.one("SELECT name FROM players")

    def box(self):
        return self.one("SELECT name FROM boxes")

    def hero(self, where="1"):
        return self.one(f"SELECT '@' || id FROM heroes WHERE {where}")

    def hero_of(self, box):
        return self.hero(f"box IN (SELECT id FROM boxes WHERE name = '{box}')")

    def force(self):
        return self.box() if self.random() < 0.8 else self.player()

    def who(self):
        return self.hero() if self.random() < 0.5 else self.force()

    def name(self):
        return f"N{self.randrange(500)}"

    def captivity(self):
        held = "SELECT c.name || ' ' || o.name FROM prisoners JOIN players c ON c.id = captor"
        return self.one(f"{held} JOIN players o ON o.id = owner", "Ann Bob")

    def some(self):
        return self.choice([f"--count {self.randint(1, 3)}", f"--hero {self.hero('captor')}"])

    def enlist(self, box):
        return f"prisoners enlist {self.captivity()} --into {box} {self.some()} --consent"

    def heroics(self, first, second):
        one, other = self.sample([self.hero_of(first), self.hero_of(second)], 2)
        parts = [f"--won {one}", f"--won {one}:{other}", f"--fell {one}", f"--both {one}"]
        return "" if "nobody" in (one, other) else self.maybe(self.choice(parts), 0.6)

    def skirmish(self, first, second):
        score = self.choice(SCORES)
        return f"skirmish {first} {second} {score} {self.heroics(first, second)}"


TACTICS = [
    *[lambda d: f"{d.skirmish(d.force(), d.force())} {d.maybe('--stage ' + d.choice(STAGES))}"] * 8,
    lambda d: f"{d.skirmish(d.box(), d.box())} --wiped {d.box()}",
    lambda d: f"{d.skirmish(d.box(), d.box())} --playoff",
    lambda d: f"duel {d.who()} {d.who()} {d.maybe('--both')}",
    lambda d: f"box add {d.player()} {d.maybe(f'--size {d.randint(0, 20)}', 0.7)}",
    lambda d: f"box transfer {d.force()} {d.force()} --count {d.randint(1, 6)}",
    lambda d: f"box transfer {d.force()} {d.force()} --hero {d.hero()}",
    lambda d: f"match add {d.force()} {d.name()}:{d.randint(0, 5)}",
    lambda d: f"match name {d.force()} {d.name()}",
    lambda d: f"match rename {d.hero()} {d.name()}",
    lambda d: f"prisoners release {d.captivity()} {d.maybe(d.some(), 0.7)}",
    lambda d: f"prisoners release {d.captivity()} --from {d.box()}",
    lambda d: f"prisoners exchange {d.captivity()} --give 1 --take {d.randint(0, 1)}",
    lambda d: d.enlist(d.choice([d.box(), d.name()])),
    lambda d: f"prisoners destroy {d.captivity()} {d.some()} {d.maybe('--accident')}",
    lambda d: d.choice([f"player swear {d.player()} {d.player()}", f"player free {d.player()}"]),
]
FIXES = [
    lambda d: f"fix box {d.box()} --unnamed {d.randint(0, 12)}",
    lambda d: f"fix match {d.hero()} " + d.choice(["--dead", "--alive", f"--captor {d.player()}"]),
    lambda d: f"fix prisoners {d.player()} {d.player()} {d.randint(0, 5)}",
]


def step(table, command):
    """Plays one command, holding it to the promises that every entry makes. Returns its answer."""
    before, file = table.state(), table.path.read_bytes()
    checked = table.ask(f"check {command}")
    assert table.path.read_bytes() == file, f"check wrote: {command}"
    answer = table.ask(command)
    assert checked == {key: value for key, value in answer.items() if key != "entry"}, command
    if not answer["ok"]:
        assert table.path.read_bytes() == file, f"a refusal wrote: {command}"
        return answer
    after = table.state()
    assert table.ask("undo")["ok"]
    assert table.state() == before, f"undo is not exact: {command}"
    assert table.ask("redo")["ok"]
    assert table.state() == after, f"redo is not exact: {command}"
    return answer


def assert_rebuilds(table):
    assert table.ask("verify")["ok"]
    copy = Table.start(table.path.with_name("copy.db"), map_file=None)
    copy.play(table.run("export journal").out)
    assert copy.state() == table.state()
    assert copy.ask("log") == table.ask("log")
