"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, See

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
        "field-won": Message(
            N_("{player} wins the battle."),
            Remedy(N_("Record that"), "cards result", outcome="{outcome}"),
        ),
        "field-empty": Message(
            N_("Nobody is left, so {player} keeps the land."),
            Remedy(N_("Record that"), "cards result", outcome="{outcome}"),
        ),
        # Only entries stored in format 1 have this one.
        "field-decided": N_("One side is gone from the field."),
        "rebirth-offered": Message(
            N_("{unit} may be reborn now."),
            Remedy(N_("Throw for it"), "cards bonus", unit="{unit}", power="rebirth", die=...),
        ),
        "pact-offered": Message(
            N_("{ally} may die instead."), Remedy(N_("Use the pact"), "cards pact", unit="{unit}")
        ),
        "thorns-due": N_("First, the thorns of {unit}."),
        "last-turn": N_("{unit}: the last turn of {effect:feature}."),
        "poison-due": N_("{unit} dies of poison after this turn."),
        "order-holds": N_("Order protects {player} for {turns:turns} more."),
    },
    findings={
        (Rule.CARDS_TURN, ""): Message(
            N_("It is for {player} to attack, and {land} is their own. Choose another land."),
            Remedy(N_("Pass"), "cards pass"),
        ),
        (Rule.CARDS_FIELD_LIMIT, ""): N_(
            "{land} takes {creatures:creatures} a side, those already killed included. "
            "Leave the rest out."
        ),
        (Rule.BATTLE_OUTCOME, "defenders"): Message(
            N_("Still defending: {units}."),
            Remedy(N_("Log the deaths"), "cards lost"),
            Remedy(N_("Record their flight"), "cards result", outcome="fled"),
        ),
        (Rule.BATTLE_OUTCOME, "no-attackers"): Message(
            N_("No attacker is left to take the land."),
            Remedy(N_("Record that"), "cards result", outcome="held"),
        ),
        (Rule.BATTLE_OUTCOME, "taken"): Message(
            N_("Only attackers are left."),
            Remedy(N_("Record that"), "cards result", outcome="taken"),
        ),
        (Rule.REVIVE_COST, ""): Message(
            N_("That costs {cost}, and {player} has {points:points}."),
            See("cards revive", player="{player}"),
        ),
        (Rule.REVIVE_GRAVE, ""): Message(
            N_("{card} is not in the graveyard."),
            Remedy(N_("Put it in the graveyard"), "cards fix grave", add="{card}"),
        ),
        (Rule.REVIVE_LIMIT, ""): N_("{player} may revive only twice after a battle. Name fewer."),
        (Rule.REVIVE_ORDER, "late"): Message(
            N_("{player} has begun reviving, so the attacker's chance is over."),
            Remedy(N_("Take it back"), "undo"),
        ),
        (Rule.BATTLE_UNIT, "away"): Message(
            N_("{unit} has left the field."),
            Remedy(N_("Correct it to alive"), "cards fix unit", unit="{unit}", alive=True),
        ),
        (Rule.BATTLE_UNIT, "side"): Message(
            N_("{unit} is not alive on the side of {player}."), See("cards show")
        ),
    },
    problems={
        "bad-dice": Message(
            N_('"{value}" is not two dice.'),
            Hint(N_("Type the attacker's and the defender's, each 1 to 6: 4:2.")),
        ),
        "revive-what": Message(
            N_("Name the cards to revive, or none, but not both."),
            Hint(N_("To decline, give --none.")),
        ),
    },
)

