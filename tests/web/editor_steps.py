"""Using the map editor with a slightly unsteady finger, and counting every gesture."""

import math
import random

from tests.web.drawn_sheet import PHOTO

CELL, FRAME = 48, 26


class Hand:
    def __init__(self, page):
        self.page, self.gestures, self.dice = page, 0, random.Random(0)
        self._screen = page.context.new_cdp_session(page)

    def wait(self):
        self.page.wait_for_selector("#editor[data-stage]:not([aria-busy])")

    def press(self, target):
        """Taps a control, given by its selector or its name."""
        self.gestures += 1
        if target.startswith(("#", "[")):
            self.page.locator(f"{target}:visible").tap()
        else:
            self.page.get_by_role("button", name=target, exact=True).tap()

    def open(self, beginning):
        self.page.goto(self.page.url.partition("#")[0] + "#editor")
        self.page.wait_for_selector("#editor-menu[open]")
        self.wait()
        if beginning:
            self.press(f"[data-do={beginning}]")
            self.wait()

    def take(self, tool):
        if not self.page.is_checked(f"[name=tool][value={tool}]"):
            self.press(f"[name=tool][value={tool}]")

    def choose_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("#editor-file")
        self.gestures += 1
        chooser.value.set_files(path)

    def add(self, name):
        self.press("[data-do=add]")
        self.page.keyboard.type(name)
        self.gestures += 1
        self.page.keyboard.press("Enter")

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, *points):
        self.gestures += 1
        self.touch("touchStart", points[0])
        for point in points[1:]:
            self.touch("touchMove", point)
        self.touch("touchEnd")

    def placing(self, size):
        """Gives where on the screen each point is of something that is shown whole."""
        box = self.page.locator("#editor-canvas").bounding_box()
        scale = min(box["width"] / (size[0] + 2 * FRAME), box["height"] / (size[1] + 2 * FRAME))
        left = box["x"] + (box["width"] - size[0] * scale) / 2
        top = box["y"] + (box["height"] - size[1] * scale) / 2
        return lambda x, y: (left + x * scale, top + y * scale)

    def shaken(self, point, pixels):
        return [part + self.dice.uniform(-pixels, pixels) for part in point]

    def stroke(self, *squares, side=24):
        at = self.placing((side * CELL, side * CELL))
        self.drag(*(self.shaken(at((x + 0.5) * CELL, (y + 0.5) * CELL), 4) for x, y in squares))

    def frame(self, corners):
        """Drags each mark to its corner, as nearly as the magnifier shows it."""
        self.page.wait_for_selector("[data-stage=corners]:not([aria-busy])")
        at = self.placing(PHOTO)
        for mark, corner in zip(self.draft("corners"), corners, strict=True):
            start = at(mark["x"] * PHOTO[0], mark["y"] * PHOTO[1])
            self.drag(start, (start[0] + 20, start[1] + 20), self.shaken(at(*corner), 1))

    def draft(self, key="sketch"):
        """Reads what the browser has kept, which is what the screen shows."""
        return self.page.evaluate(
            """async (key) => {
                const done = (r) => new Promise((yes) => { r.onsuccess = () => yes(r.result); });
                const base = await done(indexedDB.open(`${document.body.dataset.campaign}/editor`));
                return done(base.transaction("draft").objectStore("draft").get(key));
            }""",
            key,
        )

    def paints(self):
        sketch = self.draft()
        return {divmod(n, sketch["columns"])[::-1]: p for n, p in enumerate(sketch["cells"])}

    def faults(self):
        self.page.wait_for_selector("#editor-count:not([aria-busy])")
        return self.page.locator("#editor-fault-list li").all_text_contents()


def enter(hand, land, names):
    """Fills each province until none of it is left, and brushes over what a fill got wrong."""
    for province, name in enumerate(names):
        hand.add(name)
        own = [at for at, owner in land.owners.items() if owner == province]
        own.sort(key=lambda at: math.dist(at, land.capitals[province]))
        for _square in own:
            paints = hand.paints()
            if not (left := [at for at in own if paints[at] is None]):
                break
            hand.take("fill")
            hand.stroke(left[0])
    chosen = len(names) - 1
    for square, paint in sorted(hand.paints().items(), key=lambda c: land.owners.get(c[0], -1)):
        if paint != (owner := land.owners.get(square)):
            hand.take("brush")
            if owner != chosen:
                hand.gestures += 1  # To scroll the palette.
                hand.press("[data-do=sea]" if owner is None else names[owner])
            chosen = owner
            hand.stroke(square)
