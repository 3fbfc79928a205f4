"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option

MESSAGES = Messages(
    title=N_("Fight"),
    groups=(Group("cell", "клетка", alone="show", before_a_name="show"),),
    commands=(
        Command(
            "skirmish",
            "схватка|штурм",
            N_("Log a skirmish. The first attacks, and has the first number."),
            N_("skirmish Ann-1 Bob-1 3:2 --won Bread"),
        ),
        Command(
            "duel",
            "поединок|дуэль",
            N_("Log one duel. The first broke the second."),
            N_("duel Bread Crumb"),
        ),
        Command(
            "retreat",
            "отступить|отступление",
            N_("Make a retreat that is owed."),
            N_("retreat Bob-1 D4"),
        ),
        Command("join", "ворваться", N_("Send a second box into an open fight."), N_("join Ann-2")),
        Command(
            "take",
            "взять",
            N_("Record a capture that was not logged on the map."),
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
            "ask score",
            "счёт",
            N_("What a score means."),
            N_("ask score 4:1 --stage walls"),
            view="war.combat.referee:score",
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
        "won": Option("победил", N_("A hero that won its duel, and the hero that it broke.")),
        "named": Option(
            "назвать",
            N_("An unnamed winner of that force earns this name. It may have broken HERO."),
        ),
        "captured": Option("пленён", N_("A hero that won its duel and is taken prisoner.")),
        "fell": Option("пал", N_("A hero broken by an unnamed match.")),
        "both": Option("оба", N_("Both matches broke.")),
        "playoff": Option("переигровка", N_("The survivors of a draw fight on.")),
        "pairs": Option("пар", N_("How many pairs fought, if fewer than five.")),
        "wiped": Option("уничтожен", N_("This box has no matches left.")),
        "stage": Option("этап", N_("Where it is fought, leaving the map out of it.")),
        "skirmish --from": Option("откуда", N_("First place the attacker here.")),
        "skirmish --at": Option("где", N_("First place the defender here.")),
        "hold": Option("стоять", N_("The attacker stays where it is, even if it wins.")),
        "with": Option("с", N_("The hero who was in the box, for its charter.")),
        "ask retreat --from": Option("откуда", N_("Where the attack came from.")),
        "blocked": Option("занято", N_("The other sides that are not free.")),
    },
    facts={
        "box-short": N_("{box} is down to {count:matches}."),
        "box-destroyed": N_("{box} is destroyed: take it off the table."),
        "duel-won": N_("{winner:opening} breaks {loser}."),
        "duel-both": N_("{winner:opening} and {loser} both break."),
        "skirmish-won": N_("{winner} beats {loser} {score}{place:where}."),
        "skirmish-drawn": N_("{winner} and {loser} draw {score}{place:where}."),
        "short-skirmish": N_("Only {pairs:pairs} fought."),
        "double-deaths": N_("{count:doubles} assumed."),
        "may-play-off": N_(
            "The draw stands, or {pairs:pairs} of survivors may fight on: --playoff."
        ),
        "repulsed": N_("{defender} holds, and nobody moves."),
        "walls-held": N_("The walls hold: it takes 4 wins, or the last defender."),
        "walls-taken": N_("The walls are taken. Next: the streets."),
        "continues-streets": N_("The street fight goes on."),
        "continues-inside": N_("The fight inside goes on."),
        "continues-citadel-streets": N_("The fight in the citadel goes on."),
        "expelled": N_("{attacker} is thrown out, and must start again."),
        "retreat-anywhere": N_("{box} must retreat to any free neighbour."),
        "retreat-straight": N_("{box} must retreat straight back, if that cell is free."),
        "fortress-yields": N_("That wins the fortress, but for a citadel: --stage citadel-walls."),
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
        "cell-taken": N_("{player} holds {place}."),
        "outside-the-lists": N_(
            "If that was in the tournament: `undo`, and then `tournament duel`."
        ),
        "deck-imported": N_("Cards imported: {count}."),
        "cards-replaced": N_("Earlier definitions replaced: {count}."),
    },
    findings={
        (Rule.MATCH_TWICE, ""): N_(
            "{hero} is named twice. A hero fights one duel, against another match."
        ),
        (Rule.SKIRMISH_PAIRS, ""): N_(
            "At most {most:pairs} can fight here, not {said}. Leave out --pairs."
        ),
        (Rule.SKIRMISH_SCORE, ""): N_(
            "{score} is more duels than the {pairs:pairs} that fought. Check the score."
        ),
        (Rule.SKIRMISH_SCORE, "short"): N_(
            "{box} has only {pairs:matches}, too few for {score}. Check the score, or "
            "recount: `fix box {box:typed} --unnamed N`."
        ),
        (Rule.SKIRMISH_FRIENDS, ""): N_(
            "{one} and {other} are on one side. For a friendly bout use `duel`."
        ),
        (Rule.SKIRMISH_PLAYOFF, ""): N_(
            "These two have no fresh draw with survivors. Leave out --playoff."
        ),
        (Rule.SKIRMISH_PLAYOFF, "pairs"): N_(
            "All the draw's survivors fight on: {pairs:pairs}. Leave out --pairs."
        ),
        (Rule.SKIRMISH_GROUND, ""): N_(
            "{on} is on the map and {off} is not. Place it with --from or --at, or add --stage."
        ),
        (Rule.SKIRMISH_LINEUP, "absent"): N_(
            "{hero} is in {source}, which is not fighting. To move it: `box transfer "
            "{source:typed} {target:typed} --hero {hero:typed}`."
        ),
        (Rule.SKIRMISH_LINEUP, "in-no-box"): N_(
            "{hero} is in no box or reserve. See `kills {hero:typed}`."
        ),
        (Rule.SKIRMISH_LINEUP, "same-box"): N_(
            "{heroes} fight on the same side. Name each on its own."
        ),
        (Rule.SKIRMISH_LINEUP, "doubles"): N_(
            "The score leaves [{doubles:doubles}|no double death]. Check it, or drop a --both."
        ),
        (Rule.SKIRMISH_LINEUP, "wins"): N_(
            "{force} has {wins:wins}, fewer than the heroes' results need. The score's "
            "first number is the first-named's."
        ),
        (Rule.SKIRMISH_LINEUP, "unnamed"): N_(
            "{box} has fewer than {needed:unnamed}, so some of {heroes:list} fought. Say "
            "who, with --won or --fell, or use `fix box {box:typed} --unnamed N`."
        ),
        (Rule.SKIRMISH_LINEUP, "not-captured"): N_(
            "This result takes no prisoners from the side of {hero}. Use --won."
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-stranger"): N_(
            "{box} is not in this skirmish. Use `fix box {box:typed} --unnamed 0`."
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-survivors"): N_(
            "{box} keeps {wins:matches} alive, so it is not wiped out. Leave out --wiped."
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-heroes"): N_(
            "{box} still has {heroes}. Say what became of them with --fell or --captured."
        ),
        (Rule.SKIRMISH_LINEUP, "must-play-off"): N_(
            "{hero} survived the draw, and so fights on. Add --won, --fell or --both."
        ),
        (Rule.SKIRMISH_LINEUP, "not-in-draw"): N_(
            "{hero} was not among the draw's survivors. Leave it out."
        ),
        (Rule.SKIRMISH_GROUND, "reserve"): N_(
            "The reserve of {player} cannot stand on the map. Name a box, or leave out "
            "--from and --at."
        ),
        (Rule.SKIRMISH_LINEUP, "not-theirs"): N_(
            "{hero} does not serve {player}. Leave out --with, or see `kills {hero:typed}`."
        ),
        (Rule.ATTACK_ADJACENT, "march"): N_(
            "{box} is not yet next to {other} at {place}. At the prompt, march and attack in one "
            "line: `{line:way}`. Or first `move {box:typed} {via:typed}`."
        ),
        (Rule.ATTACK_ADJACENT, ""): N_(
            "{box} at {origin} is not next to {other} at {place}. March first, use `fix box "
            "{box:typed} --at CELL`, or leave the map out with --stage field."
        ),
        (Rule.ATTACK_MOVES, ""): N_(
            "The attack costs {cost:moves}, and {box} has {left}. Wait for its next turn, "
            "or use `fix box {box:typed} --moves N`."
        ),
        (Rule.FIGHT_BUSY, ""): N_(
            "{origin} and {place} are locked in a fight, which only a box on {origin} may "
            "join. If it is over: `fix fight {place:typed}`."
        ),
        (Rule.SIEGE_JOIN, ""): N_(
            "No open fight was begun from where {box} stands. March it to the attackers' cell."
        ),
        (Rule.SIEGE_JOIN, "full"): N_(
            "{boxes} are attacking already, and two is the most. Fight with one of them."
        ),
        (Rule.RETREAT_NONE, ""): N_(
            "{box} owes no retreat. Use `move`, or `fix box {box:typed} --at CELL`."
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
        "bad-score": N_('"{value}" is not a score. Type 3:2, 3-2 or 32, with no number over 5.'),
        "choose-retreat": N_("Say where: `retreat {box:typed} CELL`, with {options:or}."),
        "choose-fight": N_("Say which fight: `join {box:typed} CELL`, with {options:or}."),
    },
)
