"""Three phones report an evening badly, and the journal still says what happened.

`TIPSY_SEEDS=100` plays that many evenings.
"""

import os
from random import Random

import pytest

from tests.web.fighting import last_commands
from tests.web.imaginary_table import PLAYERS, SET_UP, ImaginaryTable, Skirmish, position
from tests.web.phones import catch_up, look, lose_the_answer, set_asleep
from tests.web.tipsy_deeds import KINDS, STAGING
from tests.web.tipsy_player import Player


class Evening:
    """Each mishap is one way to report an event. The other player saw it too."""

    def __init__(self, server):
        self.server = server

    def bouncing(self, event, scribe):
        scribe.get_ready(event)
        scribe.bounce(event)

    def offline(self, event, scribe):
        scribe.get_ready(event)
        scribe.page.context.set_offline(True)
        for _impatience in range(3 if isinstance(event, Skirmish) else 1):
            scribe.press(event)
        scribe.cancel_extras()
        scribe.page.context.set_offline(False)

    def losing_the_answer(self, event, scribe):
        scribe.get_ready(event)
        # Long enough to notice the last entry, so that what is lost is seldom only a question.
        look(scribe.page, 11)
        scribe.page.route("**/tap", lose_the_answer)
        with scribe.page.expect_event("requestfailed"):
            scribe.press(event)
        scribe.page.unroute_all(behavior="wait")

    def restarting(self, event, scribe):
        scribe.get_ready(event)
        assert "Traceback" not in self.server.kill()
        scribe.press(event)
        self.server.start()

    def both_log(self, event, scribe, other, earlier, *, is_asleep):
        """The second has marked the heroes, unless they are awake and only tap the score."""
        other.wake()
        catch_up(other.page, self.server)
        other.get_ready(event, with_heroes=is_asleep)
        set_asleep(other.page, is_asleep)
        scribe.get_ready(event, with_heroes=not is_asleep)
        scribe.press(event)
        scribe.see_through(event, earlier)
        if not is_asleep:
            catch_up(other.page, self.server)
        # One who is awake sees that a turn or a storm has moved on, and leaves it.
        if is_asleep or (isinstance(event, Skirmish) and other.sees(other.button(event))):
            other.press(event)
        other.answer_truthfully(earlier)
        other.wake()

    def one_marks_while_the_other_logs(self, event, scribe, other, earlier):
        other.wake()
        catch_up(other.page, self.server)
        other.get_ready(event)
        scribe.get_ready(event, with_heroes=False)
        scribe.press(event)
        scribe.see_through(event, earlier)
        catch_up(other.page, self.server)
        other.answer_truthfully(earlier)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIPSY_SEEDS", "4"))))
def test_the_campaign_ends_as_the_table_did(table, server, phone, seed):
    chance, is_lone = Random(seed), seed % 4 == 3
    imagined, evening = ImaginaryTable(chance), Evening(server)
    table.play(SET_UP)
    players = [Player(phone(name)) for name in PLAYERS[: 1 if is_lone else 3]]
    mishaps = ["bouncing", "offline", "losing_the_answer", "restarting"]
    mishaps += ["bouncing"] * 3 if is_lone else ["awake", "asleep", "marking", "old screen"]
    chance.shuffle(mishaps)

    def ready(count):
        """Chooses who reports the next event, and notes the journal's last entry before it."""
        chosen = chance.sample(players, min(count, len(players)))
        for one in chosen:
            catch_up(one.page, server)
        return table.ask("log --last 1")["entries"][0]["entry"], chosen

    for mishap in mishaps:
        earlier, (scribe, *others) = ready(2)
        event = imagined.play(wants_hero=mishap in ("marking", "losing_the_answer"))
        print(mishap, event)
        if mishap in ("awake", "asleep"):
            evening.both_log(event, scribe, *others, earlier, is_asleep=mishap == "asleep")
        elif mishap == "marking":
            evening.one_marks_while_the_other_logs(event, scribe, *others, earlier)
        elif mishap == "old screen":
            # The other phone sleeps through this event, and reports the next.
            (sleeper,) = others
            sleeper.turn_to(event)
            set_asleep(sleeper.page, True)
            scribe.get_ready(event)
            scribe.press(event)
            scribe.see_through(event, earlier)
            (earlier, _nobody), event = ready(0), imagined.play()
            sleeper.get_ready(event)
            sleeper.press(event)
            sleeper.see_through(event, earlier)
            sleeper.wake()
        else:
            getattr(evening, mishap)(event, scribe)
            scribe.see_through(event, earlier)
    assert position(table) == position(imagined.journal)
    assert not (is_lone and players[0].questions)


@pytest.mark.parametrize("mishap", ["bouncing", "both_log"])
def test_each_rarer_deed_is_logged_once(table, server, phone, mishap):
    imagined, evening = ImaginaryTable(Random(1)), Evening(server)
    table.play(SET_UP)
    scribe, other = Player(phone("Ann")), Player(phone("Bob"))
    for kind in KINDS:
        for journal in (table, imagined.journal) if kind in STAGING else ():
            journal.play(STAGING[kind])
        catch_up(scribe.page, server)
        earlier, deed = table.ask("log --last 1")["entries"][0]["entry"], imagined.deed(kind)
        print(deed.line)
        if mishap == "bouncing":
            evening.bouncing(deed, scribe)
        else:
            evening.both_log(deed, scribe, other, earlier, is_asleep=True)
        assert last_commands(table, 2) == last_commands(imagined.journal, 2)
    assert position(table) == position(imagined.journal)
