"""Every message exists, in both languages. The rule cases give them their values."""

import re
import shlex
from string import Formatter

import pytest
from babel.messages import pofile
from babel.messages.extract import extract_from_dir

from matchwar.clerk.catalogue import follow
from matchwar.elements.game.features import RUSSIAN
from matchwar.index import ENTRIES, Rule, Source, model_of
from matchwar.wording.chapters import COMMANDS, ENGLISH_FLAGS, FACTS, FINDINGS, PROBLEMS
from matchwar.wording.language import catalogue, speaking
from matchwar.wording.remedies import Hint, Remedy, Retry
from matchwar.wording.rulebook.lookup import ARTICLES
from tests.driver import ROOT, matchwar

NO_SUCH_FILE = ("no-campaign", "cannot-read", "missing-backup")
PACKAGE = ROOT / "matchwar"
SOURCES = [("**.py", "python"), ("**.jinja", "jinja2.ext:babel_extract")]


def placeholders(message):
    return {field for _text, field, _style, _ in Formatter().parse(message) if field}


def messages(folder=PACKAGE):
    """Every English message, as Babel finds them. Of a counted noun, the singular."""
    options, marks = {"**.jinja": {"silent": "false"}}, dict.fromkeys(("_", "N_", "plural"))
    return {text for _file, _line, text, *_ in extract_from_dir(folder, SOURCES, options, marks)}


def translations():
    for path in (PACKAGE / "locale" / "ru").rglob("*.po"):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                if message.pluralizable:
                    yield message.id[0], message.string
                elif message.id:
                    yield message.id, (message.string,)


def test_every_message_has_one_translation_and_no_translation_is_unused():
    assert sorted(message for message, _forms in translations()) == sorted(messages())


def test_the_installed_russian_is_complete_and_fits_its_values():
    with speaking("ru"):
        for message, forms in translations():
            one = (
                catalogue().ngettext(message, "", 1) if forms[1:] else catalogue().gettext(message)
            )
            assert one == forms[0], "reinstall to compile the catalogues"
            assert all(form and placeholders(form) == placeholders(message) for form in forms), (
                message
            )


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_that_a_phone_can_show_tells_the_player_to_type(language):
    """Only a hint may, and a phone shows those to nobody but one who has typed a command."""
    shown = {
        *(one.sentence for one in (*FACTS.values(), *FINDINGS.values(), *PROBLEMS.values())),
        *(remedy.label for remedy in every_remedy(Remedy | Retry)),
        *(part for article in ARTICLES for part in (article.text, article.ruling)),
        *messages(PACKAGE / "web"),
        *(COMMANDS[words].summary for words in ENTRIES),
    }
    # Another rule may be named, and so may the command that was given.
    allowed = "|".join([r"\{\w+:command}", *(re.escape(article.id) for article in ARTICLES)])
    typing = r"(?i)--|(?<!a )\b(re)?type\b|введите|наберите|\bпишите|`(?P<quoted>[^`]+)`"
    with speaking(language):
        assert [
            text
            for text in map(catalogue().gettext, shown - {""})
            for found in re.finditer(typing, re.sub(f"`({allowed})`", "", text))
            if not found["quoted"] or follow(found["quoted"].split())[0]
        ] == []


def every_remedy(kind):
    messages = (*FACTS.values(), *FINDINGS.values(), *PROBLEMS.values())
    return [one for message in messages for one in message.remedies if isinstance(one, kind)]


def test_a_remedy_is_a_phrase_of_a_real_command():
    for remedy in every_remedy(Remedy):
        assert remedy.fields.keys() <= model_of(remedy.words).model_fields.keys(), remedy.words
    for retry in every_remedy(Retry):
        assert (retry.add or retry.drop) in ENGLISH_FLAGS.values(), retry


def test_a_command_that_a_hint_suggests_exists():
    for language in ("en", "ru"):
        with speaking(language):
            hints = " ".join(catalogue().gettext(hint.text) for hint in every_remedy(Hint))
        # The others are the prompt's short forms, which the test of advice types at a desk.
        for hint in re.findall(r"`(?:matchwar )?+(?!front|фронт)(\w[^`]*)`", hints):
            path, rest = follow(hint.split())
            assert path, hint
            options = matchwar("help", *path.split(), "--json", "--lang", language).answers[0]
            used = {word for word in rest if word.startswith("--")} - {"--db", "--файл"}
            assert used <= set(options["commands"][0]["options"]), hint


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_command_has_help_and_an_example_that_parses(language):
    for words in COMMANDS:
        shown = matchwar(*words.split(), "--help", "--lang", language)
        example = shlex.split(shown.out.splitlines()[-1].partition("matchwar ")[2])
        assert follow(example)[0] == words
        if words not in ("init", "demo"):
            (answer,) = matchwar("--db", "none.db", "--json", *example).answers
            assert answer["ok"] or answer["error"]["code"] in NO_SUCH_FILE, answer


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_rule_is_explained_with_its_true_source(language):
    for rule in Rule:
        (found,) = matchwar("rules", rule.value, "--json", "--lang", language).answers[0]["rules"]
        assert bool(found["text"]) == (Source.TEXT in rule.source), rule
        assert bool(found["ruling"]) == (Source.RULING in rule.source), rule
        is_russian = bool(re.search("[а-я]", found["text"] or found["ruling"]))
        assert is_russian == (language == "ru")


def test_every_ability_is_explained_under_both_of_its_names():
    for ability, russian in RUSSIAN.items():
        for word in (ability, *russian.lower().split("|")):
            assert matchwar("rules", word, "--json").answers[0]["rules"][0]["id"] == ability


@pytest.mark.parametrize(
    ("words", "among"),
    [
        ("отступление", {"retreat.owed", "retreat.free", "retreat.line"}),
        ("осада", {"siege.walls", "siege.streets"}),
        ("окружение", {"siege.surrounded", "fight.inside", "prisoners.pinned"}),
        ("коронация", {"crown.paris", "crown.reims", "crown.wait"}),
        ("coronation", {"crown.paris", "crown.reims", "crown.wait"}),
        ("пленные", {"convention.destroy", "prisoners.release", "skirmish.prisoners"}),
        ("пиво", {"round.beer", "house.beer"}),
        ("уличных боях", {"siege.streets"}),
        ("sieges", {"siege.walls"}),
        ("sea", {"move.blocked"}),
    ],
)
def test_a_rule_is_found_by_the_players_own_words(words, among):
    (answer,) = matchwar("rules", *words.split(), "--json").answers
    assert among <= {rule["id"] for rule in answer["rules"]}