RULEBOOK = (
    Section(
        N_("After a battle"),
        Article(
            Rule.BATTLE_OUTCOME,
            "исход битвы",
            text=N_(
                "The attacker gets the land if the defender runs away (`fled`). If neither side "
                "can go on (`stalemate`), the land keeps its owner."
            ),
            ruling=N_(
                "The attacker also gets it if no defenders are left (`taken`). The owner keeps "
                "it if the attackers give up or none are left (`held`). If you logged both "
                "line-ups, the outcome is checked against the field. With attackers standing "
                "and no defenders, it must be `taken`, and on any other field it cannot be. For "
                "`fled`, an attacker must be standing too."
            ),
        ),
        Article(
            Rule.BATTLE_HOME,
            "возвращение выживших",
            text=N_(
                "When the defender flees or neither side can go on, the living creatures go "
                "back to their owners' hands."
            ),
            ruling=N_("So they do after any other outcome. No effect outlasts the battle."),
        ),
        Article(
            Rule.REVIVE_POINTS,
            "очки оживления",
            text=N_(
                "Add up the levels of the enemies you killed in the battle, halve the total "
                "and drop any fraction. These are your resurrection points."
            ),
            ruling=N_(
                "What counts is the side a creature was on as it died, so nobody scores when "
                "you kill your own. Nor does anybody score for a death that `rebirth`, "
                "`blessing` or `pact` undid. You cannot have fewer than 0 points. Any that are "
                "left are lost as soon as someone attacks, passes, trades, draws or swaps."
            ),
        ),
        Article(
            Rule.REVIVE_COST,
            "цена оживления",
            ruling=N_(
                "You pay one point for each level of the creature you revive. It goes into "
                "your hand and is yours from then on."
            ),
        ),
        Article(
            Rule.REVIVE_GRAVE,
            "могильник",
            text=N_("You can revive any creature that lies in the graveyard, even a former enemy."),
            ruling=N_(
                "We keep a single graveyard for both players, from the first battle to the last."
            ),
        ),
        Article(
            Rule.REVIVE_LIMIT,
            "два оживления",
            text=N_("One battle gives you no more than two revivals."),
            ruling=N_("One revival is one creature."),
        ),
        Article(
            Rule.REVIVE_ORDER,
            "очередь оживлять",
            text=N_("Reviving begins with the player who attacked."),
            ruling=N_(
                "The defender waits until the attacker revives a creature or declines, unless "
                "the attacker's points pay for nothing. The attacker's chance ends with the "
                "defender's first revival. You can decline whenever you like, but you lose "
                "your points and cannot change your mind. Nobody may attack, pass, trade, "
                "draw or swap while a player who has run out of creatures could still revive "
                "one."
            ),
        ),
    ),
    Section(
        N_("Blow by blow"),
        Article(
            Rule.BATTLE_TURN,
            "ход в битве",
            text=N_(
                "In a battle the sides take turns, starting with the attacker. Moving a "
                "creature to an empty place, swapping two, or using a combat bonus takes a "
                "turn."
            ),
            ruling=N_(
                "On your turn you wait, or one of your creatures attacks in melee, casts a "
                "spell, uses a bonus or shifts. Each of these is an action, and so is "
                "`crush`. Thorns are not an action. Neither is a death logged without its "
                "blow, which only `blessed` protects against. If the table allows an action "
                "out of turn, it ends the turn of the side that made it. An ability of your "
                "own invention is an action too."
            ),
        ),
        Article(
            Rule.BATTLE_UNIT,
            "кто на поле",
            text=N_(
                "Only a living creature on the field can act or be a target, except where an "
                "ability says differently."
            ),
            ruling=N_("`rebirth` and `pact` are refused once the next action has been made."),
        ),
        Article(
            Rule.BATTLE_DISABLED,
            "недвижимость",
            text=N_(
                "A `stunned` or `immobile` creature cannot move, and a `petrified` or `frozen` "
                "one cannot attack. Others can still attack it."
            ),
            ruling=N_("While it lasts, the creature cannot make an action of any kind."),
        ),
        Article(
            Rule.BATTLE_ORDER,
            "действие порядка",
            text=N_("A side under the spell `order` cannot be attacked by its enemies."),
            ruling=N_("We take that to bar their spells against it as well as melee."),
        ),
        Article(
            Rule.ABILITY_KNOWN,
            "свои способности",
            text=N_("A creature must have an ability to use it."),
            ruling=N_(
                "Each is a strike, a combat bonus or a spell, and is logged as that. An "
                "ability of your own invention can be put on a card, and played too. That "
                "takes the turn, and you log what came of it by hand."
            ),
        ),
        Article(
            Rule.ABILITY_ONCE,
            "раз за битву",
            text=N_("Some abilities work only once a battle."),
            ruling=N_(
                "Each creature that has one gets a use of its own. It is used up even if the "
                "try fails."
            ),
        ),
        Article(
            Rule.ABILITY_TARGET,
            "цели",
            text=N_(
                "An ability reaches only the targets that it describes: so many, on that side, "
                "of that level."
            ),
            ruling=N_(
                "Where it leaves the targets open, its own article has our ruling. You cannot "
                "list a target twice. Who stands near is for the table to judge."
            ),
        ),
        Article(
            Rule.MELEE_TOTAL,
            "рукопашная",
            text=N_(
                "An ordinary attack is aimed at one enemy. Both creatures roll a die and add "
                "their level and modifiers. The attacker hits with the greater total and "
                "misses with the smaller."
            ),
            ruling=N_(
                "A creature that is hit dies. Equal totals are a miss. Missing does the "
                "attacker no harm."
            ),
        ),
        Article(
            Rule.MELEE_LEVEL,
            "первый уровень против десятого",
            text=N_("In melee, a creature of level 10 always survives one of level 1."),
            ruling=N_("You can still log the attack."),
        ),
        Article(
            Rule.MELEE_FLYING,
            "воин против летающего",
            text=N_(
                "Flying creatures are out of a warrior's reach in melee. Its spells do reach "
                "them, and no other class is named in the ban."
            ),
        ),
        Article(
            Rule.MELEE_BLOCK,
            "сила блока",
            text=N_(
                "A creature with a block defends at +3, and one with two blocks at +6. On the "
                "defending side, creatures that belong to the land under attack get an extra "
                "block."
            ),
            ruling=N_(
                "A creature belongs to the land if the defender fielded it and they share an "
                "element. Blocks beyond the second give nothing."
            ),
        ),
        Article(
            Rule.MAGIC_ROLL,
            "бросок на магию",
            text=N_(
                "The caster rolls one die. Levels 1-2 need a 1, levels 3-4 need 2 or less, "
                "levels 5-6 need 3 or less, levels 7-8 need 4 or less, and level 9 needs 5 or "
                "less. Level 10 never fails. A spell that hits kills or enchants its target, "
                "unless that has `magic-immunity`."
            ),
            ruling=N_("We roll once, however many targets the spell has."),
        ),
        Article(
            Rule.BONUS_ROLL,
            "бросок на бонус",
            text=N_(
                "For a combat bonus, roll one die: it takes 4 or more. The creature's level "
                "makes no difference."
            ),
        ),
        Article(
            Rule.EFFECT_DURATION,
            "длительность эффектов",
            ruling=N_(
                "A harmful effect counts its turns by the coming turns of the side that "
                "suffers it. A protective one counts the enemy's. If no length is given, it "
                "holds until the battle ends. When the same effect lands twice, the longer one "
                "stands, but a creature that is `poisoned` twice dies at the earlier time. A "
                "creature brought back to life rejoins the side it died on, just as its card "
                "describes it and with no effects. It does not get back the abilities it has "
                "used up."
            ),
        ),
    ),
)
