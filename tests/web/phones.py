"""Using a phone as a player does: by touch."""

from axe_playwright_python.sync_playwright import Axe

HOST = "laptop.test"
_SETTLED = """() => {
    const { dataset } = document.body;
    const isIdle = !("sending" in dataset) || document.querySelector("dialog[open]");
    return "showing" in dataset && isIdle && !document.querySelector("main[aria-busy]");
}"""
_TOO_SMALL = """targets => targets.filter(one => {
    const { width, height } = (one.closest("label") ?? one).getBoundingClientRect();
    return one.checkVisibility() && Math.round(Math.min(width, height)) < 44;
}).map(one => one.outerHTML)"""


def settle(page):
    """Waits until every tap is answered, or asked about, and the screen is shown."""
    for _ in range(1200):
        if page.evaluate(_SETTLED):
            return
        page.wait_for_timeout(25)
    raise AssertionError(page.inner_text("body"))


def tap(page, target, position=None):
    (page.locator(target) if isinstance(target, str) else target).tap(position=position)
    settle(page)


def catch_up(page, server):
    """Waits until the phone shows what the others have logged."""
    page.wait_for_selector(f"body[data-tick='{server.send('status').json()['tick']}']")
    settle(page)


def assert_accessible(page):
    """Asks axe, and checks that a thumb can hit every target and need not scroll sideways."""
    assert page.eval_on_selector_all("a, button, input, select, summary", _TOO_SMALL) == []
    assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    found = Axe().run(page).response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    faults = [(one["id"], one["nodes"][0]["html"]) for one in serious]
    assert not faults, faults
