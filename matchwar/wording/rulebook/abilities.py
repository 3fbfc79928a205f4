"""Classes, traits, strikes and combat bonuses."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Section

RULEBOOK = (
    Section(
        N_("Classes and traits"),
        Article(
            "warrior",
            text=N_(
                "A class with nothing special about it. Warriors cannot attack flying creatures "
                "in melee."
            ),
            ruling=N_(
                "A card that names no class is a warrior. No spell removes or moves a class."
            ),
        ),
        Article(
            "archer",
            text=N_("A class. An archer can pick any enemy, and has no penalty for a block."),
            ruling=N_(
                "That means that its target's block does not count. A shot is rolled like any "
                "melee attack. No spell removes or moves a class."
            ),
        ),
        Article(
            "mage",
            text=N_(
                "A class. A mage can pick any enemy, and has no penalty for a block. Melee "
                "attacks on a mage are made at +2."
            ),
            ruling=N_(
                "That means that its target's block does not count. No spell removes or moves a "
                "class."
            ),
        ),
        Article(
            "dragon",
            text=N_("A class. A dragon defends at +2."),
            ruling=N_("No spell removes or moves a class."),
        ),
        Article(
            "demon",
            text=N_("A class. A demon is immune to fire, as with `immunity:fire`."),
            ruling=N_("No spell removes or moves a class, or the immunity that comes with it."),
        ),
        Article(
            "titan",
            text=N_("A class. A titan has +1 in melee, both in attack and in defence."),
            ruling=N_("No spell removes or moves a class."),
        ),
        Article(
            "flying",
            text=N_(
                "A trait. Warriors cannot attack this creature in melee, though their spells "
                "reach it."
            ),
            ruling=N_("Every other class can attack it. No spell removes or moves this trait."),
        ),
        Article(
            "block",
            text=N_(
                "A trait: the card has a block of its own, and defends at +3. With a second "
                "block, that becomes +6. A block holds until something, such as a spell, "
                "cancels it."
            ),
            ruling=N_("The only spell that removes it is `plague`, and none moves it."),
        ),
        Article(
            "thorns",
            text=N_(
                "A trait. Each turn the thorns catch the enemy and the allies standing nearest. "
                "They are reckoned as melee attacks."
            ),
            ruling=N_(
                "Log them before your side's action. They do not cost the turn. Make an "
                "ordinary melee roll against one enemy and against up to two allies. Twice in "
                "one turn is against `ability.once`. Thorns work even when the creature cannot "
                "act, but are still bound by `battle.order` and `melee.flying`. No spell "
                "removes or moves this trait. The program reminds you of it."
            ),
        ),
        Article(
            "magic-immunity",
            text=N_("An ability: a spell that hits this creature neither kills nor enchants it."),
            ruling=N_("It is always on. That goes for helpful spells from its own side too."),
        ),
    ),
    Section(
        N_("Strikes"),
        Article(
            "double-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. It "
                "attacks two creatures that stand near."
            ),
            ruling=N_("They must be enemies, and you may name just one. A hit kills."),
        ),
        Article(
            "triple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. It "
                "attacks three creatures that stand near."
            ),
            ruling=N_("They must be enemies, and you may name fewer. A hit kills."),
        ),
        Article(
            "quadruple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. It "
                "attacks four creatures that stand near."
            ),
            ruling=N_("They must be enemies, and you may name fewer. A hit kills."),
        ),
        Article(
            "quintuple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. It "
                "attacks five creatures that stand near."
            ),
            ruling=N_("They must be enemies, and you may name fewer. A hit kills."),
        ),
        Article(
            "finishing-blow",
            text=N_(
                "A strike: a melee attack on one enemy at +3, without the usual -2 for a strike."
            ),
            ruling=N_("A hit kills."),
        ),
        Article(
            "berserk",
            text=N_(
                "A strike: a melee attack at -2. Attack as many creatures as stand near, friend "
                "and foe alike."
            ),
            ruling=N_("Each target has its own roll, and a hit kills."),
        ),
        Article(
            "thunder-strike",
            text=N_(
                "A strike: a melee attack at -2. It attacks one creature, and knocks two more "
                "down (`stunned`) for 1 turn."
            ),
            ruling=N_(
                "A hit kills. The others fall only on a hit. They are enemies, two at most, "
                "of your choice."
            ),
        ),
        Article(
            "devour",
            text=N_(
                "A strike: a melee attack at -2. Once a battle. On a hit, one enemy is "
                "swallowed and comes over to your side."
            ),
            ruling=N_("It stays alive, and fights for you until the battle ends."),
        ),
        Article(
            "multi-attack",
            text=N_(
                "A strike: a melee attack at -2. It attacks the three nearest enemies, or as "
                "many as there are, and catches one of your own creatures if you have another."
            ),
            ruling=N_("You may name fewer enemies. Each target has its own roll, and a hit kills."),
        ),
        Article(
            "stun",
            text=N_(
                "A strike: a melee attack at -2. On a hit, one enemy is `stunned` for 2 turns. "
                "A block cuts that to 1."
            ),
            ruling=N_("The hit does not kill."),
        ),
        Article(
            "piercing-arrow",
            text=N_("A strike: a melee attack at -2. Attack one enemy as if it had no block."),
            ruling=N_("A hit kills."),
        ),
        Article(
            "crush",
            text=N_(
                "A strike. Once a battle. One enemy of level 1-5 dies outright, and you get "
                "another action."
            ),
            ruling=N_(
                "Nobody rolls. The death counts as a melee kill, so whatever prevents those "
                "prevents this. You act again even if the target survives, and your turn has "
                "not ended in between."
            ),
        ),
        Article(
            "knockdown",
            text=N_(
                "A strike: a melee attack at -2. On a hit, one enemy is `stunned` for 2 turns."
            ),
            ruling=N_("The hit does not kill. A block does not shorten the time."),
        ),
    ),
    Section(
        N_("Combat bonuses"),
        Article(
            "battle-cry",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. The two soldiers "
                "nearest, if there are any, are `rallied`: they can deprive an enemy of its "
                "block."
            ),
            ruling=N_(
                "Name one or two of your other creatures. Blocks do not count against the next "
                "melee action that each of them makes."
            ),
        ),
        Article(
            "revelry",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. For 2 turns the "
                "creature has the effect `revelry`, and no melee attack can kill it. Spells "
                "still can."
            ),
            ruling=N_("It takes no target: it protects only the creature that uses it."),
        ),
        Article(
            "guard",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. An ally is "
                "`guarded`: it has a block for its next fight only."
            ),
            ruling=N_(
                "A creature cannot guard itself. That fight is the next melee roll against the "
                "ally, and the block adds to any that it has."
            ),
        ),
        Article(
            "immunity",
            text=N_("A combat bonus. Warriors of a given element cannot kill this creature."),
            ruling=N_(
                "It is written with an element, as in `immunity:fire`. It holds against every "
                "class. It is always on, and needs neither a roll nor a turn. It stops every "
                "way of killing, spells included. The spells `flame` and `fireballs` are fire, "
                "whatever the element of their caster."
            ),
        ),
        Article(
            "leadership",
            text=N_(
                "A combat bonus that lasts the whole battle and needs no roll. No melee attack "
                "can kill this creature."
            ),
            ruling=N_("It costs no turn either."),
        ),
        Article(
            "rebirth",
            text=N_(
                "A combat bonus. Once a battle. On a roll of 4 or more, the creature comes "
                "back to life after being killed."
            ),
            ruling=N_(
                "Roll when it has died, before anyone's next action. This does not cost a "
                "turn. It rejoins its side with no effects on it."
            ),
        ),
        Article(
            "vulnerability",
            text=N_(
                "A combat bonus. When a creature of a given element attacks this one, 5 is "
                "added to a total."
            ),
            ruling=N_(
                "It is the attacker's total. It is written with an element, as in "
                "`vulnerability:ice`. It is always on, and needs neither a roll nor a turn."
            ),
        ),
    ),
)
