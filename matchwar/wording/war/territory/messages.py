"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, Retry, See

MESSAGES = Messages(
    title=N_("Marches and patents"),
    groups=(
        Group(
            "patent",
            "патент|патенты|patents",
            N_("Deal, give and list the patents for provinces."),
            "list",
            "show",
            plural="патенты|patents",
        ),
    ),
    commands=(
        Command("place", "поставить", N_("Put a box on the map."), N_("place Ann-1 Paris")),
        Command(
            "arrange",
            "переставить",
            N_("Make a player's boxes stand as on the table, after marches that nobody logged."),
            N_("arrange Ann C3=2 D4"),
        ),
        Command(
            "deploy",
            "расставить",
            N_("Put a player's army on the map: idle boxes first, then new ones."),
            N_("deploy Ann C3=2 D3 Nevers"),
        ),
        Command(
            "move",
            "идти",
            N_("March a box, through any waypoints."),
            N_("move Ann-1 C3 D3"),
            is_everyday=True,
        ),
        Command(
            "options",
            "ходы|варианты",
            N_("Where a box can march, attack or retreat. Alone, the boxes that can still act."),
            N_("options C3"),
            view="war.territory.options:options",
        ),
        Command(
            "patent give",
            "выдать",
            N_("Hand provinces or duchies to a player."),
            N_("patent give Anjou Ann --duchy"),
        ),
        Command(
            "patent deal",
            "раздать",
            N_("Deal the free patents evenly to all but vassals, home duchies first."),
            N_("patent deal"),
        ),
        Command(
            "patent show",
            "показать",
            N_("A province's holder, and the cells that others lack."),
            N_("patent show Nevers"),
            view="war.territory.patents:patent",
        ),
        Command(
            "patent list",
            "список",
            N_("All the provinces, or one player's."),
            N_("patent list"),
            view="war.territory.patents:patents",
        ),
        Command(
            "goals",
            "цели",
            N_("What a player still lacks for each patent, and for the crown."),
            N_("goals Ann"),
            view="war.territory.goals:goals",
        ),
    ),
    options={
        "afresh": Option("заново", N_("First lift all their boxes, but for those in a citadel.")),
        "ahead": Option(
            "авансом", N_("Out of turn, by agreement, spending the coming turn's moves.")
        ),
        "duchy": Option("герцогство", N_("The land is a whole duchy.")),
        "patent give --also": Option("ещё", N_("Another land for the same player.")),
        "seed": Option("зерно", N_("The same number gives the same shuffle.")),
    },
    facts={
        "boxes-added": N_("{player} fields {boxes}: {size:matches} to a box."),
        "boxes-uncounted": N_("{player} fields {boxes}, uncounted."),
        "placed": N_("Put {boxes} on {place}."),
        "deployed": N_("{player} deploys {count:boxes}: {places:list}."),
        "arranged": N_("The boxes of {player} stand as on the table[: {count:boxes} moved|]."),
        "army-lifted": N_("Lifted first: {count:boxes}."),
        "army-taken-up": N_("{player} lifts [{count:boxes}|no box] off the map."),
        "boxes-mustered": N_("New and uncounted: {first} to {last}."),
        "heroes-unplaced": Message(
            N_("Off the map, with heroes: {boxes}."),
            Remedy(N_("Place {box}"), "place", box="{box}", cell=...),
        ),
        "lifted": N_("Take {boxes} off the map."),
        "marched": N_("{box} marches to {place}, for {cost:moves}."),
        "moves-left": N_("{box} has [{moves:moves}|no moves] left."),
        "fortress-taken": N_("{player} takes {place}."),
        "patent-won": N_("{player} gets the patent of {province}."),
        "patent-lacks": N_("The patent of {province} also needs {cells:list}."),
        "handed-over": N_("{player} is handed {provinces}."),
        "patents-dealt": N_("{count:provinces} dealt to {players}."),
    },
    findings={
        (Rule.DEPLOY_TERRITORY, ""): Message(
            N_("The side of {player} does not hold {place}."),
            Remedy(N_("Correct its holder"), "fix cell", cell="{place}", player="{player}"),
        ),
        (Rule.DEPLOY_PHASE, ""): Message(
            N_("Turns have begun, so boxes march."),
            Remedy(N_("March it"), "move"),
            Remedy(N_("Put it where it stands"), "fix box", box=..., at=...),
        ),
        (Rule.DEPLOY_PHASE, "no-box"): N_(
            "Turns have begun, so new boxes wait for the next round."
        ),
        (Rule.TURN_ORDER, ""): Message(
            N_("It is the turn of {current}, not {player}."),
            Remedy(N_("Pass the turn"), "turn", player="{player}"),
            Retry(N_("This is by agreement"), add="ahead"),
        ),
        (Rule.TURN_ORDER, "deploy"): Message(
            N_("This is still deployment."),
            Remedy(N_("Deploy"), "deploy"),
            Remedy(N_("Begin the turns"), "turn"),
        ),
        (Rule.MOVE_RANGE, ""): Message(
            N_("The march costs {cost:moves}, and {box} has {left}. Stop short."),
            Remedy(N_("Correct its moves"), "fix box", box="{box}", moves=...),
        ),
        (Rule.MOVE_RANGE, "far"): Message(
            N_("The march costs {cost:moves}, and {box} has {left}."), See("options", box="{box}")
        ),
        (Rule.DEPLOY_TERRITORY, "no-cell"): N_("The side of {player} does not hold {place}."),
        (Rule.MOVE_BLOCKED, "sea"): Message(
            N_("{place} is sea."), See("map show", around="{place}")
        ),
        (Rule.MOVE_BLOCKED, "off-grid"): Message(
            N_("{place} is off the grid, where no box stands."),
            Remedy(N_("Record its capture"), "take"),
        ),
        (Rule.MOVE_BLOCKED, "enemy"): Message(
            N_("{box}, an enemy, stands on {place}. Attack it."),
            Remedy(N_("Take it off the map"), "fix box", box="{box}", lift=True),
        ),
        (Rule.MOVE_BLOCKED, "fight"): Message(
            N_("A fight is open inside {place}. Finish it first."),
            Remedy(N_("Call the fight off"), "fix fight", cell="{place}"),
        ),
        (Rule.MOVE_BLOCKED, "off-map"): Message(
            N_("{box} is not on the map."),
            Remedy(N_("Put it where it stands"), "fix box", box="{box}", at="{place}"),
        ),
        (Rule.MOVE_BLOCKED, "empty"): Message(
            N_("{box} is empty, and so off the map."),
            Remedy(N_("Recount it"), "fix box", box="{box}", unnamed=..., at="{place}"),
        ),
        (Rule.MOVE_BLOCKED, "no-route"): Message(
            N_("Sea and enemies leave {box} no way through."), See("map show")
        ),
        (Rule.STACK_LIMIT, ""): Message(
            N_("At most {most} boxes stand on {place}. Choose another cell."),
            See("cell show", cell="{place}"),
        ),
        (Rule.CITADEL_ENTRY, ""): N_("Nobody marches into a citadel. Stop in the city."),
        (Rule.BOX_EMPTY, "new"): Message(
            N_("An empty box cannot be placed."), Hint(N_("Give it a --size, or leave out --at."))
        ),
        (Rule.RETREAT_OWED, ""): Message(
            N_("{box} has yet to retreat from {place}."),
            Remedy(N_("Retreat"), "retreat", box="{box}"),
            Remedy(N_("Call the fight off"), "fix fight", cell="{place}"),
        ),
    },
    problems={
        "arranged-citadel": N_(
            "Boxes in the citadel of {place} stay where they are. Name only cells."
        ),
        "nowhere-to-deploy": Message(
            N_("Name the cells that the boxes go on."),
            Hint(N_("With --afresh and no cell, they are only lifted.")),
        ),
        "choose-march": N_("Say where {box} goes. It can reach {cells:or}."),
        "no-march": Message(N_("{box} cannot march now."), See("options", box="{box}")),
        "no-box-there": Message(N_("No box stands on {place}."), See("map show", around="{place}")),
        "in-no-box": Message(
            N_("{hero} is in no box. Name the box or its cell."), See("kills", hero="{hero}")
        ),
        "which-box": N_("The boxes on {cell} are not alike, so name one."),
        "no-score": N_("An attack needs its score, as in: {line} 32"),
        "is-a-duchy": Message(
            N_("{name} is a duchy."), Hint(N_("Add --duchy, or name one of its provinces."))
        ),
        "no-players": Message(
            N_("Nobody is at the table yet."),
            Remedy(N_("Seat the players"), "player add", names=...),
        ),
        "too-many-boxes": Message(
            N_("One entry deploys at most {most} boxes."), Hint(N_("Type fewer."))
        ),
        "all-dealt": Message(
            N_("Every patent has a holder."), Remedy(N_("Move one"), "patent give")
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Movement"),
        Article(
            Rule.MOVE_COST,
            "дороги и бездорожье",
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
            "дальность марша",
            text=N_("A box marches only as far as its remaining moves allow."),
            ruling=N_(
                "In free play each march may cost up to 4. Name the cells to pass through, and "
                "the referee finds the cheapest way between them. If you force a march or an "
                "attack that the box cannot afford, it ends with 0 moves and owes nothing."
            ),
        ),
        Article(
            Rule.MOVE_BLOCKED,
            "преграды на марше",
            ruling=N_(
                "Only a box that is on the map can march. The sea, positions with enemy "
                "boxes and positions being defended in a close fight are closed to it. It "
                "can neither stop there nor pass through, so there has to be a way round."
            ),
        ),
        Article(
            Rule.STACK_LIMIT,
            "коробков на клетке",
            text=N_("In deployment a field cell has room for 2 boxes, and a castle or city for 3."),
            ruling=N_(
                "These limits last all game, not just through deployment. A citadel has room "
                "for 3 of its own. You can march across a full cell of your side as long as you "
                "do not stop there."
            ),
        ),
        Article(
            Rule.CITADEL_ENTRY,
            "вход в цитадель",
            ruling=N_(
                "You cannot march into a citadel. A box gets there by a retreat, or when "
                "you place it there. The way out leads to the city and takes 1 move."
            ),
        ),
        Article(
            Rule.SIDE_MIXED,
            "присяга вассала",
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
            "уход игрока",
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
    Section(
        N_("Provinces"),
        Article(
            Rule.CELL_HOLDER,
            "захват клетки",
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
            "захват без записи схваток",
            ruling=N_(
                "Cells can be recorded as taken without the skirmishes on the map. For each "
                "in turn, the cell and its citadel are cleared: fights and retreats there are "
                "cancelled, enemy boxes come off the map and pinned prisoners are freed. The "
                "cell then goes to the player as if their box had entered it. You may say "
                "which hero was in that box: either one of the player's own that is not a "
                "captive, or their volunteer (`skirmish.lineup`). You can do this on anyone's "
                "turn."
            ),
        ),
        Article(
            Rule.BOX_ARRANGED,
            "коробки как на столе",
            ruling=N_(
                "After marches that nobody logged, the table may say where a player's boxes "
                "stand. Those already on its cells stay, and so do those in a citadel. The "
                "others go to the nearest cells still to fill, with their heroes. Missing "
                "boxes are added, and spare ones are lifted, as is any enemy in the way. Each "
                "takes its cell. It costs no moves and needs no turn, but `stack.limit`, "
                "`deploy.territory` and `fight.engaged` hold."
            ),
        ),
        Article(
            Rule.PATENT_CAPTURE,
            "патент за все клетки",
            text=N_("When your troops control every cell of a province, you get its patent."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. The patent goes to the "
                "player whose box steps onto a cell and finds the province complete. A patent "
                "that your side has already stays where it is."
            ),
        ),
        Article(
            Rule.PATENT_HOME,
            "родовое герцогство",
            text=N_(
                "In your home duchy a capital is enough: when your box takes it, its whole "
                "province is handed to you."
            ),
        ),
        Article(
            Rule.PATENT_CHARTER,
            "королевская грамота",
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
            "передача провинции",
            ruling=N_(
                "When a province is handed to you, you receive the patent and all its "
                "cells except those where enemy boxes stand. The same happens when you are "
                "dealt or given a patent."
            ),
        ),
        Article(
            Rule.GRANT_KING,
            "пожалование титула",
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
