"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Messages, Option

MESSAGES = Messages(
    title=N_("War of the Elements: a battle"),
    commands=(
        Command(
            "cards attack",
            "напасть|атака|атаковать",
            N_("Open a battle for a land."),
            N_("cards attack Forest"),
        ),
        Command(
            "cards field",
            "выставить",
            N_("Lay down a line-up. It is needed only for dice."),
            N_("cards field Ann Knight:7 Witch:6:fire,mage,lightning"),
        ),
        Command(
            "cards lost",
            "потери",
            N_("These creatures on a player's side died."),
            N_("cards lost Bob Wolf:4 Bear:6"),
        ),
        Command(
            "cards result",
            "итог",
            N_("End the battle, and count the points."),
            N_("cards result taken"),
        ),
        Command(
            "cards revive",
            "оживить|воскресить",
            N_("Revive creatures, or list those that are affordable."),
            N_("cards revive Ann Wolf"),
            view="elements.battle.revivals:options",
        ),
        Command(
            "ask points",
            "очки",
            N_("The points for killing these levels."),
            N_("ask points 10 9 8"),
            view="elements.battle.revivals:points",
        ),
    ),
    options={
        "none": Option("никого", N_("Decline to revive, for good.")),
    },
    facts={
        "battle-begun": N_(
            "{player} attacks {land}. Each side lays down up to {creatures:creatures}."
        ),
        "native-element": N_("Defenders of {element:feature} gain a block."),
        "fielded": N_("{player} fields {units}."),
        "natives": N_("A block for the land's own: {units}."),
        "losses": N_("{player} loses {units}."),
        "score-so-far": N_("{player} has killed {levels:levels} so far."),
        "land-taken": N_("{player} takes {land}."),
        "land-fled": N_("{defender} flees, and {player} takes {land}."),
        "land-held": N_("{player} keeps {land}."),
        "points": N_("{player}: [{levels:levels}, {points:points}|no points]."),
        "points-afford": N_("{player}: {levels:levels}, {points:points}, enough for {cards:or}."),
        "revives-first": N_("{player} revives first."),
        "may-revive": N_("{players} may revive."),
        "revived": N_(
            "{player} takes {cards} from the graveyard, with [{points:points}|no points] left."
        ),
        "declined": N_("{player} revives no more."),
        "unit-died": N_("{unit} goes to the graveyard."),
        "unit-returned": N_("{unit} returns to the field, for {player}."),
        "unharmed": N_("{unit} is unharmed: {why:feature}."),
        "saved-by-blessing": N_("The blessing saves {unit}, and is gone."),
        "effect": N_("{unit}: {effect:feature}."),
        "effect-for": N_("{unit}: {effect:feature} ({turns:turns})."),
        "effects-ended": N_("{unit} is no longer {effects:feature}."),
        "poison-works": N_("The poison takes {unit}."),
        "acts-next": N_("{player} acts next."),
        "field-won": N_("{player} wins the battle: `cards result {outcome:outcome}`."),
        "field-empty": N_(
            "Nobody is left, so {player} keeps the land: `cards result {outcome:outcome}`."
        ),
        # Only entries stored in format 1 have this one.
        "field-decided": N_("One side is gone from the field: `cards result {outcome:outcome}`."),
        "rebirth-offered": N_("{unit} may be reborn now: `cards bonus {unit:typed} rebirth DIE`."),
        "pact-offered": N_("{ally} may die instead: `cards pact {unit:typed}`."),
        "thorns-due": N_("First, the thorns of {unit}."),
        "last-turn": N_("{unit}: the last turn of {effect:feature}."),
        "poison-due": N_("{unit} dies of poison after this turn."),
        "order-holds": N_("Order protects {player} for {turns:turns} more."),
    },
    findings={
        (Rule.CARDS_TURN, ""): N_(
            "It is for {player} to attack, and {land} is their own. Choose another land, or "
            "`cards pass`."
        ),
        (Rule.CARDS_FIELD_LIMIT, ""): N_(
            "{land} takes {creatures:creatures} a side, those already killed included. "
            "Leave the rest out."
        ),
        (Rule.BATTLE_OUTCOME, "defenders"): N_(
            "Still defending: {units}. Use `cards lost`, or `cards result fled`."
        ),
        (Rule.BATTLE_OUTCOME, "no-attackers"): N_(
            "No attacker is left to take the land. Type `cards result held`."
        ),
        (Rule.BATTLE_OUTCOME, "taken"): N_("Only attackers are left. Type `cards result taken`."),
        (Rule.REVIVE_COST, ""): N_(
            "That costs {cost}, and {player} has {points:points}. For what is affordable: "
            "`cards revive {player:typed}`."
        ),
        (Rule.REVIVE_GRAVE, ""): N_(
            "{card} is not in the graveyard. If it is: `cards fix grave --add {card:typed}`."
        ),
        (Rule.REVIVE_LIMIT, ""): N_("{player} may revive only twice after a battle. Name fewer."),
        (Rule.REVIVE_ORDER, "late"): N_(
            "{player} has begun reviving, so the attacker's chance is over. To go back: `undo`."
        ),
        (Rule.BATTLE_UNIT, "away"): N_(
            "{unit} has left the field. If not: `cards fix unit {unit:typed} --alive`."
        ),
        (Rule.BATTLE_UNIT, "side"): N_(
            "{unit} is not alive on the side of {player}. See `cards show`."
        ),
    },
    problems={
        "bad-dice": N_(
            "\"{value}\" is not two dice. Type the attacker's and the defender's, each 1 to 6: 4:2."
        ),
        "revive-what": N_("Name the cards to revive, or give --none, but not both."),
    },
)
