"""Every chapter's messages, gathered into one table of each kind."""

from matchwar.wording.campaign.messages import (
    beginning,
    commands,
    files,
    journal,
    phones,
    photos,
    sheets,
)
from matchwar.wording.elements.abilities import messages as abilities
from matchwar.wording.elements.battle import messages as battle
from matchwar.wording.elements.game import messages as game
from matchwar.wording.messages import Command, Group, Messages
from matchwar.wording.remedies import Message
from matchwar.wording.war.armies import messages as armies
from matchwar.wording.war.combat import messages as combat
from matchwar.wording.war.combat import sieges, storms
from matchwar.wording.war.corrections import messages as corrections
from matchwar.wording.war.crowns import messages as crowns
from matchwar.wording.war.map import messages as the_map
from matchwar.wording.war.prisoners import messages as prisoners
from matchwar.wording.war.rounds import messages as rounds
from matchwar.wording.war.territory import messages as territory
from matchwar.wording.war.tournaments import messages as tournaments

CHAPTERS: list[Messages] = [
    chapter.MESSAGES
    for chapter in (
        *(
            beginning,
            phones,
            combat,
            sieges,
            storms,
            armies,
            prisoners,
            rounds,
            territory,
            the_map,
            crowns,
        ),
        *(tournaments, corrections, game, battle, abilities),
        *(commands, journal, photos, files, sheets),
    )
]
"""In the order of the help."""


def _message(text: str | Message) -> Message:
    return Message(text) if isinstance(text, str) else text


COMMANDS = {command.words: command for chapter in CHAPTERS for command in chapter.commands}
GROUPS = {group.words: group for chapter in CHAPTERS for group in chapter.groups}
PATHS: dict[str, Command | Group] = {**GROUPS, **COMMANDS}
OPTIONS = {key: option for chapter in CHAPTERS for key, option in chapter.options.items()}
_BY_FLAG = {key.rpartition("--")[2]: option for key, option in OPTIONS.items()} | OPTIONS
ENGLISH_FLAGS = {option.russian: key.rpartition("--")[2] for key, option in OPTIONS.items()}
FACTS = {kind: _message(text) for chapter in CHAPTERS for kind, text in chapter.facts.items()}
LISTED = {kind for chapter in CHAPTERS for kind in chapter.listed}
FINDINGS = {key: _message(text) for chapter in CHAPTERS for key, text in chapter.findings.items()}
PROBLEMS = {code: _message(text) for chapter in CHAPTERS for code, text in chapter.problems.items()}

_WAR = (
    armies,
    combat,
    prisoners,
    rounds,
    territory,
    sieges,
    storms,
    crowns,
    tournaments,
    corrections,
)
WAR_RULES = tuple(section for chapter in _WAR for section in chapter.RULEBOOK)
CARD_RULES = (*game.RULEBOOK, *battle.RULEBOOK)
RUSSIAN_RULES = {a.id: a.russian for section in (*WAR_RULES, *CARD_RULES) for a in section.articles}


def russian_words(path: str) -> list[str]:
    """List the spellings of the last word of a command or group."""
    return PATHS[path].russian.split("|")


def russian_flag(flag: str, words: str = "") -> str:
    """Spell a flag as that command does, or else as most do."""
    option = OPTIONS.get(f"{words} --{flag}") or _BY_FLAG.get(flag)
    return option.russian if option else flag


def option_meaning(words: str, flag: str) -> str:
    return (OPTIONS.get(f"{words} --{flag}") or OPTIONS[flag]).meaning
