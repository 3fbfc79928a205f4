"""The table prompt."""

import pytest

from tests.terminal import Terminal

SIEGE = """
    player add Ann Bob
    box add Ann --boxes 2 --at C2
    box add Bob --at Nevers
    box add Ann --at G2
    box add Bob --at G3
    match add Ann-1 Sled Ash
    match add Bob-1 Nail Crumb
    round start --beer 6
    turn
"""


@pytest.fixture
def siege(table):
    table.play(SIEGE)
    return table


def commands(table, last):
    return [line["command"] for line in table.ask(f"log --last {last}")["entries"]]


def test_a_siege_of_sixteen_skirmishes_on_a_real_terminal(siege):
    terminal = Terminal(siege.path)
    terminal.enter("ann1 bob1 32")
    assert terminal.line == "R1 Ann | Nevers, walls | Ann-1 v Bob-1 >"
    terminal.keys = 0
    for line in ("23", "41 +sl", "32", "23 +na", "22", "32 31"):
        terminal.enter(line)
    siege_keys = terminal.keys

    terminal.enter("bob2 ann3 23", until="[y/N]")
    terminal.enter("y")
    assert terminal.line == "R1 Ann | G2, field | Bob-2 v Ann-3 >"
    terminal.press("nonsense", until="nonsense")
    terminal.press("\x03", until=">")
    terminal.enter("front")
    terminal.enter("2")

    terminal.keys = siege_keys
    for line in ("32 -cr", "23 32 22", "23 =as", "32", "23", "22", "41"):
        terminal.enter(line)
    assert terminal.keys / 15 <= 6
    terminal.wait_for(lambda: "Bob-1 must retreat from D2 (Nevers)" in terminal.text)
    terminal.leave()

    terminal = Terminal(siege.path)
    assert "[1] D1  [2] E2  [3] D3" in terminal.text
    terminal.enter("2")
    terminal.leave()
    assert siege.sql("SELECT count(*) FROM skirmishes WHERE position = 'D2'") == [(16,)]
    assert siege.ask("cell show Nevers")["boxes"] == ["Ann-1"]
    assert "skirmish Bob-2 Ann-3 2:3 --force" in commands(siege, 20)
    assert commands(siege, 1) == ["retreat Bob-1 E2"]


def test_tab_offers_only_what_fits(siege):
    siege.play("""
        skirmish Ann-3 Bob-2 50
        cards start Ann Bob
        cards deal Ann Hill:3 Farm:1
        cards deal Bob Moor:3 Fen:1
        cards attack Moor
        cards lost Bob Warlord:9 Wolf:4
        cards result taken
    """)
    terminal = Terminal(siege.path)
    for keys, completed in (
        ("RETR\t", "> retreat"),
        ("\t", "retreat Bob-2"),
        ("\t", "retreat Bob-2 G4"),
        ("\x15отст\t", "> отступить"),
        ("\x15revive ann w\t", "revive ann Wolf"),
        ("\x15ann1 bob1 32 +s\t", "32 +Sled"),
        (" --pla\t", "--playoff"),
        ("\x15\x1b[A", "cards result taken"),
        ("\x15", ">"),
    ):
        terminal.press(keys, until=completed)
    terminal.leave()


def piped(table, lines):
    return table.run("--json table", stdin=lines).answers


def test_short_forms_reach_the_journal_in_full(siege):
    answers = piped(
        siege, "Ann-1 Bob-1 41\n\n22 +Sled -Nail =Ash\nAnn-2 23\nflip\n+Crumb\n? 41\n?\n"
    )
    assert [answer["ok"] for answer in answers] == [True] * 7
    assert commands(siege, 2) == [
        "skirmish Ann-1 Bob-1 2:2 --won Sled --fell Nail --both Ash",
        "skirmish Ann-2 Bob-1 3:2 --won Crumb",
    ]


def test_the_stage_is_carried_on(armies):
    answers = piped(armies, "Ann-1 Bob-1 32 --stage walls\n41 23 14\n")
    answers += piped(armies, "22\n32 --этап поле\n")
    answers += piped(armies, "41 streets 32\n")
    assert [a["stage"] for a in answers] == [
        "walls",
        "walls",
        "streets",
        "streets",
        "walls",
        "field",
        "streets",
        # Driven back and not said to have left, the defenders fight on.
        "streets",
    ]


def test_no_error_ends_the_prompt_and_a_pipe_is_asked_nothing(siege):
    lines = "32\n7\nkills O'Neil\ninit\nbob1 ann1 32 41\nann1 bob1 66\nann1 bob1 32\nu\n"
    answers = piped(siege, lines)
    assert [answer["ok"] for answer in answers] == [False] * 6 + [True] * 2
    assert commands(siege, 1) == ["turn"]


