"""Classes, traits, strikes and combat bonuses."""

from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Classes and traits"),
        Article(
            "warrior",
            text=N_(
                "A class, so no spell can remove or move it. It gives nothing special, and a "
                "card that names no class is a warrior. Warriors cannot attack flying "
                "creatures in melee."
            ),
        ),
        Article(
            "archer",
            text=N_(
                "A class, so no spell can remove or move it. An archer can pick any enemy on "
                "the field, and blocks do not count against its attacks."
            ),
            ruling=N_("A shot is rolled like any melee attack."),
        ),
        Article(
            "mage",
            text=N_(
                "A class, so no spell can remove or move it. A mage can pick any enemy on the "
                "field, and blocks do not count against its attacks. Melee attacks on a mage "
                "are made at +2."
            ),
        ),
        Article(
            "dragon",
            text=N_("A class, so no spell can remove or move it. A dragon defends at +2."),
        ),
        Article(
            "demon",
            text=N_(
                "A class, so no spell can remove or move it. A demon is immune to fire, as "
                "with `immunity:fire`. That immunity is part of the class."
            ),
        ),
        Article(
            "titan",
            text=N_(
                "A class, so no spell can remove or move it. A titan has +1 in melee, both in "
                "attack and in defence."
            ),
        ),
        Article(
            "flying",
            text=N_(
                "A trait, which no spell can remove or move. Warriors cannot attack this "
                "creature in melee. Other classes can, and anyone's spells reach it."
            ),
        ),
        Article(
            "block",
            text=N_(
                "A trait: the card has a block of its own, and defends at +3. With a second "
                "block, that becomes +6. The only spell that removes it is `plague`, and none "
                "moves it."
            ),
        ),
        Article(
            "thorns",
            text=N_(
                "A trait, which no spell can remove or move. Each turn the thorns catch the "
                "enemy and the allies standing nearest. The program gives you a reminder."
            ),
            ruling=N_(
                "Log them before your side's action. They do not cost the turn. Make an "
                "ordinary melee roll against one enemy and against up to two allies. Twice in "
                "one turn is against `ability.once`. Thorns work even when the creature cannot "
                "act, but are still bound by `battle.order` and `melee.flying`."
            ),
        ),
        Article(
            "magic-immunity",
            text=N_(
                "A trait that is always on: spells do nothing to this creature. Unlike the "
                "other traits, it counts as an ability."
            ),
            ruling=N_("That goes for helpful spells from its own side too."),
        ),
    ),
    Chapter(
        N_("Strikes"),
        Article(
            "double-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "one or two enemies. Each one you hit dies."
            ),
        ),
        Article(
            "triple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "one to three enemies. Each one you hit dies."
            ),
        ),
        Article(
            "quadruple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "one to four enemies. Each one you hit dies."
            ),
        ),
        Article(
            "quintuple-attack",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "one to five enemies. Each one you hit dies."
            ),
        ),
        Article(
            "finishing-blow",
            text=N_(
                "A strike: a melee attack on one enemy at +3, without the usual -2 for a "
                "strike. A hit kills."
            ),
        ),
        Article(
            "berserk",
            text=N_(
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "as many creatures as stand near, friend and foe alike. Each one you hit "
                "dies."
            ),
        ),
        Article(
            "thunder-strike",
            text=N_(
                "A strike: a melee attack at -2. Attack one enemy. A hit kills it, and leaves "
                "up to two more enemies, named with `--also`, `stunned` for 1 turn."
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
                "A strike: a melee attack at -2, with a separate roll for every target. Attack "
                "one to three enemies. If you have any other creature on the field, exactly "
                "one of them must be attacked too. Each one you hit dies."
            ),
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
            text=N_(
                "A strike: a melee attack at -2. Attack one enemy as if it had no block. A hit "
                "kills."
            ),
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
                "A strike: a melee attack at -2. On a hit, one enemy is `stunned` for 2 turns, "
                "with or without a block."
            ),
            ruling=N_("The hit does not kill."),
        ),
    ),
    Chapter(
        N_("Combat bonuses"),
        Article(
            "battle-cry",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. One or two of "
                "your other creatures become `rallied`, which helps them past blocks."
            ),
            ruling=N_("Blocks do not count against the next melee action that each of them makes."),
        ),
        Article(
            "revelry",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. It takes no "
                "target. For 2 turns the creature has the effect `revelry`, and no melee "
                "attack can kill it. Spells still can."
            ),
        ),
        Article(
            "guard",
            text=N_(
                "A combat bonus: it takes your turn, and a roll of 4 or more. One of your "
                "other creatures becomes `guarded`, and meets the next melee roll against it "
                "with an extra block."
            ),
        ),
        Article(
            "immunity",
            text=N_(
                "A combat bonus. It is written with an element, as in `immunity:fire`. "
                "Creatures of that element cannot kill this one."
            ),
            ruling=N_(
                "It is always on, and needs neither a roll nor a turn. It stops every way of "
                "killing, spells included. The spells `flame` and `fireballs` are fire, "
                "whatever the element of their caster."
            ),
        ),
        Article(
            "leadership",
            text=N_(
                "A combat bonus. It is always on, and needs neither a roll nor a turn. No "
                "melee attack can kill this creature."
            ),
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
                "A combat bonus. It is written with an element, as in `vulnerability:ice`. "
                "Creatures of that element attack this one at +5."
            ),
            ruling=N_("It is always on, and needs neither a roll nor a turn."),
        ),
    ),
)
