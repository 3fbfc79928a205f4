"""Several people at one clerk, with no terminal."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from matchwar.clerk import Caller, Clerk, Exit
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.completing import endings
from matchwar.wording.blocks import Stressed


@pytest.fixture
def clerk(table):
    table.play("player add Ann Bob Cid Dan\nmatch add Ann Sled\nmatch add Cid Nail")
    with Clerk(table.path) as clerk:
        yield clerk


def read(replies):
    blocks = [block for reply in replies for block in reply.text]
    return "\n".join(b.opening + b.rest if isinstance(b, Stressed) else str(b) for b in blocks)


def commands(desk, line):
    return [reply.data.get("command") or reply.data for reply in desk.take(line)]


def test_an_evening_from_two_desks_in_two_threads_and_two_languages(table, clerk, capsys):
    table.play("""
        box add Ann --at C2
        box add Bob --at Nevers
        box add Cid --at G2
        box add Dan --at G3
        box transfer Ann Ann-1 --hero Sled
        box transfer Cid Cid-1 --hero Nail
        round start --beer 6
        turn
    """)
    evenings = {
        Caller("Ann", "en"): ["ann1 bob1 23", "flip", "41", "23 32", "+sled", "32", "u", "41", "1"],
        Caller("Cid", "ru"): [
            *("cid1 dan1 22 --авансом", "23", "наоборот", "+nail", "о", "+nail"),
            *("?", "фронт", "отступить dan1 G4"),
        ],
    }
    in_step = Barrier(2, timeout=30)

    def play(caller):
        desk, replies = Desk(clerk, caller), []
        for line in evenings[caller]:
            in_step.wait()
            desk.refresh()
            replies += desk.take(line)
        return replies

    with ThreadPoolExecutor(2) as pool:
        english, russian = pool.map(play, evenings)

    assert [reply.data for reply in english + russian if reply.status is not Exit.DONE] == []
    assert "The walls are taken." in read(english)
    assert "Bob-1 retreats to D1." in read(english)
    assert "отступает" in read(russian)
    assert "retreats" not in read(russian)
    lines = table.ask("log")["entries"]
    assert [line["command"] for line in lines if line["by"] == "Ann"] == [
        "skirmish Ann-1 Bob-1 3:2",
        "skirmish Ann-1 Bob-1 4:1",
        "skirmish Ann-1 Bob-1 2:3",
        "skirmish Ann-1 Bob-1 3:2 --won Sled",
        "skirmish Ann-1 Bob-1 4:1",
        "retreat Bob-1 D1",
    ]
    assert [line["command"] for line in lines if line["by"] == "Cid"] == [
        "skirmish Cid-1 Dan-1 2:2 --ahead",
        "skirmish Cid-1 Dan-1 3:2 --won Nail --ahead",
        "retreat Dan-1 G4",
    ]
    assert table.ask("verify")["ok"]
    assert capsys.readouterr() == ("", "")


def test_the_last_is_the_desks_own_last(table, clerk):
    desk = Desk(clerk, Caller())
    desk.take("Ann Bob 32")
    table.play("skirmish Cid Dan 32")
    assert commands(desk, "41") == ["skirmish Ann Bob 4:1"]
    table.play("duel Cid Dan\nskirmish Cid Dan 50")
    assert commands(desk, "+Sled") == ["skirmish Ann Bob 4:1 --won Sled"]
    assert commands(desk, "flip") == ["skirmish Ann Bob 1:4 --won Sled"]


def test_a_chosen_front_is_the_one_that_is_flipped_and_given_heroes(table, clerk):
    desk = Desk(clerk, Caller())
    for line in ("Ann Bob 32", "Cid Dan 41", "front 2"):
        desk.take(line)
    assert commands(desk, "+Sled") == ["skirmish Ann Bob 3:2 --won Sled"]
    assert commands(desk, "flip") == ["skirmish Ann Bob 2:3 --won Sled"]
    table.play("skirmish Dan Cid 32")
    assert commands(desk, "50") == ["skirmish Ann Bob 5:0"]


def test_a_desk_never_takes_on_a_front_that_it_has_not_been_shown(table, clerk):
    desk = Desk(clerk, Caller())
    table.play("skirmish Cid Dan 32")
    assert desk.take("41")[0].data["error"]["code"] == "no-front"


def test_a_stage_is_carried_on_from_whoever_fought_that_front_last(table, clerk):
    desk = Desk(clerk, Caller())
    desk.take("Ann Bob 32 walls")
    table.play("skirmish Ann Bob 41 --stage walls\nskirmish Cid Dan 32")
    assert commands(desk, "32") == ["skirmish Ann Bob 3:2 --stage streets"]


def test_a_new_desk_picks_up_its_owners_front(table, clerk):
    table.play("skirmish Ann Bob 32 --by Ann\nskirmish Cid Dan 32 --by Cid")
    assert commands(Desk(clerk, Caller()), "? 41") == ["skirmish Cid Dan 4:1"]
    assert commands(Desk(clerk, Caller("Ann")), "41") == ["skirmish Ann Bob 4:1"]


def test_an_undone_skirmish_gives_the_desk_its_earlier_front_back(clerk):
    desk = Desk(clerk, Caller())
    for line in ("Ann Bob 32", "Cid Dan 41", "u"):
        desk.take(line)
    assert commands(desk, "50") == ["skirmish Ann Bob 5:0"]


def test_a_list_of_choices_belongs_to_the_desk_that_was_shown_it(clerk):
    one, other = Desk(clerk, Caller()), Desk(clerk, Caller())
    for line in ("Ann Bob 32", "Cid Dan 41", "front"):
        one.take(line)
    assert other.take("2")[0].data["error"]["code"] == "no-choice"
    assert one.take("2")[0].data["front"]["attacker"] == "Ann"


def test_an_overruled_line_goes_on_to_its_next_score(table, clerk):
    table.play("box add Ann --at C3\nbox add Bob --at D3\nround start --beer 1\nturn Bob")
    desk = Desk(clerk, Caller())
    assert [reply.status for reply in desk.take("ann1 bob1 22 23")] == [Exit.REFUSED]
    assert desk.may_overrule
    assert [reply.status for reply in desk.overrule()] == [Exit.DONE, Exit.REFUSED]
    desk.take("status")
    assert not desk.may_overrule


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Ann Bob 32 +", ["Sled"]),
        ("house beer o", ["on", "off"]),
        ("attack ", ["Moor"]),
        ("patent give --duchy Bur", ["Burgundy"]),
        ("no such thing ", []),
    ],
)
def test_a_desk_completes_what_is_on_offer(table, clerk, line, names):
    table.play("cards start Ann Bob\ncards deal Ann Hill:3\ncards deal Bob Moor:3")
    assert [ending.name for ending in endings(Desk(clerk, Caller()), line)] == names
