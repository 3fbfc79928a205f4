"""One contract for every place that the rules read rows from."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from matchwar.core.players import Player
from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import naming
from matchwar.core.state.store import NOT_NONE, MemoryStore
from matchwar.elements.rows import Timer, Unit
from matchwar.ledger.file import CampaignFile
from matchwar.ledger.state import State


def player(id, name, **values):
    return Player(id, **naming(name), joined=id, **values)


ANNA, BOB, ANN = player(1, "Anna"), player(2, "Bob", lord=1), player(3, "Ann", lord=1, reserve=5)
WOLF = Unit(1, "Wolf", 1, 0, 0, 0, {"stunned": Timer(2, 0), "blessed": None}, spent=("crush",))
RAT = Unit(2, "Rat", 1, None, 1, None, {})


class Shelf:
    """A store to read, and the way to write to it."""

    def __init__(self, store, is_overlaid):
        self.saved = store
        self.store = Overlay(store) if is_overlaid else store

    def save(self, *rows, drop=()):
        self.saved.apply(_written(Overlay(self.saved), rows, drop).changes())

    def write(self, *rows, drop=()):
        if self.store is self.saved:
            self.save(*rows, drop=drop)
        else:
            _written(self.store, rows, drop)


def _written(overlay, rows, dropped):
    for row in rows:
        overlay.put(row)
    overlay.drop(*dropped)
    return overlay


@pytest.fixture(params=["sqlite", "memory", "overlay on sqlite", "overlay on memory"])
def shelf(request, table):
    with closing(CampaignFile(table.path)) as file:
        # The units' cards and seats are beside the point.
        file.connection.execute("PRAGMA foreign_keys = OFF")
        store = State(file) if "sqlite" in request.param else MemoryStore()
        shelf = Shelf(store, "overlay" in request.param)
        shelf.save(ANNA, BOB, WOLF)
        shelf.write(ANN, RAT)
        yield shelf


@pytest.mark.parametrize(
    ("kind", "values", "rows"),
    [
        (Player, {}, [ANNA, BOB, ANN]),
        (Player, {"lord": None}, [ANNA]),
        (Player, {"lord": NOT_NONE}, [BOB, ANN]),
        (Player, {"lord": 1, "reserve": 0}, [BOB]),
        (Player, {"lord": 1, "home": None}, [BOB, ANN]),
        (Player, {"lord": 2}, []),
        (Player, {"name": "ann"}, []),
        (Player, {"folded": "ann"}, [ANN]),
        (Player, {"folded": NOT_NONE}, [ANNA, BOB, ANN]),
        (Unit, {"owner": 0}, [WOLF]),
        (Unit, {"owner": None}, [RAT]),
        (Unit, {"spent": ("crush",)}, [WOLF]),
        (Unit, {"effects": {}}, [RAT]),
    ],
)
def test_a_search_finds_the_same_rows(shelf, kind, values, rows):
    assert shelf.store.find(kind, **values) == rows


def test_a_search_made_again_sees_what_has_changed(shelf):
    def lords_and_vassals():
        return [[p.name for p in shelf.store.find(Player, lord=lord)] for lord in (None, NOT_NONE)]

    assert lords_and_vassals() == [["Anna"], ["Bob", "Ann"]]
    shelf.write(BOB.replace(lord=None), player(4, "Cid"))
    assert lords_and_vassals() == [["Anna", "Bob", "Cid"], ["Ann"]]
    shelf.write(BOB, drop=[ANN])
    assert lords_and_vassals() == [["Anna", "Cid"], ["Bob"]]


@pytest.mark.parametrize("shelf", ["sqlite", "memory"], indirect=True)
def test_a_search_by_sound_finds_the_same_rows(shelf):
    """An overlay has no such search: what an entry has just made is found by its exact name."""
    assert shelf.store.find_by_sound(Player, "an") == [ANN, ANNA]
    shelf.write(anton := BOB.replace(**naming("Антон")), drop=[ANN])
    assert shelf.store.find_by_sound(Player, "an") == [ANNA, anton]
    assert shelf.store.find_by_sound(Player, "b") == []


@pytest.mark.parametrize("shelf", ["sqlite", "memory"], indirect=True)
def test_a_ranking_and_a_search_by_letters_find_the_same_few_rows(shelf):
    assert shelf.store.highest(Player, "reserve", range(2)) == [ANN, ANNA]
    assert shelf.store.highest(Player, "reserve", range(1, 9), lord=1) == [BOB]
    assert shelf.store.containing(Player, "folded", "nn", 9) == [ANN, ANNA]
    assert shelf.store.containing(Player, "folded", "nn", 1) == [ANN]


@pytest.mark.parametrize("shelf", ["sqlite"], indirect=True)
def test_remembered_answers_follow_any_run_of_changes(shelf):
    def answers(store):
        return [
            *(store.find(Player, lord=lord) for lord in (None, NOT_NONE, 1, 2)),
            store.find(Player, lord=1, reserve=0),
            store.counts(Player, "reserve", lord=1),
            store.counts(Player, "lord", "reserve"),
            store.highest(Player, "reserve", range(2), lord=None),
            store.latest(Player, 2),
            store.deceptive(Player),
        ]

    chance, plain = Random(7), Shelf(MemoryStore(), is_overlaid=False)
    plain.save(ANNA, BOB, ANN)
    for _ in range(300):
        id = chance.randint(3, 7)
        # The second spelling has a Cyrillic letter among the Latin ones.
        name = chance.choice(["Name", "Name", "N\u0430me"]) + str(id)
        row = player(id, name, lord=chance.choice([None, 1, 2]), reserve=chance.randint(0, 2))
        dropped = [row] if chance.random() < 0.2 else []
        for either in (shelf, plain):
            either.save(row, drop=dropped)
        assert answers(shelf.store) == answers(plain.store)


def test_a_row_is_found_by_its_id(shelf):
    assert [shelf.store.get(Player, id) for id in (1, 3, 4)] == [ANNA, ANN, None]
    assert shelf.store.get(Unit, 1).effects["stunned"].turns == 2


@pytest.mark.parametrize("shelf", ["sqlite", "memory"], indirect=True)
def test_rows_are_counted(shelf):
    assert shelf.store.counts(Player, "lord") == Counter(one.lord for one in (ANN, ANNA, BOB))
    assert shelf.store.counts(Player, "name", lord=1) == {"Ann": 1, "Bob": 1}
    assert not shelf.store.counts(Player, "name", lord=99)


def test_the_last_row_is_the_one_with_the_highest_id(shelf):
    def last():
        return (Overlay(shelf.store) if shelf.store is shelf.saved else shelf.store).last(Player)

    assert last() == ANN
    shelf.write(drop=[ANN, BOB])
    assert last() == ANNA


def test_a_search_of_an_unknown_column_is_the_programmers_mistake(shelf):
    with pytest.raises(TypeError, match="nmae"):
        shelf.store.find(Player, nmae="Ann")


@pytest.mark.parametrize(
    "mistake",
    [
        lambda _world: player(1, "Ann", nmae=1),
        lambda _world: ANNA.replace(nmae=1),
        lambda world: world.update(ANNA, nmae=1),
        lambda world: world.add(ANNA, nmae=1),
        lambda world: world.find(Unit, nmae=1),
    ],
)
def test_an_unknown_column_is_a_type_error(mistake):
    with pytest.raises(TypeError, match="nmae"):
        mistake(_written(Overlay(MemoryStore()), [ANNA], []))


def test_a_timer_is_stored_as_a_pair():
    assert WOLF.columns(["effects"]) == {"effects": '{"stunned":[2,0],"blessed":null}'}
