"""The Russian spelling of every command and option. Both are accepted in both languages."""

import re
from pkgutil import resolve_name

from matchwar.core.house import HOUSE_RULES
from matchwar.views.language import spoken
from matchwar.war.scores import STAGE

# By word, or by path where one command needs a spelling of its own. The first is the one shown,
# and the rest are what players also try, in either language.
WORDS = {
    "abandon": "бросить",
    "add": "добавить",
    "amend": "исправить",
    "ask": "спросить",
    "ask crown": "корона|короновать",
    "ask retreat": "отступление|отступить",
    "attack": "напасть|атака|атаковать",
    "backup": "копия",
    "bonus": "бонус",
    "box": "коробок|коробки|boxes",
    "cancel": "отменить",
    "cards": "карты|стихии",
    "cards draw": "добрать",
    "cast": "колдовать|заклинание",
    "cell": "клетка",
    "check": "проверить",
    "completion": "дополнение",
    "creature": "существо",
    "crown": "короновать|корона|коронация|coronation",
    "csv": "таблицы",
    "deal": "раздать",
    "define": "описать",
    "demo": "демо|пример",
    "destroy": "уничтожить",
    "draw": "жребий",
    "duel": "поединок|дуэль",
    "end": "закончить",
    "enlist": "завербовать",
    "enter": "заявить",
    "epithet": "прозвище",
    "erase": "стереть|удалить|delete",
    "exchange": "обменять|обмен",
    "export": "экспорт",
    "field": "выставить",
    "fight": "бой",
    "finish": "завершить",
    "fix": "поправить",
    "free": "освободить",
    "funeral": "похороны",
    "give": "выдать",
    "grant": "пожаловать",
    "grave": "могильник",
    "help": "помощь|справка",
    "history": "история",
    "home": "родина",
    "house": "уговор",
    "html": "летопись",
    "import": "импорт",
    "import cards": "карты|колода",
    "init": "начать",
    "insert": "вставить",
    "join": "ворваться",
    "journal": "журнал",
    "json": "данные",
    "kills": "победы|герои|heroes",
    "king": "король",
    "land": "земля",
    "list": "список",
    "log": "журнал",
    "lost": "потери",
    "map": "карта",
    "match": "спичка|герой|hero",
    "melee": "удар",
    "merge": "объединить",
    "move": "идти",
    "name": "назвать",
    "note": "заметка",
    "open": "открыть|начать|start",
    "pact": "контракт",
    "pass": "пас",
    "patent": "патент|патенты|patents",
    "place": "поставить",
    "player": "игрок|игроки|players",
    "points": "очки",
    "prisoners": "пленные",
    "province": "провинция",
    "redo": "вернуть",
    "release": "отпустить",
    "rename": "переименовать",
    "restore": "восстановить",
    "result": "итог",
    "retreat": "отступить|отступление",
    "revive": "оживить|воскресить",
    "roster": "спички|список",
    "round": "раунд",
    "rules": "правила",
    "run": "выполнить",
    "score": "счёт",
    "set": "сменить",
    "shift": "передвинуть",
    "show": "показать",
    "sieges": "осады|осада",
    "skirmish": "схватка|штурм",
    "spell": "заклинание",
    "start": "начать",
    "stats": "статистика",
    "status": "статус",
    "svg": "карта",
    "swap": "заменить",
    "swear": "присяга|вассал",
    "table": "стол",
    "take": "взять",
    "thorns": "шипы",
    "title": "титул",
    "tournament": "турнир",
    "trade": "обмен",
    "transfer": "перевести",
    "turn": "ход",
    "undo": "отмена|отменить|отмени|назад",
    "unit": "боец|существо",
    "verify": "сверить",
    "wait": "ждать",
    "withdraw": "снять",
}

