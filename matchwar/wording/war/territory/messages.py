"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option

MESSAGES = Messages(
    title=N_("Marches and patents"),
    groups=(Group("patent", "патент|патенты|patents", "list", "show", plural="патенты|patents"),),
    commands=(
        Command("place", "поставить", N_("Put a box on the map."), N_("place Ann-1 Paris")),
        Command(
            "deploy",
            "расставить",
            N_("Put a player's army on the map: idle boxes first, then new ones."),
            N_("deploy Ann C3=2 D3 Nevers"),
        ),
        Command("move", "идти", N_("March a box, through any waypoints."), N_("move Ann-1 C3 D3")),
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
            N_("Hand a province or duchy to a player."),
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
        "seed": Option("зерно", N_("The same number gives the same shuffle.")),
    },
    facts={
        "boxes-added": N_("{player} fields {boxes}: {size:matches} to a box."),
        "boxes-uncounted": N_("{player} fields {boxes}, uncounted."),
        "placed": N_("Put {boxes} on {place}."),
        "deployed": N_("{player} deploys {count:boxes}: {places:list}."),
        "army-lifted": N_("Lifted first: {count:boxes}."),
        "boxes-mustered": N_("New and uncounted: {first} to {last}."),
        "heroes-unplaced": N_("Off the map, with heroes: {boxes}. Type `place {box:typed} CELL`."),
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
        (Rule.DEPLOY_TERRITORY, ""): N_(
            "The side of {player} does not hold {place}. If it does: `fix cell "
            "{place:typed} {player:typed}`."
        ),
        (Rule.DEPLOY_PHASE, ""): N_(
            "Turns have begun, so boxes march: use `move`. If the journal has a box wrong: "
            "`fix box BOX --at CELL`."
        ),
        (Rule.DEPLOY_PHASE, "no-box"): N_(
            "Turns have begun, so new boxes wait for the next round."
        ),
        (Rule.TURN_ORDER, ""): N_(
            "It is the turn of {current}, not {player}. Type `turn {player:typed}`, or move "
            "or attack with --ahead."
        ),
        (Rule.TURN_ORDER, "deploy"): N_(
            "This is still deployment. Use `deploy` or `place`, or type `turn` to begin."
        ),
        (Rule.MOVE_RANGE, ""): N_(
            "The march costs {cost:moves}, and {box} has {left}. Stop short, or use `fix "
            "box {box:typed} --moves N`."
        ),
        (Rule.MOVE_RANGE, "far"): N_(
            "The march costs {cost:moves}, and {box} has {left}. For what is in reach: `options "
            "{box:typed}`."
        ),
        (Rule.DEPLOY_TERRITORY, "no-cell"): N_("The side of {player} does not hold {place}."),
        (Rule.MOVE_BLOCKED, "sea"): N_("{place} is sea. See `map show --around {place:typed}`."),
        (Rule.MOVE_BLOCKED, "off-grid"): N_(
            "{place} is off the grid, where no box stands. Record its capture with `take`."
        ),
        (Rule.MOVE_BLOCKED, "enemy"): N_(
            "{box}, an enemy, stands on {place}. Attack it, or if it has gone: `fix box "
            "{box:typed} --lift`."
        ),
        (Rule.MOVE_BLOCKED, "fight"): N_(
            "A fight is open inside {place}. Finish it, or call it off: `fix fight {place:typed}`."
        ),
        (Rule.MOVE_BLOCKED, "off-map"): N_(
            "{box} is not on the map. Use `place`, or `fix box {box:typed} --at {place:typed}`."
        ),
        (Rule.MOVE_BLOCKED, "empty"): N_(
            "{box} is empty, and so off the map. If not: `fix box {box:typed} --unnamed N --at "
            "{place:typed}`."
        ),
        (Rule.MOVE_BLOCKED, "no-route"): N_(
            "Sea and enemies leave {box} no way through. See `map show`."
        ),
        (Rule.STACK_LIMIT, ""): N_(
            "At most {most} boxes stand on {place}. Choose another cell, or see `cell show "
            "{place:typed}`."
        ),
        (Rule.CITADEL_ENTRY, ""): N_("Nobody marches into a citadel. Stop in the city."),
        (Rule.BOX_EMPTY, "new"): N_(
            "An empty box cannot be placed. Give it a --size, or leave out --at."
        ),
        (Rule.RETREAT_OWED, ""): N_(
            "{box} has yet to retreat from {place}. Type `retreat {box:typed}`, or `fix "
            "fight {place:typed}`."
        ),
    },
    problems={
        "choose-march": N_("Say where {box} goes. It can reach {cells:or}."),
        "no-march": N_("{box} cannot march now. For the reason: `options {box:typed}`."),
        "no-box-there": N_("No box stands on {place}. See `map show --around {place:typed}`."),
        "in-no-box": N_(
            "{hero} is in no box. Name the box or its cell, or see `kills {hero:typed}`."
        ),
        "which-box": N_("The boxes on {cell} are not alike, so name one."),
        "no-score": N_("An attack needs its score, as in: {line} 32"),
        "is-a-duchy": N_("{name} is a duchy. Add --duchy, or name one of its provinces."),
        "no-players": N_("Nobody is at the table yet. Type `player add NAME NAME`."),
        "too-many-boxes": N_("One entry deploys at most {most} boxes. Type fewer."),
        "all-dealt": N_("Every patent has a holder. Move one with `patent give`."),
    },
)
