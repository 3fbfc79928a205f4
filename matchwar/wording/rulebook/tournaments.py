"""The articles on tournaments and funerals."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Tournaments and funerals"),
        Article(
            Rule.TOURNAMENT_OPEN,
            ruling=N_(
                "You cannot open a tournament while another is going on. Nothing can be "
                "recorded for a tournament until one is open."
            ),
        ),
        Article(
            Rule.TOURNAMENT_PRIZE,
            ruling=N_("To put up a province as the prize, the host must own its patent."),
        ),
        Article(
            Rule.TOURNAMENT_CLOSED,
            text=N_("You may send as many matches to a tournament as you like."),
            ruling=N_(
                "Entry closes when pairs are first drawn or the first duel is fought. A hero "
                "must be alive and not a prisoner (`match.dead`, `convention.fight`). For "
                "unnamed matches just give a number. They are taken from your reserve, and go "
                "back if you withdraw them or the tournament is cancelled."
            ),
        ),
        Article(
            Rule.TOURNAMENT_ENTRANT,
            text=N_(
                "A match that is not in the tournament, or is already out, cannot fight in "
                "it or be withdrawn. You may pull your own match out whenever you wish."
            ),
            ruling=N_("A hero that is killed or captured somewhere else is out of the tournament."),
        ),
        Article(
            Rule.TOURNAMENT_CIRCLE,
            text=N_(
                "Pair the matches any way you like. Every entrant has one duel in a "
                "circle, and those who win move up to the next."
            ),
            ruling=N_(
                "The circle is over once no pair can be made from those still waiting, and "
                "a match left without an opponent goes through. Broken matches really die "
                "and winners earn real marks, but there are no prisoners. If unnamed "
                "matches take part, the referee does not check circles or pairs, and you "
                "can leave duels between two unnamed matches unrecorded."
            ),
        ),
        Article(
            Rule.TOURNAMENT_PAIR,
            ruling=N_(
                "If you draw lots for a circle, fight in the pairs you drew. When one of a "
                "pair withdraws, the other goes through without a duel. Drawing again "
                "makes new pairs from the matches that have not fought yet. "
                "The bye is drawn among those who have had the fewest byes so far."
            ),
        ),
        Article(
            Rule.TOURNAMENT_CHAMPION,
            text=N_(
                "When a single match remains, it has won the tournament. The prize may be a "
                "count's title with its castle and lands."
            ),
            ruling=N_(
                "If the last one is a hero, and pairs have been drawn or a duel fought, it is "
                "declared champion automatically. With nobody remaining, nobody wins. The "
                "champion is made count of the prize province, and the province is handed to "
                "the champion's owner. A charter is added only when the legitimate king is the "
                "host's match. If the host has lost that patent since the tournament opened, "
                "the champion wins the title alone, without the land."
            ),
        ),
        Article(
            Rule.TOURNAMENT_UNFINISHED,
            ruling=N_(
                "If the deciding duels went unrecorded, say who won with `tournament "
                "finish`. An unnamed champion has to get a name at that point. All other "
                "unnamed entrants are counted as dead. No other hero should still be in "
                "the tournament. If one is and you force the entry, it counts as "
                "withdrawn."
            ),
        ),
        Article(
            Rule.FUNERAL_RITE,
            ruling=N_(
                "At a funeral, all the matches that have died since the previous funeral "
                "are laid to rest, and the heroes' names are read aloud. It has no other "
                "effect on the game."
            ),
        ),
    ),
)