def test_cards_may_be_left_off(siege):
    siege.play(
        "cards start Ann Bob\ncards deal Ann Hill:3\ncards deal Bob Moor:3\ncards attack Moor"
    )
    answers = piped(
        siege, "выставить ann Knight:7\nfield bob Wolf:4\n? wait\nmelee kn wo 33\nshow\n"
    )
    assert answers[-1]["graveyard"] == ["Wolf"]


def test_flip_turns_a_later_duel_round_and_leaves_the_skirmish(armies):
    piped(armies, "ann1 bob1 32\nduel bread crumb\nflip\n")
    assert commands(armies, 2) == ["skirmish Ann-1 Bob-1 3:2", "duel Crumb Bread"]


def test_a_bare_flip_never_reaches_back_past_other_play(armies):
    answers = piped(armies, "ann1 bob1 32\nnote close one\nflip\nfuneral\nflip\n")
    assert answers[-1]["error"]["code"] == "nothing-to-flip"
    assert commands(armies, 3) == ["skirmish Ann-1 Bob-1 2:3", "note 'close one'", "funeral"]


@pytest.mark.parametrize(
    ("said", "logged"),
    [
        ("игрок добавить Вера, Гоша и Дима", "player add Вера Гоша Дима"),
        ("герой добавить ann След:4, Гвоздь", "match add Ann След:4 Гвоздь"),
        ("поставить ann1 в Невер", "place Ann-1 D2"),
        ("ann1 против bob1 3 2", "skirmish Ann-1 Bob-1 3:2"),
        ("skirmish ann1 vs bob1 3 2 +bread", "skirmish Ann-1 Bob-1 3:2 --won Bread"),
        ("ann1 bob1 41+bread стены", "skirmish Ann-1 Bob-1 4:1 --won Bread --stage walls"),
        ("ann1 bob1 22\n2 0 переигровка", "skirmish Ann-1 Bob-1 2:0 --playoff"),
        ("ann1 bob1 21 --pairs 3 --note vs", "skirmish Ann-1 Bob-1 2:1 --pairs 3 --note vs"),
        ("заметка пиво кончилось, увы", "note 'пиво кончилось, увы'"),
    ],
)
def test_a_line_may_be_typed_as_it_is_said(armies, said, logged):
    piped(armies, said)
    assert commands(armies, 1) == [logged]


def test_a_card_game_may_be_typed_as_it_is_said(armies):
    lines = """
        карты начать ann и bob
        раздать ann Холм:3
        раздать bob Лес:3
        напасть на лес
        выставить ann Ведьма:10,маг,огненные-шары
        выставить bob Волк:4 и Лис:2
        колдовать ведьма огненные шары 3 волк
        итог ничья
        оживить ann никого
    """
    assert [answer["ok"] for answer in piped(armies, lines)] == [True] * 9
    assert armies.ask("cards")["graveyard"] == ["Волк"]


def test_only_fronts_that_could_go_on_are_listed(siege):
    siege.play("""
        skirmish Ann-3 Bob-2 32 --hold
        retreat Bob-2 G4
        skirmish Ann-1 Bob-1 41
        skirmish Ann-2 Bob-1 32
        skirmish Ann Bob 32
    """)
    (listed,) = piped(siege, "front")
    assert [(f["attacker"], f["place"]) for f in listed["fronts"]] == [
        ("Ann", None),
        ("Ann-2", "D2"),
    ]


def test_help_at_the_prompt_gives_its_short_forms(table):
    assert "32 +След -Гвоздь =Пепел" in table.run("--lang ru table", stdin="помощь").out


def test_playing_ahead_is_carried_on_until_the_turn_passes(siege):
    answers = piped(siege, "bob2 ann3 22 --ahead\n22\nturn\nturn\n22\n")
    assert [answer["ok"] for answer in answers] == [True] * 4 + [False]


def test_playing_ahead_is_not_carried_into_another_round(siege):
    lines = "bob2 ann3 22 --ahead\nround end\nround start --beer 3\nfix turn Ann\n22\n"
    *earlier, last = piped(siege, lines)
    assert all(answer["ok"] for answer in earlier)
    assert [violation["rule"] for violation in last["violations"]] == ["turn.order"]


def test_a_line_typed_at_the_question_is_not_lost(siege):
    terminal = Terminal(siege.path)
    terminal.enter("bob2 ann3 23", until="[y/N]")
    terminal.enter("ann1 bob1 32")
    terminal.leave()
    assert commands(siege, 2) == ["turn", "skirmish Ann-1 Bob-1 3:2"]
