"""The commands of War of the Elements."""

from matchwar.cli.command import Command
from matchwar.wording.language import N_

SECTIONS = {
    N_("War of the Elements: the books"): (
        Command(
            "cards start",
            "elements.game.games:CardsStart",
            N_("Begin a game. The first attacks first."),
            N_("cards start Ann Bob"),
        ),
        Command(
            "cards deal",
            "elements.game.games:CardsDeal",
            N_("Deal lands to a player."),
            N_("cards deal Ann Volcano:5:fire Marsh:2"),
        ),
        Command(
            "cards attack",
            "elements.battle.battles:CardsAttack",
            N_("Open a battle for a land."),
            N_("cards attack Forest"),
        ),
        Command(
            "cards pass",
            "elements.game.games:CardsPass",
            N_("Give up the turn to attack."),
            N_("cards pass"),
        ),
        Command(
            "cards field",
            "elements.battle.battles:CardsField",
            N_("Lay down a line-up. It is needed only for dice."),
            N_("cards field Ann Knight:7 Witch:6:fire,mage,lightning"),
        ),
        Command(
            "cards lost",
            "elements.battle.battles:CardsLost",
            N_("These creatures on a player's side died."),
            N_("cards lost Bob Wolf:4 Bear:6"),
        ),
        Command(
            "cards result",
            "elements.battle.battles:CardsResult",
            N_("End the battle, and count the points."),
            N_("cards result taken"),
        ),
        Command(
            "cards revive",
            "elements.battle.revivals:CardsRevive",
            N_("Revive creatures, or list those that are affordable."),
            N_("cards revive Ann Wolf"),
            "elements.game.card_table:options",
            "reports.cards:CardsOptions",
        ),
        Command(
            "cards trade",
            "elements.game.games:CardsTrade",
            N_("The first gives and takes lands and creatures."),
            N_("cards trade Ann Bob --give-land Marsh --take 3"),
        ),
        Command(
            "cards draw",
            "elements.game.games:CardsDraw",
            N_("Both players draw creatures."),
            N_("cards draw 2"),
        ),
        Command(
            "cards swap",
            "elements.game.games:CardsSwap",
            N_("A player changes creatures with the deck."),
            N_("cards swap Bob 2"),
        ),
        Command(
            "cards abandon",
            "elements.game.games:CardsAbandon",
            N_("Give the game up, with no winner."),
            N_("cards abandon"),
        ),
        Command(
            "cards show",
            "reports.cards:CardsShow",
            N_("Lands, hand sizes, the graveyard and the battle."),
            N_("cards show"),
            "elements.game.card_table:show",
        ),
        Command(
            "cards history",
            "reports.cards:CardsHistory",
            N_("The games played, and who held each land when."),
            N_("cards history"),
            "elements.game.card_table:history",
        ),
    ),
    N_("War of the Elements: blow by blow"): (
        Command(
            "cards melee",
            "elements.abilities.blows:CardsMelee",
            N_("A melee attack, with both dice for each target."),
            N_("cards melee Knight Wolf 4:2"),
        ),
        Command(
            "cards cast",
            "elements.abilities.spells:CardsCast",
            N_("A spell, its die and its targets."),
            N_("cards cast Witch lightning 3 Wolf Bear"),
        ),
        Command(
            "cards bonus",
            "elements.abilities.spells:CardsBonus",
            N_("A combat bonus or a rebirth, its die and its targets."),
            N_("cards bonus Phoenix rebirth 5"),
        ),
        Command(
            "cards thorns",
            "elements.abilities.blows:CardsThorns",
            N_("Thorns graze an enemy and any allies."),
            N_("cards thorns Briar Wolf 3:3"),
        ),
        Command(
            "cards pact",
            "elements.abilities.spells:CardsPact",
            N_("A fallen caster returns, and its bound ally dies."),
            N_("cards pact Witch"),
        ),
        Command(
            "cards shift",
            "elements.abilities.spells:CardsShift",
            N_("Spend the turn moving a creature."),
            N_("cards shift Knight"),
        ),
        Command(
            "cards wait",
            "elements.abilities.spells:CardsWait",
            N_("Spend the turn doing nothing."),
            N_("cards wait"),
        ),
        Command(
            "cards unit",
            "reports.cards:CardsUnit",
            N_("A creature's side, effects and abilities."),
            N_("cards unit Wolf"),
            "elements.game.card_table:unit",
        ),
        Command(
            "ask melee",
            "reports.calculator:AskMelee",
            N_("The modifiers and exact odds of an attack."),
            N_("ask melee 7:fire,mage 5,native,block"),
            "elements.game.card_table:melee",
        ),
        Command(
            "ask spell",
            "reports.calculator:AskSpell",
            N_("The die that a caster needs."),
            N_("ask spell 7 4"),
            "elements.game.card_table:spell",
        ),
        Command(
            "ask points",
            "reports.calculator:AskPoints",
            N_("The points for killing these levels."),
            N_("ask points 10 9 8"),
            "elements.game.card_table:points",
        ),
    ),
    N_("War of the Elements: cards and corrections"): (
        Command(
            "cards define creature",
            "elements.game.definitions:CardsDefineCreature",
            N_("Define a creature, or replace its definition."),
            N_("cards define creature Witch --level 7 --class mage --ability lightning"),
        ),
        Command(
            "cards define land",
            "elements.game.definitions:CardsDefineLand",
            N_("Define a land, or replace its definition."),
            N_("cards define land Lake --level 3 --element water"),
        ),
        Command(
            "cards list",
            "reports.cards:CardsList",
            N_("Every card that is defined."),
            N_("cards list"),
            "elements.game.card_table:cards",
        ),
        Command(
            "cards fix player",
            "elements.abilities.fixes:CardsFixPlayer",
            N_("Set a player's creatures or lands."),
            N_("cards fix player Ann --creatures 4"),
        ),
        Command(
            "cards fix grave",
            "elements.abilities.fixes:CardsFixGrave",
            N_("Add cards to the graveyard, or drop them."),
            N_("cards fix grave --add Troll:8"),
        ),
        Command(
            "cards fix unit",
            "elements.abilities.fixes:CardsFixUnit",
            N_("Set a creature's side, life or effects."),
            N_("cards fix unit Wolf --alive"),
        ),
        Command(
            "cards fix turn",
            "elements.abilities.fixes:CardsFixTurn",
            N_("Set whose turn it is, in the battle if one is open."),
            N_("cards fix turn Bob"),
        ),
    ),
}
