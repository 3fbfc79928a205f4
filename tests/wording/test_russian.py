"""Russian evenings, as their players read them."""

import re
from string import Formatter

import pytest

from matchwar.core.spelling import declension
from matchwar.wording import grammar
from matchwar.wording.chapters import COMMANDS
from matchwar.wording.rulebook.lookup import ARTICLES
from tests.driver import Table, matchwar
from tests.latin import latin_words
from tests.pages.reading import page
from tests.wording.test_wording import translations

# Other programs, and what is typed in Latin letters into a shell, a map's file or a request.
FOREIGN = {
    *("Excel", "PowerShell", "Python", "Wi", "Fi", "VPN", "bash", "ru", "en"),
    *("MATCHWAR_DB", "MATCHWAR_LANG", "provinces", "at", "line", "by", "id", "seen", "again"),
    *("sender", "campaign", "age", "Windows"),
}
WAR = """
    игрок добавить Саша Лёха Дима
    коробок добавить Саша --спичек 20 --где C3
    коробок добавить Дима --спичек 20 --где D3
    коробок переименовать Саша-1 Добровольцы
    спичка назвать Добровольцы Доцент
    спичка назвать Дима-1 Уголёк
"""
CARDS = """
    карты начать Саша Дима
    карты раздать Саша Вулкан:4:огонь
    карты раздать Дима Лес:4
    карты напасть Лес
    карты выставить Саша Рыцарь:7,оглушение Маг:9,маг,молния,иммунитет:лёд
    карты выставить Дима Жрица:2 Йети:3 "Снежная ведьма:4" "Белый волк:2"
"""
TRADE = """
    карты начать Саша Дима
    карты раздать Саша Топи:4 Холм:1
    карты раздать Дима Лес:4 Луг:1
    карты обмен Саша Дима"""
ENLIST = """
    поправить пленные Саша Дима 30
    пленные завербовать Саша Дима --в Легион --согласие --заметка Ура"""


@pytest.fixture
def say(table):
    table.play(WAR)
    return lambda script: table.run("--lang ru run --keep-going -", stdin=script).text


@pytest.mark.parametrize(
    ("script", "sentence"),
    [
        ("игрок присяга Лёха Саша", "Лёха присягает Саше."),
        ("игрок добавить Bob\nигрок присяга Лёха Bob", "Лёха присягает игроку Bob."),
        ("схватка Добровольцы Дима-1 3:2", "Побеждают Добровольцы."),
        ("схватка Саша Дима 3:2", "Саша берёт 2 пленных."),
        ("схватка Саша Дима 4:1", "Саша берёт 1 пленного."),
        ("схватка Саша Дима 3:1", "в 1 паре сломались обе спички."),
        ("схватка Саша Дима 3:2\nигрок присяга Дима Саша", "Дима получает обратно 2 пленных."),
        ("поединок Доцент Уголёк", "Доцент ломает Уголька."),
        ("поправить коробок Дима-1 --ходов 0", "Дима-1: ходы кончились."),
        ("клетка показать B3", "Клетка ничья. Коробков нет."),
        ("раунд начать --силой", "Вопреки правилу «пиво»."),
        ("патент выдать Nevers Саша\nотмена", "патент выдать Невер Саша"),
        ("поставить Дима-1 Париж:цитадель --силой\nжурнал", "F3:цитадель"),
        ("коробок добавить Саша --наме Полк", "Может быть, --имя?"),
        (
            "турнир открыть Кубок --устроитель Саша\n"
            "турнир заявить Доцент Уголёк\nтурнир снять Доцент",
            "Доцент снимается с турнира.",
        ),
        (CARDS + "карты удар Рыцарь Жрица 6:1 --приём оглушение", "Жрица: оглушение (2 хода)."),
        (CARDS + 'карты потери Дима "Снежная ведьма"', "Дима теряет Снежную ведьму."),
        (CARDS + 'карты потери Дима Йети "Белый волк"', "теряет существ: Йети и Белый волк."),
        (CARDS + "карты колдовать Маг молния 1 Йети", "Маг читает заклинание «молния»"),
        (CARDS + "карты поправить боец Йети --наложить заморозка", "Йети: заморозка."),
        ("спросить удар 5 5:огонь,летающий", "(5:огонь,летающий) летает"),
        (CARDS + "карты боец Маг", "иммунитет ко льду"),
        (CARDS + "карты поправить боец Йети --сторона Саша", "Йети теперь сражается за Сашу."),
        (CARDS + "карты оживить Дима", "Дима: очков нет. Оживить некого."),
        (CARDS + "карты показать", "Могильник пуст."),
        (CARDS + "карты удар Рыцарь Йети 1:6", "Рыцарь атакует, цель — Йети."),
        (CARDS + 'карты колдовать Маг молния 1 "Белый волк"', "Белый волк уходит в могильник."),
        (CARDS + "карты выставить Саша Гномы:3\nкарты удар Гномы Жрица 1:6", "Гномы атакуют Жрицу"),
        (f"{TRADE} --отдать 2\nкарты история", "Саша отдаёт 2 существа."),
        (f"{TRADE} --отдать-землю Топи\nкарты история", "Саша отдаёт землю Топи."),
        (f"{TRADE} --отдать-землю Топи --отдать 1\nкарты история", "Топи, а с ней 1 существо."),
        ("коробок добавить Лёха --спичек 5 --имя Орлы", "выставляет коробок Орлы: в нём 5 спичек."),
        ("поставить Добровольцы C2", "Поставьте коробок Добровольцы на C2"),
        ("игрок добавить Рыжие\nсхватка Рыжие Дима 3:2", "Рыжие берут 2 пленных."),
        ("игрок добавить Софья\nсхватка Софья Дима 3:2", "Софья берёт 2 пленных."),
        ("игрок добавить Ники\nсхватка Ники Дима 3:2", "Ники берёт 2 пленных."),
        (f"{ENLIST} --число 21\nсводка", "21 пленный из армии Димы идёт добровольцем"),
        (f"{ENLIST} --число 22\nсводка", "22 пленных из армии Димы идут добровольцами"),
        ("поединок Доцент Уголёк\nпобеды Доцент", "Уголька (Дима) в поединке. Это 1-я победа."),
        ("поединок Дима Доцент\nпобеды Доцент", "Погибает в поединке, уступив спичке Димы."),
        ("спичка добавить Дима Oak\nпоединок Доцент Oak\nпобеды Доцент", "противник — Oak (Дима)."),
    ],
)
def test_it_is_said_as_a_player_would(say, script, sentence):
    assert sentence in say(script)


