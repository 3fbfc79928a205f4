"""An evening on one keyboard, and on any console."""

import os
import re
import subprocess
import sys

import pyte
import pytest

from matchwar.core.phrases.phrase import slots
from matchwar.elements.game.features import CLASSES, OF_AN_ELEMENT, RUSSIAN
from matchwar.index import model_of
from matchwar.wording.chapters import COMMANDS, russian_flag, russian_words
from tests.driver import Table, matchwar
from tests.terminal import on_a_terminal


@pytest.fixture
def names(table):
    table.play("""
        player add Anjou Пётр
        box add Anjou --boxes 12
        box rename Anjou-1 Vanguard
        match add Пётр Хлеб След Следопыт Щука Юла
    """)
    return table


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, "Хлеб")
            for typed in ("хлеб", "hleb", "Khleb", "xleb", "[kt,", "хл", "петр/hleb", "№1")
        ],
        *[(typed, "След") for typed in ("cktl", "sled", "след")],
        ("shchuka", "Щука"),
        ("jula", "Юла"),
        ("следо", "Следопыт"),
    ],
)
def test_a_hero_is_found_however_it_is_typed(names, typed, meant):
    assert names.ask(f"kills '{typed}'")["name"] == meant


def test_the_answer_and_the_journal_have_the_full_name(names):
    assert names.say("схватка анжу2 pyotr 32 --победил hleb").startswith("#5 Anjou-2 beats Пётр")
    assert names.ask("log")["entries"][-1]["command"] == "skirmish Anjou-2 Пётр 3:2 --won Хлеб"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("kills сле", "ambiguous-name"),
        ("kills Хелб", "unknown-name"),
        ("box show Anjou-1", "unknown-name"),
    ],
)
def test_a_doubt_or_a_typo_is_never_acted_on(names, command, code):
    error = names.ask(command)["error"]
    assert error["code"] == code
    assert error["suggestions"]


@pytest.mark.parametrize("typed", ["хлб", "хлю", "[k", "лк"])
def test_a_typo_is_not_read_in_the_other_layout_as_somebody_else(table, typed):
    table.play("player add Ann\nmatch add Ann Крошка Kate")
    assert table.ask(f"kills '{typed}'")["error"]["code"] == "unknown-name"


def test_a_name_like_no_other_says_how_to_make_one(names):
    assert "`match name`" in names.say("kills Zzz")
    assert "`игрок добавить`" in names.say("схватка Ы Ю 32 --язык ru")


def test_a_suggested_command_can_be_typed_as_it_stands(table):
    table.play("""player add Аня\nmatch add Аня "Жанна д'Арк"\nfix match жан --dead""")
    assert """`fix match "Жанна д'Арк" --alive`""" in table.say("crown жан")
    assert "`взять Аня Париж`" in table.say("короновать жан --язык ru")


def test_every_column_of_france_can_be_typed_in_russian_letters():
    france = Table.start("france.db", map_file=None)
    typed = [*"авсдефгнижклм", "эн", "о", "р", "ку", "эр", "эс", "т", "у", "вэ", "дубль", "х"]
    cells = [france.ask(f"карта --вокруг {column}9 --радиус 1") for column in typed]
    assert [shown["columns"][-2] for shown in cells[:-1]] == list(range(1, 24))
    assert cells[-1]["columns"] == [23, 24]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("С3", "C3"),
        ("д4", "D4"),
        ("Ф3", "F3"),
        ("Г2", "G2"),
        ("н2", "H2"),
        ("4.2", "D2"),
        ("дижон:цитадель", "D5:citadel"),
    ],
)
def test_a_cell_is_typed_on_a_russian_keyboard(table, typed, cell):
    assert table.ask(f"клетка показать {typed}")["cell"] == cell


def test_every_command_and_option_has_a_russian_spelling_of_its_own():
    for words in COMMANDS:
        path = words.split()
        russian = [russian_words(" ".join(path[: i + 1]))[0] for i in range(len(path))]
        assert matchwar("--json", "помощь", *russian).answers[0]["commands"][0]["command"] == words
        assert all(
            re.fullmatch("[а-яё-]+", russian_flag(s.flag, words))
            for s in slots(model_of(words))
            if s.flag
        )


@pytest.mark.parametrize(
    ("words", "own", "other"),
    [("serve", "--адрес", "--устроитель"), ("tournament open", "--устроитель", "--адрес")],
)
def test_a_flag_with_two_meanings_has_a_russian_word_for_each(words, own, other):
    shown = matchwar("--lang", "ru", "help", *words.split()).out
    assert own in shown
    assert other not in shown


