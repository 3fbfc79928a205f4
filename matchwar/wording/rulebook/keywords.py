"""The words that players ask with, where a rule's name does not have them."""

import re

TOPICS = {
    "crown": "coronation king коронация короновать король",
    "deploy": "deployment placement расстановка расставить расставлять",
    "retreat": "отступить отступать",
    "revive": "revival оживление оживить оживлять",
    "siege": "осада штурм замок город castle city",
}
"""The words that find every rule whose id begins so."""

KEYWORDS = {
    "skirmish.playoff": "draw tie",
    "convention.fight": "prisoners воевать биться",
    "convention.destroy": "break kill сломать ломать убить",
    "move.cost": "road far cells клеток ходит проходит",
    "stack.limit": "boxes cell коробок поставить помещается",
    "siege.walls": "take storm взять захватить замка",
    "patent.capture": "province take захватить захват провинцию",
    "crown.present": "become стать",
    "cards.deal": "starting creatures начальные существа",
    "cards.field-limit": "deployment placement line-up creatures расстановка расставить выставить",
    "cards.contract": "diplomacy trade treaty дипломатия торговать обмен меняться контракты",
    "cards.end": "wins winner победа побеждает выигрывает",
    "battle.outcome": "flee run бегство убежать сбежать",
    "battle.turn": "first shift первым ходит передвинуть передвигать",
    "battle.disabled": "immobile stunned обездвиженного оглушённого",
    "ability.known": "invented custom придуманная выдуманная",
    "melee.total": "tie equal ничья равные суммы",
    "melee.flying": "warrior attack hit flyer flier летун бить атаковать ударить",
    "magic.roll": "spell works заклинание срабатывает",
    "flying": "wings flyer flier крылья летун летуна летуны",
}
"""The words that find one rule."""

FILLERS = frozenset(
    re.findall(
        r"\w+",
        """
        a an the is are be do does can may must i we you my it to of in on at if with for and or
        how many much what when who where which why happens
        а и или ли же в во на с со к у о по за из от для при не я мы мне его это если как что кто
        где куда когда сколько какой какая какие почему может могут могу можно нужно надо нельзя
        будет быть делает делать такое значит
        """,
    )
)
"""The words of a question that say nothing of its subject."""
