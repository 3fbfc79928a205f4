"""A player who reports the table by touch. They know what happened, and read only the screen."""

from tests.web import fighting as do
from tests.web.imaginary_table import Skirmish, Turn
from tests.web.map_steps import spot_of
from tests.web.phones import bounce, open_screen, set_asleep, settle, tap, touch
from tests.web.tipsy_deeds import Deed

_ANSWERS = {
    "walls": "#begin-storm",
    "fallen": "#asked .worn",
    "streets": "#asked :text('fight on')",
}


class Player:
    def __init__(self, page):
        self.page, self.questions = page, 0

    def sees(self, selector):
        return self.page.locator(selector).first.is_visible()

    def wake(self):
        set_asleep(self.page, False)
        open_screen(self.page, self.page.get_attribute("nav [aria-current=page]", "href")[1:])

    def turn_to(self, event):
        """Opens the event's screen, unless that is the one already shown, however old."""
        page = self.page
        if isinstance(event, Deed):
            return event.prepare(page)
        if isinstance(event, Turn):
            return self.sees("#turn") or open_screen(page, "now")
        if tuple(page.locator("#banners b").all_inner_texts()) != event.front:
            open_screen(page, "fight")
            do.choose_front(page, *event.front)
        if self.sees("#asked[data-kind=counterattack]"):
            tap(page, "[data-declines]")
        return None

    def button(self, event):
        if isinstance(event, Deed):
            return event.button
        if isinstance(event, Skirmish):
            return do.score_button(event.score)
        return "#turn" if isinstance(event, Turn) else _ANSWERS[event.stage]

    def get_ready(self, event, *, with_heroes=True):
        """Does all but the tap that logs. A screen that lacks the button is brought up to date."""
        self.turn_to(event)
        if not self.sees(self.button(event)):
            self.wake()
            self.turn_to(event)
        if isinstance(event, Skirmish) and event.heroes and with_heroes:
            for side, hero in event.heroes.items():
                do.field_hero(self.page, side, hero)
            do.mark(self.page, 0, event.held[0])

    def spot(self, event):
        return spot_of(self.page, event.cell) if getattr(event, "cell", None) else None

    def press(self, event):
        touch(self.page, self.button(event), self.spot(event))

    def bounce(self, event):
        bounce(self.page, self.button(event), self.spot(event))

    def cancel_extras(self):
        """Reads the list of the unsent, in which one line is all that happened."""
        touch(self.page, "#unsent")
        lines = self.page.locator("#unsent-list button")
        for _extra in range(lines.count() - 1):
            touch(self.page, lines.last)
        touch(self.page, "#unsent-sheet [data-closes]")

    def answer_truthfully(self, earlier):
        """Answers what the phone asks, and says if it refused. Entries up to `earlier` are old."""
        page, was_refused = self.page, False
        settle(page)
        while self.sees("#question"):
            self.questions += 1
            is_asked = self.sees("#same, #again")
            if is_asked and int(page.get_attribute("#question .account", "data-entry")) <= earlier:
                tap(page, "#another, #again")
            elif self.sees("#same"):
                tap(page, "#same")
            else:
                was_refused = True
                tap(page, "#close")
        if self.sees("#overtaken"):
            self.questions += 1
            is_new = int(page.get_attribute("#last", "data-entry")) > earlier
            tap(page, "#add-to-theirs" if is_new else "#keep-draft")
        return was_refused

    def see_through(self, event, earlier):
        """Answers for a tap that nobody else has made, and makes it again if it is refused."""
        if self.answer_truthfully(earlier):
            self.get_ready(event, with_heroes=not do.heroes_in_lanes(self.page))
            self.press(event)
            assert not self.answer_truthfully(earlier), "refused twice"
