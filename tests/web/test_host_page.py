"""The host's page, in the laptop's browser."""

import pytest
from playwright.sync_api import expect

from tests.driver import Table
from tests.web.hosting import Played
from tests.web.phones import assert_accessible, tap


@pytest.fixture
def server():
    with Played() as running:
        yield running


def test_a_first_evening_from_naming_the_campaign_to_stopping(browser, server, phone):
    laptop = browser.new_context(locale="ru").new_page()
    laptop.on("dialog", lambda warning: warning.accept())
    laptop.goto(server.links["host_url"])
    assert "key" not in laptop.url
    laptop.fill("#name", "Война")
    laptop.dblclick("#begin")
    expect(laptop.locator("#joined")).to_have_text("Пока никто не вошёл.", timeout=30000)
    assert_accessible(laptop)

    server.page()
    server.send("player add Аня Борис")
    server.links["url"] = laptop.text_content("#link")
    anya = phone("Аня", language="ru")
    expect(laptop.locator("#joined")).to_have_text("Аня", timeout=30000)

    tap(anya, 'nav a[href="#journal"]')
    tap(anya, "#to-take-home")
    with anya.expect_download() as copy:
        tap(anya, 'a[href="/download/campaign"]')
    assert copy.value.suggested_filename.startswith("Война 20")
    copy.value.save_as("home.db")
    Table("home.db").play("note 'В гостях'")
    server.send("note Дома")
    laptop.set_input_files("#brought", "home.db")
    laptop.get_by_role("button", name="Сохранить оба вечера").click()
    expect(anya.locator("main")).to_contain_text("В гостях", timeout=30000)
    expect(anya.locator("main")).to_contain_text("Дома")

    laptop.fill("#name", "Вторая")
    laptop.click("#begin")
    anya.wait_for_selector("body[data-showing=join]")
    laptop.get_by_role("button", name="Завершить").click()
    expect(laptop.locator("h1")).to_contain_text("всё сохранено", timeout=30000)
    assert server.process.wait(60) == 0
    laptop.context.close()
