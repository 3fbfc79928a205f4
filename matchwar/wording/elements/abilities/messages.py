"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option
from matchwar.wording.remedies import Hint, Message, Remedy, See

MESSAGES = Messages(
    title=N_("War of the Elements: blow by blow"),
    groups=(
        Group("cards fix", "поправить", N_("Mend a game when the table and the journal differ.")),
    ),
    commands=(
        Command(
            "cards melee",
            "удар",
            N_("A melee attack, with both dice for each target."),
            N_("cards melee Knight Wolf 4:2"),
        ),
        Command(
            "cards cast",
            "колдовать|заклинание",
            N_("A spell, its die and its targets."),
            N_("cards cast Witch lightning 3 Wolf Bear"),
        ),
        Command(
            "cards bonus",
            "бонус",
            N_("A combat bonus or a rebirth, its die and its targets."),
            N_("cards bonus Phoenix rebirth 5"),
        ),
        Command(
            "cards thorns",
            "шипы",
            N_("Thorns graze an enemy and any allies."),
            N_("cards thorns Briar Wolf 3:3"),
        ),
        Command(
            "cards pact",
            "контракт",
            N_("A fallen caster returns, and its bound ally dies."),
            N_("cards pact Witch"),
        ),
        Command(
            "cards shift",
            "передвинуть",
            N_("Spend the turn moving a creature, or changing its place with an ally's."),
            N_("cards shift Knight"),
        ),
        Command(
            "cards use",
            "применить",
            N_("Spend the turn on an ability of your own invention."),
            N_("cards use Sphinx riddle 4 Wolf"),
        ),
        Command("cards wait", "ждать", N_("Spend the turn doing nothing."), N_("cards wait")),
        Command(
            "cards unit",
            "боец|существо",
            N_("A creature's side, effects and abilities."),
            N_("cards unit Wolf"),
            view="elements.battle.units:unit",
        ),
        Command(
            "cards fix player",
            "игрок|игроки|players",
            N_("Set a player's creatures or lands."),
            N_("cards fix player Ann --creatures 4"),
        ),
        Command(
            "cards fix grave",
            "могильник",
            N_("Add cards to the graveyard, or drop them."),
            N_("cards fix grave --add Troll:8"),
        ),
        Command(
            "cards fix unit",
            "боец|существо",
            N_("Set a creature's side, life or effects."),
            N_("cards fix unit Wolf --alive"),
        ),
        Command(
            "cards fix turn",
            "ход",
            N_("Set whose turn it is, in the battle if one is open."),
            N_("cards fix turn Bob"),
        ),
        Command(
            "ask melee",
            "удар",
            N_("The modifiers and exact odds of an attack."),
            N_("ask melee 7:fire,mage 5,native,block"),
            view="elements.abilities.rolls:melee",
        ),
        Command(
            "ask spell",
            "заклинание",
            N_("The die that a caster needs."),
            N_("ask spell 7 4"),
            view="elements.abilities.rolls:spell",
        ),
    ),
    options={
        "strike": Option("приём", N_("The strike that is declared.")),
        "also": Option("ещё", N_("Another enemy that a thunder strike stuns.")),
        "turns": Option("на-ходов", N_("For how many turns, with immobilise.")),
        "cards cast --ability": Option("способность", N_("The ability that the enemy loses.")),
        "abilities": Option("способности", N_("With exchange: swap abilities, not sides.")),
        "creatures": Option("существ", N_("How many creatures are owned and alive.")),
        "add-land": Option("добавить-землю", N_("A land to add.")),
        "drop-land": Option("убрать-землю", N_("A land to take away.")),
        "add": Option("добавить", N_("A card to add.")),
        "drop": Option("убрать", N_("A card to take out.")),
        "side": Option("сторона", N_("The player whom it fights for.")),
        "add-effect": Option("наложить", N_("An effect, for the rest of the battle.")),
        "drop-effect": Option("снять", N_("An effect to end.")),
    },
    facts={
        "graveyard": N_("[The graveyard: {cards:list}|The graveyard is empty]."),
        "attacks": N_("{unit} attacks {targets}."),
        "attacks-with": N_("{unit} attacks {targets} with {ability:feature}."),
        "roll": N_("{roll:sums}"),
        "spell-worked": N_(
            "{unit} casts {ability:feature}: {die}, needing at most {needs}. It works."
        ),
        "spell-failed": N_(
            "{unit} casts {ability:feature}: {die}, needing at most {needs}. The roll fails."
        ),
        "bonus-worked": N_(
            "{unit} tries {ability:feature}: {die}, needing at least {needs}. It works."
        ),
        "bonus-failed": N_(
            "{unit} tries {ability:feature}: {die}, needing at least {needs}. It fails."
        ),
        "shifted": N_("{unit} changes place."),
        "places-changed": N_("{unit} and {ally} change places."),
        "invention-used": N_("{unit} uses {name}."),
        "invention-thrown": N_("Thrown: {dice:list}."),
        "invention-aimed": N_("Aimed at {units}."),
        "invention-by-hand": Message(
            N_("Its results are logged by hand."), Remedy(N_("Log the deaths"), "cards lost")
        ),
        "waited": N_("{player} waits."),
        "unit-away": N_("{unit} leaves the field until the battle ends."),
        "changed-side": N_("{unit} now fights for {player}."),
        "abilities-lost": N_("{unit} loses {abilities:feature}."),
        "abilities-regained": N_("{unit} regains {abilities:feature}."),
        "abilities-now": N_("{unit} now has[: {abilities:feature}| no abilities]."),
        "blocks-lost": N_("{unit} loses its blocks."),
    },
    listed=("roll",),
    findings={
        (Rule.ABILITY_TARGET, "shift"): N_(
            "{unit} can change places only with another of its side."
        ),
        (Rule.ABILITY_KNOWN, "invented"): Message(
            N_("{unit} has no invented ability called {name}."), See("cards unit", unit="{unit}")
        ),
        (Rule.BATTLE_TURN, ""): Message(
            N_("It is for {player} to act, and {unit} is not theirs."),
            Remedy(N_("Let the turn pass"), "cards wait"),
            Remedy(N_("Correct whose turn it is"), "cards fix turn"),
        ),
        (Rule.BATTLE_TURN, "thorns-late"): N_(
            "The thorns of {unit} graze before a turn's action, and a crush was one. Wait "
            "for the next turn."
        ),
        (Rule.BATTLE_UNIT, "unseen"): Message(
            N_("{unit} is not on the field."),
            Remedy(N_("Lay it down"), "cards field", player=..., cards="{unit}"),
        ),
        (Rule.BATTLE_UNIT, "dead"): Message(
            N_("{unit} is dead."),
            Remedy(N_("Correct it to alive"), "cards fix unit", unit="{unit}", alive=True),
        ),
        (Rule.BATTLE_UNIT, "not-just-dead"): Message(
            N_("{unit} can return only after dying, and before the next action."),
            Remedy(N_("Correct it to alive"), "cards fix unit", unit="{unit}", alive=True),
        ),
        (Rule.BATTLE_DISABLED, ""): Message(
            N_("{unit} is {effects:feature}, and cannot act. Use another creature."),
            Remedy(N_("Let the turn pass"), "cards wait"),
        ),
        (Rule.BATTLE_ORDER, ""): Message(
            N_("Order protects the side of {player}. Do something else."),
            Remedy(N_("Let the turn pass"), "cards wait"),
        ),
        (Rule.ABILITY_KNOWN, ""): Message(
            N_("{unit} lacks {ability:feature}[, and has only: {abilities:feature}|]."),
            Remedy(N_("Change its card"), "cards define creature"),
        ),
        (Rule.ABILITY_KNOWN, "strike"): Message(
            N_("{ability:feature} is a strike."), Hint(N_("Use `cards melee --strike`."))
        ),
        (Rule.ABILITY_KNOWN, "bonus"): Message(
            N_("{ability:feature} is a bonus."), Hint(N_("Use `cards bonus`."))
        ),
        (Rule.ABILITY_KNOWN, "spell"): Message(
            N_("{ability:feature} is a spell."), Hint(N_("Use `cards cast`."))
        ),
        (Rule.ABILITY_KNOWN, "thorns"): Message(
            N_("Thorns are no spell, and no bonus."), Hint(N_("Use `cards thorns`."))
        ),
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
            "{unit:fighter} is a warrior, and cannot reach the flying {target:fighter}. Use "
            "another class, or a spell."
        ),
        (Rule.ABILITY_TARGET, "none"): N_("This takes no target. Leave the names out."),
        (Rule.ABILITY_TARGET, "one"): N_("Name exactly one target."),
        (Rule.ABILITY_TARGET, "some"): N_("Name at least one target."),
        (Rule.ABILITY_TARGET, "up-to"): N_("Name 1 to {most} targets."),
        (Rule.ABILITY_TARGET, "twice"): N_("{unit} is named twice. Name it once."),
        (Rule.ABILITY_TARGET, "self"): N_("{unit} cannot aim this at itself. Name another."),
        (Rule.ABILITY_TARGET, "not-ally"): N_("{unit} is an enemy. Name an ally."),
        (Rule.ABILITY_TARGET, "not-enemy"): N_("{unit} is an ally. Name an enemy."),
        (Rule.ABILITY_TARGET, "level"): N_(
            "{unit} is too strong. Name one of level {most} or less."
        ),
        (Rule.ABILITY_TARGET, "grave"): Message(
            N_("Name one card from the graveyard."), See("cards show")
        ),
        (Rule.ABILITY_TARGET, "multi-attack"): N_(
            "Name 1 to 3 enemies, and exactly one ally if there is another on the field."
        ),
        (Rule.ABILITY_TARGET, "thorns"): N_("Name one enemy, and at most two allies."),
        (Rule.ABILITY_TARGET, "exchange"): N_("Name one ally, and then one enemy."),
        (Rule.ABILITY_TARGET, "ability"): Message(
            N_(
                "[Name an ability that {unit} has: {abilities:feature}|{unit} has no ability: "
                "choose another target]."
            ),
            Hint(N_("It goes in --ability.")),
        ),
        (Rule.ABILITY_TARGET, "nothing-lost"): N_(
            "{unit} has lost no ability, and so has none to regain. Choose another action."
        ),
        (Rule.ABILITY_TARGET, "also"): Message(
            N_("Only a thunder-strike hits other enemies too, and at most two."),
            Hint(N_("Mend --also.")),
        ),
        (Rule.ABILITY_TARGET, "no-pact"): Message(
            N_("{unit} has no living ally bound to it."), See("cards show")
        ),
    },
    problems={
        "two-strikes": N_("An attack has one strike, not {strikes:feature}. Choose one."),
        "dice-missing": N_("Each target needs its two dice, as in Wolf 4:2."),
        "no-dice": N_("A crush takes no dice. Name the target alone."),
        "option-unused": N_("{options:options} does not go with {ability:feature}. Leave it out."),
        "not-on-field": Message(N_("{name} is not in an open battle."), See("cards show")),
    },
)
