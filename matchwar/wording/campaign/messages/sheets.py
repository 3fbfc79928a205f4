"""The messages of a script, roster or deck that is being read."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Messages
from matchwar.wording.remedies import Hint, Message

MESSAGES = Messages(
    facts={
        "row-skipped": N_(
            'Row {row} is left out as a total or a caption: "{text}". If that is a name, add it '
            "by itself."
        ),
        "columns-ignored": N_("Columns left out: {headers:list}."),
    },
    problems={
        "cannot-read": N_("{file} cannot be read. Check the name and the folder."),
        "lost-letters": Message(
            N_("Letters have turned into ??? on their way here, as they do in a PowerShell pipe."),
            Hint(
                N_("Use a file instead: `matchwar export journal FILE`, then `matchwar run FILE`.")
            ),
        ),
        "scrambled-line": Message(
            N_(
                "The letters of this line have been garbled since it was exported, by "
                "PowerShell's > or by saving it in another encoding."
            ),
            Hint(
                N_(
                    "Export it again with `matchwar export journal FILE`, and keep the file in "
                    "UTF-8."
                )
            ),
        ),
        "row-not-an-element": N_(
            "Row {row}: {word} is no element. Move it to the column of classes or abilities."
        ),
        "file-too-large": N_("{file} is over {megabytes} MB. Split it."),
        "too-many-rows": N_("{file} has over {most} rows. Split it."),
        "not-text": N_("{file} is not readable text. Save it as UTF-8."),
        "bad-file": N_("{file} needs mending:"),
        "damaged-line": N_(
            "Line {line} of {file} is damaged, or in another encoding than the rest. Mend "
            "it, and save as UTF-8."
        ),
        "not-a-sheet": N_(
            "{file} is damaged, has a password, or is in another format, such as .xlsb or "
            ".numbers. Save it as XLSX or CSV."
        ),
        "own-export": Message(
            N_(
                "{file} is an exported table, with numbers in place of names, and cannot be "
                "imported."
            ),
            Hint(N_("To copy a campaign, use `backup` or `export journal`.")),
        ),
        "workbook-too-large": N_("{file} unpacks to too much. Save the one sheet as CSV."),
        "too-many-cells": N_("{file} has over {most} cells. Delete the unused rows and columns."),
        "several-sheets": N_(
            "Several sheets of {file} could be meant: {sheets:list}. Hide all but one, or "
            "join them."
        ),
        "no-header": N_(
            "{file} has no header. Begin with a row that names the columns {english:list} "
            "(or {russian:list}), separated by commas, semicolons or tabs."
        ),
        "no-rows": N_("{file} has nothing under its header in row {row}. Fill it in and save it."),
        "header-missing": N_("Row {row}: the header has no column {column:or}. Add it."),
        "header-twice": N_("Row {row}: two columns mean {column:or}. Remove or rename one."),
        "header-near": N_(
            'Row {row}: "{header}" looks like {column:or}. Spell it so, or give it quite '
            "another name to leave it out."
        ),
        "row-spilled": N_(
            "Row {row} has more cells than the header. Put double quotes round a value with "
            "{separator} in it, or give the column a header."
        ),
        "row-open-quote": N_("Row {row}: a quote is never closed. Close it or remove it."),
        "row-formula": N_(
            "Row {row}: a formula has an error or no value. Put the value in its place."
        ),
        "row-long-list": N_("Row {row}: a cell lists over {most} abilities. Remove some."),
        "row-no-name": N_("Row {row} has no name. Fill it in, or delete the row."),
        "row-bad-name": N_(
            'Row {row}: "{name}" cannot be a name. Use 1 to {longest} characters, without : '
            ", / @ or control characters."
        ),
        "row-bad-text": N_(
            "Row {row}: a text is over {longest} characters, or has control characters. "
            "Shorten or mend it."
        ),
        "row-bad-number": N_(
            'Row {row}: "{value}" is not a whole number from {low} to {high}. Write one '
            "in plain digits."
        ),
        "row-bad-choice": N_('Row {row}: "{value}" is not one of: {choices:keywords}.'),
    },
)
