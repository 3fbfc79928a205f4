"""Seeded random games of War of the Elements, played with the example deck."""

import random
import shlex
from collections import Counter
from itertools import product

import pytest

from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES, USABLE
from matchwar.elements.game.features import EFFECTS, RUSSIAN
from tests.driver import ROOT
from tests.playing import assert_rebuilds, step

DECK = (ROOT / "examples" / "deck.txt").read_text(encoding="utf-8")
PLAYERS = ("Ann", "Bob")
RAISED = "SELECT count(*) FROM card_units WHERE owner IS NULL AND state != 'dead'"


def definitions(kind):
    """For each card of the deck, its options and their values, as pairs."""
    lines = [shlex.split(line, comments=True) for line in DECK.splitlines()]
    return {
        words[3]: list(zip(words[4::2], words[5::2], strict=True))
        for words in lines
        if words[:3] == ["cards", "define", kind]
    }


CREATURES, LANDS = definitions("creature"), definitions("land")
POWERS = {
    name: [value for option, value in options if option in ("--ability", "--class")]
    for name, options in CREATURES.items()
}


def holder_of(power):
    return next(name for name, powers in POWERS.items() if power in powers)


def powers_of(unit):
    return POWERS.get(unit.rstrip("0123456789").removesuffix("-"), [])


class Game(random.Random):
    """Tries plausible commands, and counts the cards after each one that is accepted."""

    def __init__(self, seed, table):
        super().__init__(seed)
        self.table, self.used = table, set()
        table.play(f"{DECK}\nplayer add Ann Bob\ncards start Ann Bob")
        self.cards, self.lands = 0, Counter()

    def deal(self, player, lands):
        self.lands.update(lands)
        levels = sum(int(dict(LANDS[land])["--level"]) for land in lands)
        assert self.log(f"deal {player} {' '.join(lands)}", drawn=levels)

    def log(self, command, drawn=0):
        command = f"cards {command}"
        answer = step(self.table, command) if self.random() < 0.1 else self.table.ask(command)
        if answer["ok"]:
            self.cards += drawn
            self.shown = self.table.ask("cards show")
            self.count(command)
        return answer["ok"]

    def count(self, command):
        seats = self.shown["players"].values()
        ((raised,),) = self.table.sql(RAISED)
        in_hands = sum(seat["creatures"] for seat in seats)
        assert in_hands + len(self.shown["graveyard"]) + raised == self.cards, command
        assert Counter(land for seat in seats for land in seat["lands"]) == self.lands, command
        assert all(seat["points"] >= 0 and seat["creatures"] >= 0 for seat in seats), command

    def sides(self, player):
        field = self.shown["battle"]["field"]
        return field[player], field[PLAYERS[player == "Ann"]]

    def some(self, names, most):
        return self.sample(names, min(len(names), self.randint(1, most)))

    def aims(self, unit, player):
        """Lists of targets, of which one or more should suit any ability."""
        allies, enemies = self.sides(player)
        ally = self.some([name for name in allies if name != unit], 1)
        aims = [self.some(enemies, 3), self.some(enemies, 1), ally, ally + self.some(enemies, 1)]
        return [*aims, [], self.some(self.shown["graveyard"], 1)]

    def use(self, unit, player, power, luck=0.7):
        """Tries one list of targets after another. With no power, it is a plain attack."""
        is_lucky = self.random() < luck
        for targets in self.aims(unit, player):
            if self.log(self.spell_out(unit, power, targets, is_lucky)):
                self.used.add(power)
                return True
        return False

    def spell_out(self, unit, power, targets, is_lucky):
        if power in SPELLS:
            taken = [p for name in targets[:1] for p in powers_of(name) if p in USABLE]
            options = {
                "ability": f"--ability {self.choice(taken or ['leadership'])}",
                "abilities": self.choice(["", "--abilities"]),
                "turns": f"--turns {self.randint(1, 3)}",
            }
            words = [*targets, *(options[option] for option in SPELLS[power].options)]
            return f"cast {unit} {power} {1 if is_lucky else 6} {' '.join(words)}"
        if power in BONUSES:
            return f"bonus {unit} {power} {6 if is_lucky else 1} {' '.join(targets)}"
        dice = "6:1" if is_lucky else f"{self.randint(1, 6)}:{self.randint(1, 6)}"
        blows = " ".join(name if power == "crush" else f"{name} {dice}" for name in targets)
        if power == "thorns":
            return f"thorns {unit} {blows}"
        return f"melee {unit} {blows}" + (f" --strike {power}" if power else "")

    def act(self):
        player = self.shown["battle"]["turn"]
        before = [unit for side in self.sides(player) for unit in side]
        unit = self.choice(self.sides(player)[0])
        powers = [p for p in powers_of(unit) if p in (*USABLE, "thorns") and p != "rebirth"]
        if not self.use(unit, player, self.choice([*powers, *powers, None])):
            assert self.log(f"shift {unit}") or self.log("wait")
        for unit in before:
            if all(unit not in side for side in self.sides(player)):
                self.bring_back(unit)

    def bring_back(self, unit):
        if "rebirth" in powers_of(unit):
            self.log(f"bonus {unit} rebirth {self.randint(3, 6)}")
        if "pact" in powers_of(unit):
            self.log(f"pact {unit}")

    def battle(self):
        seats, attacker = self.shown["players"], self.shown["turn"]
        land = self.choice(seats[PLAYERS[attacker == "Ann"]]["lands"])
        assert self.log(f"attack {land}")
        verb = "field" if self.random() < 0.7 else "lost"
        for player in PLAYERS:
            room = min(int(dict(LANDS[land])["--level"]), seats[player]["creatures"])
            cards = self.choices(
                list(CREATURES), k=room if verb == "field" else self.randint(1, room)
            )
            assert self.log(f"{verb} {player} {' '.join(cards)}")
        for _ in range(10):
            if all(self.sides(attacker)):
                self.act()
        self.end_battle()

    def end_battle(self):
        outcomes = self.sample(["taken", "fled", "held", "stalemate"], 4)
        attacker = self.shown["battle"]["attacker"]
        assert any(self.log(f"result {outcome}") for outcome in outcomes)
        for player in (attacker, PLAYERS[attacker == "Ann"]):
            for _ in range(2):
                options = self.table.ask(f"cards revive {player}").get("options")
                if options and not self.shown["over"]:
                    assert self.log(f"revive {player} {self.choice(options)}")

    def bargain(self):
        player, other = self.sample(PLAYERS, 2)
        land = self.choice(self.shown["players"][player]["lands"])
        trade = f"trade {player} {other} --give-land {land} --take {self.randint(0, 3)}"
        command = self.choice(["draw 1", "pass", f"swap {player} 2", trade])
        self.log(command, drawn=2 if command == "draw 1" else 0)


