"""The thirty spells."""

from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Spells"),
        Article(
            "raise-dead",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Pick any one creature "
                "in the graveyard. It fights on your side, and returns to the graveyard after "
                "the battle. It is not part of either hand. If it fell in this same battle, it "
                "has the name on the field that it had before."
            ),
        ),
        Article(
            "immobilise",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy becomes "
                "`immobile` and cannot act. You choose for how many turns, with `--turns`."
            ),
            ruling=N_("If you do not say, it is 2 turns."),
        ),
        Article(
            "fumble",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One enemy becomes "
                "`fumbling`, and attacks at -5 for the rest of the battle."
            ),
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
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. One "
                "creature dies, yours or the enemy's, whatever its level."
            ),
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
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is "
                "`petrified` for the rest of the battle. It can do nothing, but defends at "
                "+10."
            ),
        ),
        Article(
            "blessing",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. The "
                "caster or one of its allies becomes `blessed`. The next time it is killed, it "
                "lives and the blessing is used up."
            ),
        ),
        Article(
            "lightning",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Name as many enemies as "
                "you like. The first is killed even if the roll fails, and the rest are "
                "attacked."
            ),
            ruling=N_("A successful roll kills the rest too."),
        ),
        Article(
            "cleanse",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster or one of "
                "its allies stops being `immobile`, `fumbling`, `poisoned`, `petrified` or "
                "`frozen`."
            ),
        ),
        Article(
            "freeze",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One creature, yours or "
                "the enemy's, is `frozen` for the rest of the battle and can do nothing. It "
                "gains a block and `immunity:ice`, and survives any melee attack by a warrior "
                "or an archer."
            ),
        ),
        Article(
            "weaken",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Take one ability away "
                "from one enemy. Say which of its abilities with `--ability`."
            ),
        ),
        Article(
            "ward",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster or one of "
                "its allies becomes `warded`, and spells do nothing to it for 1 turn."
            ),
        ),
        Article(
            "vampirism",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster wins back "
                "its lost abilities at the expense of one enemy."
            ),
            ruling=N_(
                "Only a creature that has lost an ability can cast it. It gets every lost one "
                "back. The enemy is stripped of one of its own, which you name with "
                "`--ability`."
            ),
        ),
        Article(
            "bloodlust",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster or one of "
                "its allies gets the effect `bloodlust`: for the rest of the battle, blocks do "
                "not count against its attacks."
            ),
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
                "A spell, rolled by the caster's level (`magic.roll`). One enemy is stripped "
                "of every ability and of every block it has now. It also stops being "
                "`blessed`, `warded` or `bound`, and loses `bloodlust`."
            ),
        ),
        Article(
            "exchange",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Name the caster or one "
                "of its allies, and then an enemy. Each goes over to the other side. With "
                "`--abilities` they stay put and trade abilities instead. If spells cannot "
                "touch one of the two, neither is affected."
            ),
            ruling=N_("A change of sides lasts until the battle ends."),
        ),
        Article(
            "mass-resurrection",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Once a battle. It takes "
                "no target. All who fell on your side in this battle come back to life and "
                "stay alive afterwards, provided that they still lie in the graveyard."
            ),
            ruling=N_("Your opponent keeps the points for having killed them."),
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
                "A spell, rolled by the caster's level (`magic.roll`). It kills one or two "
                "enemies. A target with a block survives, but is `frozen`."
            ),
        ),
        Article(
            "telepathy",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). Move as many enemies as "
                "you like to other places on the field. The program does not track places, so "
                "it only notes the spell."
            ),
        ),
        Article(
            "flame",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). It takes no target. All "
                "water and ice creatures of level 1-5 die, yours included. If one of them is "
                "protected by `order`, casting it is against `battle.order`."
            ),
        ),
        Article(
            "fireballs",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). One or two creatures of "
                "level 1-7 die, yours or the enemy's. Fire and sun creatures come to no harm."
            ),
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
                "A spell, rolled by the caster's level (`magic.roll`). It takes no target. It "
                "brings fire creatures back to life."
            ),
            ruling=N_(
                "They are those that fell on your side in this battle and still lie in the "
                "graveyard. They stay alive afterwards, and your opponent keeps the points for "
                "them. You can cast it again and again."
            ),
        ),
        Article(
            "possession",
            text=N_(
                "A spell, rolled by the caster's level (`magic.roll`). The caster enters the "
                "body of one enemy. That enemy comes over to your side, and the caster is "
                "`away`. If spells cannot touch the enemy, both stay as they were."
            ),
            ruling=N_("The change lasts until the battle ends."),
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
                "A spell, rolled by the caster's level (`magic.roll`). One of your other "
                "creatures becomes `bound`. If the caster is killed, you may bring it back "
                "with `cards pact`, and the bound creature dies in its place. Do so before "
                "anyone's next action. It does not cost a turn. Whoever killed the caster "
                "scores the bound creature instead. A caster has one pact at a time, the "
                "latest."
            ),
        ),
    ),
)
