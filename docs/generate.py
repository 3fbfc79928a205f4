"""Writes the reference pages from the help and the rulebook: `python docs/generate.py`."""

from collections.abc import Iterator
from pathlib import Path

from matchwar import index
from matchwar.core.house import house_rules
from matchwar.core.phrases.kinds import Keyword
from matchwar.core.phrases.phrase import Phrase, slots
from matchwar.core.state.store import MemoryStore
from matchwar.core.world import World
from matchwar.wording.chapters import CHAPTERS, option_meaning, russian_flag
from matchwar.wording.language import speaking
from matchwar.wording.messages import Section
from matchwar.wording.retyping import retyped
from matchwar.wording.rulebook import house, lookup
from matchwar.wording.sentences import _
from matchwar.wording.usage import slot_usage, usage

GENERATED = "<!-- Written by docs/generate.py. Change the program's text, and run that. -->"
EVERY_ENTRY = ("note", "when", "force", "by")
MARKS = (
    "**Text** is what the players' own rules say. **Ruling** is our decision where they are silent"
    " or unclear. The table may overrule a rule marked * with `--force`. `matchwar rules WORD`"
    " finds any of this, in Russian too."
)


def commands() -> Iterator[str]:
    yield "# Commands\n"
    yield (
        "Every command that logs an entry also takes `--note TEXT`, `--when DATE`, `--force` and"
        " `--by PLAYER`. [Typing](typing.md) explains names, cells and scores, and"
        " [Scripting](scripting.md) the JSON. The Russian spellings are in brackets."
    )
    for chapter in filter(lambda chapter: chapter.commands, CHAPTERS):
        yield f"\n## {chapter.title}"
        for command in chapter.commands:
            model = index.model_of(command.words)
            with speaking("ru"):
                russian = retyped(command.words)
            yield f"\n**`{usage(model)}`** ({russian}). {command.summary}\n"
            yield from keywords(model)
            options = [s for s in slots(model) if s.flag and s.flag not in EVERY_ENTRY]
            for slot in options:
                russian = russian_flag(str(slot.flag), command.words)
                spelling = f"`{slot_usage(slot, command.words)}` (--{russian})"
                yield f"- {spelling}: {option_meaning(command.words, str(slot.flag))}"
            yield "\n" * bool(options) + f"Example: `matchwar {command.example}`"


def keywords(model: type[Phrase]) -> Iterator[str]:
    for kind in dict.fromkeys(slot.kind for slot in slots(model)):
        if isinstance(kind, Keyword):
            words = ", ".join(f"`{word}` ({ru[0].lower()})" for word, ru in kind.russian.items())
            yield f"{kind.label} is one of {words}.\n"


def rules(title: str, preface: str, sections: tuple[Section, ...]) -> Iterator[str]:
    yield f"# {title}\n\n{preface}"
    for section in sections:
        yield f"\n## {_(section.title)}\n"
        for rule, article in ((lookup.describe(a), a) for a in section.articles):
            parts = [f"**{p.title()}:** {rule[p]}" for p in ("text", "ruling") if rule[p]]
            names = f" ({', '.join(article.names[1:])})"
            yield f"- `{rule['id']}`{'*' * rule['overridable']}{names} {' '.join(parts)}"


def pages() -> dict[str, str]:
    agreed = (
        "`matchwar house` shows what is in force, and `matchwar house beer off` changes one. A"
        " change applies from that entry on, and never to earlier fights. The defaults are "
        + ", ".join(
            f"`{rule} {value}`" for rule, value in house_rules(World(MemoryStore())).items()
        )
        + "."
    )
    made = {
        "commands.md": commands(),
        "rules-war.md": rules("The match war", MARKS, lookup.WAR),
        "rules-cards.md": rules("War of the Elements", MARKS, lookup.CARDS),
        "house-rules.md": rules("Playing it your way", agreed, house.RULEBOOK),
    }
    return {name: "\n".join([GENERATED, *lines, ""]) for name, lines in made.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        (Path(__file__).parent / name).write_text(text, encoding="utf-8")
