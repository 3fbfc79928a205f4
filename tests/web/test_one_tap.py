"""One tap is one entry, whatever thumbs and the Wi-Fi do."""

import os
import shutil
import sys
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.driver import Table
from tests.web import fighting as do
from tests.web import map_steps
from tests.web.phones import (
    bounce,
    catch_up,
    look,
    lose_the_answer,
    open_screen,
    set_asleep,
    settle,
    tap,
    touch,
)


def commands(table, after=5):
    return [entry["command"] for entry in table.ask("log")["entries"][after:]]


def cut_off(page):
    page.route("**/tap", lambda route: route.abort())


def reconnect(page):
    page.unroute_all(behavior="wait")
    settle(page)


def age_the_unsent(page, minutes):
    page.evaluate(
        """(minutes) => {
            const key = `${document.body.dataset.campaign}/outbox`;
            const older = (tap) => ({ ...tap, at: tap.at - minutes * 60000 });
            localStorage[key] = JSON.stringify(JSON.parse(localStorage[key]).map(older));
        }""",
        minutes,
    )


@pytest.fixture
def ann(armies, phone):
    do.choose_front(page := phone("Ann"), "Ann", "Bob")
    return page


@pytest.fixture
def bob(armies, phone):
    do.choose_front(page := phone("Bob"), "Ann", "Bob")
    return page


def test_an_opponent_who_logs_the_same_score_later_sees_the_first_and_is_asked(
    armies, server, ann, bob
):
    do.score(ann, "3:2")
    catch_up(bob, server)
    expect(bob.locator("#last")).to_contain_text("3:2 · Ann wins")
    look(bob, 21)
    do.field_hero(bob, 1, "Crumb")
    do.mark(bob, 0, 1)
    do.score(bob, "3:2")
    expect(bob.locator("#question .account")).to_contain_text("Ann beats Bob 3:2")
    tap(bob, "#same")
    assert commands(armies) == ["skirmish Ann Bob 3:2 --won Crumb"]


@pytest.mark.parametrize(
    ("choice", "scores"), [("#same", ["3:2"]), ("#mine", ["4:1"]), ("#another", ["3:2", "4:1"])]
)
def test_two_accounts_that_differ_are_settled_by_the_second(
    armies, server, ann, bob, choice, scores
):
    do.score(ann, "3:2")
    catch_up(bob, server)
    do.score(bob, "4:1")
    tap(bob, choice)
    assert commands(armies) == [f"skirmish Ann Bob {score}" for score in scores]


def test_another_score_after_ten_seconds_on_the_screen_is_not_asked_about(armies, server, ann, bob):
    do.score(ann, "3:2")
    catch_up(bob, server)
    look(bob, 10)
    do.score(bob, "4:1")
    assert len(commands(armies)) == 2


def test_two_phones_with_one_name_are_two(armies, phone, ann):
    do.choose_front(twin := phone("Ann"), "Ann", "Bob")
    do.score(ann, "3:2")
    do.score(twin, "3:2")
    tap(twin, "#same")
    assert len(commands(armies)) == 1


@pytest.mark.parametrize(
    ("choice", "added", "left"),
    [
        ("#add-to-theirs", " --won Crumb", []),
        ("#drop-draft", "", []),
        ("#keep-draft", "", ["Crumb"]),
    ],
)
def test_a_draft_waits_for_a_choice_when_the_opponent_logs_first(
    armies, ann, bob, choice, added, left
):
    do.field_hero(bob, 1, "Crumb")
    do.mark(bob, 0, 1)
    do.score(ann, "3:2")
    tap(bob, choice)
    expect(bob.locator("#scores")).to_be_visible()
    assert (commands(armies), do.heroes_in_lanes(bob)) == ([f"skirmish Ann Bob 3:2{added}"], left)


