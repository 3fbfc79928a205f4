"""Lands, and boxes as on the table: many cells marked, foreseen, and logged as one entry."""

import pytest
from playwright.sync_api import expect

from tests.web import fighting as fight
from tests.web.fighting import last_commands
from tests.web.map_steps import drag, lit, on_map, tap_cell, view
from tests.web.phones import assert_accessible, bounce, catch_up, set_asleep, settle, tap


@pytest.fixture
def lands(table):
    table.play("player add Ann Bob\npatent give Anjou Ann")
    table.play("patent give Nevers Bob --also Dijon --also Maine")
    return table


def test_strokes_are_one_take_and_the_patents_are_foreseen(lands, server, phone):
    page = on_map(phone, tool="lands")
    assert drag(page, "A4", "B4") == 1
    expect(page.locator("#foreseen")).to_have_text("No patent passes.")
    drag(page, "B5", "A5")
    tap_cell(page, "C5")
    tap_cell(page, "C5")
    expect(page.locator("#foreseen")).to_have_text("Patents that pass: Maine.")
    assert_accessible(page)
    seen = view(page)
    server.send("take Bob H3", by="Bob")
    catch_up(page, server)
    assert view(page) == seen
    page.reload()
    settle(page)
    assert lit(page, "drafted") == {"A4", "B4", "A5", "B5"}
    bounce(page, "#confirm")
    assert last_commands(lands, 2) == ["take Bob H3", "take Ann A4 B4 B5 A5"]
    assert lands.ask("player show Ann")["patents"] == ["Anjou", "Maine"]


def test_a_fortress_is_stormed_with_no_box_and_its_storm_is_not_begun_again(lands, phone):
    page = on_map(phone, tool="lands")
    for expected in ("walls", "streets"):
        tap_cell(page, "D2")
        tap(page, "text=Storm Nevers")
        expect(page.locator("#place")).to_have_text("Nevers")
        assert page.get_attribute("#stage", "data-stage") == expected
        fight.score(page, "4:1")
        tap(page, "nav [href='#map']")
        tap(page, "#tool-lands")
    assert [line.split()[0] for line in last_commands(lands, 3)] == [
        "storm",
        "skirmish",
        "skirmish",
    ]


def test_a_hero_with_a_charter_is_offered_at_its_capital(lands, phone):
    lands.play(
        "match add Ann King Duke\ncrown King --force\ncrown King --finish\ngrant Duke Nevers"
    )
    page = on_map(phone, tool="lands")
    tap_cell(page, "D2")
    tap(page, "text=With Duke")
    expect(page.locator("#foreseen")).to_have_text("Patents that pass: Nevers.")
    tap(page, "#confirm")
    assert last_commands(lands, 1) == ["take Ann D2 --with Duke"]


@pytest.mark.parametrize("meanwhile", ["deploy Bob A4", "take Ann A4"])
def test_what_was_not_foreseen_is_not_logged_and_the_marks_stay(lands, server, phone, meanwhile):
    page = on_map(phone, tool="lands")
    drag(page, "A4", "B4")
    set_asleep(page, True)
    server.send(meanwhile, by="Bob")
    server.send(meanwhile.replace("A4", "B4"), by="Bob")
    before = lands.state()
    tap(page, "#confirm")
    expect(page.locator("#question")).to_contain_text("Nothing was logged")
    assert lands.state() == before
    assert "A4" in page.url


def test_boxes_are_tapped_and_dragged_until_they_stand_as_on_the_table(lands, phone):
    lands.play("deploy Ann A2 B2 B3\ndeploy Bob B4\ntake Ann A4 A5 B5")
    page = on_map(phone, tool="table")
    assert lit(page, "drafted") == {"A2", "B2", "B3"}
    assert not page.locator("#confirm").count()
    tap_cell(page, "A2")
    drag(page, "B3", "B4")
    expect(page.locator("#foreseen")).to_have_text(
        "Patents that pass: Maine. Lifted: 1 box of Ann. Lifted: 1 box of Bob."
    )
    assert lit(page, "lifted") == {"A2", "B4"}
    assert_accessible(page)
    for _twice in range(2):
        tap_cell(page, "A1")
    tap(page, "#confirm")
    assert last_commands(lands, 1) == ["arrange Ann B2 B4 A1=2"]


def test_an_arrangement_may_start_from_none_and_be_for_a_friend(lands, phone):
    lands.play("deploy Bob B4 C4=2")
    page = on_map(phone, tool="table")
    tap(page, "#whose")
    tap(page, "#for-whom :text('Bob')")
    tap(page, "text=Start from none")
    tap_cell(page, "D4")
    tap(page, "#confirm")
    assert last_commands(lands, 1) == ["arrange Bob D4"]
