"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, See

MESSAGES = Messages(
    title=N_("War of the Elements: the game"),
    groups=(
        Group(
            "cards",
            "карты|стихии",
            N_("War of the Elements: the deck, the game and its battles."),
            alone="show",
        ),
        Group("cards define", "описать", N_("Define a creature or a land.")),
    ),
    commands=(
        Command(
            "cards start",
            "начать",
            N_("Begin a game. The first attacks first."),
            N_("cards start Ann Bob"),
        ),
        Command(
            "cards deal",
            "раздать",
            N_("Deal lands to a player."),
            N_("cards deal Ann Volcano:5:fire Marsh:2"),
        ),
        Command("cards pass", "пас", N_("Give up the turn to attack."), N_("cards pass")),
        Command(
            "cards trade",
            "обмен",
            N_("The first gives and takes lands and creatures."),
            N_("cards trade Ann Bob --give-land Marsh --take 3"),
        ),
        Command("cards draw", "добрать", N_("Both players draw creatures."), N_("cards draw 2")),
        Command(
            "cards swap",
            "заменить",
            N_("A player changes creatures or lands with the deck."),
            N_("cards swap Bob 2"),
        ),
        Command(
            "cards abandon", "бросить", N_("Give the game up, with no winner."), N_("cards abandon")
        ),
        Command(
            "cards show",
            "показать",
            N_("Lands, hand sizes, the graveyard and the battle."),
            N_("cards show"),
            view="elements.game.card_table:show",
        ),
        Command(
            "cards history",
            "история",
            N_("The games played: battles, casualties, trades and lands."),
            N_("cards history"),
            view="elements.game.history:history",
        ),
        Command(
            "cards stats",
            "статистика",
            N_("Wins by player, and each card's battles, kills, deaths and revivals."),
            N_("cards stats Wolf"),
            view="elements.game.records:records",
        ),
        Command(
            "cards define creature",
            "существо",
            N_("Define a creature, or replace its definition."),
            N_("cards define creature Witch --level 7 --class mage --ability lightning"),
        ),
        Command(
            "cards define land",
            "земля",
            N_("Define a land, or replace its definition."),
            N_("cards define land Lake --level 3 --element water"),
        ),
        Command(
            "cards list",
            "список",
            N_("Every card that is defined."),
            N_("cards list"),
            view="elements.game.definitions:cards",
        ),
        Command(
            "import cards",
            "карты|колода",
            N_("Define cards from a CSV, TSV, XLSX, XLS or ODS file."),
            N_("import cards deck.csv"),
        ),
    ),
    options={
        "give-land": Option("отдать-землю", N_("A land that the first hands over.")),
        "take-land": Option("взять-землю", N_("A land that the first receives.")),
        "level": Option("уровень", N_("1 to 10 for a creature, and 1 to 5 for a land.")),
        "class": Option("класс", N_("The class. Warrior, unless given.")),
        "element": Option("стихия", N_("Any word. Fire, sun, water and ice matter to spells.")),
        "ability": Option(
            "способность", N_("An ability or a trait. It may be given several times.")
        ),
        "copies": Option("копий", N_("How many of this card the deck has.")),
        "custom": Option("своя", N_("An ability of your own invention.")),
    },
    facts={
        "creature-defined": N_("{card} is a creature of level {level}: {features:feature}."),
        "land-defined": N_("{card} is a land of level {level}.[ Element: {element:feature}.|]"),
        "game-started": Message(
            N_("{first} and {second} begin a game."),
            Remedy(N_("Deal the lands"), "cards deal", player="{first}", lands=...),
        ),
        "game-abandoned": N_("The game is abandoned."),
        "game-won": N_("{player} wins the game!"),
        "game-drawn": N_("The game is a draw."),
        "lands-dealt": N_("{player} gets {lands}, and draws {creatures:creatures}."),
        "cards-turn": N_("{player} attacks next."),
        "passed": N_("{player} passes."),
        "lands-given": N_("{player} hands over {lands}."),
        "creatures-given": N_("{player} hands over {creatures:creatures}."),
        "both-draw": N_("Each player draws {creatures:creatures}."),
        "copies-counted": N_("Copies in the deck: {copies}."),
        "copy-buried": N_("{card} is in the graveyard too, so this is taken for another copy."),
        "copy-fielded": N_("{card} is out more than once, so these are taken for copies."),
        "lands-swapped": N_("{player} changes {given} for {taken} from the deck."),
        "swapped": N_("{player} changes {creatures:creatures} with the deck."),
        "holdings": N_(
            "{player} has [{lands:lands}|no lands] and [{creatures:creatures}|no creatures]."
        ),
    },
    findings={
        (Rule.CARDS_COPIES, ""): N_(
            "Every copy of {card} would be out: the deck has {copies}. Check the name."
        ),
        (Rule.CARDS_COPIES, "buried"): Message(
            N_("{card} lies in the graveyard, and the deck has only {copies}."),
            Remedy(N_("Take it out of the graveyard"), "cards fix grave", drop="{card}"),
        ),
        (Rule.CARDS_GAME, ""): Message(
            N_("No game is running."), Remedy(N_("Start one"), "cards start", first=..., second=...)
        ),
        (Rule.CARDS_GAME, "alone"): N_("A game takes two different players. Name another."),
        (Rule.CARDS_GAME, "running"): Message(
            N_("A game is running already. Play it out."), Remedy(N_("Abandon it"), "cards abandon")
        ),
        (Rule.CARDS_GAME, "stranger"): Message(
            N_("{player} is not in this game."), See("cards show")
        ),
        (Rule.CARDS_PHASE, ""): Message(
            N_("A battle is open."), Remedy(N_("End the battle"), "cards result")
        ),
        (Rule.CARDS_PHASE, "no-battle"): Message(
            N_("No battle is open."), Remedy(N_("Attack a land"), "cards attack", land=...)
        ),
        (Rule.CARDS_DEAL, ""): Message(
            N_("{player} was dealt {more:lands} fewer."),
            Remedy(N_("Deal more"), "cards deal", player="{player}", lands=...),
        ),
        (Rule.CARDS_DEAL, "late"): Message(
            N_("Lands are dealt before the first battle."),
            Remedy(N_("Trade"), "cards trade"),
            Remedy(N_("Correct the hand"), "cards fix player"),
        ),
        (Rule.CARDS_LAND, ""): Message(
            N_("{player} does not have {land}."),
            Remedy(
                N_("Correct the hand"), "cards fix player", player="{player}", add_land="{land}"
            ),
        ),
        (Rule.CARDS_HAND, ""): Message(
            N_("{player} has {has:creatures}, not {wanted}."),
            Remedy(N_("Correct the hand"), "cards fix player", player="{player}", creatures=...),
        ),
        (Rule.REVIVE_ORDER, ""): Message(
            N_("{player} attacked, and revives first."),
            Remedy(N_("Revive nobody"), "cards revive", player="{player}", none=True),
        ),
        (Rule.REVIVE_ORDER, "last-chance"): Message(
            N_("{player} has no creature, and may still revive one."),
            See("cards revive", player="{player}"),
        ),
    },
    problems={
        "row-no-level": N_(
            "Row {row}: a card needs both a type and a level. Fill them in, or delete the row."
        ),
        "row-card-twice": N_(
            "Row {row}: {name} is in row {first} too. Keep one: a card is defined once for "
            "all its copies."
        ),
        "row-unknown-ability": Message(
            N_("Row {row}: {name} is no class, trait or ability."),
            Hint(N_("See `rules`, or put an invented one in a column headed custom.")),
        ),
        "row-ability-element": N_(
            "Row {row}, {name}: immunity and vulnerability take an element, as in "
            "immunity:fire, and nothing else does."
        ),
        "row-not-invented": N_(
            "Row {row}: {name} is one of the game's own. Move it to the abilities column."
        ),
        "row-two-classes": N_(
            "Row {row}: {name} can have only one class: {classes:feature}. Choose one."
        ),
        "row-land-features": N_(
            "Row {row}: {name} is a land, which has only a level and an element. Clear the "
            "other cells."
        ),
        "row-is-a-land": N_("Row {row}: {name} is in play as a land. Choose another name."),
        "row-is-a-creature": N_("Row {row}: {name} is in play as a creature. Choose another name."),
        "unknown-card": N_("No card is called {name}. A new one needs its level: {name}:4."),
        "unknown-ability": Message(
            N_("{name} is not an ability or trait that goes here."),
            Hint(N_("See `rules`, or give an invented one with --custom.")),
        ),
        "ability-element": N_(
            "{name}: immunity and vulnerability take an element, as in immunity:fire, and "
            "nothing else does."
        ),
        "not-an-element": Message(
            N_("{word} is no element. Put a comma before it: {level},{word:typed}."),
            Hint(N_("For an element of that name, define the card with --element.")),
        ),
        "card-differs": Message(
            N_("{typed} is not how {name} is defined."),
            Hint(N_("Type the name alone, or change it with `cards define`.")),
        ),
        "is-a-land": N_("{name} is a land, not a creature. Choose another name."),
        "is-a-creature": N_("{name} is a creature, not a land. Choose another name."),
        "land-features": N_(
            "{name} is a land, which has only a level and an element. Leave out the rest."
        ),
        "two-classes": N_("{name} can have only one class: {classes:feature}. Choose one."),
        "not-invented": Message(
            N_("{name} is one of the game's own."), Hint(N_("Give it with --ability."))
        ),
        "uneven-swap": Message(
            N_("Swap a number of creatures, or land for land."),
            Hint(
                N_(
                    "Give a --take-land for each --give-land, or a number: `cards swap "
                    "{player:typed} 2`."
                )
            ),
        ),
        "option-twice": N_("{option:command} is given twice: {values}. Choose one."),
        "no-game": Message(
            N_("No card game has been played."),
            Remedy(N_("Start one"), "cards start", first=..., second=...),
        ),
        "not-playing": Message(N_("{player} is not in this game."), See("cards show")),
    },
)