def test_a_phone_asleep_since_the_walls_is_shown_what_it_missed(armies, server, ann, bob):
    tap(ann, "#begin-storm")
    catch_up(bob, server)
    set_asleep(bob, True)
    do.score(ann, "4:1")
    do.score(bob, "3:2")
    expect(bob.locator("#question .account")).to_contain_text("4:1")
    expect(bob.locator("#stage")).to_have_text("the streets")
    assert len(commands(armies)) == 2


def test_an_old_play_off_is_not_logged(armies, server, ann, bob):
    do.mark(ann, 0, "both")
    do.score(ann, "2:2")
    for page in (ann, bob):
        do.answer(page, "Play it off")
    set_asleep(bob, True)
    do.score(ann, "2:0")
    do.score(bob, "0:2")
    tap(bob, "#another")
    expect(bob.locator("#question")).to_be_visible()
    assert commands(armies) == ["skirmish Ann Bob 2:2", "skirmish Ann Bob 2:0 --playoff"]


def test_a_double_tap_on_a_score_on_undo_or_on_the_turn_is_one(armies, ann):
    do.score(ann, "3:2")
    bounce(ann, do.score_button("4:1"))
    bounce(ann, do.score_button("2:3"))
    assert len(commands(armies)) == 3
    bounce(ann, "#take-back")
    open_screen(ann, "journal")
    bounce(ann, "#undo")
    assert len(commands(armies)) == 3
    armies.play("round start --beer 1\nturn Ann")
    open_screen(ann, "now")
    bounce(ann, "#turn")
    assert armies.ask("status")["turn"] == "Bob"


def test_ending_the_turn_again_before_any_answer_skips_nobody(armies, ann):
    armies.play("round start --beer 1\nturn Ann")
    open_screen(ann, "now")
    held = []
    ann.route("**/tap", lambda route: route.continue_() if held else held.append(route))
    with ann.expect_request("**/tap"):
        touch(ann, "#turn")
    touch(ann, "#turn")
    held[0].continue_()
    expect(ann.locator("#question")).to_contain_text("Nothing was logged")
    assert armies.ask("status")["turn"] == "Bob"


def test_unsent_scores_are_listed_can_be_cancelled_and_are_dated_when_tapped(armies, ann):
    cut_off(ann)
    for _time in range(3):
        touch(ann, do.score_button("3:2"))
    ann.reload()
    touch(ann, "#unsent")
    expect(ann.locator("#unsent-list li")).to_have_count(3)
    for _extra in range(2):
        touch(ann, ann.locator("#unsent-list button").last)
    age_the_unsent(ann, 20)
    reconnect(ann)
    (entry,) = armies.ask("log")["entries"][5:]
    assert datetime.fromisoformat(entry["at"]) < datetime.now() - timedelta(minutes=19)


def test_only_a_score_on_the_same_front_waits_behind_an_unsent_tap(armies, ann):
    cut_off(ann)
    touch(ann, do.score_button("3:2"))
    touch(ann, "#begin-storm")
    expect(ann.locator("#question")).to_contain_text("an earlier tap has yet to be sent")
    touch(ann, "#close")
    reconnect(ann)
    assert commands(armies) == ["skirmish Ann Bob 3:2"]


def test_a_tap_over_an_hour_old_is_shown_before_it_is_sent(armies, ann):
    cut_off(ann)
    touch(ann, do.score_button("3:2"))
    age_the_unsent(ann, 61)
    reconnect(ann)
    expect(ann.locator("#question .account")).to_contain_text("3:2")
    assert commands(armies) == []
    tap(ann, "#send-old")
    assert len(commands(armies)) == 1


def test_a_cancelled_tap_that_had_arrived_is_offered_back(armies, ann):
    ann.route("**/tap", lose_the_answer)
    with ann.expect_event("requestfailed"):
        touch(ann, do.score_button("3:2"))
    touch(ann, "#unsent")
    touch(ann, "#unsent-list button")
    ann.unroute_all(behavior="wait")
    tap(ann, "#take-back-arrived")
    assert commands(armies) == []


