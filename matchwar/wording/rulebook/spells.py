"""The thirty spells."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Section

RULEBOOK = (
    Section(
        N_("Spells"),
        Article(
            "raise-dead",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). A dead creature, yours "
                "or the enemy's, rises. It fights on your side, and returns to the graveyard "
                "after the battle."
            ),
            ruling=N_(
                "It may have died in any battle of the game. It is not part of either hand. If "
                "it fell in this same battle, it has the name on the field that it had before."
            ),
        ),
        Article(
            "immobilise",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is `immobile` "
                "for as many turns as you choose."
            ),
            ruling=N_("The caster's player gives the number. If you do not say, it is 2 turns."),
        ),
        Article(
            "fumble",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Its victim is "
                "`fumbling`, and attacks at -5."
            ),
            ruling=N_("The victim is one enemy. It lasts until the battle ends."),
        ),
        Article(
            "paralysis",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. One "
                "enemy becomes `immobile`, and cannot act for the rest of the battle."
            ),
        ),
        Article(
            "psionic-attack",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. Any one "
                "creature dies, whatever its level."
            ),
            ruling=N_("It may be one of your own."),
        ),
        Article(
            "poison",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The poison spreads from "
                "one enemy to the next as turns go by, and reaches three at most."
            ),
            ruling=N_(
                "Name one to three enemies. The first is killed straight away, and the rest "
                "become `poisoned`. The second dies when its side's next turn ends, and the "
                "third when that side's following turn ends. The caster's player scores these "
                "deaths."
            ),
        ),
        Article(
            "vortex",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is carried "
                "off unharmed. It is `away` for the rest of the battle, and then goes back to "
                "its owner."
            ),
        ),
        Article(
            "petrify",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is `petrified` "
                "and cannot attack. It can still be killed, but defends at +10."
            ),
            ruling=N_("It can do nothing else either. It lasts until the battle ends."),
        ),
        Article(
            "blessing",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster or its allies "
                "can be `blessed`. Such a creature rises again when it is killed, once a "
                "battle."
            ),
            ruling=N_(
                "It is the casting that is once a battle, and it takes one target. The next "
                "death is undone at once, which uses up the blessing."
            ),
        ),
        Article(
            "lightning",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is killed even "
                "if the roll fails, and the others are merely attacked."
            ),
            ruling=N_(
                "Name as many enemies as you like. The first is the one sure to die. A "
                "successful roll kills the rest too."
            ),
        ),
        Article(
            "cleanse",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One ally is rid of "
                "harmful spells."
            ),
            ruling=N_(
                "Those are `immobile`, `fumbling`, `poisoned`, `petrified` and `frozen`. The "
                "caster may choose itself."
            ),
        ),
        Article(
            "freeze",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One creature is `frozen` "
                "for the whole battle and cannot attack. It has a block and `immunity:ice`, and "
                "no warrior or archer can kill it."
            ),
            ruling=N_(
                "It may be on either side, and can do nothing else either. The block adds to "
                "any that it has. Warriors and archers can still kill it with a spell."
            ),
        ),
        Article(
            "weaken",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Take one ability away "
                "from one enemy. The caster's player chooses which."
            ),
            ruling=N_(
                "The caster's player names it. Classes and traits are not abilities. It lasts "
                "until the battle ends."
            ),
        ),
        Article(
            "ward",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One creature is "
                "`warded`: spells do nothing to it for the next turn."
            ),
            ruling=N_("It is the caster or one of its allies, and the turn is the enemy's."),
        ),
        Article(
            "vampirism",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster wins back "
                "its lost abilities at the expense of one enemy."
            ),
            ruling=N_(
                "Only a creature that has lost an ability can cast it. It gets every lost one "
                "back. The enemy is stripped of one of its own, which you name."
            ),
        ),
        Article(
            "bloodlust",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster or one of its "
                "allies gets `bloodlust`: blocks do not count against its attacks."
            ),
            ruling=N_("It lasts until the battle ends."),
        ),
        Article(
            "entangle",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Enemies become "
                "`immobile` for the rest of the battle: one or two at levels 1-5, but only one "
                "at levels 6-10."
            ),
            ruling=N_("It is the level of the targets that matters, not the caster's."),
        ),
        Article(
            "plague",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is stripped of "
                "every ability, every block and its own side's spells."
            ),
            ruling=N_(
                "Those spells are `blessed`, `warded`, `bound` and `bloodlust`. A block gained "
                "later counts. Its class, `flying` and `thorns` stay."
            ),
        ),
        Article(
            "exchange",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). An ally and an enemy are "
                "swapped. Or else the caster or an ally trades abilities with an enemy."
            ),
            ruling=N_(
                "Name the caster or one of its allies, and then an enemy. Each goes over to "
                "the other side. A change of sides lasts until the battle ends. Or they stay "
                "put and trade abilities instead. If spells cannot touch one of the two, "
                "neither is affected."
            ),
        ),
        Article(
            "mass-resurrection",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. All your "
                "slain allies come back to life."
            ),
            ruling=N_(
                "It takes no target. All who fell on your side in this battle come back to life "
                "and stay alive afterwards, provided that they still lie in the graveyard. Your "
                "opponent keeps the points for having killed them."
            ),
        ),
        Article(
            "order",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. It takes "
                "no target. For 2 turns the enemy cannot attack your side (`battle.order`)."
            ),
        ),
        Article(
            "wave",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). It strikes the two "
                "nearest enemies. One that has a block is `frozen`."
            ),
            ruling=N_(
                "A target without a block dies, and one with a block survives. You may name "
                "just one enemy."
            ),
        ),
        Article(
            "telepathy",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster moves enemies "
                "to other places on the field."
            ),
            ruling=N_(
                "Move as many as you like. The program does not track places, so it only notes "
                "the spell."
            ),
        ),
        Article(
            "flame",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). All water and ice "
                "creatures of level 1-5 on the field die at once."
            ),
            ruling=N_(
                "It takes no target. Your own die too. If one of them is protected by `order`, "
                "casting it is against `battle.order`."
            ),
        ),
        Article(
            "fireballs",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Any two creatures of "
                "level 1-7 die. Fire and sun creatures come to no harm."
            ),
            ruling=N_("You may name just one, and may name your own."),
        ),
        Article(
            "tame",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy comes over to "
                "your side."
            ),
            ruling=N_("The change lasts until the battle ends."),
        ),
        Article(
            "symbiosis",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). It brings warriors of "
                "fire back to life."
            ),
            ruling=N_(
                "It takes no target. It raises fire creatures of every class. They are those "
                "that fell on your side in this battle and still lie in the graveyard. They "
                "stay alive afterwards, and your opponent keeps the points for them. You can "
                "cast it again and again."
            ),
        ),
        Article(
            "possession",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster enters the "
                "body of one enemy. That enemy comes over to your side, and the caster is "
                "`away`."
            ),
            ruling=N_(
                "The change lasts until the battle ends. If spells cannot touch the enemy, both "
                "stay as they were."
            ),
        ),
        Article(
            "chain-lightning",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The bolt runs across "
                "the field along three sides of a rectangle, like the letter П."
            ),
            ruling=N_(
                "Work out at the table which enemies it passes through, and name one to five. "
                "They die."
            ),
        ),
        Article(
            "pact",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). It makes an ally "
                "`bound`. If the caster is killed, it may come back, and the bound creature "
                "dies in its place."
            ),
            ruling=N_(
                "Its return is logged when it happens. Do so before anyone's next action. It "
                "does not cost a turn. Whoever killed the caster scores the bound creature "
                "instead. A caster has one pact at a time, the latest."
            ),
        ),
    ),
)