RULEBOOK = (
    Section(
        N_("The card game"),
        Article(
            Rule.CARDS_GAME,
            "партия",
            text=N_("A game is between two players, and nobody plays against themselves."),
            ruling=N_(
                "You cannot run two games at once. To log anything in a game, it must have "
                "started and not yet ended."
            ),
        ),
        Article(
            Rule.CARDS_DEAL,
            "раздача земель",
            text=N_(
                "Lands have levels from 1 to 5, and both players get equally many before any "
                "fighting. Add up the levels of your lands: that is how many creatures you "
                "begin with."
            ),
            ruling=N_(
                "You may log your lands in several deals. It is against this rule to make the "
                "first attack while one player has been dealt more lands, or to deal once it "
                "has been made."
            ),
        ),
        Article(
            Rule.CARDS_TURN,
            "очередь нападать",
            text=N_(
                "The players decide who attacks first. When a battle is over, the other player "
                "is next."
            ),
            ruling=N_(
                "Name that player first as the game starts. We also let you pass instead of "
                "attacking."
            ),
        ),
        Article(
            Rule.CARDS_LAND,
            "чья земля",
            text=N_(
                "You can attack a land only if your opponent has it, and trade one away only "
                "if you have it."
            ),
        ),
        Article(
            Rule.CARDS_HAND,
            "существа на руке",
            text=N_(
                "You must have the creatures that you field, lose, swap or trade. With none at "
                "all, you cannot attack."
            ),
        ),
        Article(
            Rule.CARDS_PHASE,
            "в битве и между битвами",
            ruling=N_(
                "What happens on the field can be logged only during a battle. Attacks, "
                "passes, deals, trades, draws, swaps and revivals can be logged only between "
                "battles."
            ),
        ),
        Article(
            Rule.CARDS_FIELD_LIMIT,
            "существ на поле",
            text=N_(
                "The level of the land is the most creatures that either side may bring. Each "
                "plans a line-up beforehand, and both put their cards down together."
            ),
            ruling=N_(
                "All your line-ups for the battle count towards the limit, as does a creature "
                "that is first logged when it dies. We do not count creatures raised from the "
                "graveyard or won from the enemy."
            ),
        ),
        Article(
            Rule.CARDS_COPIES,
            "экземпляры карты",
            ruling=N_(
                "If a card is defined with a number of copies, no more than that many can be "
                "on the field and in the graveyard together, whoever's they are. Without that "
                "number a second copy is accepted, and the answer draws your attention to "
                "it."
            ),
        ),
        Article(
            Rule.CARDS_CONTRACT,
            "торговля и договоры",
            text=N_(
                "If you both agree, you may trade lands and creatures on whatever terms you "
                "like, each draw an equal number of creatures, or swap cards for others from "
                "the deck. Trade and diplomacy are optional."
            ),
            ruling=N_("The entry itself stands for your agreement."),
        ),
        Article(
            Rule.CARDS_END,
            "конец партии",
            text=N_("The game ends when a player runs out of lands or of creatures."),
            ruling=N_(
                "That player loses, but never before both have had their deal. Lands are "
                "checked before creatures. Running out of creatures loses only when the battle "
                "is over and you have no way left to revive one. When both players run out, the "
                "game goes on while either can still revive, and after that it is drawn."
            ),
        ),
    ),
)
