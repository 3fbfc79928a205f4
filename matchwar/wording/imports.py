"""What an import has done, and what is wrong with a sheet."""

from matchwar.wording.language import N_

FACTS = {
    "roster-imported": N_("Heroes imported: {count}."),
    "players-created": N_("New players: {players:list}."),
    "boxes-created": N_("New boxes, uncounted: {boxes:list}."),
    "deck-imported": N_("Cards imported: {count}."),
    "cards-replaced": N_("Earlier definitions replaced: {count}."),
    "columns-ignored": N_("Columns left out: {headers:list}."),
}

_SHEETS = {
    "damaged-line": N_(
        "Line {line} of {file} is damaged, or in another encoding than the rest. Retype it, "
        "and save as UTF-8."
    ),
    "not-a-sheet": N_(
        "{file} is damaged, has a password, or is in another format, such as .xls or .ods. "
        "Save it as XLSX or CSV."
    ),
    "workbook-too-large": N_("{file} unpacks to too much. Save the one sheet as CSV."),
    "several-sheets": N_(
        "Several sheets of {file} could be meant: {sheets:list}. Hide all but one, or join them."
    ),
    "no-header": N_(
        "{file} has no header. Begin with a row that names the columns {english:list} (or "
        "{russian:list}), separated by commas, semicolons or tabs."
    ),
    "no-rows": N_("{file} has nothing under its header in row {row}. Fill it in and save it."),
    "header-missing": N_("Row {row}: the header has no column {column:or}. Add it."),
    "header-twice": N_("Row {row}: two columns mean {column:or}. Remove or rename one."),
    "header-near": N_(
        'Row {row}: "{header}" looks like {column:or}. Spell it so, or give it quite another '
        "name to leave it out."
    ),
}

_ROWS = {
    "row-spilled": N_(
        "Row {row} has more cells than the header. Put double quotes round a value with "
        "{separator} in it, or give the column a header."
    ),
    "row-open-quote": N_("Row {row}: a quote is never closed. Close it or remove it."),
    "row-formula": N_(
        "Row {row}: a formula has an error or no value. Type the value in its place."
    ),
    "row-no-name": N_("Row {row} has no name. Fill it in, or delete the row."),
    "row-bad-name": N_(
        'Row {row}: "{name}" cannot be a name. Use 1 to {longest} characters, without : , / @ '
        "or control characters."
    ),
    "row-bad-text": N_(
        "Row {row}: a text is over {longest} characters, or has control characters. Shorten or "
        "retype it."
    ),
    "row-bad-number": N_(
        'Row {row}: "{value}" is not a whole number from {low} to {high}. Type one in plain digits.'
    ),
    "row-bad-choice": N_('Row {row}: "{value}" is not one of: {choices:keywords}.'),
}

_ROSTERS = {
    "row-no-owner": N_("Row {row} has no owner. Fill it in, or delete the row."),
    "row-unknown-player": N_(
        "Row {row}: no player is called {name}. Mend the name in every row, or add --create."
    ),
    "row-unknown-box": N_(
        "Row {row}: no box is called {name}. Mend the name in every row, or add --create."
    ),
    "row-owner-is-box": N_("Row {row}: {name} is a box. Name its player as the owner."),
    "row-foreign-box": N_(
        "Row {row}: {box} is {player}'s. Name one of the owner's own boxes, or none."
    ),
    "row-name-taken": N_(
        "Row {row}: this owner already has a hero called {name}, in the campaign or in a row "
        "above. Rename one, or delete the row."
    ),
}

_DECKS = {
    "row-no-level": N_(
        "Row {row}: a card needs both a type and a level. Fill them in, or delete the row."
    ),
    "row-card-twice": N_(
        "Row {row}: {name} is in row {first} too. Keep one: a card is defined once for all its "
        "copies."
    ),
    "row-unknown-ability": N_(
        "Row {row}: {name} is no class, trait or ability. See `rules`, or put an invented one "
        "in a column headed custom."
    ),
    "row-ability-element": N_(
        "Row {row}, {name}: immunity and vulnerability take an element, as in immunity:fire, "
        "and nothing else does."
    ),
    "row-not-invented": N_(
        "Row {row}: {name} is one of the game's own. Move it to the abilities column."
    ),
    "row-two-classes": N_(
        "Row {row}: {name} can have only one class: {classes:feature}. Choose one."
    ),
    "row-land-features": N_(
        "Row {row}: {name} is a land, which has only a level and an element. Clear the other cells."
    ),
    "row-is-a-land": N_("Row {row}: {name} is in play as a land. Choose another name."),
    "row-is-a-creature": N_("Row {row}: {name} is in play as a creature. Choose another name."),
}

PROBLEMS = _SHEETS | _ROWS | _ROSTERS | _DECKS