def test_a_fault_in_the_file_is_told_with_no_latin_word(table):
    table.play(WAR)
    table.sql("UPDATE heroes SET kills = 7")
    said = table.say("verify --lang ru")
    assert "в 2 строках" in said
    assert latin_words(said) == set()


def test_the_everyday_answers_do_without_the_dictionary(table, monkeypatch):
    table.play(
        WAR.replace("Добровольцы", "Полк") + "поправить король Доцент\nраунд начать --пиво 6"
    )
    for remembering in (grammar.declined, grammar.gender):
        remembering.cache_clear()
    for module in (grammar, declension):
        monkeypatch.setattr(module, "dictionary", lambda: pytest.fail("asked the dictionary"))
    evening = """
        ход Саша
        идти Полк C2 C3
        схватка Саша Дима 3:2
        схватка Полк Дима-1 3:1 --победил Доцент:Уголёк
        статус
        отмена
        ход
    """
    played = table.run("--lang ru run -", stdin=evening)
    assert played.status == 0, played.text


def test_freed_volunteers_go_back_to_an_owner_who_is_named(table):
    table.play("""
        player add Аня Боря
        box add Боря --size 30 --at D3
        fix prisoners Аня Боря 10
        prisoners enlist Аня Боря --into Легион --count 10 --consent
        place Легион C3
    """)
    told = table.say("--lang ru skirmish Легион Боря-1 2:3")
    assert "Боря получает обратно 2 добровольцев." in told


def test_a_piped_table_is_reminded_of_the_past_date_once(table):
    lines = "date 2007\nplayer add Ann Bob\nAnn Bob 32\n41\n"
    assert table.run("table", stdin=lines).text.count("are dated 2007") == 1
    assert table.run("table", stdin="32\n41\n").text.count("are dated 2007") == 1


def test_no_message_has_a_latin_word():
    for message, forms in translations():
        text = " ".join(part[0] for form in forms for part in Formatter().parse(form))
        assert latin_words(text) <= FOREIGN, message


def test_no_help_and_no_rule_has_a_latin_word(table):
    asked = [
        *(f"help {words}" for words in ("", *COMMANDS)),
        *(f"rules {article.id}" for article in ARTICLES),
        *("rules", "house"),
    ]
    shown = table.run("--lang ru run --keep-going -", stdin="\n".join(asked))
    assert shown.status == 0
    assert latin_words(shown.text) <= FOREIGN


def test_the_russian_demo_exports_in_russian():
    matchwar("--lang", "ru", "demo")
    assert '<html lang="ru"' in page(Table("matchwar-demo.db"))


def test_the_demo_has_three_dates_and_no_latin_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tour = matchwar("demo", "--lang", "ru").text
    demo = Table(tmp_path / "matchwar-demo.db")
    questions = (
        "log --all|status|standings|stats|kills|kills Хлеб|sieges|player list|player show Анжу|"
        "box list|patent list|patent show Невер|goals Прованс|options|cell show Париж|"
        "prisoners list|"
        "tournament show|tournament list|cards show|cards list|cards stats|undo --last 40|verify"
    )
    shown = demo.run("--lang ru run --keep-going -", stdin=questions.replace("|", "\n"))
    assert shown.status == 0, shown.text
    assert latin_words(tour + shown.text) == set()
    assert len(set(re.findall(r"(?m)^\d+ \S+ \d{4}$", shown.text))) == 3
