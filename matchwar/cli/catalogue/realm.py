"""The war's commands for the map, the crown and corrections."""

from matchwar.cli.command import Command
from matchwar.wording.language import N_

SECTIONS = {
    N_("Rounds and marches"): (
        Command(
            "round start",
            "war.rounds.rounds:RoundStart",
            N_("Begin an evening's round, with deployment."),
            N_("round start --beer 6"),
        ),
        Command(
            "round end",
            "war.rounds.rounds:RoundEnd",
            N_("End the round, and go back to free play."),
            N_("round end"),
        ),
        Command(
            "turn",
            "war.rounds.turns:Turn",
            N_("Pass the turn to the next player, or on to a named one."),
            N_("turn"),
        ),
        Command(
            "place",
            "war.territory.placing:Place",
            N_("Put a box on the map."),
            N_("place Ann-1 Paris"),
        ),
        Command(
            "move",
            "war.territory.marches:Move",
            N_("March a box, through any waypoints."),
            N_("move Ann-1 C3 D3"),
        ),
        Command(
            "retreat",
            "war.combat.retreats:Retreat",
            N_("Make a retreat that is owed."),
            N_("retreat Bob-1 D4"),
        ),
        Command(
            "join",
            "war.combat.retreats:Join",
            N_("Send a second box into an open fight."),
            N_("join Ann-2"),
        ),
        Command(
            "take",
            "war.combat.unlogged_captures:Take",
            N_("Record a capture that was not logged on the map."),
            N_("take Ann Reims"),
        ),
    ),
    N_("The map"): (
        Command(
            "map show",
            "reports.lands:MapShow",
            N_("Draw the map."),
            N_("map show --around Paris"),
            "war.map.chart:chart",
        ),
        Command(
            "cell show",
            "reports.fronts:CellShow",
            N_("Who holds a cell, and what goes on there."),
            N_("cell show Nevers"),
            "war.combat.fronts:cell",
        ),
        Command(
            "sieges",
            "reports.fronts:Sieges",
            N_("The fortresses under siege or storm."),
            N_("sieges"),
            "war.combat.fronts:sieges",
        ),
        Command(
            "patent give",
            "war.territory.patents:PatentGive",
            N_("Hand a province or duchy to a player."),
            N_("patent give Anjou Ann --duchy"),
        ),
        Command(
            "patent deal",
            "war.territory.patents:PatentDeal",
            N_("Deal the free patents evenly to all but vassals, home duchies first."),
            N_("patent deal"),
        ),
        Command(
            "patent show",
            "reports.lands:PatentShow",
            N_("A province's holder, and the cells that others lack."),
            N_("patent show Nevers"),
            "war.territory.patents:patent",
        ),
        Command(
            "patent list",
            "reports.lands:PatentList",
            N_("All the provinces, or one player's."),
            N_("patent list"),
            "war.territory.patents:patents",
        ),
        Command(
            "province add",
            "war.map.provinces:ProvinceAdd",
            N_("Add a province off the grid."),
            N_("province add Corsica --duchy Provence --capital Bastia"),
        ),
        Command(
            "map check",
            "cli.lifecycle:MapCheck",
            N_("List every fault in a map file."),
            N_("map check ours.toml"),
        ),
        Command(
            "map set",
            "war.corrections.map_change:MapSet",
            N_("Change the map, while no box stands on it."),
            N_("map set ours.toml"),
            reader_name="text:read_text",
        ),
    ),
    N_("Titles, the crown and tournaments"): (
        Command(
            "crown",
            "war.crowns.crowns:Coronation",
            N_("Begin a coronation, or finish one in free play. Also spelled `coronation`."),
            N_("crown Bread"),
        ),
        Command(
            "grant",
            "war.crowns.grants:Grant",
            N_("The king grants a title and a charter."),
            N_("grant Crumb Nevers"),
        ),
        Command(
            "tournament open",
            "war.tournaments.tournaments:TournamentOpen",
            N_("Announce a tournament."),
            N_("tournament open Joust --host Ann --prize Nevers"),
        ),
        Command(
            "tournament enter",
            "war.tournaments.tournaments:TournamentEnter",
            N_("Enter heroes, or a player's unnamed matches."),
            N_("tournament enter Bread Crumb"),
        ),
        Command(
            "tournament draw",
            "war.tournaments.tournaments:TournamentDraw",
            N_("Draw the pairs of this circle."),
            N_("tournament draw"),
        ),
        Command(
            "tournament duel",
            "war.tournaments.tournaments:TournamentDuel",
            N_("Log a duel in the lists. The first broke the second."),
            N_("tournament duel Bread Crumb"),
        ),
        Command(
            "tournament withdraw",
            "war.tournaments.tournaments:TournamentWithdraw",
            N_("Take an entrant out."),
            N_("tournament withdraw Crumb"),
        ),
        Command(
            "tournament finish",
            "war.tournaments.tournaments:TournamentFinish",
            N_("Name the champion, when unlogged duels have decided it."),
            N_("tournament finish Bob --name Ash:2"),
        ),
        Command(
            "tournament cancel",
            "war.tournaments.tournaments:TournamentCancel",
            N_("Call the tournament off."),
            N_("tournament cancel"),
        ),
        Command(
            "tournament show",
            "reports.tournaments:TournamentShow",
            N_("The latest tournament, circle by circle."),
            N_("tournament show"),
            "war.tournaments.brackets:tournament",
        ),
        Command(
            "funeral",
            "war.tournaments.funerals:Funeral",
            N_("Bury the fallen, and read out the heroes."),
            N_("funeral"),
        ),
    ),
    N_("When the table and the journal differ"): (
        Command(
            "fix king",
            "war.crowns.crowns:FixKing",
            N_("Record a king who is already crowned."),
            N_("fix king Bread"),
        ),
        Command(
            "fix title",
            "war.crowns.grants:FixTitle",
            N_("Record a title and its charter, and move no land."),
            N_("fix title Crumb Nevers"),
        ),
        Command(
            "fix cell",
            "war.corrections.map_fixes:FixCell",
            N_("Set a cell's holder, and lift enemy boxes from it."),
            N_("fix cell C3 Ann"),
        ),
        Command(
            "fix fight",
            "war.corrections.map_fixes:FixFight",
            N_("Call off a fight or an owed retreat."),
            N_("fix fight Nevers"),
        ),
        Command(
            "fix patent",
            "war.corrections.map_fixes:FixPatent",
            N_("Set a patent's holder, and change no cell."),
            N_("fix patent Nevers Bob"),
        ),
        Command(
            "fix turn", "war.rounds.turns:FixTurn", N_("Set whose turn it is."), N_("fix turn Bob")
        ),
        Command(
            "fix box",
            "war.corrections.map_fixes:FixBox",
            N_("Set a box's count, moves or cell."),
            N_("fix box Ann-1 --unnamed 12"),
        ),
        Command(
            "fix match",
            "war.corrections.hero_fixes:FixMatch",
            N_("Set a hero's marks or fate."),
            N_("fix match Bread --kills 7"),
        ),
        Command(
            "fix prisoners",
            "war.corrections.hero_fixes:FixPrisoners",
            N_("Set how many of the second's unnamed the first has in prison."),
            N_("fix prisoners Ann Bob 9"),
        ),
    ),
}
