"""A campaign that stays open: among threads, beside long reads, and when its file changes."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from matchwar import Campaign, FileTrouble, entries, queries
from matchwar.ledger import backups
from matchwar.ledger.scratch import staged
from tests.driver import Table

DUEL = entries.Duel(winner="Bread", loser="Crumb")


def kills(campaign):
    return campaign.ask(queries.Kills(hero="Bread"))["kills"]


def test_threads_share_a_campaign_and_their_batches_do_not_mix(campaign):
    def work(_n):
        with campaign.batch():
            first, second = (campaign.log(entries.Note(text="x")).entry for _ in range(2))
        campaign.verify()
        return second - first

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(20))) == [1] * 20


def test_a_snapshot_is_frozen_read_only_and_holds_up_nobody(campaign, armies):
    with campaign.snapshot() as frozen, frozen.reading(), ThreadPoolExecutor() as pool:
        pool.submit(campaign.log, DUEL).result(timeout=30)
        armies.play("note from another connection")
        assert (kills(frozen), kills(campaign)) == (6, 7)
        with pytest.raises(FileTrouble, match="read-only"):
            frozen.log(DUEL)


def test_only_a_batch_sees_its_own_writes_in_a_snapshot(campaign):
    def seen():
        with campaign.snapshot() as frozen:
            return kills(frozen)

    with campaign.batch(), ThreadPoolExecutor() as pool:
        campaign.log(DUEL)
        assert (seen(), pool.submit(seen).result(timeout=30)) == (7, 6)


def test_snapshots_are_whole_while_another_thread_keeps_writing(campaign):
    with ThreadPoolExecutor(1) as pool:
        writes = [pool.submit(campaign.log, entries.BoxAdd(player="Ann")) for _ in range(40)]
        while not writes[-1].done():
            campaign.verify()
    assert all(write.result().ok for write in writes)


def test_a_nested_batch_that_raises_is_rolled_back_alone(campaign):
    with campaign.batch():
        campaign.log(entries.Note(text="kept"))
        with pytest.raises(RuntimeError), campaign.batch():
            campaign.log(DUEL)
            raise RuntimeError
        assert kills(campaign) == 6
    assert (kills(campaign), campaign.command(6)) == (6, "note kept")


def test_what_is_remembered_gives_way_to_a_failed_batch_and_to_other_writers(campaign, armies):
    campaign.log(DUEL)
    with pytest.raises(RuntimeError), campaign.batch():
        campaign.log(entries.FixMatch(hero="Bread", kills=50))
        assert kills(campaign) == 50
        raise RuntimeError
    assert kills(campaign) == 7
    campaign.log(entries.Note(text="ours"))
    armies.play("fix match Bread --kills 2")
    assert kills(campaign) == 2


def test_a_write_inside_a_reading_that_fails_is_not_remembered(campaign):
    with pytest.raises(RuntimeError), campaign.reading():
        campaign.log(DUEL)
        raise RuntimeError
    assert kills(campaign) == 6


def test_a_relative_path_outlives_a_change_of_folder(armies, monkeypatch):
    with Campaign(armies.path.name) as campaign:
        Path("elsewhere").mkdir()
        monkeypatch.chdir("elsewhere")
        campaign.log(DUEL)
        assert campaign.backup().parent == backups.folder_of(armies.path)


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be replaced")
def test_reads_never_give_the_game_that_was_replaced(campaign, armies):
    other = Table(shutil.copy(armies.path, "other.db"))
    other.play("fix match Bread --kills 1")
    armies.play("fix match Bread --kills 2")
    assert kills(campaign) == 2
    shutil.copyfile(other.path, armies.path)
    assert kills(campaign) == 1
    other.path.replace(armies.path)
    for read in (kills, Campaign.tables):
        with pytest.raises(FileTrouble, match="replaced"):
            read(campaign)


def test_two_scratch_files_for_one_target_are_apart():
    with staged(Path("out")) as one, staged(Path("out")) as other:
        assert one != other
