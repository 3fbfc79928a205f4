"""The war's rules for the map: turns, movement, attacks, retreats and close fights."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Rounds and turns"),
        Article(
            Rule.ROUND_BEER,
            text=N_("No beer, no round."),
        ),
        Article(
            Rule.ROUND_PHASE,
            ruling=N_(
                "One evening's play is a round. It opens with deployment, which lasts "
                "until the first `turn`, and then players take turns until you end it. You "
                "can use `turn` and `round end` only during a round, and `round start` "
                "only between rounds."
            ),
        ),
        Article(
            Rule.ROUND_RESET,
            text=N_("Castles and cities do not change hands when a new round starts."),
            ruling=N_(
                "The rest of a province is left alone if it is all in one side's hands, no "
                "matter who is in the fortress, or if nobody has the patent. In any other "
                "case all of it goes back to whoever has the patent. A box that finds "
                "itself on a cell its side has lost comes off the map, but boxes in a "
                "citadel remain. All boxes start with 4 moves."
            ),
        ),
        Article(
            Rule.DEPLOY_TERRITORY,
            text=N_("During deployment, put your boxes on cells that your side controls."),
            ruling=N_("You may also put one in a citadel if a box of your side is there already."),
        ),
        Article(
            Rule.DEPLOY_PHASE,
            ruling=N_(
                "After the first turn starts, you can no longer place a box: it has to "
                "march. Giving a box's present cell in `--from` or `--at` does not count "
                "as placing it."
            ),
        ),
        Article(
            Rule.TURN_ORDER,
            text=N_(
                "During a round, wait for your own turn to march or attack. Nobody does "
                "either in deployment."
            ),
            ruling=N_(
                "One patent, or one box with matches in it, is enough to give you a turn. "
                "Players listed in `--order` go first, and the others follow in the order "
                "they joined. If you pass the turn to someone further along, each skipped "
                "turn still begins and ends. If you name the player whose turn it is, "
                "nothing happens and no right is lost. Naming someone who gets no turn is "
                "against this rule."
            ),
        ),
        Article(
            Rule.TURN_AHEAD,
            text=N_(
                "Once turns are under way, the players may agree to let someone act early "
                "on a front that has nothing to do with the current one. Record it with "
                "`--ahead`."
            ),
            ruling=N_(
                "You decide together whether the fronts are separate. The moves come out "
                "of that player's next turn, because boxes get their 4 moves back at the "
                "end of their player's turn, not at its start."
            ),
        ),
    ),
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
            text=N_(
                "A box marches only as far as its remaining moves allow. In free play each "
                "march may cost up to 4. Name the cells to pass through, and the referee "
                "finds the cheapest way between them. If you force a march or an attack "
                "that the box cannot afford, it ends with 0 moves and owes nothing."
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
            text=N_("A field cell has room for 2 boxes, and a castle or city for 3."),
            ruling=N_(
                "These limits last all game, not just through deployment. A citadel has "
                "room for 3 of its own. You can march across a full cell of your side as "
                "long as you do not stop there."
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
    ),
    Chapter(
        N_("Attacks"),
        Article(
            Rule.ATTACK_ADJACENT,
            text=N_(
                "You can attack only a position next to your box. A citadel is next to its "
                "own city and nothing else."
            ),
        ),
        Article(
            Rule.ATTACK_MOVES,
            text=N_("Attacking uses up one step, so the box must have a step left."),
            ruling=N_(
                "The step costs what it would cost to walk into the target, or 1 move if "
                "that is a citadel. You pay once for each attempt: any close fight it "
                "leads to and the advance are included."
            ),
        ),
        Article(
            Rule.ATTACK_REPULSED,
            text=N_(
                "If the defender wins in the field or at the walls, by any margin, the "
                "attack is repulsed and both boxes stay put. An attacker with moves to "
                "spare can attack again."
            ),
            ruling=N_("A draw there has the same effect, provided that a defender remains."),
        ),
        Article(
            Rule.ATTACK_COUNTER,
            text=N_(
                "An attacking box that is routed has no moves left. The box that routed it "
                "may strike back at the position it attacked from, provided that an enemy "
                "box still stands there. This counterattack costs nothing and does not "
                "wait for its player's turn."
            ),
            ruling=N_(
                "The chance is gone after any new turn or round entry. It is also gone "
                "once a box arrives in or leaves one of the two positions, or one of them "
                "is involved in another skirmish, as its source or its target. If the "
                "counterattack is itself routed, that box keeps its moves, but its "
                "opponent may now counterattack."
            ),
        ),
        Article(
            Rule.ATTACK_ADVANCE,
            ruling=N_(
                "A position is taken when it has no defenders left and an attacker "
                "survives, at any stage and with any score. The attacking box then moves "
                "in, unless you recorded the attack with `--hold`. After a close fight the "
                "winners move in regardless, led by the box that began the attack. A "
                "citadel is the exception: no matter how it falls, those who attacked it "
                "remain in the city. If all the attackers are gone too, the position keeps "
                "its holder."
            ),
        ),
    ),
    Chapter(
        N_("Retreats"),
        Article(
            Rule.RETREAT_OWED,
            text=N_(
                "Any win by the attacker in the field, narrow or decisive, drives the "
                "defenders back: they have to retreat."
            ),
            ruling=N_(
                "This goes for all the boxes in that position, and each may pick its own "
                "way. They count as driven back even if no way is open. Turn and round "
                "entries have to wait for the retreat. So does anything on the map that "
                "leads from or to that position or one next to it: placing, marching, "
                "joining a fight or fighting a skirmish. Elsewhere play continues."
            ),
        ),
        Article(
            Rule.RETREAT_NONE,
            text=N_(
                "You cannot retreat by choice, only when the box has to. Retreating uses "
                "none of its moves."
            ),
        ),
        Article(
            Rule.RETREAT_ADJACENT,
            text=N_("A box retreats just one step, to a position next to its own."),
        ),
        Article(
            Rule.RETREAT_FREE,
            text=N_("You can retreat only to a free position."),
            ruling=N_(
                "A position is free if it is on land, has no enemy boxes and has room for "
                "one more (`stack.limit`). A castle or city in enemy hands is never free. "
                "Nor is a position being defended in a close fight."
            ),
        ),
        Article(
            Rule.RETREAT_LINE,
            text=N_(
                "A routed box falls back directly away from its attacker. Only when that "
                "cell is not free may it choose another free one next to it."
            ),
            ruling=N_(
                "The same applies after a rout in the streets. Whether the cell is free is "
                "checked separately for each box, at the moment it retreats."
            ),
        ),
        Article(
            Rule.RETREAT_CITADEL,
            text=N_(
                "Defenders who lose the streets of a city have one more way out: its "
                "citadel, when that is free."
            ),
            ruling=N_("Being routed does not close this way."),
        ),
        Article(
            Rule.SIEGE_SURROUNDED,
            text=N_(
                "To surround a position, enemy boxes must stand on all the land cells next to it."
            ),
            ruling=N_(
                "A citadel counts as surrounded if the city around it is in enemy hands or "
                "is itself surrounded."
            ),
        ),
    ),
    Chapter(
        N_("Close fights"),
        Article(
            Rule.FIGHT_INSIDE,
            text=N_(
                "If boxes must retreat in the field and those that remain have no free "
                "position next to them, they stay, and the enemy breaks into their cell. "
                "This is a fight inside. From then on they get no chance to retreat, even "
                "after a decisive win by the attacker."
            ),
        ),
        Article(
            Rule.SIEGE_WALLS,
            text=N_(
                "To attack a castle, city or citadel with boxes in it, you first storm the "
                "walls. Win decisively, and the walls are yours and street fighting "
                "begins. Win narrowly, and the walls hold. Defenders who lose on the walls "
                "stay where they are, and none of them is captured. If the defenders win, "
                "the attack is repulsed: they take prisoners just as in the field, and a "
                "rout lets them counterattack (`attack.counter`)."
            ),
        ),
        Article(
            Rule.SIEGE_STREETS,
            text=N_(
                "When an attacker wins decisively in the streets, the defenders have to "
                "retreat. The fight is not over until they have left, and any box without "
                "a way out keeps fighting. A citadel has no way out, so in its streets the "
                "fight goes on even after such a win."
            ),
        ),
        Article(
            Rule.FIGHT_EXPELLED,
            text=N_(
                "A defender who wins decisively in the streets, in a citadel or in a fight "
                "inside expels every attacker. A rout also allows a counterattack "
                "(`attack.counter`). To come back, the attackers pay for a new attack and "
                "begin from scratch, storming the walls again where there are walls."
            ),
        ),
        Article(
            Rule.FIGHT_CONTINUES,
            text=N_(
                "A draw or a narrow win for either party settles nothing in a close fight. "
                "Nor does a decisive win by the attacker in a fight inside or in a "
                "citadel. Keep fighting skirmishes until one party has no boxes in the "
                "fight."
            ),
        ),
        Article(
            Rule.SIEGE_JOIN,
            text=N_(
                "A second box of the attacking side can follow the first into the streets. "
                "It must stand where the attack came from and still have moves."
            ),
            ruling=N_(
                "This works in every kind of close fight. Use `join`, or just record a "
                "skirmish for that box there. Joining costs one step (`attack.moves`) and "
                "can be done on anyone's turn. There are never more than two attacking "
                "boxes at once."
            ),
        ),
        Article(
            Rule.SIEGE_SORTIE,
            ruling=N_(
                "A box in a citadel can make a sortie against the city. There are no walls "
                "to storm, so street fighting starts with that very skirmish. No line of "
                "attack applies."
            ),
        ),
        Article(
            Rule.FIGHT_ENGAGED,
            ruling=N_(
                "A close fight is a run of skirmishes fought within the defenders' "
                "position. They are free, can happen on anyone's turn and take prisoners "
                "in the normal way. Name the two boxes in either order. On the map the "
                "attackers still occupy the cell they attacked from, so they leave no gap "
                "in a ring. Until the fight is over, its boxes cannot march, be placed, "
                "transfer matches, duel or skirmish with anyone else. The same goes for "
                "boxes on either end of a retreat that is still owed."
            ),
        ),
        Article(
            Rule.FIGHT_BUSY,
            ruling=N_(
                "While a close fight lasts, outsiders can attack neither the defenders' "
                "position nor the attackers'. Play on other fronts does not have to wait."
            ),
        ),
        Article(
            Rule.FIGHT_OPEN,
            ruling=N_(
                "Finish the close fights you started before your turn ends. All close "
                "fights must be over before a round can start or end. If the evening runs "
                "out in the middle of one, just stop, and pick it up when you next meet."
            ),
        ),
    ),
)
