"""The Chronicle tab, where an entry is taken back, reversed, or told anew on its own screen."""

import pytest
from playwright.sync_api import expect

from tests.web import card_steps as cards
from tests.web import fighting as do
from tests.web.lookup_steps import captives, joust
from tests.web.map_steps import tap_cell
from tests.web.phones import assert_accessible, catch_up, look, open_screen, tap, tap_all


def command(table, number):
    return {one["entry"]: one["command"] for one in table.ask("log")["entries"]}.get(number)


def mend(page, number, how):
    open_screen(page, "journal")
    if not page.locator(f"#entry-{number} [open]").count():
        tap(page, f"#entry-{number} summary")
    tap(page, f"#entry-{number} .{how}")


def test_an_entry_is_reversed_taken_back_and_brought_back(armies, server, phone):
    server.send("skirmish Ann Bob 32", by="Ann")
    server.send("duel Bread Crumb", by="Bob")
    open_screen(page := phone("Ann"), "journal")
    assert page.locator("summary").all_inner_texts()[:2] == [
        "Bread breaks Crumb.\nBob · just now",
        "Ann beats Bob 3:2.\nAnn · just now",
    ]
    for number in (6, 7):
        mend(page, number, "reverse")
    assert [command(armies, 6), command(armies, 7)] == ["skirmish Ann Bob 2:3", "duel Crumb Bread"]
    assert "Bob beats Ann 3:2.\nAnn · just now · since amended" in page.inner_text("#entry-6")
    assert_accessible(page)
    mend(page, 6, "take-back")
    assert command(armies, 6) is None
    assert "#" not in page.inner_text("body")
    tap(page, "text=Bring back what I took back")
    assert command(armies, 6) == "skirmish Ann Bob 2:3"


def test_it_pages_back_through_every_evening(armies, phone):
    armies.play("skirmish Ann Bob 32 --when 2020-05-01\n" + "skirmish Ann Bob 50\n" * 25)
    open_screen(page := phone("Ann"), "journal")
    expect(page.locator(".evening")).to_contain_text(["Evening 2"])
    tap(page, "#earlier")
    expect(page.locator("summary")).to_have_count(11)
    expect(page.locator("#earlier")).to_have_count(0)
    tap_all(page, "#to-evenings", "#evenings :text('1 May 2020')")
    expect(page.locator("summary").first).to_contain_text("Ann beats Bob 3:2.")


def test_a_skirmish_is_told_anew_in_its_lanes(armies, phone):
    armies.play("skirmish Ann Bob 3:1 --won Bread:Crumb --stage walls --note rain\nnote later")
    mend(page := phone("Bob"), 6, "amend")
    expect(page.locator("#turn-line")).to_contain_text("Amending")
    expect(page.locator("[data-lane='0'] b")).to_have_text(["Bread", "Crumb"])
    assert_accessible(page)
    do.mark(page, 0, 1)
    page.reload()
    tap(page, do.score_button("1:3"))
    assert command(armies, 6) == "skirmish Ann Bob 1:3 --won Crumb:Bread --stage walls --note rain"
    assert page.url.endswith("#journal")
    open_screen(page, "fight")
    assert not do.heroes_in_lanes(page)


@pytest.mark.parametrize(
    ("script", "touches", "amended"),
    [
        (
            "fix prisoners Ann Bob 3\nprisoners release Ann Bob",
            (*captives("Ann", "Bob", unnamed=2), "#release"),
            "prisoners release Ann Bob --count 2",
        ),
        (
            "tournament open Cup --host Ann\ntournament enter Bread Crumb\ntournament draw\n"
            "tournament duel Bread Crumb",
            (joust("Bob/Crumb"),),
            "tournament duel Crumb Bread",
        ),
        (
            "cards start Ann Bob\ncards deal Ann Hill:2\ncards deal Bob Fen:2\ncards attack Fen\n"
            "cards field Ann Elf:4\ncards field Bob Orc:4\ncards melee Elf Orc 6:1",
            (cards.card("Elf"), cards.card("Orc"), *cards.dice("16")),
            "cards melee Elf Orc 1:6",
        ),
        (
            "fix match Crumb --kills 3",
            ("[name=dead]", "form .primary"),
            "fix match Crumb --kills 3 --dead",
        ),
    ],
)
def test_an_entry_is_told_anew_on_the_screen_as_it_was(armies, phone, script, touches, amended):
    armies.play(f"{script}\nnote later")
    number = armies.ask("log")["entries"][-2]["entry"]
    mend(page := phone("Ann"), number, "amend")
    tap_all(page, *touches)
    assert [command(armies, number + later) for later in range(3)] == [amended, "note later", None]


def test_a_march_is_told_anew_from_where_the_box_stood(armies, phone):
    armies.play("place Ann-1 B3\nmove Ann-1 C3")
    mend(page := phone("Ann"), 7, "amend")
    tap_cell(page, "B2")
    assert command(armies, 7) == "move Ann-1 B2"


def test_a_cancelled_amendment_leaves_the_next_tap_a_new_entry(armies, phone):
    armies.play("skirmish Ann Bob 32")
    page = phone("Ann")
    for way_out, score in (("#stop-amending", "4:1"), ("nav [href='#now']", "5:0")):
        mend(page, 6, "amend")
        tap(page, way_out)
        open_screen(page, "fight")
        look(page, 11)
        do.score(page, score)
    assert [command(armies, n)[-3:] for n in (6, 7, 8)] == ["3:2", "4:1", "5:0"]


def test_an_amendment_wipes_out_no_other_unseen(armies, server, phone):
    armies.play("skirmish Ann Bob 32")
    mend(page := phone("Ann"), 6, "amend")
    do.field_hero(page, 0, "Bread")
    do.mark(page, 0, 0)
    server.send("amend 6 --won Crumb", by="Bob")
    catch_up(page, server)
    tap(page, do.score_button("4:1"))
    expect(page.locator("#question")).to_contain_text("Crumb holds")
    assert command(armies, 6) == "skirmish Ann Bob 3:2 --won Crumb"
    tap(page, "#mine")
    assert command(armies, 6) == "skirmish Ann Bob 4:1 --won Bread"


def test_a_later_entry_in_the_way_is_told_as_a_sentence(armies, phone):
    armies.play("duel Bread Crumb\nduel Bread Bob")
    mend(page := phone("Ann"), 6, "reverse")
    expect(page.locator("#question .account")).to_contain_text("Bread breaks a match from Bob.")
    assert "duel " not in page.inner_text("#question")


def test_two_who_reverse_one_entry_do_not_turn_it_back_unasked(armies, server, phone):
    armies.play("skirmish Ann Bob 32")
    ann, bob = phone("Ann"), phone("Bob")
    mend(ann, 6, "reverse")
    expect(ann.locator("#answer.whole")).to_contain_text("At the table now:")
    catch_up(bob, server)
    mend(bob, 6, "reverse")
    expect(bob.locator("#question")).to_contain_text("just amended it to this: Bob beats Ann 3:2.")
    assert command(armies, 6) == "skirmish Ann Bob 2:3"


def test_an_entry_is_known_by_what_mattered_in_it(armies, server):
    armies.play("""
        fix prisoners Ann Bob 1
        fix prisoners Bob Ann 2
        prisoners exchange Ann Bob --give 1 --take 2
        round start --beer 1
        turn Ann
        crown Bread --force
        turn
        turn
    """)
    page = server.http.get("/screen/journal", headers={"X-Player": "Ann"}).text
    assert "Bread is crowned King of France!</b>" in page
    assert "Ann hands 1 match back to Bob. Bob hands 2 matches back to Ann.</b>" in page