OPTIONS = {
    "abilities": "способности",
    "ability": "способность",
    "about": "про",
    "accident": "случайно",
    "add": "добавить",
    "add-effect": "наложить",
    "add-land": "добавить-землю",
    "ahead": "авансом",
    "alive": "жив",
    "all": "все",
    "also": "ещё",
    "around": "вокруг",
    "at": "где",
    "beer": "пиво",
    "blank": "пустая",
    "blocked": "занято",
    "both": "оба",
    "boxes": "коробков",
    "capital": "столица",
    "captor": "у",
    "captured": "пленён",
    "city": "город",
    "class": "класс",
    "consent": "согласие",
    "count": "число",
    "create": "создать",
    "creatures": "существ",
    "custom": "своя",
    "db": "файл",
    "dead": "мёртв",
    "drop": "убрать",
    "drop-effect": "снять",
    "drop-land": "убрать-землю",
    "duchy": "герцогство",
    "element": "стихия",
    "fallen": "павшие",
    "fell": "пал",
    "finish": "завершить",
    "force": "силой",
    "from": "откуда",
    "give": "отдать",
    "give-land": "отдать-землю",
    "help": "помощь",
    "hero": "герой",
    "hold": "стоять",
    "home": "родина",
    "host": "устроитель",
    "into": "в",
    "json": "данные",
    "keep-going": "продолжать",
    "killed-by": "убийца",
    "kills": "побед",
    "lang": "язык",
    "last": "последние",
    "level": "уровень",
    "lift": "убрать-с-карты",
    "living": "живые",
    "lord": "сюзерен",
    "map": "карта",
    "moves": "ходов",
    "name": "имя",
    "none": "никого",
    "note": "заметка",
    "occasion": "повод",
    "order": "порядок",
    "owner": "хозяин",
    "pairs": "пар",
    "paris": "париж",
    "patents": "патенты",
    "player": "игрок",
    "playoff": "переигровка",
    "present": "на-месте",
    "prize": "приз",
    "radius": "радиус",
    "reims": "реймс",
    "repair": "починить",
    "seed": "зерно",
    "side": "сторона",
    "size": "спичек",
    "stage": "этап",
    "strike": "приём",
    "take": "взять",
    "take-land": "взять-землю",
    "turns": "на-ходов",
    "unnamed": "безымянных",
    "version": "версия",
    "when": "когда",
    "wiped": "уничтожен",
    "with": "с",
    "won": "победил",
}

# These are followed by a second command word, and the others by their arguments.
_GROUPS = {
    *("ask", "box", "cards", "cards define", "cards fix", "cell", "export", "fix", "import", "map"),
    *("match", "patent", "player", "prisoners", "province", "round", "tournament"),
}

HOUSE_WORDS = {
    word: russian.split("|")
    for rule, (spelling, values) in HOUSE_RULES.items()
    for word, russian in {rule: spelling, **values}.items()
}


def russian_words(path: str) -> list[str]:
    """The spellings of a command's last word."""
    return (WORDS.get(path) or WORDS[path.rpartition(" ")[2]]).split("|")


def option(flag: str) -> str:
    return f"--{OPTIONS.get(flag, flag) if spoken() == 'ru' else flag}"


def command(text: str) -> str:
    """Canonical command text, as it is typed in the language being spoken."""
    if spoken() != "ru":
        return text
    words = re.findall(r"(?:'[^']*'|\"[^\"]*\"|\S)+", text)
    shown: list[str] = []
    for index, word in enumerate(words):
        if word in WORDS and (index == 0 or " ".join(words[:index]) in _GROUPS):
            word = russian_words(" ".join(words[: index + 1]))[0]
        elif word.startswith("--") and "--" not in words[:index]:
            word = option(word[2:])
        elif words[index - 1] == "--stage" and "--" not in words[:index]:
            word = STAGE.russian[word][0]
        elif words[0] == "house" and index <= 2 and word in HOUSE_WORDS:
            word = HOUSE_WORDS[word][0]
        elif words[0] == "cards" and index > 1:
            # Loaded here, so that the war's commands do not wait for the card game.
            word = resolve_name("matchwar.views.elements.features:in_russian")(words[:index], word)
        shown.append(word)
    return " ".join(shown)
