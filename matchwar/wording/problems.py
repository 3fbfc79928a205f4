"""Unusable input and trouble with the campaign file: the cause, and the fix."""

from collections.abc import Iterator

from matchwar.core.errors import Flawed, Problem
from matchwar.wording import imports
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

MOST_FAULTS = 50
_SUGGESTING_THEMSELVES = ("damaged", "no-campaign", "bare-number", "choose-retreat")

_WORDS = {
    "unknown-name": N_("No {wanted:sought} is called {name}."),
    "ambiguous-name": N_("{name} could mean more than one. Type it in full."),
    "name-taken": N_("The name {name} is taken. Choose another."),
    "named-twice": N_("{name} is named twice. Name it once."),
    "bad-name": N_(
        '"{name}" cannot be a name. Use 1 to {longest} characters, without : , / @ or control '
        "characters."
    ),
    "bad-text": N_("The text must be 1 to {longest} characters, with no control characters."),
    "not-utf-8": N_(
        "What was typed is not UTF-8 text. Type it again, or check the terminal's encoding."
    ),
    "bad-number": N_('"{value}" is not a whole number from {low} to {high}.'),
    "negative-number": N_("{value} is negative, and no number here can be."),
    "bad-score": N_('"{value}" is not a score. Type 3:2, 3-2 or 32, with no number over 5.'),
    "bad-date": N_(
        '"{value}" is not a date. Type 2025-06-09, 09.06.2025, "2025-06-09 21:30" or yesterday.'
    ),
    "bad-choice": N_('"{value}" is not one of: {choices:keywords}.'),
    "bad-form": N_('"{value}" is not in the form {form:term}.'),
    "unknown-cell": N_("The map has no cell {cell}: it runs from A1 to {corner}."),
    "no-citadel": N_("{cell} is not a citadel. Only a city has one: Paris:citadel."),
    "is-sea": N_("{cell} is sea. See `map show`."),
    "no-grid": N_("This map has no grid. See `patent list`."),
    "off-grid": N_("{place} is off the grid. See `patent list`."),
    "is-a-duchy": N_("{name} is a duchy. Add --duchy, or name one of its provinces."),
    "bad-litres": N_('"{value}" is not an amount of beer. Type litres, such as 6 or 4.5.'),
    "choose-retreat": N_("Say where: `retreat {box:typed} CELL`, with {options:or}."),
    "choose-fight": N_("Say which fight: `join {box:typed} CELL`, with {options:or}."),
    "no-fight": N_("No fight is open and no retreat is owed at {place}. See `status`."),
    "no-players": N_("Nobody is at the table yet. Type `player add NAME NAME`."),
    "all-dealt": N_("Every patent has a holder. Move one with `patent give`."),
    "no-tournament": N_("No tournament has been held. Type `tournament open NAME --host PLAYER`."),
    "no-entrants": N_("Nobody has entered. Type `tournament enter HERO`."),
    "already-entered": N_("{hero} is in the tournament already. Leave it out."),
    "already-named": N_("{hero} has a name already. Leave out --name."),
    "count-of-hero": N_("{hero} is one hero. --count goes with a player's name."),
    "champion-unnamed": N_(
        "A champion needs a name: `tournament finish {player:typed} --name NAME`."
    ),
    "draw-outdated": N_(
        "The stored draw no longer fits those who are waiting. Erase or amend the draw too."
    ),
    "not-a-vassal": N_("{player} is nobody's vassal. See `player list`."),
}

_UNKNOWN = {
    "BOX": N_("See `box list`, or make one with `box add`."),
    "FORCE": N_("See `box list`, or seat a player with `player add`."),
    "HERO": N_("See `kills`, or name one with `match name`."),
    "PLAYER": N_("See `player list`, or seat one with `player add`."),
    "WHO": N_("See `kills`, `box list` or `player list`."),
    "UNIT": N_("See `cards show`."),
    **dict.fromkeys(("CELL", "DUCHY", "LAND", "PROVINCE"), N_("See `patent list`.")),
}
"""What to do about an unknown name that is like no known one."""

