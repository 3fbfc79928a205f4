"""Every class, trait and ability. A new one is a row here, and an article in the rulebook."""

from collections.abc import Callable
from typing import NamedTuple

from matchwar.core.world import World
from matchwar.elements import aims
from matchwar.elements import effects as do
from matchwar.elements.aims import ALLY, ANY_NUMBER, ENEMY, Aim, anyone, enemies, nobody
from matchwar.elements.effects import Effect, each, lay
from matchwar.elements.fighters import Fighter
from matchwar.elements.melee import Blow


class Ability(NamedTuple):
    russian: str
    aim: Aim = nobody
    effect: Effect = do.nothing
    once: bool = False
    modifier: int = -2
    pierces: bool = False
    kills: bool = True
    """For a strike: whether its hit is a kill."""
    is_sure: bool = False
    """For a strike: it needs no dice, and its side acts again."""
    is_posthumous: bool = False
    """It is used just after the creature's death, and takes no turn."""
    on_failure: Effect = do.nothing
    area: Callable[[World], list[Fighter]] | None = None
    """Finds the targets, for a spell that is not aimed."""
    options: tuple[str, ...] = ()


CLASSES = {
    "warrior": "Воин",
    "archer": "Стрелок",
    "mage": "Маг",
    "dragon": "Дракон",
    "demon": "Демон|Адский",
    "titan": "Титан|Великан",
}
TRAITS = {"flying": "Летающий", "block": "Блок", "thorns": "Шипы"}
ALWAYS_ON = {"leadership": "Лидерство", "magic-immunity": "Магический иммунитет"}
OF_AN_ELEMENT = {"immunity": "Иммунитет", "vulnerability": "Уязвимость"}

_KILL = each(do.strike_down)
_SMITE = each(do.smite)

PLAIN = Ability("", ENEMY, _KILL, modifier=0)
THORNS = Ability(TRAITS["thorns"], aims.enemy_and_allies, _KILL, once=True, modifier=0)

STRIKES = {
    "double-attack": Ability("2-х атака", enemies(2), _KILL),
    "triple-attack": Ability("3-х атака", enemies(3), _KILL),
    "quadruple-attack": Ability("4-х атака", enemies(4), _KILL),
    "quintuple-attack": Ability("5-х атака", enemies(5), _KILL),
    "finishing-blow": Ability("Добивание|Вторичная атака", ENEMY, _KILL, modifier=3),
    "berserk": Ability("Берсерк", anyone(ANY_NUMBER, or_self=False), _KILL),
    "thunder-strike": Ability("Громовой удар", ENEMY, each(do.thunder), options=("also",)),
    "devour": Ability("Людоедство", ENEMY, each(do.win_over), once=True, kills=False),
    "multi-attack": Ability("Мультиатака", aims.enemies_and_an_ally, _KILL),
    "stun": Ability("Оглушение", ENEMY, each(do.stun), kills=False),
    "piercing-arrow": Ability("Проникающая стрела", ENEMY, _KILL, pierces=True),
    "crush": Ability("Сокрушение", enemies(1, level=5), _KILL, once=True, is_sure=True),
    "knockdown": Ability("Сшибание с ног", ENEMY, lay("stunned", 2), kills=False),
}

BONUSES = {
    "battle-cry": Ability("Боевой клич", aims.other_allies(2), lay("rallied")),
    "revelry": Ability("Веселье", nobody, do.revel),
    "guard": Ability("Защита юнита", aims.other_allies(1), lay("guarded")),
    "rebirth": Ability("Перерождение", nobody, do.be_reborn, once=True, is_posthumous=True),
}

SPELLS = {
    "raise-dead": Ability("Воскрешение", aims.a_grave, do.raise_dead),
    "immobilise": Ability("Обездвиживание", ENEMY, each(do.immobilise), options=("turns",)),
    "fumble": Ability("Промах", ENEMY, lay("fumbling")),
    "paralysis": Ability("Паралич", ENEMY, lay("immobile"), once=True),
    "psionic-attack": Ability("Псионная атака", anyone(1), _SMITE, once=True),
    "poison": Ability("Яд", enemies(3), do.poison),
    "vortex": Ability("Засасывание", ENEMY, each(do.carry_off)),
    "petrify": Ability("Мёртвый взгляд", ENEMY, lay("petrified")),
    "blessing": Ability("Благословение", ALLY, lay("blessed"), once=True),
    "lightning": Ability("Молния", enemies(ANY_NUMBER), _SMITE, on_failure=do.strike_first),
    "cleanse": Ability("Лечение", ALLY, each(do.cleanse)),
    "freeze": Ability("Замораживание", anyone(1), lay("frozen")),
    "weaken": Ability("Ослабление", aims.enemy_with_ability, each(do.weaken), options=("ability",)),
    "ward": Ability("Магическая защита", ALLY, lay("warded", 1)),
    "vampirism": Ability("Вампиризм", aims.enemy_to_drain, do.drain, options=("ability",)),
    "bloodlust": Ability("Кровожадность", ALLY, lay("bloodlust")),
    "entangle": Ability("Растения", aims.two_weak_or_one_strong, lay("immobile")),
    "plague": Ability("Чума", ENEMY, each(do.plague)),
    "exchange": Ability(
        "Оборотная замена", aims.ally_then_enemy, do.exchange, options=("abilities",)
    ),
    "mass-resurrection": Ability("Массовое воскрешение", nobody, do.resurrect(), once=True),
    "order": Ability("Порядок", nobody, do.impose_order, once=True),
    "wave": Ability("Волна", enemies(2), each(do.wave)),
    "telepathy": Ability("Телепатия", enemies(ANY_NUMBER)),
    "flame": Ability("Пламя", nobody, each(do.burn), area=do.flammable),
    "fireballs": Ability("Огненные шары", anyone(2, level=7), each(do.burn)),
    "tame": Ability("Приручение", ENEMY, each(do.tame)),
    "symbiosis": Ability("Дьявольский симбиоз", nobody, do.resurrect("fire")),
    "possession": Ability("Вхождение", ENEMY, each(do.possess)),
    "chain-lightning": Ability("Цепная молния", enemies(5), _SMITE),
    "pact": Ability("Контракт", aims.other_allies(1), each(do.bind)),
}

USABLE = STRIKES | BONUSES | SPELLS
RUSSIAN = CLASSES | TRAITS | ALWAYS_ON | OF_AN_ELEMENT | {id: a.russian for id, a in USABLE.items()}

EFFECTS = {
    "stunned": "оглушён",
    "immobile": "обездвижен",
    "petrified": "окаменел",
    "frozen": "заморожен",
    "fumbling": "промахивается",
    "poisoned": "отравлен",
    "blessed": "благословлён",
    "warded": "защищён",
    "bloodlust": "кровожадность",
    "bound": "связан",
    "rallied": "воодушевлён",
    "guarded": "прикрыт",
    "revelry": "веселье",
}
ELEMENTS = {"fire": "огонь", "sun": "солнце", "water": "вода", "ice": "лёд|холод"}


def blow(name: str, ability: Ability) -> Blow:
    return Blow(name, ability.modifier, ability.pierces, is_action=ability is not THORNS)
