"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, Retry, See

MESSAGES = Messages(
    title=N_("Players, boxes and heroes"),
    groups=(
        Group(
            "player",
            "игрок|игроки|players",
            N_("Seat, rename and retire players, and swear vassals."),
            alone="list",
            before_a_name="show",
        ),
        Group(
            "box",
            "коробок|коробки|boxes",
            N_("Make boxes, fill them and look inside."),
            "list",
            "show",
            plural="коробки|boxes",
        ),
        Group("match", "спичка|герой|hero", N_("Add, name and rename heroes.")),
    ),
    commands=(
        Command(
            "kills",
            "победы|герои|heroes",
            N_("The life of a hero or card, or the roll of honour."),
            N_("kills Bread"),
            view="war.armies.heroes:kills",
            is_everyday=True,
        ),
        Command("player add", "добавить", N_("Seat new players."), N_("player add Ann Bob")),
        Command("player home", "родина", N_("Set a home duchy."), N_("player home Ann Anjou")),
        Command(
            "player rename", "переименовать", N_("Rename a player."), N_("player rename Ann Anna")
        ),
        Command(
            "player show",
            "показать",
            N_("A player's lands, army, losses and prisoners."),
            N_("player show Ann"),
            view="war.armies.players:player",
        ),
        Command(
            "player list",
            "список",
            N_("All the players."),
            N_("player list"),
            view="war.armies.players:players",
        ),
        Command(
            "box add",
            "добавить",
            N_("Give a player new boxes."),
            N_("box add Ann --boxes 2 --size 40"),
        ),
        Command(
            "box transfer",
            "перевести",
            N_("Pass matches from one box or reserve to another."),
            N_("box transfer Ann Ann-1 --hero Bread"),
        ),
        Command("box rename", "переименовать", N_("Rename a box."), N_("box rename Ann-1 Guard")),
        Command(
            "box show",
            "показать",
            N_("What is in a box."),
            N_("box show Ann-1"),
            view="war.armies.boxes:box",
        ),
        Command(
            "box list",
            "список",
            N_("All the boxes, or one player's."),
            N_("box list Ann"),
            view="war.armies.boxes:boxes",
        ),
        Command(
            "match add",
            "добавить",
            N_("Add heroes to a box or reserve, with their marks."),
            N_("match add Ann-1 Bread:6 Crust"),
        ),
        Command(
            "match name",
            "назвать",
            N_("Name one of the unnamed matches."),
            N_("match name Bob-1 Crumb:3"),
        ),
        Command(
            "match rename", "переименовать", N_("Rename a hero."), N_("match rename Bread Loaf")
        ),
        Command(
            "match epithet",
            "прозвище",
            N_("Give a hero an epithet, in place of the last one."),
            N_('match epithet Bread "the Generous"'),
        ),
        Command(
            "import roster",
            "спички|список",
            N_("Add heroes from a CSV, TSV, XLSX, XLS or ODS file."),
            N_("import roster heroes.xlsx --create"),
        ),
    ),
    options={
        "create": Option(
            "создать", N_("Create the players and boxes that a roster names, if they are unknown.")
        ),
        "at": Option("где", N_("The cell that it stands on.")),
        "player": Option("игрок", N_("Only this player's.")),
        "living": Option("живые", N_("Only the living.")),
        "fallen": Option("павшие", N_("Only the fallen.")),
        "home": Option("родина", N_("The home duchy.")),
        "lord": Option("сюзерен", N_("The player whom they serve.")),
        "boxes": Option("коробков", N_("How many boxes.")),
        "size": Option("спичек", N_("Matches in each. Without it a box is uncounted.")),
        "name": Option("имя", N_("The name to give.")),
        "count": Option("число", N_("How many unnamed matches.")),
        "hero": Option("герой", N_("A hero. It may be given several times.")),
        "instead": Option(
            "вместо", N_("An old epithet at the end of its name, which the new one replaces.")
        ),
        "consent": Option("согласие", N_("The prisoner's owner agrees.")),
    },
    facts={
        "renamed": N_("{old} is now called {new}."),
        "players-added": N_("At the table: {players}."),
        "sworn": N_("{players} {players:swears/swear} fealty to {lord}."),
        "home": N_("Home duchy of {players}: {duchy}."),
        "strength": N_("That makes {count:matches} in {box}."),
        "transferred": N_("Move {count:matches}{heroes:among} from {source} to {target}."),
        "heroes-added": N_("{force} gains {heroes}."),
        "winner-named": N_("A match from {force} wins the name {hero}."),
        "hero-named": N_("A match from {force} is named {hero}[: {kills:kills}|]."),
        "epithet": N_('{hero} is now known as "{epithet}".'),
        "marked": N_("Mark {hero}: {kills:kills}."),
        "hero-fell": N_("{hero} falls[, with {kills:kills}|]."),
        "roster-imported": N_("Heroes imported: {count}."),
        "players-created": N_("New players: {players:list}."),
        "boxes-created": N_("New boxes, uncounted: {boxes:list}."),
    },
    findings={
        (Rule.MATCH_DEAD, ""): Message(
            N_("{hero} is dead."),
            Remedy(N_("Correct it to alive"), "fix match", hero="{hero}", alive=True),
        ),
        (Rule.BOX_EMPTY, ""): Message(
            N_("{box} is empty."), Remedy(N_("Recount it"), "fix box", box="{box}", unnamed=...)
        ),
        (Rule.BOX_EMPTY, "short"): Message(
            N_("{box} has {has:unnamed}, not {wanted}."),
            Remedy(N_("Recount it"), "fix box", box="{box}", unnamed=...),
        ),
        (Rule.BOX_EMPTY, "hero"): Message(
            N_("{hero} is not in {force}."), See("kills", hero="{hero}")
        ),
        (Rule.FIGHT_ENGAGED, ""): Message(
            N_("{box} is tied up in the fight at {place}. Finish it first."),
            Remedy(N_("Call the fight off"), "fix fight", cell="{place}"),
        ),
        (Rule.CONVENTION_FIGHT, ""): Message(
            N_("{hero} is a prisoner, and prisoners do not fight."),
            Remedy(
                N_("Release it"),
                "prisoners release",
                captor="{captor}",
                owner="{owner}",
                hero="{hero}",
            ),
        ),
        (Rule.CONVENTION_MARK, ""): Message(
            N_("{hero} is a prisoner, and is not to be written on."),
            Retry(N_("The owner agrees"), add="consent"),
        ),
        (Rule.BOX_MIXED, "owners"): N_(
            "{force} holds matches of {holds}, and cannot mix in those of {owner}. Use a "
            "box of their own."
        ),
        (Rule.BOX_MIXED, "players"): N_(
            "{source} and {target} are not one player's. Choose a box of the same player."
        ),
        (Rule.BOX_APART, ""): N_(
            "During turns, matches reach or leave {place} only by a box that stands there. "
            "March it there first."
        ),
        (Rule.SIDE_MIXED, "vassal"): Message(
            N_("{player} would be both lord and vassal. Swear to the highest lord."),
            Remedy(N_("Free the vassal first"), "player free"),
        ),
    },
    problems={
        "no-such-epithet": Message(
            N_('"{epithet}" is not the epithet of {hero}, nor the end of its name.'),
            See("kills", hero="{hero}"),
        ),
        "number-as-hero": N_(
            "{number} stands alone after {name}. Marks are written as {name}:{number}, and a "
            "hero called {number} as {number}:0."
        ),
        "row-no-owner": N_("Row {row} has no owner. Fill it in, or delete the row."),
        "row-unknown-player": Message(
            N_("Row {row}: no player is called {name}."),
            Hint(N_("Mend the name in every row, or add --create.")),
        ),
        "row-unknown-box": Message(
            N_("Row {row}: no box is called {name}."),
            Hint(N_("Mend the name in every row, or add --create.")),
        ),
        "row-owner-is-box": N_("Row {row}: {name} is a box. Name its player as the owner."),
        "row-foreign-box": N_(
            "Row {row}: {box} is {player}'s. Name one of the owner's own boxes, or none."
        ),
        "row-name-taken": N_(
            "Row {row}: this owner already has a hero called {name}, in the campaign or in "
            "a row above. Rename one, or delete the row."
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Words"),
        Article(
            "side",
            "сторона",
            ruling=N_(
                "A lord and all their vassals make one side and use the same ground. "
                "Anyone outside it is an enemy. Vassals cannot take vassals of their own."
            ),
        ),
        Article(
            "hero",
            "герой",
            text=N_("A hero is a match that has been given a name."),
            ruling=N_(
                "Its deeds are recorded separately. The rest are unnamed matches. The referee "
                "knows only how many there are and does not make up identities for them."
            ),
        ),
        Article(
            "box",
            "коробок",
            text=N_("A box is a troop of matches that one player commands."),
            ruling=N_(
                "It may hold heroes, and unnamed matches of a single owner. Add them all "
                "up to get its strength. When that drops to 0, the box comes off the map."
            ),
        ),
        Article(
            "uncounted",
            "несчитаный коробок",
            ruling=N_(
                "You do not have to count a box, and most players never do. The strength "
                "of an uncounted box is unknown. Its player can keep drawing unnamed "
                "matches from it until you count it or report that it was wiped out."
            ),
        ),
        Article(
            "reserve",
            "резерв",
            ruling=N_(
                "Your reserve is every match of yours that is not in a box. It is "
                "bottomless: when it lacks unnamed matches, new ones are recruited, and "
                "those that live remain in the reserve."
            ),
        ),
        Article(
            "position",
            "позиция",
            ruling=N_(
                "A position is a place where boxes can stand: any cell of land, or the "
                "citadel of a city."
            ),
        ),
        Article(
            "fortress",
            "крепость",
            text=N_(
                "Castles and cities are fortresses. A county is ruled from a castle, and a "
                "duchy from a city."
            ),
            ruling=N_("A city also serves as the capital of the county it stands in."),
        ),
        Article(
            "holder",
            "контроль",
            ruling=N_(
                "The player in control of a cell is its holder. The boxes on that cell, "
                "the patent and the title may each belong to someone else."
            ),
        ),
        Article(
            "free-play",
            "свободная игра",
            ruling=N_(
                "Outside a round you are in free play. Nobody keeps track of turns or "
                "moves, but the remaining rules still hold."
            ),
        ),
        Article(
            "siege-state",
            "состояние осады",
            ruling=N_(
                "A fortress is shown with the first state in this list that is true of it: "
                "fighting in its streets; fighting in its citadel's streets; city and "
                "citadel split between enemies; besieged, meaning surrounded with a "
                "garrison inside; open."
            ),
        ),
    ),
)