def test_a_fallen_hero_of_a_skirmish_that_was_the_same_does_not_fall_in_the_next(armies, ann, bob):
    set_asleep(bob, True)
    do.score(ann, "3:2")
    do.field_hero(bob, 1, "Crumb")
    do.mark(bob, 0, 0)
    do.score(bob, "3:2")
    tap(bob, "#close")
    assert do.heroes_in_lanes(bob) == ["Crumb"]
    expect(bob.locator("#scores")).to_be_hidden()
    tap(bob, "#drop-draft")
    do.score(bob, "4:1")
    assert commands(armies) == ["skirmish Ann Bob 3:2", "skirmish Ann Bob 4:1"]


def test_taking_back_an_entry_that_the_opponent_added_to_says_so_first(armies, server, ann):
    do.score(ann, "3:2")
    server.send("amend 6 --won Crumb", by="Bob")
    catch_up(ann, server)
    tap(ann, "#take-back")
    expect(ann.locator("#question")).to_contain_text("Bob has added to that entry")
    assert len(commands(armies)) == 1
    tap(ann, "#sure")
    assert commands(armies) == []


def test_a_waiting_tap_follows_its_player_through_a_renaming(table, phone):
    table.play("player add Ann Lena Lenart")
    do.choose_front(ann := phone("Ann"), "Ann", "Lena")
    cut_off(ann)
    touch(ann, do.score_button("3:2"))
    table.play("player rename Lena Helen")
    reconnect(ann)
    assert commands(table, 2) == ["skirmish Ann Helen 3:2"]


def test_unsent_taps_stay_with_their_own_campaign(armies, server, ann):
    other = Table.start("other.db")
    other.play("player add Ann Bob")
    server.kill()
    touch(ann, do.score_button("3:2"))
    shutil.move(armies.path, "kept.db")
    shutil.copy(other.path, armies.path)
    server.start()
    ann.wait_for_selector("body[data-showing=join]")
    assert commands(armies, 1) == []
    server.kill()
    shutil.move("kept.db", armies.path)
    server.start()
    expect(ann.locator("#last")).to_contain_text("3:2", timeout=30_000)
    assert commands(armies) == ["skirmish Ann Bob 3:2"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not replace an open file")
@pytest.mark.parametrize("put", [os.replace, shutil.copyfile])
def test_an_older_copy_in_the_files_place_is_shown(armies, ann, put):
    do.score(ann, "3:2")
    shutil.copy(armies.path, "older.db")
    do.score(ann, "4:1")
    do.score(ann, "5:0")
    put("older.db", armies.path)
    expect(ann.locator("#last")).to_contain_text("3:2")
    do.score(ann, "2:3")
    assert commands(armies) == ["skirmish Ann Bob 3:2", "skirmish Ann Bob 2:3"]


def test_a_box_whose_name_begins_with_a_dash_marches(armies, phone):
    armies.play("box add Ann --name=-X --at B3")
    open_screen(page := phone("Ann"), "map")
    map_steps.march(page, "B3", "C3")
    assert armies.ask("box show -- -X")["cell"] == "C3"


def test_heroes_that_do_not_fit_the_score_are_refused_for_that_in_plain_words(armies, ann, bob):
    do.field_hero(bob, 1, "Crumb")
    do.mark(bob, 0, 1)
    do.score(ann, "5:0")
    tap(bob, "#add-to-theirs")
    refusal = bob.inner_text("#question")
    assert "Bob has 0 wins" in refusal
    assert not any(sign in refusal for sign in ("--", "@", "`"))
    tap(bob, "#close")
    assert (commands(armies), do.heroes_in_lanes(bob)) == (["skirmish Ann Bob 5:0"], ["Crumb"])


def test_an_open_menu_outlasts_somebody_elses_entry(armies, server, ann):
    tap(ann, "#open-menu")
    server.send("note news", by="Bob")
    catch_up(ann, server)
    tap(ann, "#new-front")
    expect(ann.locator("#fronts")).to_be_visible()
