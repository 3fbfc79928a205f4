"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option

MESSAGES = Messages(
    title=N_("Tournaments and funerals"),
    groups=(Group("tournament", "турнир", alone="show"),),
    commands=(
        Command(
            "tournament open",
            "открыть|начать|start",
            N_("Announce a tournament."),
            N_("tournament open Joust --host Ann --prize Nevers"),
        ),
        Command(
            "tournament enter",
            "заявить",
            N_("Enter heroes, or a player's unnamed matches."),
            N_("tournament enter Bread Crumb"),
        ),
        Command(
            "tournament draw", "жребий", N_("Draw the pairs of this circle."), N_("tournament draw")
        ),
        Command(
            "tournament duel",
            "поединок|дуэль",
            N_("Log a duel in the lists. The first broke the second."),
            N_("tournament duel Bread Crumb"),
        ),
        Command(
            "tournament withdraw",
            "снять",
            N_("Take an entrant out."),
            N_("tournament withdraw Crumb"),
        ),
        Command(
            "tournament finish",
            "завершить",
            N_("Name the champion, when unlogged duels have decided it."),
            N_("tournament finish Bob --name Ash:2"),
        ),
        Command(
            "tournament cancel", "отменить", N_("Call the tournament off."), N_("tournament cancel")
        ),
        Command(
            "tournament show",
            "показать",
            N_("A tournament, circle by circle. By default, the latest."),
            N_("tournament show"),
            view="war.tournaments.brackets:tournament",
        ),
        Command(
            "tournament list",
            "список",
            N_("All the tournaments."),
            N_("tournament list"),
            view="war.tournaments.brackets:tournaments",
        ),
        Command(
            "funeral", "похороны", N_("Bury the fallen, and read out the heroes."), N_("funeral")
        ),
    ),
    options={
        "host": Option("устроитель", N_("The player who holds it.")),
        "prize": Option("приз", N_("The province that the champion wins.")),
        "occasion": Option("повод", N_("What it is in honour of.")),
    },
    facts={
        "tournament-opened": N_('{host} holds the tournament "{name}".'),
        "tournament-prize": N_("The prize: {prize}."),
        "enter-now": N_("Name the entrants with `tournament enter`."),
        "entered": N_("Into the lists: {heroes}."),
        "entered-unnamed": N_("{player} enters {count:unnamed}."),
        "drawn": N_("The draw for circle {circle}: {pairs:pairs}."),
        "draw-advisory": N_("With unnamed entrants the pairs are only a suggestion."),
        "paired": N_("{one} v {other}"),
        "bye": N_("{who} has a bye."),
        "withdrew": N_("{who} is withdrawn from the tournament."),
        "withdrew-unnamed": N_("Back to the reserve of {player}: {count:unnamed}."),
        "walkover": N_("{hero} walks over."),
        "next-circle": N_("Next, circle {circle}: {heroes:list}."),
        "next-pair": N_("Next: {one} v {other}."),
        "last-unnamed": N_(
            "One match is left. Name it: `tournament finish {player:typed} --name NAME`."
        ),
        "prize-withheld": N_("A fix passes no patent: `patent give {prize:typed} {player:typed}`."),
        "entrants-fell": N_("Fallen in the lists: {count:unnamed}."),
        "champion": N_('{hero} wins the tournament "{name}"!'),
        "no-champion": N_('Nobody is left, so "{name}" has no champion.'),
        "tournament-cancelled": N_('The tournament "{name}" is cancelled.'),
        "funeral": N_("A funeral is held for {count:matches}."),
        "nobody-to-bury": N_("Nobody has fallen since the last funeral."),
        "mourned": N_("{player} buries {count:matches}."),
        "eulogy": N_("- {styled:list}[: {kills:kills}|]."),
        "eulogy-avenged": N_("- {styled:list}: [{kills:kills}, |]broken by {killer}."),
    },
    listed=("paired", "bye", "mourned", "eulogy", "eulogy-avenged"),
    findings={
        (Rule.TOURNAMENT_OPEN, ""): N_(
            "No tournament is running. Type `tournament open NAME --host PLAYER`."
        ),
        (Rule.TOURNAMENT_OPEN, "running"): N_(
            '"{name}" is still running. Finish it, or type `tournament cancel`.'
        ),
        (Rule.TOURNAMENT_PRIZE, ""): N_(
            "{host} does not have the patent of {prize}. If that is wrong: `fix patent "
            "{prize:typed} {host:typed}`."
        ),
        (Rule.TOURNAMENT_CLOSED, ""): N_(
            "The lists closed at the first draw or duel. Wait for the next tournament."
        ),
        (Rule.TOURNAMENT_ENTRANT, ""): N_(
            "{hero} is not in the tournament. See `tournament show`."
        ),
        (Rule.TOURNAMENT_ENTRANT, "unnamed"): N_(
            "{player} has {has:unnamed} in the tournament. See `tournament show`."
        ),
        (Rule.TOURNAMENT_CIRCLE, ""): N_(
            "{hero} is through circle {circle} already. Log its other duels first."
        ),
        (Rule.TOURNAMENT_PAIR, ""): N_(
            "{one} and {other} were not drawn together. See `tournament show`, or "
            "`tournament draw` again."
        ),
        (Rule.TOURNAMENT_UNFINISHED, ""): N_(
            "Still in: {heroes}. Log their duels, or use `tournament withdraw`."
        ),
    },
    problems={
        "no-tournament": N_(
            "No tournament has been held. Type `tournament open NAME --host PLAYER`."
        ),
        "no-entrants": N_("Nobody has entered. Type `tournament enter HERO`."),
        "already-entered": N_("{hero} is in the tournament already. Leave it out."),
        "already-named": N_("{hero} has a name already. Leave out --name."),
        "count-of-hero": N_("{hero} is one hero. --count goes with a player's name."),
        "champion-unnamed": N_(
            "A champion needs a name: `tournament finish {player:typed} --name NAME`."
        ),
        "draw-outdated": N_(
            "The stored draw no longer fits those who are waiting. Erase or amend the draw too."
        ),
    },
)
