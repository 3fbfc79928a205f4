"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option

MESSAGES = Messages(
    title=N_("Rounds and turns"),
    groups=(Group("round", "раунд"),),
    commands=(
        Command(
            "round start",
            "начать",
            N_("Begin an evening's round, with deployment."),
            N_("round start --beer 6"),
        ),
        Command(
            "round end",
            "закончить",
            N_("End the round, and go back to free play."),
            N_("round end"),
        ),
        Command(
            "turn", "ход", N_("Pass the turn to the next player, or on to a named one."), N_("turn")
        ),
        Command("fix turn", "ход", N_("Set whose turn it is."), N_("fix turn Bob")),
    ),
    options={
        "beer": Option("пиво", N_("How much beer there is.")),
        "order": Option("порядок", N_("The players who go first, in order.")),
    },
    facts={
        "round-started": N_("Round {round} begins."),
        "lands-returned": N_("Back to their patent holders: {provinces:list}."),
        "deploy": N_("Place your boxes with `deploy PLAYER CELL...`, then type `turn`."),
        "round-ended": N_("Round {round} is over. Play is free until the next."),
        "turn": N_("It is the turn of {player}."),
    },
    findings={
        (Rule.ROUND_BEER, ""): N_("No beer, no round. Say how much there is: --beer LITRES."),
        (Rule.ROUND_PHASE, "none"): N_("No round is running. Type `round start --beer 6`."),
        (Rule.ROUND_PHASE, "running"): N_(
            "Round {round} is still running. Type `round end` first."
        ),
        (Rule.TURN_ORDER, "no-turn"): N_(
            "{player} has no patent and no matches in a box, and so no turn. Type `box add "
            "{player:typed}`."
        ),
        (Rule.FIGHT_OPEN, ""): N_(
            "The fight at {place} is still open. Finish it, or call it off: `fix fight "
            "{place:typed}`."
        ),
    },
    problems={
        "bad-litres": N_('"{value}" is not an amount of beer. Type litres, such as 6 or 4.5.'),
    },
)