def test_the_russian_log_has_no_english_keywords_and_can_be_typed_back(table):
    abilities = [id + ":ice" * (id in OF_AN_ELEMENT) for id in RUSSIAN if id not in CLASSES]
    table.play(f"""
        house stack-retreat beaten
        player add Аня Боря
        skirmish Аня Боря 32 --stage walls
        cards define creature Ведьма --level 8 --class mage --element fire --ability lightning
        cards start Аня Боря
        cards deal Аня Кузня:5:fire
        cards deal Боря Лес:5
        cards attack Лес
        cards field Аня Ведьма "Д'Арк:3:ice" 'Старый дуб:5:water,titan,{",".join(abilities)}'
        cards field Боря Волк:4,knockdown Крыса:1
        cards cast Ведьма lightning 1 Крыса
        cards melee Волк Ведьма 1:6 --strike knockdown
        cards fix unit Волк --add-effect frozen
        cards result stalemate
    """)
    russian = re.findall(r"(?m)^ +#\d+ \S+ (.*)", table.say("log --all --lang ru"))
    assert re.findall("[a-z]+", "".join(russian)) == []
    again = Table.start("again.db")
    again.play("\n".join(russian))
    query = "SELECT command FROM journal ORDER BY 1"
    assert again.sql(query) == table.sql(query)


def test_the_russian_log_leaves_names_and_notes_that_look_like_keywords(table):
    table.play("""
        player add -- --stage walls
        cards define creature fire --level 2 --element lightning --note ice,thorns
    """)
    log = table.say("log --lang ru")
    assert "добавить -- --stage walls" in log
    assert "существо fire --уровень 2 --стихия lightning --заметка ice,thorns" in log


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("игроки", "player list"),
        ("player anjou", "player show Anjou"),
        ("пленные --у anjou", "prisoners list --captor Anjou"),
        ("коробок vanguard", "box show Vanguard"),
        ("патенты", "patent list"),
        ("клетка с3", "cell show C3"),
    ],
)
def test_a_noun_alone_lists_or_shows(names, short, full):
    assert names.ask(short) == names.ask(full)
    assert names.ask(short)["ok"]


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("добавить игрока Саша", ["игрок добавить"]),
        ("начать раунд", ["раунд начать"]),
        ("add player Ann", ["player add"]),
        ("стаутс", ["статус"]),
        ("cards cast Witch шары 3", ["Огненные-шары"]),
    ],
)
def test_a_suggestion_is_in_the_alphabet_that_was_typed(names, typed, suggested):
    assert names.ask(typed)["error"]["suggestions"][:1] == suggested
    assert {word.isascii() for word in names.ask(typed)["error"]["suggestions"]} == {
        typed.isascii()
    }


def test_init_makes_a_language_the_campaigns_own():
    matchwar("начать", "--язык", "ru")
    assert "За столом" in matchwar("player", "add", "Ann").out
    assert "Нет команды" in matchwar("nonsense").err
    assert "Free play" in matchwar("--lang", "en").out


@pytest.mark.parametrize(
    "command", ["help", "help skirmish", "kills След", "patent list", "rules retreat", "log"]
)
def test_a_narrow_terminal_is_not_overrun(monkeypatch, command):
    matchwar("demo")
    monkeypatch.setenv("COLUMNS", "60")
    for language in ("en", "ru"):
        shown = Table("matchwar-demo.db").run(f"--lang {language} {command}")
        assert shown.status == 0
        assert max(map(len, shown.out.splitlines())) <= 60


@pytest.mark.skipif(os.name == "nt", reason="Python writes Unicode to a Windows console")
@pytest.mark.parametrize(
    ("encoding", "hero"), [("cp866", "След"), ("cp1251", "След"), ("ascii", "Sled")]
)
def test_an_old_console_shows_what_it_can(encoding, hero):
    settings = {"PYTHONIOENCODING": encoding, "NO_COLOR": "1"}
    shown = on_a_terminal("demo", "--lang", "ru", settings=settings, encoding=encoding).read()
    assert hero in shown
    assert not re.search(r"Traceback|\?\?|\x1b\[3\d", shown)


@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "ascii"])
def test_a_pipe_gets_utf_8_whatever_the_console(encoding):
    settings = os.environ | {"PYTHONIOENCODING": encoding}
    command = [sys.executable, "-m", "matchwar", "demo", "--lang", "ru"]
    piped = subprocess.run(command, env=settings, capture_output=True, check=True)
    assert "След" in piped.stdout.decode("utf-8")


@pytest.mark.parametrize(("no_color", "colour"), [("", "red"), ("1", "default")])
def test_a_refusal_is_red_on_a_terminal_that_wants_colour(no_color, colour):
    screen = pyte.Screen(80, 200)
    pyte.Stream(screen).feed(on_a_terminal("ask", "crown", settings={"NO_COLOR": no_color}).read())
    assert screen.display[0].startswith("Not legal.")
    first = screen.buffer[0][0]
    # A Windows console has bright colours in place of bold.
    assert first.fg.removeprefix("bright") == colour
    assert (first.bold or first.fg.startswith("bright")) == (colour == "red")


def test_the_shell_completes_the_campaigns_names(names):
    assert "_MATCHWAR_COMPLETE" in matchwar("completion", "bash").out
    line = {"COMP_WORDS": f"matchwar --db {names.path.name} kills сл", "COMP_CWORD": "4"}
    settings = os.environ | line | {"_MATCHWAR_COMPLETE": "complete_bash"}
    done = subprocess.run(
        [sys.executable, "-m", "matchwar"], env=settings, capture_output=True, check=True
    )
    assert done.stdout.decode().split() == ["След", "Следопыт"]
