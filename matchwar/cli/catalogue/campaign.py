"""The commands about a campaign as a whole."""

from matchwar.cli.command import Command
from matchwar.wording.language import N_

BEGINNING = {
    N_("Begin"): (
        Command("init", "cli.lifecycle:Init", N_("Start a campaign in this folder."), N_("init")),
        Command("demo", "cli.demo:Demo", N_("Build an example campaign, and show it."), N_("demo")),
        Command(
            "status",
            "reports.status:Status",
            N_("Where play stopped, and what is owed."),
            N_("status"),
            "campaign.status:status",
        ),
        Command(
            "table",
            "cli.table.command:Table",
            N_("The prompt for an evening's play, with short forms."),
            N_("table"),
        ),
        Command(
            "completion",
            "cli.shell:Completion",
            N_("Print the script that gives a shell Tab completion."),
            N_("completion bash"),
        ),
        Command(
            "help", "cli.help:Help", N_("List the commands, or explain one."), N_("help skirmish")
        ),
    ),
}

SECTIONS = {
    N_("Ask the referee"): (
        Command(
            "check",
            "cli.history:Check",
            N_("Judge a command, and log nothing."),
            N_("check skirmish Ann-1 Bob-1 3:2"),
        ),
        Command(
            "rules",
            "cli.help:Rules",
            N_("Explain a rule, by its id or any word."),
            N_("rules retreat.line"),
        ),
        Command(
            "house",
            "core.house:House",
            N_("Show the house rules, or change one."),
            N_("house diagonals on"),
            "rulebook.house:house",
            "reports.status:HouseShow",
        ),
        Command(
            "ask score",
            "reports.referee:AskScore",
            N_("What a score means."),
            N_("ask score 4:1 --stage walls"),
            "war.combat.referee:score",
        ),
        Command(
            "ask retreat",
            "reports.referee:AskRetreat",
            N_("Where a defender in the field may retreat, by the compass."),
            N_("ask retreat 5:0 --from west --blocked east"),
            "war.combat.referee:retreat",
        ),
        Command(
            "ask crown",
            "reports.referee:AskCrown",
            N_("Whether a coronation is legal. The options say what is so."),
            N_("ask crown --paris --reims --present"),
            "war.combat.referee:crown",
        ),
    ),
    N_("The journal"): (
        Command("log", "cli.history:Log", N_("Read the journal."), N_("log --about Bread")),
        Command(
            "note",
            "core.entry:Note",
            N_("Add a line to the chronicle."),
            N_('note "The beer ran out"'),
        ),
        Command("undo", "cli.history:Undo", N_("Take back the last entry."), N_("undo --last 2")),
        Command("redo", "cli.history:Redo", N_("Restore what was undone."), N_("redo")),
        Command(
            "erase",
            "cli.history:Erase",
            N_("Remove an old entry, and judge the later ones again."),
            N_("erase 57"),
        ),
        Command(
            "amend",
            "cli.history:Amend",
            N_("Replace an old entry, or give it a new score or more options."),
            N_("amend 57 --won Bread"),
        ),
        Command(
            "insert",
            "cli.history:Insert",
            N_("Add a forgotten entry before an old one."),
            N_("insert 57 duel Bread Crumb"),
        ),
    ),
    N_("Look back"): (
        Command(
            "stats",
            "cli.pages:Stats",
            N_("Head to head, the bloodiest siege, the deadliest heroes."),
            N_("stats"),
        ),
        Command(
            "export html",
            "cli.pages:ExportHtml",
            N_("The chronicle: one page to send to the group."),
            N_("export html chronicle.html"),
        ),
        Command(
            "export svg",
            "cli.pages:ExportSvg",
            N_("The map, to print and play on."),
            N_("export svg map.svg --blank"),
        ),
    ),
    N_("Files"): (
        Command(
            "import roster",
            "war.armies.roster_import:ImportRoster",
            N_("Add heroes from a CSV, TSV or XLSX file."),
            N_("import roster heroes.xlsx --create"),
            reader_name="imports:read_roster",
        ),
        Command(
            "import cards",
            "elements.game.deck_import:ImportCards",
            N_("Define cards from a CSV, TSV or XLSX file."),
            N_("import cards deck.csv"),
            reader_name="imports:read_deck",
        ),
        Command(
            "run",
            "cli.scripts:Run",
            N_("Run a script of commands. - is standard input."),
            N_("run evening.txt"),
        ),
        Command(
            "export journal",
            "cli.exports:ExportJournal",
            N_("A script that rebuilds the campaign."),
            N_("export journal journal.txt"),
        ),
        Command(
            "export json",
            "cli.exports:ExportJson",
            N_("Every table, as one JSON file."),
            N_("export json campaign.json"),
        ),
        Command(
            "export csv",
            "cli.exports:ExportCsv",
            N_("Every table, as a folder of CSV files."),
            N_("export csv tables"),
        ),
        Command(
            "backup",
            "cli.lifecycle:Backup",
            N_("Make an exact copy of the campaign."),
            N_("backup spare.db"),
        ),
        Command(
            "restore",
            "cli.lifecycle:Restore",
            N_("Go back to a copy, keeping what it replaces."),
            N_("restore spare.db"),
        ),
        Command(
            "verify",
            "cli.lifecycle:Verify",
            N_("Check the file, the journal and the count of matches."),
            N_("verify"),
        ),
    ),
}
