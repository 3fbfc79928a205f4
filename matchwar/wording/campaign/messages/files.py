"""The messages of the campaign's file, its backups and its exports."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option
from matchwar.wording.remedies import Hint, Message, Remedy

MESSAGES = Messages(
    title=N_("Files"),
    groups=(
        Group("export", "экспорт", N_("The chronicle, the map, the deck and the data, as files.")),
        Group("import", "импорт", N_("Heroes or cards from a spreadsheet.")),
    ),
    commands=(
        Command(
            "export html",
            "летопись",
            N_("The chronicle: one page to send to the group."),
            N_("export html chronicle.html"),
        ),
        Command(
            "export svg",
            "карта",
            N_("The map, to print and play on."),
            N_("export svg map.svg --blank"),
        ),
        Command(
            "export png",
            "картинка",
            N_("The map as a picture, for a chat."),
            N_("export png map.png"),
        ),
        Command(
            "export cards",
            "колода",
            N_("The deck, to print on A4 and cut."),
            N_("export cards deck.html"),
        ),
        Command(
            "run",
            "выполнить",
            N_("Run a script of commands. - is standard input."),
            N_("run evening.txt"),
        ),
        Command(
            "export journal",
            "журнал",
            N_("A script that rebuilds the campaign."),
            N_("export journal journal.txt"),
        ),
        Command(
            "export json",
            "данные",
            N_("Every table, as one JSON file."),
            N_("export json campaign.json"),
        ),
        Command(
            "export csv",
            "таблицы",
            N_("Every table, as a folder of CSV files."),
            N_("export csv tables"),
        ),
        Command(
            "backup", "копия", N_("Make an exact copy of the campaign."), N_("backup spare.db")
        ),
        Command(
            "restore",
            "восстановить",
            N_("Go back to a copy, keeping what it replaces."),
            N_("restore spare.db"),
        ),
        Command(
            "verify",
            "сверить",
            N_("Check the file, the journal and the count of matches."),
            N_("verify"),
        ),
    ),
    options={
        "keep-going": Option(
            "продолжать", N_("Save each line by itself, and go on after a failure.")
        ),
        "separator": Option(
            "разделитель", N_("Between columns. Russian Excel wants a semicolon, not a comma.")
        ),
        "patents": Option(
            "патенты", N_("The province cards and royal charters instead, to print and cut.")
        ),
        "replace": Option("заменить", N_("Write over a file that matchwar did not write.")),
        "blank": Option("пустая", N_("Leave the game out.")),
        "export svg --at": Option("где", N_("As it stood after this entry.")),
        "export png --at": Option("где", N_("As it stood after this entry.")),
        "repair": Option("починить", N_("Rebuild the state tables from the journal.")),
    },
    problems={
        "cannot-write": N_("{file} cannot be written. Check that its folder exists and has room."),
        "file-in-use": N_(
            "{file} is open in another program, or read-only. Close it and try again."
        ),
        "misleading-ending": Message(
            N_("{file} is named like another kind of export."),
            Hint(N_("Use `matchwar {command:command} {path:typed}`, or end the name in {ending}.")),
        ),
        "misleading-folder": Message(
            N_("{file} is named like another kind of export."),
            Hint(N_("Use `matchwar {command:command} {path:typed}`, or name a folder.")),
        ),
        "picture-as-text": Message(
            N_("A picture cannot be shown as text."),
            Hint(N_("Name a file: `matchwar export png map.png`.")),
        ),
        "no-cards-to-print": Message(
            N_("No card is defined yet."),
            Hint(N_("Add some with `cards define` or `import cards`.")),
        ),
        "file-exists": N_("{file} exists, and is never overwritten. Choose another name."),
        "not-ours": Message(
            N_("{file} exists, and is not as matchwar wrote it."),
            Hint(
                N_("Nothing was written: choose another name, or add --replace to write over it.")
            ),
        ),
        "would-overwrite": N_("{file} is a campaign or another database. Choose another name."),
        "no-campaign": Message(
            N_("There is no campaign at {file}."),
            Hint(N_("Start one with `matchwar init`, or name one with --db.")),
        ),
        "no-campaign-with-backup": Message(
            N_("There is no campaign at {file}, but a backup of one is beside it."),
            Hint(
                N_(
                    "Type `matchwar restore {backup:typed} --db {file:typed}`, or start anew with "
                    "`matchwar init`."
                )
            ),
        ),
        "replaced": N_(
            "{file} was moved or replaced while it was open. Nothing was logged: start "
            "matchwar again."
        ),
        "not-a-campaign": Message(
            N_("{file} is not a matchwar campaign, and is left as it was."), Hint(N_("Check --db."))
        ),
        "too-new": N_(
            "{file} is in format {found}, and this matchwar knows only up to {known}. "
            "Upgrade matchwar."
        ),
        "locked": N_(
            "Another program is holding {file}. Nothing was logged: close it and try again."
        ),
        "read-only": N_(
            "{file} or its folder is read-only. Nothing was logged: allow writing, or copy "
            "it elsewhere."
        ),
        "cannot-open": N_(
            "{file} cannot be opened. Check that its folder exists and can be written to."
        ),
        "disk-full": N_(
            "The disk with {file} is full or failing. Nothing was logged: free some space "
            "and try again."
        ),
        "damaged": Message(
            N_("{file} is damaged, and is left as it was."),
            Hint(N_("No good backup is beside it: `restore` a copy of your own.")),
        ),
        "damaged-with-backup": Message(
            N_("{file} is damaged, and is left as it was."),
            Hint(
                N_(
                    "To go back to the good backup with the latest play: `matchwar restore "
                    "{backup:typed} --db {file:typed}`."
                )
            ),
        ),
        "bad-backup": N_(
            "{file} is not a sound campaign, so nothing was restored. Choose another backup."
        ),
        "missing-backup": N_(
            "There is no file {file}, so nothing was restored. Check the name and the folder."
        ),
        "old-backup-stays": N_(
            "The new backup is made, but the old {file} could not be removed. Close any "
            "program that has it open."
        ),
        "too-damaged-to-back-up": Message(
            N_("No backup was made, because {file} is damaged."), Remedy(N_("Check it"), "verify")
        ),
        "no-backup": N_(
            "No backup could be made at {file}. Check that the folder can be written to and "
            "has room."
        ),
        "state-differs": Message(
            N_("The state differs from the journal in {rows:rows}."),
            Remedy(N_("Repair it"), "verify", repair=True),
        ),
        "matches-missing": Message(
            N_("The matches of {names} do not add up."),
            Hint(N_("Rebuild the campaign from `export journal`, or `restore` a backup.")),
        ),
    },
)
