"""The messages of beginning a campaign."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Messages, Option

MESSAGES = Messages(
    title=N_("Begin"),
    commands=(
        Command("init", "начать", N_("Start a campaign in this folder."), N_("init")),
        Command("demo", "демо|пример", N_("Build an example campaign, and show it."), N_("demo")),
        Command(
            "status",
            "статус",
            N_("Where play stopped, and what is owed."),
            N_("status"),
            view="campaign.status:status",
            is_everyday=True,
        ),
        Command(
            "table",
            "стол",
            N_("The prompt for an evening's play, with short forms."),
            N_("table"),
            is_everyday=True,
        ),
        Command(
            "completion",
            "дополнение",
            N_("Print the script that gives a shell Tab completion."),
            N_("completion bash"),
        ),
        Command(
            "help", "помощь|справка", N_("List the commands, or explain one."), N_("help skirmish")
        ),
    ),
    options={
        "map": Option("карта", N_("A map file of your own, instead of France.")),
    },
)
