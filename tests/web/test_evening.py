"""A whole evening from three phones and the board, by touch, gives the prompt's journal."""

from tests.driver import Table
from tests.web import card_steps as cards
from tests.web import fighting as fight
from tests.web import lookup_steps as look
from tests.web import map_steps as on_map
from tests.web.phones import assert_accessible, catch_up, open_screen, tap_all

SET_UP = """
    player add Ann Bob Cid
    patent give Nevers Ann
    patent give France Ann --duchy
    patent give Dijon Bob
    box add Ann --name Guard --at G3
    match add Guard Bread
    match add Bob Oak
    match add Cid Ash
    cards define creature Wolf --level 4
    cards define creature Knight --level 6
"""
TYPED = """
    round start --beer 6
    deploy ann c3
    deploy bob d4
    deploy bob d5
    turn
    c3-d3
    d3xd4 32
    retreat d4 e4
    d4xd5 41
    23
    41
    retreat d5 citadel
    prisoners exchange Ann Bob --give 2 --take 2
    g3-h3
    crown Bread
    turn
    turn
    tournament open Cup --host Cid
    tournament enter Oak Ash
    tournament draw
    tournament duel Ash Oak
    cards start Bob Cid
    deal Bob Hill:3
    deal Cid Fen:3
    deal Bob Moor:1
    deal Cid Bog:1
    attack Fen
    field Bob Knight
    field Cid Wolf Yeti:8
    Knight Wolf 61
    lost Cid Yeti
    result taken
    revive Bob Wolf
    round end
"""


def the_war(ann, bob, server):
    open_screen(ann, "now")
    fight.start_round(ann, 6)
    for page, cells in ((ann, ["C3"]), (bob, ["D4", "D5"])):
        open_screen(page, "map")
        assert on_map.deploy(page, *cells) == len(cells)
    open_screen(ann, "now")
    fight.begin_turns(ann)
    open_screen(ann, "map")
    assert on_map.march(ann, "C3", "D3") == 2
    open_screen(ann, "map")
    assert on_map.march(ann, "D3", "D4") + fight.score(ann, "3:2") == 3
    catch_up(bob, server)
    on_map.tap_cell(bob, "E4")
    open_screen(ann, "map")
    assert on_map.march(ann, "D4", "D5") + fight.score(ann, "4:1") == 3
    assert [fight.score(ann, "2:3"), fight.score(ann, "4:1")] == [1, 1]
    assert_accessible(ann)
    fight.answer(ann, "Into the citadel")
    both = (*look.captives("Ann", "Bob", unnamed=2), *look.captives("Bob", "Ann", unnamed=2))
    look.in_prison(ann, *both, "#exchange")


def the_crown(ann):
    open_screen(ann, "map")
    on_map.march(ann, "G3", "H3")
    look.crown(ann, "Bread")
    open_screen(ann, "now")
    fight.end_turn(ann)
    fight.end_turn(ann)
    assert_accessible(ann)


def the_cards(bob, cid):
    cards.start_game(bob, "Bob", "Cid")
    for page, player, land in (
        *((bob, "Bob", "Hill:3"), (cid, "Cid", "Fen:3")),
        *((bob, "Bob", "Moor:1"), (cid, "Cid", "Bog:1")),
    ):
        cards.bring(page, player, new=land)
    cards.attack_land(bob, "Fen")
    cards.bring(bob, "Bob", "Knight")
    cards.bring(cid, "Cid", "Wolf", new="Yeti:8")
    assert cards.strike(bob, "Knight", "Wolf", "61") == 4
    assert cards.lose(cid, "Yeti") == 2
    cards.end_battle(bob, "taken")
    cards.revive(bob, "Bob", "Wolf")


def test_an_evening_by_touch_is_the_evening_typed(table, server, phone):
    typed = Table.start("typed.db")
    typed.play(SET_UP)
    assert typed.run("table", stdin=TYPED).err == ""
    table.play(SET_UP)
    ann, bob, cid = phone("Ann"), phone("Bob", language="ru", dark=True), phone("Cid")
    board = phone(size=(1920, 1080))

    the_war(ann, bob, server)
    the_crown(ann)
    look.open_tournament(cid, "Cup")
    look.pick_entrants(cid, Bob=["Oak"], Cid=["Ash"])
    tap_all(cid, "#enter", "#draw")
    assert look.win_joust(cid, "Cid/Ash") == 1
    the_cards(bob, cid)
    catch_up(ann, server)
    fight.end_round(ann)

    journals = ([entry["command"] for entry in one.ask("log")["entries"]] for one in (table, typed))
    assert next(journals) == next(journals)
    assert table.ask("status")["king"] == "Bread"
    catch_up(board, server)
    assert "Round 1 is over" in board.inner_text("main")
    assert_accessible(board)
