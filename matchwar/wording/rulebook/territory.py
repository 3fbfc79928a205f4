"""The articles on movement and provinces."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Movement"),
        Article(
            Rule.MOVE_COST,
            text=N_(
                "In one turn a box can go four cells along a road, or two across country. "
                "A castle or city is as good as a road."
            ),
            ruling=N_(
                "We count this as 4 moves a turn. A step onto a road or into a fortress "
                "takes 1, and a step anywhere else takes 2. Cells are neighbours when they "
                "touch along a side, not at a corner."
            ),
        ),
        Article(
            Rule.MOVE_RANGE,
            text=N_("A box marches only as far as its remaining moves allow."),
            ruling=N_(
                "In free play each march may cost up to 4. Name the cells to pass through, and "
                "the referee finds the cheapest way between them. If you force a march or an "
                "attack that the box cannot afford, it ends with 0 moves and owes nothing."
            ),
        ),
        Article(
            Rule.MOVE_BLOCKED,
            ruling=N_(
                "Only a box that is on the map can march. The sea, positions with enemy "
                "boxes and positions being defended in a close fight are closed to it. It "
                "can neither stop there nor pass through, so there has to be a way round."
            ),
        ),
        Article(
            Rule.STACK_LIMIT,
            text=N_("In deployment a field cell has room for 2 boxes, and a castle or city for 3."),
            ruling=N_(
                "These limits last all game, not just through deployment. A citadel has room "
                "for 3 of its own. You can march across a full cell of your side as long as you "
                "do not stop there."
            ),
        ),
        Article(
            Rule.CITADEL_ENTRY,
            ruling=N_(
                "You cannot march into a citadel. A box gets there by a retreat, or when "
                "you place it there. The way out leads to the city and takes 1 move."
            ),
        ),
        Article(
            Rule.SIDE_MIXED,
            ruling=N_(
                "Finish every fight and retreat before anyone changes allegiance. The "
                "change is refused if enemies would end up sharing a position, or if a "
                "vassal would have a vassal. Afterwards every occupied cell is held by the "
                "box on it, and patents stay where they were. Prisoners who are now in "
                "the hands of their own side are freed."
            ),
        ),
        Article(
            Rule.PLAYER_RETIRED,
            ruling=N_(
                "When you retire, you are out of the war until you return, though your heroes"
                " and your past are kept. First your side must settle its fights and retreats"
                " (`side.mixed`). Your boxes come off the map and your entrants leave the "
                "tournament. The prisoners and volunteers that you hold go home, your vassals"
                " are free, and so are you of your lord. The heir that you name, or else your"
                " lord, gets your patents and cells. With neither, they are nobody's."
            ),
        ),
    ),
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
            text=N_("When your troops control every cell of a province, you get its patent."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. The patent goes to the "
                "player whose box steps onto a cell and finds the province complete. A patent "
                "that your side has already stays where it is."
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
                "The capital is also enough if you have a charter for the province from the "
                "legitimate king, and its count or duke is in the attacking box."
            ),
            ruling=N_(
                "A charter for a duchy covers each of its provinces. That hero may be a "
                "volunteer. The province goes to the box's player. When two boxes win a close "
                "fight together, the province goes by the first of them that has a right to it, "
                "through a home duchy or a charter."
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
                "A charter for land bears the legitimate king's signature. The land's master is "
                "a match with the title of count or duke."
            ),
            ruling=N_(
                "A grant gives a living hero the title and the charter together. A king in "
                "captivity grants nothing. A new grant cancels the previous title and charter "
                "for that land. Where the king's owner has the patent, the province is handed "
                "to the hero's owner at once. Elsewhere the hero has only a claim. The title is "
                "for life: the hero keeps it when captured, when the land is lost and when the "
                "king falls."
            ),
        ),
    ),
)
