"""Using a phone as a player does: by touch."""

from axe_playwright_python.sync_playwright import Axe

HOST = "laptop.test"
SKIPPING_CLOCK = """{
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    window.skip = (milliseconds) => { ahead += milliseconds; };
}"""
"""Lets a test take its time over a screen without waiting."""
_SETTLED = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const { dataset } = document.body;
    const isIdle = !("sending" in dataset) || document.querySelector("#question[open]");
    return "showing" in dataset && isIdle && !document.querySelector("main[aria-busy]");
}"""
_TABS = ("fight", "map", "now", "journal")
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


def look(page, seconds):
    """Lets time pass on the phone."""
    page.evaluate("seconds => skip(seconds * 1000)", seconds)


def touch(page, target, position=None):
    """Taps something after a look at it, and waits for no answer."""
    found = page.locator(target) if isinstance(target, str) else target
    found.wait_for()
    look(page, 0.6)
    found.tap(position=position)


def tap(page, target, position=None):
    touch(page, target, position)
    settle(page)


def tap_all(page, *targets):
    """Returns how many taps that was."""
    for target in targets:
        tap(page, target)
    return len(targets)


def bounce(page, target, position=None):
    """Touches one spot twice, the second time after the first has been answered."""
    page.locator(target).scroll_into_view_if_needed()
    box = page.locator(target).bounding_box()
    position = position or {"x": box["width"] / 2, "y": box["height"] / 2}
    # The clock is set by hand, so that a slow machine does not make the bounce a second tap.
    page.evaluate("""() => {
        const [running, start] = [performance.now, performance.now() + 600];
        skip(1000);
        window.hold = (later) => { performance.now = later < 0 ? running : () => start + later; };
        hold(0);
    }""")
    for later in (400, -1):
        page.touchscreen.tap(box["x"] + position["x"], box["y"] + position["y"])
        page.evaluate("later => hold(later)", later)
        settle(page)


def open_screen(page, screen):
    if screen in _TABS:
        return tap_all(page, f'nav a[href="#{screen}"]')
    if screen == "lookup":
        return tap_all(page, "#search")
    if page.get_attribute("body", "data-showing") == screen and "?" not in page.url:
        return 0
    return open_screen(page, "now") + tap_all(page, f"#to-{screen}")


def set_asleep(page, is_asleep):
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_asleep,
    )


def lose_the_answer(route):
    """Lets a request reach the laptop, and nothing come back."""
    address = route.request.url.replace(HOST, "127.0.0.1")
    headers = route.request.all_headers() | {"origin": address.removesuffix("/tap")}
    route.fetch(url=address, headers={k: v for k, v in headers.items() if k != "host"})
    route.abort()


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