_COMMANDS = {
    "unknown-command": N_('There is no command "{command}". See `help`.'),
    "unfinished-command": N_("`{command:command}` needs one more word: {choices:keywords}."),
    "unknown-option": N_(
        "`{command:command}` has no option {option}. See `help {command:command}`."
    ),
    "dashed-word": N_(
        "`{command:command}` takes {option} for an option. Put -- before a name that begins "
        "with a dash."
    ),
    "option-value": N_("{option} has a value missing, or takes none. Usage: {usage}"),
    "missing-argument": N_("{wanted} is missing. Usage: {usage}"),
    "extra-argument": N_(
        '"{word}" is one word too many. Quote a name that has spaces. Usage: {usage}'
    ),
    "option-needed": N_("Give at least one of {options:options}."),
    "options-clash": N_("These cannot go together: {options:options}. Choose one."),
    "not-an-entry": N_(
        "`{command:command}` logs nothing. Give a command that does, such as `skirmish`."
    ),
    "not-here": N_("`{command:command}` must be run on its own, from the command line."),
    "open-quote": N_("A quote is never closed. Put a name with an apostrophe in double quotes."),
    "line-too-long": N_("The line is over {longest} characters. Split it into several commands."),
    "bad-trailer": N_(
        "What follows #: is not as `export journal` wrote it. Delete it, or export again."
    ),
    "unknown-rule": N_('No rule mentions "{word}". `rules` alone lists them all.'),
}

_JOURNAL = {
    "nothing-to-undo": N_("Not so much can be undone: {available:entries} at most."),
    "nothing-to-redo": N_(
        "Not so much can be redone: {available:entries} at most. A new entry ends the chance "
        "to redo."
    ),
    "bare-number": N_(
        "To remove entry {number}, type `erase {number}`. For the last {number}, add --last."
    ),
    "not-a-skirmish": N_(
        "Entry {number} is not a skirmish. Type the whole command after `amend {number}`."
    ),
    "not-the-same": N_(
        "{names} have played cards against each other, so they are two people. Use `player "
        "rename` instead."
    ),
    "no-front": N_("Nobody has fought yet. Name both sides first, as in: Ann Bob 32"),
    "nothing-to-flip": N_(
        "The last entry is no skirmish or duel. Type `undo`, or find an older one in `log` and "
        "give its number: flip 57"
    ),
    "stray-word": N_(
        '"{word}" cannot follow a score. A hero goes right after its sign: 32 +Sled -Nail.'
    ),
    "not-on-front": N_("{name} is on neither side of this front. Name both boxes."),
    "no-choice": N_(
        "No choice {number} is on offer. A score has two digits, and `?` says what is owed."
    ),
    "unknown-entry": N_("There is no live entry {number}. See `log --all`."),
    "number-taken": N_("Number {number} is in use. Run an exported journal straight after `init`."),
}

_FILES = {
    "cannot-read": N_("{file} cannot be read. Check the name and the folder."),
    "cannot-write": N_("{file} cannot be written. Check that its folder exists and has room."),
    "file-exists": N_("{file} exists, and is never overwritten. Choose another name."),
    "would-overwrite": N_("{file} is a campaign or another database. Choose another name."),
    "file-too-large": N_("{file} is over {megabytes} MB. Split it."),
    "too-many-rows": N_("{file} has over {most} rows. Split it."),
    "not-text": N_("{file} is not readable text. Save it as UTF-8."),
    "bad-file": N_("{file} needs mending:"),
}

_MAPS = {
    "map-syntax": N_(
        'Line {line} is not TOML. Write key = "value", with straight quotes, and each key or '
        "province once."
    ),
    "map-too-large": N_("A map has at most {largest} by {largest} cells."),
    "map-no-provinces": N_("A map needs 1 to {most} provinces, each headed [provinces.CODE]."),
    "map-value": N_("{key} is missing or mistyped. Its value looks like {example}."),
    "map-name": N_(
        '{key}: "{name}" cannot be a name. Use 1 to {longest} characters, without : , / @.'
    ),
    "map-key": N_("{key} is not a key here. These are: {known:list}."),
    "map-ragged": N_("Row {row} has {found} cells, and most have {usual}. Fill the gaps with ~."),
    "map-code": N_('Row {row}, column {column} ({cell}): no province has the code "{word}".'),
    "map-no-at": N_(
        '{province} is on the grid, so its capital needs a cell, such as at = "{cell}".'
    ),
    "map-at": N_(
        "{province}: the capital's cell {cell} is not one of its own. Mend `at` or the grid."
    ),
    "map-fortress": N_("{key}: no capital is called {name}."),
    "map-twice": N_("{name} is used by two provinces. Rename one."),
    "map-cities": N_("The duchy {duchy} can have only one city. Make the other a castle."),
    "name-like-cell": N_("The capital {name} would be taken for a coordinate. Rename it."),
    "map-in-use": N_(
        "The map cannot change while boxes stand on it: {boxes:list}. Lift each with `fix box "
        "BOX --lift`."
    ),
    "map-mismatch": N_(
        "The new map has no match for {names}. Add these names to it, as other spellings or as "
        "provinces off the grid."
    ),
}

