"""The articles on the crown."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("The crown"),
        Article(
            Rule.CROWN_PARIS,
            text=N_("To crown a match, you must control Paris."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. Only the fortress cell of "
                "Paris counts. You may be crowned with an enemy still in the citadel."
            ),
        ),
        Article(
            Rule.CROWN_REIMS,
            text=N_("To crown a match, you must control Reims as well."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. Here too only the fortress "
                "cell counts, no matter who is in the citadel."
            ),
        ),
        Article(
            Rule.CROWN_PRESENT,
            text=N_("Bring the candidate to Reims: its box has to be standing there."),
        ),
        Article(
            Rule.CROWN_FREE,
            ruling=N_("Prisoners and volunteers cannot be crowned."),
        ),
        Article(
            Rule.CROWN_ALREADY,
            ruling=N_(
                "You cannot start a coronation for a king, or for a match whose coronation "
                "has begun."
            ),
        ),
        Article(
            Rule.CROWN_WAIT,
            text=N_("Crowning a king takes a full turn."),
            ruling=N_(
                "Announce it on your own turn (`turn.order`), and the candidate is king "
                "when your next turn starts. The ceremony is off if any entry in between "
                "kills the candidate, or spoils one of the conditions for the crown that "
                "you had not overruled. In free play, complete it with `--finish`. During "
                "a round that option is against this rule."
            ),
        ),
        Article(
            Rule.CROWN_NONE,
            ruling=N_("You can use `--finish` only after a coronation has been started."),
        ),
        Article(
            Rule.CROWN_LEGITIMATE,
            text=N_("When there are several kings, the one who controls Paris is legitimate."),
            ruling=N_(
                "Only living kings count, and it is enough that a king's side holds Paris. If "
                "that side has two kings, it is the one crowned more recently. If it has none, "
                "no king is legitimate. When only one king is alive, he is legitimate no matter "
                "where he is. Crowning a king does not end the game."
            ),
        ),
    ),
)
