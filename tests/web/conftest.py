import pytest

from tests.web.phones import HOST, SKIPPING_CLOCK, settle
from tests.web.server import Server


@pytest.fixture
def server(table):
    with Server(table.path) as running:
        yield running


@pytest.fixture
def phone(browser, server):
    """Opens the playing link on a new phone and joins, or with no name opens the watching link."""
    contexts, errors = [], []

    def open_phone(name=None, *, language="en", size=(360, 640), dark=False, joins=True):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=size[0] < 1000,
            locale=language,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        context.add_init_script(SKIPPING_CLOCK)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on(
            "console", lambda said: "Content Security" in said.text and errors.append(said.text)
        )
        page.goto(server.links["url" if name else "watch_url"].replace("127.0.0.1", HOST))
        if name and joins:
            page.get_by_role("button", name=name, exact=True).tap()
            page.wait_for_selector("body[data-showing]:not([data-showing=join])")
        settle(page)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []
