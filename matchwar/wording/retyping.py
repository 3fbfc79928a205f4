"""A stored command, as it is typed in the language being spoken."""

import re
from pkgutil import resolve_name

from matchwar.war.combat.score_words import STAGE
from matchwar.wording.language import spoken
from matchwar.wording.phrasebook import HOUSE_WORDS, WORDS, option, russian_words

# These are followed by a second command word, and the others by their arguments.
_GROUPS = {
    *("ask", "box", "cards", "cards define", "cards fix", "cell", "export", "fix", "import", "map"),
    *("match", "patent", "player", "prisoners", "province", "round", "tournament"),
}


def retyped(text: str) -> str:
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
            word = resolve_name("matchwar.wording.elements.game.features:in_russian")(
                words[:index], word
            )
        shown.append(word)
    return " ".join(shown)