_CAMPAIGN_FILE = {
    "no-campaign": N_(
        "There is no campaign at {file}. Start one with `matchwar init`, or name one with --db."
    ),
    "no-campaign-with-backup": N_(
        "There is no campaign at {file}, but a backup of one is beside it: `matchwar restore "
        "{backup:typed}`. Or start anew with `matchwar init`."
    ),
    "replaced": N_(
        "{file} was moved or replaced while it was open. Nothing was logged: start matchwar again."
    ),
    "not-a-campaign": N_("{file} is not a matchwar campaign, and is left as it was. Check --db."),
    "too-new": N_(
        "{file} is in format {found}, and this matchwar knows only up to {known}. Upgrade matchwar."
    ),
    "locked": N_("Another program is holding {file}. Nothing was logged: close it and try again."),
    "read-only": N_(
        "{file} or its folder is read-only. Nothing was logged: allow writing, or copy it "
        "elsewhere."
    ),
    "cannot-open": N_(
        "{file} cannot be opened. Check that its folder exists and can be written to."
    ),
    "disk-full": N_(
        "The disk with {file} is full or failing. Nothing was logged: free some space and try "
        "again."
    ),
    "damaged": N_(
        "{file} is damaged, and is left as it was. No good backup is beside it: `restore` a "
        "copy of your own."
    ),
    "damaged-with-backup": N_(
        "{file} is damaged, and is left as it was. To go back to the newest good backup: "
        "`matchwar restore {backup:typed}`."
    ),
    "bad-backup": N_(
        "{file} is not a sound campaign, so nothing was restored. Choose another backup."
    ),
    "no-backup": N_(
        "No backup could be made at {file}. Check that the folder can be written to and has room."
    ),
    "state-differs": N_(
        "The state differs from the journal in {rows:rows} ({tables:list}). Run `verify --repair`."
    ),
    "matches-missing": N_(
        "The matches of {names} do not add up. Rebuild the campaign from `export journal`, or "
        "`restore` a backup."
    ),
}

_CARDS = {
    "unknown-card": N_("No card is called {name}. A new one needs its level: {name}:4."),
    "unknown-ability": N_(
        "{name} is not an ability or trait that goes here. See `rules`, or give an "
        "invented one with --custom."
    ),
    "ability-element": N_(
        "{name}: immunity and vulnerability take an element, as in immunity:fire, and nothing "
        "else does."
    ),
    "not-an-element": N_("{word} is no element. Put a comma before it: {level},{word}."),
    "card-differs": N_(
        "{typed} is not how {name} is defined. Type the name alone, or change it with `cards "
        "define`."
    ),
    "is-a-land": N_("{name} is a land, not a creature. Choose another name."),
    "is-a-creature": N_("{name} is a creature, not a land. Choose another name."),
    "land-features": N_(
        "{name} is a land, which has only a level and an element. Leave out the rest."
    ),
    "two-classes": N_("{name} can have only one class: {classes:feature}. Choose one."),
    "two-strikes": N_("An attack has one strike, not {strikes:feature}. Choose one."),
    "not-invented": N_("{name} is one of the game's own. Give it with --ability."),
    "bad-dice": N_(
        "\"{value}\" is not two dice. Type the attacker's and the defender's, each 1 to 6: 4:2."
    ),
    "dice-missing": N_("Each target needs its two dice, as in Wolf 4:2."),
    "no-dice": N_("A crush takes no dice. Name the target alone."),
    "option-unused": N_("{options:options} does not go with {ability:feature}. Leave it out."),
    "revive-what": N_("Name the cards to revive, or give --none, but not both."),
    "no-game": N_("No card game has been played. Type `cards start PLAYER PLAYER`."),
    "not-playing": N_("{player} is not in this game. See `cards show`."),
    "not-on-field": N_("{name} is not in an open battle. See `cards show`."),
}

PROBLEMS = (
    imports.PROBLEMS | _CARDS | _WORDS | _COMMANDS | _JOURNAL | _FILES | _MAPS | _CAMPAIGN_FILE
)


def explain(problem: Problem) -> Iterator[str]:
    code = f"{problem.code}-with-backup" if "backup" in problem.facts else problem.code
    message = fill(PROBLEMS[code], problem.facts)
    if isinstance(problem, Flawed):
        yield message
        for fault in problem.faults[:MOST_FAULTS]:
            yield "  " + " ".join(explain(fault))
        if more := len(problem.faults[MOST_FAULTS:]):
            yield "  " + _("And {more} more.", more=more)
    elif problem.suggestions and problem.code not in _SUGGESTING_THEMSELVES:
        hint = _("Did you mean {names:or}?", names=problem.suggestions)
        # A usage has no full stop, so the hint would read as part of it.
        yield from (message, hint) if "usage" in problem.facts else [f"{message} {hint}"]
    elif problem.code == "unknown-name":
        yield f"{message} {_(_UNKNOWN[problem.facts['wanted']])}"
    else:
        yield message
