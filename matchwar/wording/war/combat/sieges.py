"""All that is said of attacks, retreats and sieges: commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy

MESSAGES = Messages(
    title=N_("Attacks, retreats and sieges"),
    groups=(
        Group(
            "cell", "клетка", N_("Look at one cell of the map."), alone="show", before_a_name="show"
        ),
    ),
    commands=(
        Command(
            "retreat",
            "отступить|отступление",
            N_("Make a retreat that is owed."),
            N_("retreat Bob-1 D4"),
            is_everyday=True,
        ),
        Command("join", "ворваться", N_("Send a second box into an open fight."), N_("join Ann-2")),
        Command(
            "take",
            "взять",
            N_("Record the capture of cells, where no march or skirmish was logged."),
            N_("take Ann Reims"),
        ),
        Command(
            "cell show",
            "показать",
            N_("Who holds a cell, and what goes on there."),
            N_("cell show Nevers"),
            view="war.combat.fronts:cell",
        ),
        Command(
            "sieges",
            "осады|осада",
            N_("The fortresses under siege or storm."),
            N_("sieges"),
            view="war.combat.fronts:sieges",
        ),
        Command(
            "ask retreat",
            "отступление|отступить",
            N_("Where a defender in the field may retreat, by the compass."),
            N_("ask retreat 5:0 --from west --blocked east"),
            view="war.combat.referee:retreat",
        ),
    ),
    options={
        "with": Option("с", N_("The hero who was in the box, for its charter.")),
        "ask retreat --from": Option("откуда", N_("Where the attack came from.")),
        "blocked": Option("занято", N_("The other sides that are not free.")),
    },
    facts={
        "repulsed": N_("{defender} holds, and nobody moves."),
        "walls-held": N_("The walls hold: it takes 4 wins, or the last defender."),
        "walls-taken": N_("The walls are taken. Next: the streets."),
        "continues-streets": N_("The street fight goes on."),
        "continues-inside": N_("The fight inside goes on."),
        "continues-citadel-streets": N_("The fight in the citadel goes on."),
        "expelled": N_("{attacker} is thrown out, and must start again."),
        "retreat-anywhere": N_("{box} must retreat to any free neighbour."),
        "retreat-straight": N_("{box} must retreat straight back, if that cell is free."),
        "fortress-yields": Message(
            N_("That wins the fortress, unless it has a citadel to storm."),
            Hint(N_("For that: --stage citadel-walls.")),
        ),
        "moves-lost": N_("{box} loses all its moves."),
        "may-counterattack": N_("{box} may counterattack for free."),
        "joined": N_("{box} joins the fight at {place}."),
        "must-retreat": N_("{boxes} must retreat to {options:or}."),
        "retreated": N_("{box} retreats to {place}."),
        "cornered": N_("No way out for {boxes}: the fight goes on inside {place}."),
        "advanced": N_("Move {boxes} into {place}."),
        "citadel-holds": N_("Next: the citadel's walls, held by {boxes}."),
        "held-back": N_("Leave {boxes} at {place}."),
        "citadel-fell": N_("The citadel has fallen. Leave {boxes} in {place}."),
        "prisoners-carried": N_("Take {count:prisoners} along."),
        "cells-taken": N_("{player} takes {count:cells}: {places:list}."),
        "cell-taken": N_("{player} holds {place}."),
    },
    findings={
        (Rule.ATTACK_ADJACENT, "march"): Message(
            N_("{box} is not yet next to {other} at {place}."),
            Hint(N_("At the prompt, march and attack in one line: `{line:way}`.")),
            Remedy(N_("March first"), "move", box="{box}", cells="{via}"),
        ),
        (Rule.ATTACK_ADJACENT, ""): Message(
            N_("{box} at {origin} is not next to {other} at {place}. March first."),
            Remedy(N_("Put it where it stands"), "fix box", box="{box}", at=...),
            Hint(N_("To leave the map out, add --stage field.")),
        ),
        (Rule.ATTACK_MOVES, ""): Message(
            N_("The attack costs {cost:moves}, and {box} has {left}. Wait for its next turn."),
            Remedy(N_("Correct its moves"), "fix box", box="{box}", moves=...),
        ),
        (Rule.FIGHT_BUSY, ""): Message(
            N_(
                "{origin} and {place} are locked in a fight, which only a box on {origin} may join."
            ),
            Remedy(N_("Call the fight off"), "fix fight", cell="{place}"),
        ),
        (Rule.SIEGE_JOIN, ""): N_(
            "No open fight was begun from where {box} stands. March it to the attackers' cell."
        ),
        (Rule.SIEGE_JOIN, "full"): N_(
            "{boxes} are attacking already, and two is the most. Fight with one of them."
        ),
        (Rule.RETREAT_NONE, ""): Message(
            N_("{box} owes no retreat."),
            Remedy(N_("March it"), "move"),
            Remedy(N_("Put it where it stands"), "fix box", box="{box}", at=...),
        ),
        (Rule.RETREAT_ADJACENT, ""): N_(
            "{place} is not next to {origin}. Choose a cell marked yes."
        ),
        (Rule.RETREAT_LINE, ""): N_(
            "{place} is off the line: a rout goes straight back to {line}."
        ),
        (Rule.RETREAT_FREE, "free"): N_("{place} is free."),
        (Rule.RETREAT_FREE, "sea"): N_("{place} is sea."),
        (Rule.RETREAT_FREE, "enemy"): N_("{place} has the enemy on it: {boxes}."),
        (Rule.RETREAT_FREE, "full"): N_("{place} is full."),
        (Rule.RETREAT_FREE, "fortress"): N_("{place} is an enemy's fortress."),
        (Rule.RETREAT_FREE, "fight"): N_("{place} has a fight inside it."),
    },
    problems={
        "choose-retreat": Message(
            N_("It may retreat to {options:or}."),
            Remedy(N_("Say where"), "retreat", box="{box}", cell=...),
        ),
        "choose-fight": Message(
            N_("It may join the fight at {options:or}."),
            Remedy(N_("Say where"), "join", box="{box}", cell=...),
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Attacks"),
        Article(
            Rule.ATTACK_ADJACENT,
            "атака на соседа",
            text=N_("You can attack only a position next to your box."),
            ruling=N_("A citadel is next to its own city and nothing else."),
        ),
        Article(
            Rule.ATTACK_MOVES,
            "цена атаки",
            text=N_("Attacking uses up one step, so the box must have a step left."),
            ruling=N_(
                "The step costs what it would cost to walk into the target, or 1 move if "
                "that is a citadel. You pay once for each attempt: any close fight it "
                "leads to and the advance are included."
            ),
        ),
        Article(
            Rule.ATTACK_REPULSED,
            "отбитая атака",
            text=N_(
                "If the defender wins in the field or at the walls, by any margin, the "
                "attack is repulsed and both boxes stay put. An attacker with moves to "
                "spare can attack again."
            ),
            ruling=N_("A draw there has the same effect, provided that a defender remains."),
        ),
        Article(
            Rule.ATTACK_COUNTER,
            "контратака",
            text=N_(
                "An attacking box that is routed has no moves left. The box that routed it may "
                "strike back, out of turn, at the position it attacked from."
            ),
            ruling=N_(
                "This costs no moves, and needs an enemy box still standing there. The chance "
                "is gone after any new turn or round entry. It is also gone once a box arrives "
                "in or leaves one of the two positions, or one of them is involved in another "
                "skirmish, as its source or its target. If the counterattack is itself routed, "
                "that box keeps its moves, but its opponent may now counterattack."
            ),
        ),
        Article(
            Rule.ATTACK_ADVANCE,
            "занятие клетки",
            ruling=N_(
                "A position is taken when it has no defenders left and an attacker survives, "
                "at any stage and with any score. The attacking box then moves in, unless its "
                "player chose to stay put. After a close fight the winners move in "
                "regardless, led by the box that began the attack. A citadel is the "
                "exception: no matter how it falls, those who attacked it remain in the city. "
                "If all the attackers are gone too, the position keeps its holder."
            ),
        ),
    ),
    Section(
        N_("Retreats"),
        Article(
            Rule.RETREAT_OWED,
            "обязанность отступить",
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
            "отступление без боя",
            text=N_("A box retreats when it has lost in defence."),
            ruling=N_(
                "You cannot retreat by choice, only when the box has to. Retreating uses none "
                "of its moves."
            ),
        ),
        Article(
            Rule.RETREAT_ADJACENT,
            "дальность отступления",
            text=N_("A box retreats just one step, to a position next to its own."),
        ),
        Article(
            Rule.RETREAT_FREE,
            "свободная клетка",
            text=N_("You can retreat only to a free position."),
            ruling=N_(
                "A position is free if it is on land, has no enemy boxes and has room for "
                "one more (`stack.limit`). A castle or city in enemy hands is never free. "
                "Nor is a position being defended in a close fight."
            ),
        ),
        Article(
            Rule.RETREAT_LINE,
            "отступление после разгрома",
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
            "отступление в цитадель",
            text=N_("Defenders who lose the streets of a city have one more way out: its citadel."),
            ruling=N_("It has to be free (`retreat.free`). Being routed does not close this way."),
        ),
        Article(
            Rule.SIEGE_SURROUNDED,
            "кольцо окружения",
            text=N_(
                "A position is surrounded when enemy boxes stand on all the cells next to it. "
                "So is a citadel whose city the enemy has taken."
            ),
            ruling=N_("Only land cells count. A citadel is also surrounded when its city is."),
        ),
    ),
    Section(
        N_("Close fights"),
        Article(
            Rule.FIGHT_INSIDE,
            "бой в расположении окружённого",
            text=N_(
                "If boxes must retreat in the field and those that remain have no free position "
                "next to them, they stay, and the enemy breaks into their cell. This is a fight "
                "inside. The attacker's moves are not counted in it. It lasts until the "
                "attacker is thrown out or the defenders are all dead."
            ),
            ruling=N_("They get no later chance to retreat, even if a way opens."),
        ),
        Article(
            Rule.SIEGE_WALLS,
            "штурм стен",
            text=N_(
                "To take a castle, city or citadel, you first storm the walls. Win decisively, "
                "and the walls are yours and street fighting begins. Win narrowly, and the "
                "walls hold and a move is spent. Defenders who lose on the walls give up no "
                "prisoners. In other ways it is like a fight in the field."
            ),
            ruling=N_(
                "Walls count only with a garrison behind them, and it does not retreat from "
                "them. If the defenders win, the attack is repulsed: they take prisoners just "
                "as in the field, and a rout lets them counterattack (`attack.counter`)."
            ),
        ),
        Article(
            Rule.SIEGE_STREETS,
            "уличные бои",
            text=N_(
                "When an attacker wins decisively in the streets, the defenders have to "
                "retreat. A citadel has no way out, so in its streets the fight goes on even "
                "after such a win."
            ),
            ruling=N_(
                "The fight is not over until they have left, and any box without a way out "
                "keeps fighting."
            ),
        ),
        Article(
            Rule.FIGHT_EXPELLED,
            "нападающие выбиты",
            text=N_(
                "A defender who wins decisively in the streets, in a citadel or in a fight "
                "inside throws the attacker out. In a fight inside, a rout also allows a "
                "counterattack (`attack.counter`). To come back, the attackers pay for a new "
                "attack and begin from scratch, storming the walls again where there are walls."
            ),
            ruling=N_(
                "If two boxes were attacking, both are thrown out. A rout in the streets allows "
                "a counterattack too."
            ),
        ),
        Article(
            Rule.FIGHT_CONTINUES,
            "бой продолжается",
            text=N_(
                "A draw or a narrow win for either party settles nothing in a close fight. "
                "Nor does a decisive win by the attacker in a fight inside or in a "
                "citadel. Keep fighting skirmishes until one party has no boxes in the "
                "fight."
            ),
        ),
        Article(
            Rule.SIEGE_JOIN,
            "второй коробок",
            text=N_(
                "A second box of the attacking side can follow the first into the streets. "
                "It must stand where the attack came from and still have moves."
            ),
            ruling=N_(
                "This works in every kind of close fight. Bring the box in, or just record a "
                "skirmish for that box there. Joining costs one step (`attack.moves`) and can "
                "be done on anyone's turn. There are never more than two attacking boxes at "
                "once."
            ),
        ),
        Article(
            Rule.SIEGE_SORTIE,
            "вылазка из цитадели",
            ruling=N_(
                "A box in a citadel can make a sortie against the city. There are no walls "
                "to storm, so street fighting starts with that very skirmish. No line of "
                "attack applies."
            ),
        ),
        Article(
            Rule.FIGHT_ENGAGED,
            "связан боем",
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
            "клетки заняты боем",
            ruling=N_(
                "While a close fight lasts, outsiders can attack neither the defenders' "
                "position nor the attackers'. Play on other fronts does not have to wait."
            ),
        ),
        Article(
            Rule.FIGHT_OPEN,
            "неоконченный бой",
            ruling=N_(
                "Finish the close fights you started before your turn ends. All close "
                "fights must be over before a round can start or end. If the evening runs "
                "out in the middle of one, just stop, and pick it up when you next meet."
            ),
        ),
    ),
)
