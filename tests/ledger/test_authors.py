"""Who did what and when, and taking back one's own."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from matchwar import Campaign, Refused, Unusable, entries
from tests.driver import Table
from tests.ledger.test_format import assert_replays


def note(text, by=None):
    return entries.Note(text=text, by=by)


def played(campaign):
    with campaign.reading():
        return [record.number for record in campaign.journal.live() if record.number > 5]


def author(campaign, number):
    return campaign.authors().get(campaign.journal.numbered(number).author)


def test_the_author_is_no_part_of_the_entry(campaign, armies):
    assert campaign.log(note("rain", by="bo")).command == "note rain"
    assert (author(campaign, 6), campaign.journal.numbered(6).entry) == ("Bob", {"text": "rain"})
    assert 6 not in [line["entry"] for line in armies.ask("log --about Bob")["entries"]]
    for attempt in (campaign.check, campaign.log):
        with pytest.raises(Unusable, match="unknown-name"):
            attempt(note("rain", by="Zed"))


def test_an_author_survives_renaming_merging_amending_and_export(campaign, armies):
    campaign.log(entries.PlayerAdd(names=("An",), by="An"))
    campaign.log(note("rain", by="An"))
    campaign.amend(7, note("snow", by="Bob"))
    assert author(campaign, 6) == author(campaign, 7) == "An"
    armies.play("player merge An Ann\nplayer rename Ann Anna")
    assert_replays(armies)
    with Campaign("copy.db") as copy:
        assert author(campaign, 7) == author(copy, 7) == "Anna"
    assert [step.number for step in campaign.undo(by="Anna")] == [7]


def test_a_player_walks_back_and_forward_through_their_own(campaign):
    for by in ("Ann", "Bob", "Ann", "Bob"):
        campaign.log(note("x", by))
    assert [step.number for step in campaign.undo(2, by="Ann")] == [8, 6]
    campaign.log(note("x", "Bob"))
    assert [step.number for step in campaign.redo(2, by="Ann")] == [6, 8]
    campaign.log(note("x", "Bob"))
    assert played(campaign) == [6, 7, 8, 9, 10, 11]
    campaign.undo(by="Ann")
    assert [(step.action, step.number) for step in campaign.undo()] == [("erase", 8)]
    assert played(campaign) == [6, 7, 8, 9, 10, 11]
    campaign.undo(by="Ann")
    campaign.log(note("x", "Ann"))
    with pytest.raises(Unusable, match="nothing-to-redo"):
        campaign.redo(by="Ann")


def test_an_undo_that_a_later_entry_forbids_changes_nothing(campaign, armies):
    campaign.log(entries.MatchAdd(into="Ann", recruits=("Rusk",), by="Ann"))
    campaign.log(entries.Duel(winner="Rusk", loser="Crumb", by="Bob"))
    campaign.log(note("x", "Ann"))
    before = armies.path.read_bytes()
    with pytest.raises(Refused) as refusal:
        campaign.undo(2, by="Ann")
    assert [verdict.entry for verdict in refusal.value.verdicts] == [7]
    assert armies.path.read_bytes() == before


def test_ones_own_erasing_and_amending_are_taken_back_but_nobody_elses(campaign):
    for text in "abc":
        campaign.log(note(text))
    campaign.erase(6, by="Ann")
    campaign.amend(7, note("Ann", by="Ann"))
    campaign.amend(8, note("Ann", by="Ann"))
    campaign.amend(8, note("Bob", by="Bob"))
    assert [step.action for step in campaign.undo(2, by="Ann")] == ["amend", "erase"]
    assert [campaign.command(n) for n in played(campaign)] == ["note a", "note b", "note Bob"]


@pytest.mark.parametrize("seed", range(4))
def test_any_mixture_of_undoing_verifies_and_unwinds_to_the_start(campaign, armies, seed):
    dice, start, reached = random.Random(seed), armies.state(), 0

    def fight(by):
        score, won = dice.choice(["32", "23", "41", "14"]), dice.choice([(), ("Bread",)])
        return entries.Skirmish(first="Ann-1", second="Bob-1", score=score, won=won, by=by)

    moves = [
        *[lambda by, _n: campaign.log(fight(by))] * 3,
        *[lambda by, _n: campaign.undo(by=by), lambda by, _n: campaign.redo(by=by)] * 2,
        lambda _by, _n: campaign.undo() if played(campaign) else campaign.redo(),
        lambda _by, _n: campaign.redo(),
        lambda by, n: campaign.erase(n, by),
        lambda by, n: campaign.insert(n, fight(by)),
        lambda by, n: campaign.amend(n, fight(by)),
    ]
    with campaign.batch():
        for _ in range(150):
            tick, before = campaign.tick, played(campaign)
            try:
                dice.choice(moves)(dice.choice(["Ann", "Bob"]), dice.choice(before or [9999]))
            except (Refused, Unusable):
                assert (campaign.tick, played(campaign)) == (tick, before)
                continue
            (event,) = campaign.since(tick)
            assert set(before) ^ set(played(campaign)) <= {event.number}
            reached += event.action in ("undo", "redo")
            campaign.verify()
    assert reached > 20
    assert_replays(armies)
    ((steps,),) = armies.sql("SELECT count(*) FROM operations WHERE state = 'done' AND id > 5")
    campaign.undo(steps)
    assert armies.state() == start


def test_each_change_is_told_with_its_author_its_time_and_its_rows(campaign):
    tick = campaign.tick
    campaign.log(entries.Duel(winner="Bread", loser="Crumb", by="Ann", when="2007-06-09"))
    campaign.undo(by="Ann")
    campaign.redo()
    campaign.erase(6, by="Bob")
    events = campaign.since(tick)
    told = [(event.action, event.by) for event in events]
    assert told == [("log", "Ann"), ("undo", "Ann"), ("redo", None), ("erase", "Bob")]
    assert [event.tick for event in events] == list(range(tick + 1, campaign.tick + 1))
    for event in events:
        assert {("heroes", 1), ("heroes", 2)} <= event.touched
        assert datetime.now(UTC) - event.made_at < timedelta(hours=1)


def test_an_answer_is_saved_with_its_change_or_not_at_all(campaign, armies):
    with campaign.batch():
        campaign.undo()
        campaign.keep_answer("a", "undone")
    with pytest.raises(KeyboardInterrupt), campaign.batch():
        campaign.redo()
        campaign.keep_answer("b", "redone")
        raise KeyboardInterrupt
    with Campaign(armies.path) as again:
        assert (again.first_answer("a"), again.first_answer("b")) == ("undone", None)


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_tick_grows_across_a_restore(campaign, armies, is_damaged):
    campaign.backup("copy.db")
    armies.play("note a\nnote b\nnote c")
    tick = campaign.tick
    campaign.close()
    if is_damaged:
        armies.path.write_bytes(b"rubbish" * 999)
    assert Table(armies.path).ask("restore copy.db")["ok"]
    with Campaign(armies.path) as restored:
        assert [event.action for event in restored.since(tick)] == ["restore"]
        assert [step.number for step in restored.undo()] == [5]
