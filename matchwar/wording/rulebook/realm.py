"""The war's rules for provinces, the crown, tournaments and funerals."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Provinces"),
        Article(
            Rule.CELL_HOLDER,
            ruling=N_(
                "However your box gets onto a cell, the cell becomes yours, unless it was "
                "your side's already. A march takes the cells you name, and also any cell "
                "that lies on all of the cheapest routes. You can walk straight into a "
                "fortress with no garrison. A citadel is held by whoever has boxes in it. "
                "An empty one is held by the holder of the city."
            ),
        ),
        Article(
            Rule.CELL_TAKEN,
            ruling=N_(
                "Use `take` when a cell was captured but you did not record the skirmishes "
                "on the map. First the cell and its citadel are cleared: fights and "
                "retreats there are cancelled, enemy boxes come off the map and pinned "
                "prisoners are freed. The cell then goes to the player as if their box had "
                "entered it. Use `--with` to say which hero was in that box: either one "
                "of the player's own that is not a captive, or their volunteer "
                "(`skirmish.lineup`). You can do this on anyone's turn."
            ),
        ),
        Article(
            Rule.PATENT_CAPTURE,
            text=N_(
                "If your box steps onto a cell and the whole province is now in your "
                "side's hands, you get its patent. A patent that your side has already "
                "stays where it is."
            ),
        ),
        Article(
            Rule.PATENT_HOME,
            text=N_(
                "In your home duchy a capital is enough: when your box takes it, its whole "
                "province is handed to you."
            ),
        ),
        Article(
            Rule.PATENT_CHARTER,
            text=N_(
                "The capital is also enough if the box that takes it has a hero with a "
                "charter for the province, or for the duchy it is part of. That hero may "
                "be a volunteer. The province goes to the box's player."
            ),
            ruling=N_(
                "When two boxes win a close fight together, the province goes by the first "
                "of them that has a right to it, through a home duchy or a charter."
            ),
        ),
        Article(
            Rule.PATENT_HANDOVER,
            ruling=N_(
                "When a province is handed to you, you receive the patent and all its "
                "cells except those where enemy boxes stand. The same happens when you are "
                "dealt or given a patent."
            ),
        ),
        Article(
            Rule.GRANT_KING,
            text=N_(
                "Only a legitimate king can grant land. The hero who receives it must be "
                "alive, becomes its count or duke, and gets a charter for it."
            ),
            ruling=N_(
                "A king in captivity grants nothing. A new grant cancels the previous "
                "title and charter for that land. Where the king's owner has the patent, "
                "the province is handed to the hero's owner at once. Elsewhere the hero "
                "has only a claim. The title is for life: the hero keeps it when captured, "
                "when the land is lost and when the king falls."
            ),
        ),
    ),
    Chapter(
        N_("The crown"),
        Article(
            Rule.CROWN_PARIS,
            text=N_("To crown a match, its side must control Paris."),
            ruling=N_(
                "Only the fortress cell of Paris counts. You may be crowned with an enemy "
                "still in the citadel."
            ),
        ),
        Article(
            Rule.CROWN_REIMS,
            text=N_("To crown a match, its side must control Reims as well."),
            ruling=N_("Here too only the fortress cell counts, no matter who is in the citadel."),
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
            text=N_(
                "When more than one king is alive, Paris decides: the side that controls "
                "it has the legitimate king."
            ),
            ruling=N_(
                "If that side has two kings, it is the one crowned more recently. If it "
                "has none, no king is legitimate. When only one king is alive, he is "
                "legitimate no matter where he is. Crowning a king does not end the game."
            ),
        ),
    ),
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
                "makes new pairs from the matches that have not fought yet."
            ),
        ),
        Article(
            Rule.TOURNAMENT_CHAMPION,
            text=N_("When a single match remains, it has won the tournament."),
            ruling=N_(
                "If that is a hero, and pairs have been drawn or a duel fought, it is "
                "declared champion automatically. With nobody remaining, nobody wins. The "
                "champion is made count of the prize province, and the province is handed "
                "to the champion's owner. A charter is added only when the legitimate king "
                "is the host's match. If the host has lost that patent since the "
                "tournament opened, the champion wins the title alone, without the land."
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
