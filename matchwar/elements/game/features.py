"""The id and the Russian names of every class, trait, ability, effect and element."""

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
_STRIKES = {
    "double-attack": "2-х атака",
    "triple-attack": "3-х атака",
    "quadruple-attack": "4-х атака",
    "quintuple-attack": "5-х атака",
    "finishing-blow": "Добивание|Вторичная атака",
    "berserk": "Берсерк",
    "thunder-strike": "Громовой удар",
    "devour": "Людоедство",
    "multi-attack": "Мультиатака",
    "stun": "Оглушение",
    "piercing-arrow": "Проникающая стрела",
    "crush": "Сокрушение",
    "knockdown": "Сшибание с ног",
}
_BONUSES = {
    "battle-cry": "Боевой клич",
    "revelry": "Веселье",
    "guard": "Защита юнита",
    "rebirth": "Перерождение",
}
_SPELLS = {
    "raise-dead": "Воскрешение",
    "immobilise": "Обездвиживание",
    "fumble": "Промах",
    "paralysis": "Паралич",
    "psionic-attack": "Псионная атака",
    "poison": "Яд",
    "vortex": "Засасывание",
    "petrify": "Мёртвый взгляд",
    "blessing": "Благословение",
    "lightning": "Молния",
    "cleanse": "Лечение",
    "freeze": "Замораживание",
    "weaken": "Ослабление",
    "ward": "Магическая защита",
    "vampirism": "Вампиризм",
    "bloodlust": "Кровожадность",
    "entangle": "Растения",
    "plague": "Чума",
    "exchange": "Оборотная замена",
    "mass-resurrection": "Массовое воскрешение",
    "order": "Порядок",
    "wave": "Волна",
    "telepathy": "Телепатия",
    "flame": "Пламя",
    "fireballs": "Огненные шары",
    "tame": "Приручение",
    "symbiosis": "Дьявольский симбиоз",
    "possession": "Вхождение",
    "chain-lightning": "Цепная молния",
    "pact": "Контракт",
}
RUSSIAN = CLASSES | TRAITS | ALWAYS_ON | OF_AN_ELEMENT | _STRIKES | _BONUSES | _SPELLS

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
EFFECT_NOUNS = {
    "stunned": "оглушение",
    "immobile": "обездвиживание",
    "petrified": "окаменение",
    "frozen": "заморозка",
    "fumbling": "неуклюжесть",
    "poisoned": "отравление",
    "blessed": "благословение",
    "warded": "магическая защита",
    "bloodlust": "кровожадность",
    "bound": "контракт",
    "rallied": "воодушевление",
    "guarded": "прикрытие",
    "revelry": "веселье",
}
"""What is shown, since a noun suits any gender. Beside abilities, some would be ambiguous."""
ELEMENTS = {"fire": "огонь", "sun": "солнце", "water": "вода", "ice": "лёд|холод"}
