"""All that is said of duels and skirmishes: commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, Retry, See

MESSAGES = Messages(
    title=N_("Fighting"),
    commands=(
        Command(
            "skirmish",
            "схватка|штурм",
            N_("Log a skirmish. The first attacks, and has the first number."),
            N_("skirmish Ann-1 Bob-1 3:2 --won Bread"),
            is_everyday=True,
        ),
        Command(
            "duel",
            "поединок|дуэль",
            N_("Log one duel. The first broke the second."),
            N_("duel Bread Crumb"),
            is_everyday=True,
        ),
        Command(
            "ask score",
            "счёт",
            N_("What a score means."),
            N_("ask score 4:1 --stage walls"),
            view="war.combat.referee:score",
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
        "for": Option("за", N_("The castle or city that is being stormed.")),
        "skirmish --from": Option("откуда", N_("First place the attacker here.")),
        "skirmish --at": Option("где", N_("First place the defender here.")),
        "hold": Option("стоять", N_("The attacker stays where it is, even if it wins.")),
    },
    facts={
        "box-short": N_("{box} is down to {count:matches}."),
        "box-destroyed": N_("{box} is destroyed: take it off the table."),
        "appeared": N_("{hero} turns up in {box}, from {source}."),
        "duel-won": N_("{winner:opening} breaks {loser}."),
        "duel-both": N_("{winner:opening} and {loser} both break."),
        "skirmish-won": N_("{winner} beats {loser} {score}{place:where}."),
        "skirmish-drawn": N_("{winner} and {loser} draw {score}{place:where}."),
        "short-skirmish": N_("Only {pairs:pairs} fought."),
        "double-deaths": N_("{count:doubles} assumed."),
        "may-play-off": Message(
            N_("The draw stands, or {pairs:pairs} of survivors may play it off."),
            Hint(N_("For that, add --playoff.")),
        ),
        "outside-the-lists": Message(
            N_("That does not count in the tournament."),
            Hint(N_("If it should: `undo`, and then `tournament duel`.")),
        ),
        "deck-imported": N_("Cards imported: {count}."),
        "cards-replaced": N_("Earlier definitions replaced: {count}."),
    },
    findings={
        (Rule.MATCH_TWICE, ""): N_(
            "{hero} is named twice. A hero fights one duel, against another match."
        ),
        (Rule.SKIRMISH_PAIRS, ""): Message(
            N_("At most {most:pairs} can fight here, not {said}."),
            Retry(N_("Count the pairs for me"), drop="pairs"),
        ),
        (Rule.SKIRMISH_SCORE, ""): N_(
            "{score} is more duels than the {pairs:pairs} that fought. Check the score."
        ),
        (Rule.SKIRMISH_SCORE, "short"): Message(
            N_("{box} has only {pairs:matches}, too few for {score}. Check the score."),
            Remedy(N_("Recount it"), "fix box", box="{box}", unnamed=...),
        ),
        (Rule.SKIRMISH_FRIENDS, ""): Message(
            N_("{one} and {other} are on one side."), Remedy(N_("Log a friendly duel"), "duel")
        ),
        (Rule.SKIRMISH_PLAYOFF, ""): Message(
            N_("These two have no fresh draw with survivors."),
            Retry(N_("Log a new skirmish"), drop="playoff"),
        ),
        (Rule.SKIRMISH_PLAYOFF, "pairs"): Message(
            N_("All the draw's survivors fight on: {pairs:pairs}."),
            Retry(N_("Count the pairs for me"), drop="pairs"),
        ),
        (Rule.SKIRMISH_GROUND, ""): Message(
            N_("{on} is on the map and {off} is not."),
            Hint(N_("Place it with --from or --at, or add --stage.")),
        ),
        (Rule.SKIRMISH_LINEUP, "absent"): Message(
            N_("{hero} is in {source}, which is not fighting."),
            Remedy(
                N_("Move it"), "box transfer", source="{source}", target="{target}", hero="{hero}"
            ),
        ),
        (Rule.SKIRMISH_LINEUP, "stranger"): Message(
            N_("{hero} serves {player}, who is not in this skirmish."), See("kills", hero="{hero}")
        ),
        (Rule.SKIRMISH_LINEUP, "in-no-box"): Message(
            N_("{hero} is in no box or reserve."), See("kills", hero="{hero}")
        ),
        (Rule.SKIRMISH_LINEUP, "same-box"): N_(
            "{heroes} fight on the same side. Name each on its own."
        ),
        (Rule.SKIRMISH_LINEUP, "doubles"): Message(
            N_("The score leaves [{doubles:doubles}|no double death]."),
            Hint(N_("Check it, or drop a --both.")),
        ),
        (Rule.SKIRMISH_LINEUP, "wins"): Message(
            N_("{force} has {wins:wins}, fewer than the heroes' results need."),
            Hint(N_("The score's first number is the first-named's.")),
        ),
        (Rule.SKIRMISH_LINEUP, "unnamed"): Message(
            N_("{box} has fewer than {needed:unnamed}, so some of {heroes:list} fought."),
            Hint(N_("Say who, with --won or --fell.")),
            Remedy(N_("Recount it"), "fix box", box="{box}", unnamed=...),
        ),
        (Rule.SKIRMISH_LINEUP, "not-captured"): Message(
            N_("This result takes no prisoners from the side of {hero}."), Hint(N_("Use --won."))
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-stranger"): Message(
            N_("{box} is not in this skirmish."),
            Retry(N_("Log it as not wiped out"), drop="wiped"),
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-survivors"): Message(
            N_("{box} keeps {wins:matches} alive, so it is not wiped out."),
            Retry(N_("Log it as not wiped out"), drop="wiped"),
        ),
        (Rule.SKIRMISH_LINEUP, "wiped-heroes"): Message(
            N_("{box} still has {heroes}."),
            Hint(N_("Say what became of them with --fell or --captured.")),
        ),
        (Rule.SKIRMISH_LINEUP, "must-play-off"): Message(
            N_("{hero} survived the draw, and so fights on."),
            Hint(N_("Add --won, --fell or --both.")),
        ),
        (Rule.SKIRMISH_LINEUP, "not-in-draw"): N_(
            "{hero} was not among the draw's survivors. Leave it out."
        ),
        (Rule.SKIRMISH_GROUND, "reserve"): Message(
            N_("The reserve of {player} cannot stand on the map."),
            Hint(N_("Name a box, or leave out --from and --at.")),
        ),
        (Rule.SKIRMISH_LINEUP, "not-theirs"): Message(
            N_("{hero} does not serve {player}."),
            Hint(N_("Leave out --with.")),
            See("kills", hero="{hero}"),
        ),
    },
    problems={
        "fortress-without-stage": Message(
            N_("A fortress is named only in a storm."), Hint(N_("Add --stage, or leave out --for."))
        ),
        "bad-score": Message(
            N_('"{value}" is not a score.'), Hint(N_("Type 3:2, 3-2 or 32, with no number over 5."))
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Duels"),
        Article(
            Rule.DUEL_RESULT,
            "исход поединка",
            text=N_(
                "Press two matches together. The one that breaks dies, and the other gets "
                "a mark: marks count its kills. When both break, no mark is given."
            ),
        ),
        Article(
            Rule.DUEL_FRIENDLY,
            "дружеский поединок",
            ruling=N_(
                "Outside a skirmish, any match may duel any other, even if both have the "
                "same owner. Nobody is taken prisoner."
            ),
        ),
        Article(
            Rule.MATCH_DEAD,
            "павшая спичка",
            text=N_("Once a match has died, it is out of the game for good."),
        ),
        Article(
            Rule.MATCH_TWICE,
            "один поединок на героя",
            ruling=N_("A hero gets one duel in a skirmish at most, and is never its own opponent."),
        ),
        Article(
            Rule.BOX_EMPTY,
            "пустой коробок",
            text=N_(
                "You can take from a box only what is in it. With nothing in it, a box "
                "neither fights nor goes on the map."
            ),
        ),
    ),
    Section(
        N_("Skirmishes"),
        Article(
            Rule.SKIRMISH_PAIRS,
            "пять пар",
            text=N_("A skirmish is five duels, with five matches from each party."),
            ruling=N_(
                "When a counted box is down to fewer than five matches, there is one pair for "
                "each of them. A shorter skirmish may be recorded, but never a longer one."
            ),
        ),
        Article(
            Rule.SKIRMISH_SCORE,
            "счёт схватки",
            text=N_(
                "A score such as 3:2 counts the duels that each party won, so it adds up to the "
                "number of pairs at most. It is less when both matches of a pair break."
            ),
            ruling=N_(
                "Give the numbers in the order that you named the parties. To count a party's "
                "dead, subtract its wins from the pairs."
            ),
        ),
        Article(
            Rule.HERO_APPEARS,
            "герой объявляется",
            ruling=N_(
                "A hero is wherever the table says that it fought. If you name a free hero for one "
                "of its player's boxes, it passes into that box. Out of a box on the map that is "
                "judged as a transfer (`box.apart`, `fight.engaged`). A player who fights with no "
                "box may field any free hero or volunteer of their side, and it stays where it "
                "is. Nobody turns up for a play-off."
            ),
        ),
        Article(
            Rule.SKIRMISH_LINEUP,
            "герои в схватке",
            ruling=N_(
                "Name only heroes who are in the fight or turn up there (`hero.appears`), and "
                "give them results that the score allows. Two heroes who met come from "
                "opposing boxes. Name just one hero if its opponent was unnamed. Unnamed "
                "matches fill all other places, and the box must have that many. A hero that "
                "ends this skirmish a prisoner has still won its duel. If a box is said to be "
                "wiped out, its count becomes 0 after the skirmish, which is possible only "
                "if no hero and none of its surviving fighters remain in it. Matches that "
                "were on its count only by mistake are written off, not added to the dead."
            ),
        ),
        Article(
            Rule.SKIRMISH_FRIENDS,
            "схватка со своими",
            ruling=N_("Boxes of the same side never attack each other."),
        ),
        Article(
            Rule.SKIRMISH_GRADE,
            "победа и разгром",
            text=N_(
                "Whoever won more duels wins the skirmish. A level score is a draw. A win by "
                "4:1 does more than one by 3:2, and 5:0 more still."
            ),
            ruling=N_(
                "The names are ours: 5:0 is a rout, 4:1 a decisive win and 3:2 a narrow win. "
                "Whatever a decisive win does, a rout does as well. When some pairs lose both "
                "matches, look only at the winner's number: four is decisive, and three or less "
                "is narrow. That makes 4:0 a decisive win, but 3:0 a narrow one."
            ),
        ),
        Article(
            Rule.SKIRMISH_PRISONERS,
            "взятие в плен",
            text=N_(
                "The player whose box won captures the enemy matches that fought and survived."
            ),
            ruling=N_(
                "Each of those won a duel and keeps the mark for it. After a draw nobody is "
                "captured."
            ),
        ),
        Article(
            Rule.SKIRMISH_PLAYOFF,
            "ничья и переигровка",
            text=N_(
                "After a draw you may leave it at that, or let the survivors settle it in "
                "a play-off."
            ),
            ruling=N_(
                "You can record a play-off as long as neither box or reserve has done "
                "anything since the draw, the fight has not changed stage, nobody in it owes "
                "a retreat, and there has been no new turn or round entry. Giving a match a "
                "name in the meantime is fine. All the survivors of the draw fight, and "
                "nobody else, so name the heroes among them once more. After 0:0 there is "
                "nobody to fight. Name the boxes in either order. A play-off is free and may "
                "itself end level. Winning it is always a narrow win. The attacker, the stage "
                "and any choice to stay put carry over from the draw."
            ),
        ),
        Article(
            Rule.SKIRMISH_GROUND,
            "схватка без карты",
            ruling=N_(
                "A skirmish needs both parties on the map, or neither, or else a stated "
                "stage. If neither is on the map, or you give a stage, the referee ignores "
                "the map. Deaths, marks and prisoners are recorded, and the prisoners go to "
                "prison, but it takes no moves and can happen on anyone's turn. With a stage "
                "the score is read as usual for that stage: field, walls, streets, a fight "
                "inside, or a citadel's walls or streets. Retreats and counterattacks are "
                "then not tracked, and moving the boxes is up to you. The journal keeps only "
                "how the storm stands (`storm.stage`)."
            ),
        ),
    ),
)
