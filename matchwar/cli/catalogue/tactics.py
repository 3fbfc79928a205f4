"""The war's commands that need no map."""

from matchwar.cli.command import Command
from matchwar.wording.language import N_

SECTIONS = {
    N_("Fight"): (
        Command(
            "skirmish",
            "war.combat.skirmishes:Skirmish",
            N_("Log a skirmish. The first attacks, and has the first number."),
            N_("skirmish Ann-1 Bob-1 3:2 --won Bread"),
        ),
        Command(
            "duel",
            "war.combat.duels:Duel",
            N_("Log one duel. The first broke the second."),
            N_("duel Bread Crumb"),
        ),
        Command(
            "kills",
            "reports.heroes:Kills",
            N_("A hero's life, or the roll of honour."),
            N_("kills Bread"),
            "war.armies.heroes:kills",
        ),
    ),
    N_("Players, boxes and heroes"): (
        Command(
            "player add",
            "war.armies.players:PlayerAdd",
            N_("Seat new players."),
            N_("player add Ann Bob"),
        ),
        Command(
            "player swear",
            "war.prisoners.oaths:PlayerSwear",
            N_("Make the first a vassal of the second."),
            N_("player swear Vic Ann"),
        ),
        Command(
            "player free",
            "war.prisoners.oaths:PlayerFree",
            N_("End a vassal's oath."),
            N_("player free Vic"),
        ),
        Command(
            "player home",
            "war.armies.players:PlayerHome",
            N_("Set a home duchy."),
            N_("player home Ann Anjou"),
        ),
        Command(
            "player rename",
            "war.armies.players:PlayerRename",
            N_("Rename a player."),
            N_("player rename Ann Anna"),
        ),
        Command(
            "player show",
            "reports.armies:PlayerShow",
            N_("A player's lands, army, losses and prisoners."),
            N_("player show Ann"),
            "war.armies.armies:player",
        ),
        Command(
            "player list",
            "reports.armies:PlayerList",
            N_("All the players."),
            N_("player list"),
            "war.armies.armies:players",
        ),
        Command(
            "box add",
            "war.territory.placing:BoxAdd",
            N_("Give a player new boxes."),
            N_("box add Ann --boxes 2 --size 40"),
        ),
        Command(
            "box transfer",
            "war.armies.boxes:BoxTransfer",
            N_("Pass matches from one box or reserve to another."),
            N_("box transfer Ann Ann-1 --hero Bread"),
        ),
        Command(
            "box rename",
            "war.armies.boxes:BoxRename",
            N_("Rename a box."),
            N_("box rename Ann-1 Guard"),
        ),
        Command(
            "box show",
            "reports.armies:BoxShow",
            N_("What is in a box."),
            N_("box show Ann-1"),
            "war.armies.armies:box",
        ),
        Command(
            "box list",
            "reports.armies:BoxList",
            N_("All the boxes, or one player's."),
            N_("box list Ann"),
            "war.armies.armies:boxes",
        ),
        Command(
            "match add",
            "war.armies.naming:MatchAdd",
            N_("Add heroes to a box or reserve, with their marks."),
            N_("match add Ann-1 Bread:6 Crust"),
        ),
        Command(
            "match name",
            "war.armies.naming:MatchName",
            N_("Name one of the unnamed matches."),
            N_("match name Bob-1 Crumb:3"),
        ),
        Command(
            "match rename",
            "war.armies.naming:MatchRename",
            N_("Rename a hero."),
            N_("match rename Bread Loaf"),
        ),
        Command(
            "match epithet",
            "war.armies.naming:MatchEpithet",
            N_("Give a hero an epithet."),
            N_('match epithet Bread "the Generous"'),
        ),
        Command(
            "match merge",
            "war.corrections.merges:MatchMerge",
            N_("The first hero was the second all along. Their marks add up."),
            N_("match merge Braed Bread"),
        ),
        Command(
            "player merge",
            "war.corrections.merges:PlayerMerge",
            N_("The first player was the second all along."),
            N_("player merge Anna Ann"),
        ),
    ),
    N_("Prisoners"): (
        Command(
            "prisoners list",
            "reports.armies:PrisonersList",
            N_("Who holds whose matches."),
            N_("prisoners list --captor Ann"),
            "war.armies.armies:prisoners",
        ),
        Command(
            "prisoners release",
            "war.prisoners.prisoners:PrisonersRelease",
            N_("The first lets the second's matches go: all, unless some are named."),
            N_("prisoners release Ann Bob --count 2"),
        ),
        Command(
            "prisoners exchange",
            "war.prisoners.prisoners:PrisonersExchange",
            N_("Two players exchange prisoners."),
            N_("prisoners exchange Ann Bob --give 2 --take 3"),
        ),
        Command(
            "prisoners enlist",
            "war.prisoners.prisoners:PrisonersEnlist",
            N_("The first takes the second's matches on as volunteers."),
            N_("prisoners enlist Ann Bob --into Legion --count 5 --consent"),
        ),
        Command(
            "prisoners destroy",
            "war.prisoners.prisoners:PrisonersDestroy",
            N_("Record the death of the second's matches in the first's hands."),
            N_("prisoners destroy Ann Bob --count 1 --accident"),
        ),
    ),
}
