"""Why a rule of the map is broken, and what to type instead."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_

_TURNS = {
    (Rule.ROUND_BEER, ""): N_("No beer, no round. Say how much there is: --beer LITRES."),
    (Rule.ROUND_PHASE, "none"): N_("No round is running. Type `round start --beer 6`."),
    (Rule.ROUND_PHASE, "running"): N_("Round {round} is still running. Type `round end` first."),
    (Rule.DEPLOY_TERRITORY, ""): N_(
        "The side of {player} does not hold {place}. If it does: `fix cell {place:typed} "
        "{player:typed}`."
    ),
    (Rule.DEPLOY_PHASE, ""): N_(
        "Turns have begun, so boxes march: use `move`. If the journal has a box wrong: `fix "
        "box BOX --at CELL`."
    ),
    (Rule.TURN_ORDER, ""): N_(
        "It is the turn of {current}, not {player}. Type `turn {player:typed}`, or move or "
        "attack with --ahead."
    ),
    (Rule.TURN_ORDER, "deploy"): N_(
        "This is still deployment. Use `place`, or type `turn` to begin."
    ),
    (Rule.TURN_ORDER, "no-turn"): N_(
        "{player} has no patent and no matches in a box, and so no turn. Type `box add "
        "{player:typed}`."
    ),
    (Rule.FIGHT_OPEN, ""): N_(
        "The fight at {place} is still open. Finish it, or call it off: `fix fight {place:typed}`."
    ),
}

_MOVEMENT = {
    (Rule.MOVE_RANGE, ""): N_(
        "The march costs {cost:moves}, and {box} has {left}. Stop short, or use `fix box "
        "{box:typed} --moves N`."
    ),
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
}

_ATTACKS = {
    (Rule.SKIRMISH_GROUND, "reserve"): N_(
        "The reserve of {player} cannot stand on the map. Name a box, or leave out --from and --at."
    ),
    (Rule.SKIRMISH_LINEUP, "not-theirs"): N_(
        "{hero} does not serve {player}. Leave out --with, or see `kills {hero:typed}`."
    ),
    (Rule.ATTACK_ADJACENT, ""): N_(
        "{box} at {origin} is not next to {other} at {place}. March first, use `fix box "
        "{box:typed} --at CELL`, or leave the map out with --stage field."
    ),
    (Rule.ATTACK_MOVES, ""): N_(
        "The attack costs {cost:moves}, and {box} has {left}. Wait for its next turn, or use "
        "`fix box {box:typed} --moves N`."
    ),
    (Rule.FIGHT_BUSY, ""): N_(
        "{origin} and {place} are locked in a fight, which only a box on {origin} may join. If "
        "it is over: `fix fight {place:typed}`."
    ),
    (Rule.SIEGE_JOIN, ""): N_(
        "No open fight was begun from where {box} stands. March it to the attackers' cell."
    ),
    (Rule.SIEGE_JOIN, "full"): N_(
        "{boxes} are attacking already, and two is the most. Fight with one of them."
    ),
}

_RETREATS = {
    (Rule.RETREAT_OWED, ""): N_(
        "{box} has yet to retreat from {place}. Type `retreat {box:typed}`, or `fix fight "
        "{place:typed}`."
    ),
    (Rule.RETREAT_NONE, ""): N_(
        "{box} owes no retreat. Use `move`, or `fix box {box:typed} --at CELL`."
    ),
    (Rule.RETREAT_ADJACENT, ""): N_("{place} is not next to {origin}. Choose a cell marked yes."),
    (Rule.RETREAT_LINE, ""): N_("{place} is off the line: a rout goes straight back to {line}."),
    (Rule.RETREAT_FREE, "free"): N_("{place} is free."),
    (Rule.RETREAT_FREE, "sea"): N_("{place} is sea."),
    (Rule.RETREAT_FREE, "enemy"): N_("{place} has the enemy on it: {boxes}."),
    (Rule.RETREAT_FREE, "full"): N_("{place} is full."),
    (Rule.RETREAT_FREE, "fortress"): N_("{place} is an enemy's fortress."),
    (Rule.RETREAT_FREE, "fight"): N_("{place} has a fight inside it."),
}

FINDINGS = _TURNS | _MOVEMENT | _ATTACKS | _RETREATS