@pytest.mark.parametrize(
    "house", ["tame battle", "tame forever", "melee-tie reroll", "revivals two-batches"]
)
def test_a_random_game_keeps_its_cards_and_ends(table, house):
    game = Game(house, table)
    table.play(f"house {house}")
    for player in PLAYERS:
        game.deal(player, game.choices(list(LANDS), k=3))
    for _ in range(40):
        if not game.shown["over"]:
            game.choice([game.battle] * 4 + [game.bargain])()
    assert game.shown["over"]
    assert game.used
    assert_rebuilds(table)


def test_every_ability_keeps_the_cards(table):
    """Each has a battle of its own, arranged so that it has something to work on."""
    game = Game(0, table)
    game.deal("Ann", ["Volcano"])
    game.deal("Bob", ["Oldwood"])
    assert game.log("draw 99", drawn=198)
    for power in [*USABLE, "thorns"]:
        unit = holder_of(power)
        table.play(f"""
            cards fix turn Ann
            cards attack Oldwood
            cards field Ann {unit} Walrus Ember:1:fire
            cards field Bob Changeling Naiad Satyr Ranger
            cards lost Ann Ember
        """)
        if power == "vampirism":
            table.play(f"cards wait\ncards cast Changeling weaken 1 {unit} --ability bloodlust")
        assert game.log(f"lost Ann {unit}" if power == "rebirth" else "lost Bob Ranger")
        assert game.use(unit, "Ann", power, luck=1), power
        if power == "pact":
            assert game.log(f"lost Ann {unit}")
            assert game.log(f"pact {unit}")
        assert game.log("result held --force")
    assert_rebuilds(table)


def test_the_deck_has_every_class_and_ability():
    printed = {power.partition(":")[0] for powers in POWERS.values() for power in powers}
    assert printed | {"warrior"} == set(RUSSIAN)
    assert any("--class" not in dict(options) for options in CREATURES.values())
    assert any("--custom" in dict(options) for options in CREATURES.values())
    assert len(CREATURES) >= 40
    assert len(LANDS) >= 12


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        ("5", "5"),
        ("8,titan", "4,block,native"),
        ("4,archer", "3,block,flying"),
        ("6,piercing-arrow", "3,dragon,block"),
        ("1,finishing-blow", "10,mage"),
        ("3:fire", "7,vulnerability:fire"),
        ("6:fire", "5,demon"),
        ("7,stun", "5,titan"),
        ("7,devour", "4,guarded"),
        ("9,fumbling", "3,leadership"),
        ("10,double-attack", "1,petrified"),
        ("7", "4,frozen"),
        ("7,dragon", "4,frozen"),
        ("5,bloodlust", "4,native,revelry"),
        ("5,rallied", "4,block,blessed"),
    ],
)
def test_the_referee_counts_what_the_36_throws_do(table, attacker, defender):
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards deal Ann Hill:2
        cards deal Bob Moor:2:peat
        cards attack Moor
    """)
    table.play(fielded("Ann", "Striker", attacker) + fielded("Bob", "Target", defender))
    strike = "".join(f" --strike {word}" for word in attacker.split(",") if word in STRIKES)
    script = "".join(
        f"cards melee Striker Target {one}:{other}{strike}\ncards unit Target\nundo\n"
        for one, other in product(range(1, 7), repeat=2)
    )
    answers = table.run("--json run --keep-going -", stdin=script).answers
    assert [answer["ok"] for answer in answers] == [True] * 3 * 36
    odds = table.ask(f"ask melee {attacker} {defender}")
    assert odds["hits"] == sum(answer["rolls"][0]["hit"] for answer in answers[::3])
    assert odds["kills"] == sum(answer["state"] == "dead" for answer in answers[1::3])


def fielded(player, name, spec):
    """The commands that put a referee's SPEC on the field."""
    head, *words = spec.split(",")
    effects = [word for word in words if word in EFFECTS]
    printed = [word for word in words if word not in (*effects, "native")]
    card = ",".join([f"{name}:{head}" + (":peat" if "native" in words else ""), *printed])
    fixes = "".join(f"cards fix unit {name} --add-effect {effect}\n" for effect in effects)
    return f"cards field {player} {card}\n{fixes}"
