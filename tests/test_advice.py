"""Every refusal in the rule cases that names a command is followed, and must be helped by it.

Advice that looks something up must be answered. Advice that logs something must be accepted, and
the refusal must then be gone. A word in capitals is the player's to fill in, so some value must do.
"""

import re
from contextlib import contextmanager, suppress
from itertools import product

import pytest

from matchwar.clerk import Clerk
from matchwar.clerk.caller import PROMPT, Caller
from matchwar.clerk.catalogue import follow
from matchwar.clerk.desk import Desk
from matchwar.wording.chapters import COMMANDS
from tests.driver import rules_broken
from tests.test_cases import CASES

BLANKS = {
    "N": "SELECT 4 UNION SELECT 60",
    "LITRES": "SELECT 6",
    "NAME": "SELECT 'Fresh'",
    "PLAYER": "SELECT name FROM players",
    "BOX": "SELECT name FROM boxes",
    "CELL": "SELECT id FROM cells",
    "CARD": "SELECT 'Fresh:1'",
    "LAND": "SELECT name FROM cards",
}
INSTEAD = {
    ("battle.disabled", "cards wait"),
    ("battle.order", "cards wait"),
    ("battle.unit", "cards fix unit"),
    ("cards.turn", "cards pass"),
    ("crown.wait", "turn"),
    ("storm.none", "take"),
    ("tournament.pair", "tournament draw"),
    ("deploy.phase", "fix box"),
    ("retreat.none", "fix box"),
}
"""The advice that takes the refused command's place, and so need only be accepted."""
CALLER = Caller(language="en", may=PROMPT)
REFUSED = [case for case in CASES if any(step.outcome == "refused" for step in case.values[0])]


class TakeBack(Exception):
    pass


@contextmanager
def trial(clerk):
    with suppress(TakeBack), clerk.opener.open().batch():
        yield
        raise TakeBack


def reasons(reply):
    return [violation["message"] for violation in reply.data.get("violations", ())]


def fillings(clerk, advice):
    read = clerk.opener.open().journal._execute
    words = advice.split(" ")
    choices = [[str(v) for (v,) in read(BLANKS[w])] if w in BLANKS else [w] for w in words]
    return map(" ".join, product(*choices))


def follow_advice(clerk, advice, depth=2):
    """Type the advice, and if that is refused in turn, what its own refusal advises."""
    desk = Desk(clerk, CALLER)
    last = desk.take(advice)[-1]
    if last.problem and last.problem.code == "choose-retreat":
        desk.refresh()
        last = desk.take("1")[-1]
    if last.status == 1 and depth:
        more = [one for reason in reasons(last) for one in commands_in(reason)[-1:]]
        tries = [[*fillings(clerk, one)] for one in more]
        if more and all(any(follow_advice(clerk, t, depth - 1) for t in each) for each in tries):
            return follow_advice(clerk, advice, depth - 1)
    return last.status == 0


def helps(clerk, command, violation, advice):
    campaign, has_helped = clerk.opener.open(), False
    with trial(clerk):
        # Three missing cards take three corrections.
        for _ in range(3):
            tick = campaign.tick
            if has_helped or not follow_advice(clerk, advice):
                break
            is_enough = (
                campaign.tick == tick or (violation["rule"], follow(advice.split())[0]) in INSTEAD
            )
            has_helped = is_enough or violation["message"] not in reasons(
                clerk.answer(CALLER, command)
            )
    return has_helped


def commands_in(text):
    return re.findall("`([^`]+)`", text)


def waits_for(clerk, advice, rules):
    """Say whether advice is held up only by the other rules that the same refusal has listed."""
    with trial(clerk):
        broken = rules_broken(clerk.answer(CALLER, advice).data)
    return bool(broken) and broken <= rules


def needs_more_words(clerk, advice):
    """Say whether advice only names a command, as in "use `duel`". That command must exist."""
    path, rest = follow(advice.split())
    is_bare = path in COMMANDS and all(word.startswith("--") for word in rest)
    with trial(clerk):
        status = clerk.answer(CALLER, advice).status
    return is_bare and status == 2


@pytest.mark.parametrize("steps", REFUSED)
def test_the_advice_of_a_refusal_helps(table, steps):
    useless = []
    with Clerk(table.path) as clerk, clerk.opener.open().batch():
        for step in steps:
            violations = clerk.answer(CALLER, step.command).data.get("violations", ())
            for violation in violations:
                others = {other["rule"] for other in violations if other is not violation}
                for advice in commands_in(violation["message"]):
                    if waits_for(clerk, advice, others):
                        continue
                    filled = fillings(clerk, advice)
                    if not needs_more_words(clerk, advice) and not any(
                        helps(clerk, step.command, violation, one) for one in filled
                    ):
                        useless.append(f"{step.command}: {violation['message']} Tried `{advice}`.")
    assert not useless, "\n".join(useless)
