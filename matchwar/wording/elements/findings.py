"""Why a rule of the card game is broken, and what to type instead."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_

_GAME = {
    (Rule.CARDS_GAME, ""): N_("No game is running. Type `cards start PLAYER PLAYER`."),
    (Rule.CARDS_GAME, "alone"): N_("A game takes two different players. Name another."),
    (Rule.CARDS_GAME, "running"): N_(
        "A game is running already. Finish it, or type `cards abandon`."
    ),
    (Rule.CARDS_GAME, "stranger"): N_("{player} is not in this game. See `cards show`."),
    (Rule.CARDS_PHASE, ""): N_("A battle is open. End it with `cards result`."),
    (Rule.CARDS_PHASE, "no-battle"): N_("No battle is open. Begin one with `cards attack LAND`."),
    (Rule.CARDS_DEAL, ""): N_(
        "{player} was dealt {more:lands} fewer. Use `cards deal {player:typed}`."
    ),
    (Rule.CARDS_DEAL, "late"): N_(
        "Lands are dealt before the first battle. Use `cards trade` or `cards fix player`."
    ),
    (Rule.CARDS_TURN, ""): N_(
        "It is for {player} to attack, and {land} is their own. Choose another land, or `cards "
        "pass`."
    ),
    (Rule.CARDS_LAND, ""): N_(
        "{player} does not have {land}. If that is wrong: `cards fix player {player:typed} "
        "--add-land {land:typed}`."
    ),
    (Rule.CARDS_HAND, ""): N_(
        "{player} has {has:creatures}, not {wanted}. To recount: `cards fix player "
        "{player:typed} --creatures N`."
    ),
    (Rule.CARDS_FIELD_LIMIT, ""): N_(
        "{land} takes {creatures:creatures} a side, those already killed included. Leave the "
        "rest out."
    ),
    (Rule.BATTLE_OUTCOME, "defenders"): N_(
        "Still defending: {units}. Use `cards lost`, or `cards result fled`."
    ),
    (Rule.BATTLE_OUTCOME, "no-attackers"): N_(
        "No attacker is left to take the land. Type `cards result held`."
    ),
    (Rule.BATTLE_OUTCOME, "taken"): N_("Only attackers are left. Type `cards result taken`."),
    (Rule.REVIVE_COST, ""): N_(
        "That costs {cost}, and {player} has {points:points}. For what is affordable: `cards "
        "revive {player:typed}`."
    ),
    (Rule.REVIVE_GRAVE, ""): N_(
        "{card} is not in the graveyard. If it is: `cards fix grave --add {card:typed}`."
    ),
    (Rule.REVIVE_LIMIT, ""): N_("{player} may revive only twice after a battle. Name fewer."),
    (Rule.REVIVE_ORDER, ""): N_(
        "{player} attacked, and revives first. To decline: `cards revive {player:typed} --none`."
    ),
    (Rule.REVIVE_ORDER, "late"): N_(
        "{player} has begun reviving, so the attacker's chance is over. To go back: `undo`."
    ),
    (Rule.REVIVE_ORDER, "last-chance"): N_(
        "{player} has no creature, and may still revive one. See `cards revive {player:typed}`."
    ),
}

_BLOWS = {
    (Rule.BATTLE_TURN, ""): N_(
        "It is for {player} to act, and {unit} is not theirs. Use `cards wait` or `cards fix turn`."
    ),
    (Rule.BATTLE_TURN, "thorns-late"): N_(
        "The thorns of {unit} graze before a turn's action, and a crush was one. Wait for the "
        "next turn."
    ),
    (Rule.BATTLE_UNIT, "unseen"): N_(
        "{unit} is not on the field. Lay it down: `cards field PLAYER {unit:typed}`."
    ),
    (Rule.BATTLE_UNIT, "dead"): N_(
        "{unit} is dead. If not: `cards fix unit {unit:typed} --alive`."
    ),
    (Rule.BATTLE_UNIT, "away"): N_(
        "{unit} has left the field. If not: `cards fix unit {unit:typed} --alive`."
    ),
    (Rule.BATTLE_UNIT, "side"): N_(
        "{unit} is not alive on the side of {player}. See `cards show`."
    ),
    (Rule.BATTLE_UNIT, "not-just-dead"): N_(
        "{unit} can return only after dying, and before the next action. If it was forgotten: "
        "`cards fix unit {unit:typed} --alive`."
    ),
    (Rule.BATTLE_DISABLED, ""): N_(
        "{unit} is {effects:feature}, and cannot act. Use another creature, or `cards wait`."
    ),
    (Rule.BATTLE_ORDER, ""): N_(
        "Order protects the side of {player}. Do something else, or `cards wait`."
    ),
    (Rule.ABILITY_KNOWN, ""): N_(
        "{unit} lacks {ability:feature}. It has: {abilities:feature}. To change its card: "
        "`cards define creature`."
    ),
    (Rule.ABILITY_KNOWN, "strike"): N_(
        "{ability:feature} is a strike. Use `cards melee --strike`."
    ),
    (Rule.ABILITY_KNOWN, "bonus"): N_("{ability:feature} is a bonus. Use `cards bonus`."),
    (Rule.ABILITY_KNOWN, "spell"): N_("{ability:feature} is a spell. Use `cards cast`."),
    (Rule.ABILITY_KNOWN, "thorns"): N_("Thorns have a command of their own: `cards thorns`."),
    (Rule.ABILITY_KNOWN, "always-on"): N_(
        "{ability:feature} is always on, and is not rolled for. Choose another action."
    ),
    (Rule.ABILITY_ONCE, ""): N_(
        "{unit} has spent {ability:feature} in this battle. Choose another action."
    ),
    (Rule.ABILITY_ONCE, "thorns"): N_(
        "The thorns of {unit} have grazed this turn already. Log the turn's action."
    ),
    (Rule.MELEE_TOTAL, ""): N_(
        "Both totals against {target} are {total}. By the house rule, throw again."
    ),
    (Rule.MELEE_FLYING, ""): N_(
        "{unit} is a warrior, and cannot reach the flying {target}. Use another class, or a spell."
    ),
}

_TARGETS = {
    "none": N_("This takes no target. Leave the names out."),
    "one": N_("Name exactly one target."),
    "some": N_("Name at least one target."),
    "up-to": N_("Name 1 to {most} targets."),
    "twice": N_("{unit} is named twice. Name it once."),
    "self": N_("{unit} cannot aim this at itself. Name another."),
    "not-ally": N_("{unit} is an enemy. Name an ally."),
    "not-enemy": N_("{unit} is an ally. Name an enemy."),
    "level": N_("{unit} is too strong. Name one of level {most} or less."),
    "grave": N_("Name one card from the graveyard. See `cards show`."),
    "multi-attack": N_(
        "Name 1 to 3 enemies, and exactly one ally if there is another on the field."
    ),
    "thorns": N_("Name one enemy, and at most two allies."),
    "exchange": N_("Name one ally, and then one enemy."),
    "ability": N_("Give --ability one that {unit} has: {abilities:feature}."),
    "nothing-lost": N_(
        "{unit} has lost no ability, and so has none to regain. Choose another action."
    ),
    "also": N_("--also takes up to two other enemies, and only with thunder-strike."),
    "no-pact": N_("{unit} has no living ally bound to it. See `cards show`."),
}

FINDINGS = _GAME | _BLOWS | {(Rule.ABILITY_TARGET, why): text for why, text in _TARGETS.items()}
