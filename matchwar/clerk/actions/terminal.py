"""The commands that belong to a terminal."""

from typing import Annotated

from typer import completion

from matchwar.clerk.context import Action, AtTerminal, CommandContext
from matchwar.clerk.parsing import COMPLETING
from matchwar.clerk.reply import Reply
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName, Keyword, Kind, Whole
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PlayerName
from matchwar.wording.blocks import Verbatim

SHELL = Keyword("SHELL", {"bash": "баш", "zsh": "зш", "fish": "фиш", "powershell": "пауэршелл"})
# PowerShell would read Russian names in the console's own code page.
_READ_AS_UTF8 = """\
    $usual = [Console]::OutputEncoding
    [Console]::OutputEncoding = [Text.Encoding]::UTF8
    try { $offers = @(matchwar) } finally { [Console]::OutputEncoding = $usual }
    $offers | ForEach-Object"""


class Run(AtTerminal):
    words = "run"
    runner = "matchwar.cli.scripts:run_script"
    file: Arg[FileName]
    keep_going: bool = False


class Table(AtTerminal):
    words = "table"
    runner = "matchwar.cli.table:open_table"
    by: PlayerName | None = None


class Serve(AtTerminal):
    words = "serve"
    runner = "matchwar.hosting.serve:open_server"
    host: Annotated[str, Kind("HOST")] | None = None
    port: Annotated[int, Whole(0, 65535)] | None = None
    new_key: bool = False


class Play(AtTerminal):
    words = "play"
    runner = "matchwar.hosting.play:open_host"
    file: Arg[FileName | None] = None
    no_browser: bool = False
    host: Annotated[str, Kind("HOST")] | None = None
    port: Annotated[int, Whole(0, 65535)] | None = None


class Completion(Action):
    words = "completion"
    access = Access.READ
    shell: Arg[Annotated[str, SHELL]]

    def perform(self, context: CommandContext) -> Reply:
        script = completion.get_completion_script(  # type: ignore[attr-defined]
            prog_name="matchwar", complete_var=COMPLETING, shell=self.shell
        )
        script = script.replace("    matchwar | ForEach-Object", _READ_AS_UTF8)
        return Reply.of({"text": script}, [Verbatim(f"{script}\n")])
