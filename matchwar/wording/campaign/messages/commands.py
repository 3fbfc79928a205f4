"""The messages of every command: its common options, its words, and questions to the referee."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option
from matchwar.wording.remedies import Hint, Message, See

MESSAGES = Messages(
    title=N_("Ask the referee"),
    groups=(Group("ask", "спросить", N_("Questions to the referee, which need no campaign.")),),
    commands=(
        Command(
            "check",
            "проверить",
            N_("Judge a command, and log nothing."),
            N_("check skirmish Ann-1 Bob-1 3:2"),
        ),
        Command(
            "rules",
            "правила",
            N_("Explain a rule, by its id or any word."),
            N_("rules retreat.line"),
        ),
        Command(
            "house",
            "уговор",
            N_("Show the house rules, or change one."),
            N_("house diagonals on"),
            view="rulebook.house:house",
        ),
    ),
    options={
        "note": Option("заметка", N_("A remark to keep with the entry.")),
        "when": Option("когда", N_("When it happened, if not just now.")),
        "by": Option("кто", N_("The player who is logging it.")),
        "force": Option("силой", N_("Overrule the rules that the table may overrule.")),
        "db": Option(
            "файл", N_("The campaign. Otherwise MATCHWAR_DB, or the nearest matchwar.db.")
        ),
        "lang": Option(
            "язык", N_("The language. Otherwise MATCHWAR_LANG, the campaign's or the system's.")
        ),
        "json": Option("данные", N_("Answer with one JSON object.")),
        "help": Option("помощь", N_("Explain the command.")),
        "version": Option("версия", N_("Show the version.")),
    },
    facts={
        "house-rule": N_("From now on, {rule:house} is {value:house}."),
    },
    problems={
        "unknown-name": N_("No {wanted:sought} is called {name}."),
        "ambiguous-name": Message(
            N_("{name} could mean more than one."), Hint(N_("Type it in full."))
        ),
        "name-taken": N_("The name {name} is taken. Choose another."),
        "named-twice": N_("{name} is named twice. Name it once."),
        "bad-name": N_(
            '"{name}" cannot be a name. Use 1 to {longest} characters, without : , / @ or '
            "control characters."
        ),
        "bad-text": N_("The text must be 1 to {longest} characters, with no control characters."),
        "not-utf-8": Message(
            N_("What was typed is not UTF-8 text."),
            Hint(N_("Type it again, or check the terminal's encoding.")),
        ),
        "bad-number": N_('"{value}" is not a whole number from {low} to {high}.'),
        "negative-number": N_("{value} is negative, and no number here can be."),
        "bad-date": Message(
            N_('"{value}" is not a date.'),
            Hint(
                N_(
                    'Type 2025-06-09, 9.6.25, "9 June 2025 21:30" or yesterday. A month, a year '
                    "or long-ago will do too."
                )
            ),
        ),
        "ambiguous-date": N_('In "{value}" either number may be the month.'),
        "bad-choice": N_('"{value}" is not one of: {choices:keywords}.'),
        "bad-form": N_('"{value}" is not in the form {form:term}.'),
        "unknown-command": Message(N_('There is no command "{command}".'), See("help")),
        "unfinished-command": N_("`{command:command}` needs one more word: {choices:keywords}."),
        "unknown-option": Message(
            N_("`{command:command}` has no option {option}."),
            Hint(N_("See `help {command:command}`.")),
        ),
        "dashed-word": Message(
            N_("`{command:command}` takes {option} for an option."),
            Hint(N_("Put -- before a name that begins with a dash.")),
        ),
        "option-value": N_("{option:command} has a value missing, or takes none. Usage: {usage}"),
        "missing-argument": N_("{wanted} is missing. Usage: {usage}"),
        "extra-argument": N_(
            '"{word}" is one word too many. Quote a name that has spaces. Usage: {usage}'
        ),
        "option-needed": N_("Give at least one of {options:options}."),
        "options-clash": N_("These cannot go together: {options:options}. Choose one."),
        "not-an-entry": Message(
            N_("`{command:command}` logs nothing."),
            Hint(N_("Give a command that does, such as `skirmish`.")),
        ),
        "not-here": N_("`{command:command}` must be run on its own, from the command line."),
        "watching": N_("You are only watching, and this would change the campaign."),
        "open-quote": N_(
            "A quote is never closed. Put a name with an apostrophe in double quotes."
        ),
        "line-too-long": N_(
            "The line is over {longest} characters. Split it into several commands."
        ),
        "bad-trailer": N_("What follows #: is not as it was exported. Delete it, or export again."),
        "unknown-rule": Message(
            N_('No rule mentions "{word}".'), Hint(N_("`rules` alone lists them all."))
        ),
    },
)
