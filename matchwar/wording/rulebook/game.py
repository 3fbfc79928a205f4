"""The articles on a game of cards."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("The card game"),
        Article(
            Rule.CARDS_GAME,
            text=N_("A game is between two players, and nobody plays against themselves."),
            ruling=N_(
                "You cannot run two games at once. To log anything in a game, it must have "
                "started and not yet ended."
            ),
        ),
        Article(
            Rule.CARDS_DEAL,
            text=N_(
                "Lands have levels from 1 to 5, and both players get equally many before any "
                "fighting. Add up the levels of your lands: that is how many creatures you "
                "begin with."
            ),
            ruling=N_(
                "You may log your lands in several deals. It is against this rule to make the "
                "first attack while one player has been dealt more lands, or to deal once it "
                "has been made."
            ),
        ),
        Article(
            Rule.CARDS_TURN,
            text=N_(
                "The players decide who attacks first. When a battle is over, the other player "
                "is next."
            ),
            ruling=N_(
                "Name that player first in `cards start`. We also let you pass instead of "
                "attacking."
            ),
        ),
        Article(
            Rule.CARDS_LAND,
            text=N_(
                "You can attack a land only if your opponent has it, and trade one away only "
                "if you have it."
            ),
        ),
        Article(
            Rule.CARDS_HAND,
            text=N_(
                "You must have the creatures that you field, lose, swap or trade. With none at "
                "all, you cannot attack."
            ),
        ),
        Article(
            Rule.CARDS_PHASE,
            ruling=N_(
                "What happens on the field can be logged only during a battle. Attacks, "
                "passes, deals, trades, draws, swaps and revivals can be logged only between "
                "battles."
            ),
        ),
        Article(
            Rule.CARDS_FIELD_LIMIT,
            text=N_(
                "The level of the land is the most creatures that either side may bring. Each "
                "plans a line-up beforehand, and both put their cards down together."
            ),
            ruling=N_(
                "All your line-ups for the battle count towards the limit, as does a creature "
                "that is first logged when it dies. We do not count creatures raised from the "
                "graveyard or won from the enemy."
            ),
        ),
        Article(
            Rule.CARDS_COPIES,
            ruling=N_(
                "If you define a card with `--copies`, no more than that many can be on the "
                "field and in the graveyard together, whoever's they are. Without that number a "
                "second copy is accepted, and the answer draws your attention to it."
            ),
        ),
        Article(
            Rule.CARDS_CONTRACT,
            text=N_(
                "If you both agree, you may trade lands and creatures on whatever terms you "
                "like, each draw an equal number of creatures, or swap cards for others from "
                "the deck. Trade and diplomacy are optional."
            ),
            ruling=N_("The entry itself stands for your agreement."),
        ),
        Article(
            Rule.CARDS_END,
            text=N_("The game ends when a player runs out of lands or of creatures."),
            ruling=N_(
                "That player loses, but never before both have had their deal. Lands are "
                "checked before creatures. Running out of creatures loses only when the battle "
                "is over and you have no way left to revive one. When both players run out, the "
                "game goes on while either can still revive, and after that it is drawn."
            ),
        ),
    ),
)
