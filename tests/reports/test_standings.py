"""Who leads, as it is told."""

import pytest


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_standings_fit_eighty_columns(armies, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "80")
    armies.play("take Bob B2")
    armies.play("player add Константин --lord Ann\npatent give Maine Константин\nbox add Ann")
    lines = armies.say(f"standings --lang {language}").splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[1].split()[:3] == ["Ann", "1", "(+1)"]
    assert "30+" in lines[1].split()
    assert lines[2].strip() == "+ Константин"


def test_gains_follow_a_merged_player(armies):
    armies.play("take Bob B2\nplayer add Anne\npatent give Maine Anne\nplayer merge Anne Ann")
    assert [side["gained"] for side in armies.ask("standings")["sides"]] == [1, 0]


def test_a_player_is_shown_with_the_total_before_the_boxes(armies):
    shown = armies.say("player show Ann")
    assert shown.index("The army: 1 box, 30 matches with the reserve.") < shown.index("Ann-1")


def test_status_says_that_the_king_is_a_prisoner(armies):
    armies.play("fix king Bread\nfix match Bread --captor Bob")
    assert "King Bread is a prisoner of Bob." in armies.say("status")


def test_an_entry_of_a_command_that_is_not_known_counts_as_play(armies):
    armies.play("note A toast")
    armies.sql("UPDATE journal SET words = 'toast' WHERE words = 'note'")
    assert armies.ask("standings")["last_evening"]
