"""Abilities as a sentence words them: «иммунитет к стихии огня», "immune to ice", «крылья»."""

import re

from matchwar.core.spelling.declension import nominative
from matchwar.core.spelling.folding import fold

_SYNONYMS = {
    "flying": r"крылья|крылат\w+|летает|полет|летающ\w+(?: (?:монстр|существо|юнит))?|wings|flier",
    "demon": r"адск\w+(?: или демон)?",
    "titan": r"титан или великан",
    "magic-immunity": r"иммунитет (?:к|от) магии|immun(?:e|ity) to magic",
    "double-attack": r"двойная атака",
    "triple-attack": r"тройная атака",
}
_OF_AN_ELEMENT = {
    "immunity": (
        r"иммунитет(?: (?:к|ко|от))?(?: стихии)? (\w+)"
        r"|immun(?:e|ity) to (\w+)|(\w+) immunity"
    ),
    "vulnerability": (
        r"уязвим\w*(?: (?:к|ко|для|перед))?(?: стихии)? (\w+)"
        r"|vulnerab\w+ to (\w+)|(\w+) vulnerability"
    ),
}


def plain_form(phrase: str) -> str | None:
    """Give the short form that a phrase stands for, such as `immunity:холод`, if there is one."""
    said = re.sub(r"[\s_-]+", " ", fold(phrase)).strip(" .")
    for id, pattern in _SYNONYMS.items():
        if re.fullmatch(pattern, said):
            return id
    for id, pattern in _OF_AN_ELEMENT.items():
        if found := re.fullmatch(pattern, said):
            return f"{id}:{nominative(found[found.lastindex or 0])}"
    return None
