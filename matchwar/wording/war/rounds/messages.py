"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy

MESSAGES = Messages(
    title=N_("Rounds and turns"),
    groups=(Group("round", "раунд", N_("Begin and end an evening's round.")),),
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
            "turn",
            "ход",
            N_("Pass the turn to the next player, or on to a named one."),
            N_("turn"),
            is_everyday=True,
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
        "deploy": Message(
            N_("Put your boxes on the map, and then begin the first turn."),
            Hint(N_("Type `deploy PLAYER CELL...`, then `turn`.")),
        ),
        "round-ended": N_("Round {round} is over. Play is free until the next."),
        "turn": N_("It is the turn of {player}."),
    },
    findings={
        (Rule.ROUND_BEER, ""): Message(
            N_("No beer, no round."), Hint(N_("Say how much there is: --beer LITRES."))
        ),
        (Rule.ROUND_PHASE, "none"): Message(
            N_("No round is running."), Remedy(N_("Begin one"), "round start", beer=...)
        ),
        (Rule.ROUND_PHASE, "running"): Message(
            N_("Round {round} is still running."), Remedy(N_("End it"), "round end")
        ),
        (Rule.TURN_ORDER, "no-turn"): Message(
            N_("{player} has no patent and no matches in a box, and so no turn."),
            Remedy(N_("Add a box"), "box add", player="{player}"),
        ),
        (Rule.FIGHT_OPEN, ""): Message(
            N_("The fight at {place} is still open. Finish it first."),
            Remedy(N_("Call the fight off"), "fix fight", cell="{place}"),
        ),
    },
    problems={
        "bad-litres": Message(
            N_('"{value}" is not an amount of beer.'), Hint(N_("Type litres, such as 6 or 4.5."))
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Rounds and turns"),
        Article(
            Rule.ROUND_BEER,
            "пиво",
            text=N_("No beer, no round."),
        ),
        Article(
            Rule.ROUND_PHASE,
            "порядок раунда",
            ruling=N_(
                "One evening's play is a round. It opens with deployment, which lasts until "
                "the first turn, and then players take turns until you end it. A turn passes "
                "only during a round, and a round starts only when the last has ended."
            ),
        ),
        Article(
            Rule.ROUND_RESET,
            "земли в начале раунда",
            text=N_(
                "A new round can find a province in one player's hands and its castle or city "
                "in another's. Each then deploys in their own part."
            ),
            ruling=N_(
                "Castles and cities do not change hands when a new round starts. The rest of a "
                "province is left alone if it is all in one side's hands, no matter who is in "
                "the fortress, or if nobody has the patent. In any other case all of it goes "
                "back to whoever has the patent. A box that finds itself on a cell its side has "
                "lost comes off the map, but boxes in a citadel remain. All boxes start with 4 "
                "moves."
            ),
        ),
        Article(
            Rule.DEPLOY_TERRITORY,
            "место расстановки",
            text=N_(
                "As a round opens, put your boxes anywhere in the provinces that you control. A "
                "fortress in other hands is for its holder's boxes."
            ),
            ruling=N_(
                "We go cell by cell: any that your side holds will do. You may also put one in "
                "a citadel if a box of your side is there already."
            ),
        ),
        Article(
            Rule.DEPLOY_PHASE,
            "время расстановки",
            ruling=N_(
                "After the first turn starts, you can no longer place a box: it has to march. "
                "Naming a box's present cell in a skirmish does not count as placing it."
            ),
        ),
        Article(
            Rule.TURN_ORDER,
            "очерёдность ходов",
            text=N_(
                "After deployment the turn goes round the table, and you move all your boxes in "
                "yours."
            ),
            ruling=N_(
                "One patent, or one box with matches in it, is enough to give you a turn. "
                "Players who are listed as the round starts go first, and the others follow "
                "in the order they joined. If you pass the turn to someone further along, "
                "each skipped turn still begins and ends. If you name the player whose turn "
                "it is, nothing happens and no right is lost. Naming someone who gets no turn "
                "is against this rule."
            ),
        ),
        Article(
            Rule.TURN_AHEAD,
            "ход авансом",
            text=N_(
                "When long fights drag a turn out, the others may agree to take theirs early, "
                "on a front that has nothing to do with those fights."
            ),
            ruling=N_(
                "It is recorded as made by agreement. You decide together whether the fronts "
                "are separate. The moves come out of that player's next turn, because boxes "
                "get their 4 moves back at the end of their player's turn, not at its start."
            ),
        ),
    ),
)
