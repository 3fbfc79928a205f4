"""Joining, the journal and the derived forms, by touch."""

import html

from playwright.sync_api import expect

from matchwar import index
from matchwar.web.screens.more import has_form
from tests.web.phones import assert_accessible, open_screen, settle, tap


def commands(table):
    return [(entry["by"], entry["command"]) for entry in table.ask("log")["entries"]]


def test_a_newcomer_adds_themselves_and_is_remembered(table, phone):
    page = phone("Ann", joins=False)
    assert_accessible(page)
    page.fill("[name=names]", "Ann <b>")
    tap(page, "#add-me")
    assert "key" not in page.url
    page.wait_for_selector("body:not([data-showing=join])")
    table.play("player rename 'Ann <b>' 'Anna <i>'")
    page.goto(page.url.partition("#")[0] + "#more")
    page.reload()
    settle(page)
    assert "Anna <i>" in page.inner_text("main")


def test_a_refused_name_stays_typed_and_leaves_the_phone_its_player(armies, phone):
    page = phone("Ann")
    open_screen(page, "more")
    tap(page, "[href='#join']")
    page.fill("[name=names]", "@7")
    tap(page, "#add-me")
    tap(page, "#close")
    assert page.input_value("[name=names]") == "@7"
    open_screen(page, "more")
    expect(page.locator("[href='#join']")).to_have_text("This phone is Ann's")


def test_a_second_phone_may_type_a_name_that_is_at_the_table(armies, phone):
    page, before = phone("Ann", joins=False), commands(armies)
    page.fill("[name=names]", "ann")
    tap(page, "#add-me")
    open_screen(page, "more")
    expect(page.locator("[href='#join']")).to_have_text("This phone is Ann's")
    assert commands(armies) == before


def test_a_first_visit_takes_under_200_kilobytes(armies, phone):
    page = phone("Ann")
    sizes = page.evaluate("performance.getEntries().map(one => one.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000


def test_an_entry_is_told_without_what_to_type_and_a_note_as_it_was_written(armies, server):
    armies.play("cards start Ann Bob\nnote 'a `b`'")
    for screen in ("journal", "board"):
        page = server.http.get(f"/screen/{screen}", headers={"X-Player": "Ann"}).text
        assert "begin a game.</" in page
        assert "a `b`</" in page


def test_a_form_logs_its_command_and_a_refusal_may_be_overruled(armies, phone):
    armies.play("skirmish Ann Bob 32")
    page = phone("Ann", language="ru", dark=True)
    open_screen(page, "more")
    assert_accessible(page)
    page.goto(page.url + "?command=prisoners+destroy")
    page.fill("[name=captor]", "Ann")
    offered = "field => [...field.list.options].map(option => option.value)"
    assert page.locator("[name=owner]").evaluate(offered) == ["Ann", "Bob"]
    page.fill("[name=owner]", "Bob")
    page.fill("[name=count]", "1")
    page.fill("[name=note]", "it's -- over")
    assert_accessible(page)
    tap(page, "form .primary")
    assert "Нельзя" in page.inner_text("dialog")
    assert "--силой" not in page.inner_text("dialog")
    tap(page, "#force")
    assert armies.ask("log")["entries"][-1]["note"] == "it's -- over"


def test_a_screen_opens_at_its_top(armies, phone):
    armies.play("note filler\n" * 20)
    page = phone("Ann")
    tap(page, "nav [href='#journal']")
    tap(page, "#entry-8 summary")
    assert page.locator("main").evaluate("main => main.scrollTop") > 0
    tap(page, "nav [href='#now']")
    assert page.locator("main").evaluate("main => main.scrollTop") == 0


def test_every_logging_command_has_a_form(armies, server):
    for words in filter(has_form, index.ENTRIES):
        page = server.http.get(
            "/screen/more", params={"command": words}, headers={"X-Player": "Ann"}
        )
        assert f'"words":"{words}"' in html.unescape(page.text)
    assert {words for words in index.ENTRIES if not has_form(words)} == {
        "import cards",
        "import roster",
        "map set",
        "photo add",
    }
