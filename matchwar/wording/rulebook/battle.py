"""The articles on a card battle and its end."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("After a battle"),
        Article(
            Rule.BATTLE_OUTCOME,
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
            text=N_(
                "When the defender flees or neither side can go on, the living creatures go "
                "back to their owners' hands."
            ),
            ruling=N_("So they do after any other outcome. No effect outlasts the battle."),
        ),
        Article(
            Rule.REVIVE_POINTS,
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
            ruling=N_(
                "You pay one point for each level of the creature you revive. It goes into "
                "your hand and is yours from then on."
            ),
        ),
        Article(
            Rule.REVIVE_GRAVE,
            text=N_("You can revive any creature that lies in the graveyard, even a former enemy."),
            ruling=N_(
                "We keep a single graveyard for both players, from the first battle to the last."
            ),
        ),
        Article(
            Rule.REVIVE_LIMIT,
            text=N_("One battle gives you no more than two revivals."),
            ruling=N_("One revival is one creature."),
        ),
        Article(
            Rule.REVIVE_ORDER,
            text=N_("Reviving begins with the player who attacked."),
            ruling=N_(
                "The defender waits until the attacker revives a creature or declines with "
                "`--none`, unless the attacker's points pay for nothing. The attacker's chance "
                "ends with the defender's first revival. You can decline whenever you like, "
                "but you lose your points and cannot change your mind. Nobody may attack, "
                "pass, trade, draw or swap while a player who has run out of creatures could "
                "still revive one."
            ),
        ),
    ),
    Chapter(
        N_("Blow by blow"),
        Article(
            Rule.BATTLE_TURN,
            text=N_(
                "In a battle the sides take turns, starting with the attacker. Moving a "
                "creature to an empty place, swapping two, or using a combat bonus takes a "
                "turn."
            ),
            ruling=N_(
                "On your turn you wait, or one of your creatures attacks in melee, casts a "
                "spell, uses a bonus or shifts. Each of these is an action, and so is `crush`. "
                "Thorns are not an action. Neither is a death logged with `cards lost`, which "
                "only `blessed` protects against. If the table allows an action out of turn, it "
                "ends the turn of the side that made it. An ability of your own invention, "
                "played with `cards use`, is an action too."
            ),
        ),
        Article(
            Rule.BATTLE_UNIT,
            text=N_(
                "Only a living creature on the field can act or be a target, except where an "
                "ability says differently."
            ),
            ruling=N_("`rebirth` and `pact` are refused once the next action has been made."),
        ),
        Article(
            Rule.BATTLE_DISABLED,
            text=N_(
                "A `stunned` or `immobile` creature cannot move, and a `petrified` or `frozen` "
                "one cannot attack. Others can still attack it."
            ),
            ruling=N_("While it lasts, the creature cannot make an action of any kind."),
        ),
        Article(
            Rule.BATTLE_ORDER,
            text=N_("A side under the spell `order` cannot be attacked by its enemies."),
            ruling=N_("We take that to bar their spells against it as well as melee."),
        ),
        Article(
            Rule.ABILITY_KNOWN,
            text=N_("A creature must have an ability to use it."),
            ruling=N_(
                "Log a strike with `cards melee`, a combat bonus with `cards bonus` and a spell "
                "with `cards cast`. An ability of your own invention, put on the card with "
                "`--custom`, is played with `cards use`. That takes the turn, and you log what "
                "came of it by hand."
            ),
        ),
        Article(
            Rule.ABILITY_ONCE,
            text=N_("Some abilities work only once a battle."),
            ruling=N_(
                "Each creature that has one gets a use of its own. It is used up even if the "
                "try fails."
            ),
        ),
        Article(
            Rule.ABILITY_TARGET,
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
            text=N_("In melee, a creature of level 10 always survives one of level 1."),
            ruling=N_("You can still log the attack."),
        ),
        Article(
            Rule.MELEE_FLYING,
            text=N_(
                "Flying creatures are out of a warrior's reach in melee. Its spells do reach "
                "them, and no other class is named in the ban."
            ),
        ),
        Article(
            Rule.MELEE_BLOCK,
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
            text=N_(
                "For a combat bonus, roll one die: it takes 4 or more. The creature's level "
                "makes no difference."
            ),
        ),
        Article(
            Rule.EFFECT_DURATION,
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
