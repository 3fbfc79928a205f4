"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, See

MESSAGES = Messages(
    title=N_("Tournaments and funerals"),
    groups=(
        Group(
            "tournament",
            "турнир",
            N_("Hold a tournament, from the entries to the champion."),
            alone="show",
        ),
    ),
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
        "enter-now": Message(
            N_("Entry is open."), Remedy(N_("Name the entrants"), "tournament enter")
        ),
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
        "last-unnamed": Message(
            N_("One match is left."),
            Remedy(N_("Give it a name"), "tournament finish", who="{player}", name=...),
        ),
        "prize-withheld": Message(
            N_("A fix passes no patent."),
            Remedy(N_("Hand it over"), "patent give", land="{prize}", player="{player}"),
        ),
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
        (Rule.TOURNAMENT_OPEN, ""): Message(
            N_("No tournament is running."),
            Remedy(N_("Open one"), "tournament open", name=..., host=...),
        ),
        (Rule.TOURNAMENT_OPEN, "running"): Message(
            N_('"{name}" is still running. Finish it first.'),
            Remedy(N_("Cancel it"), "tournament cancel"),
        ),
        (Rule.TOURNAMENT_PRIZE, ""): Message(
            N_("{host} does not have the patent of {prize}."),
            Remedy(N_("Correct the patent"), "fix patent", province="{prize}", player="{host}"),
        ),
        (Rule.TOURNAMENT_CLOSED, ""): N_(
            "The lists closed at the first draw or duel. Wait for the next tournament."
        ),
        (Rule.TOURNAMENT_ENTRANT, ""): Message(
            N_("{hero} is not in the tournament."), See("tournament show")
        ),
        (Rule.TOURNAMENT_ENTRANT, "unnamed"): Message(
            N_("{player} has {has:unnamed} in the tournament."), See("tournament show")
        ),
        (Rule.TOURNAMENT_CIRCLE, ""): N_(
            "{hero} is through circle {circle} already. Log its other duels first."
        ),
        (Rule.TOURNAMENT_PAIR, ""): Message(
            N_("{one} and {other} were not drawn together."),
            See("tournament show"),
            Remedy(N_("Draw again"), "tournament draw"),
        ),
        (Rule.TOURNAMENT_UNFINISHED, ""): Message(
            N_("Still in: {heroes}. Log their duels."),
            Remedy(N_("Withdraw one"), "tournament withdraw"),
        ),
    },
    problems={
        "no-tournament": Message(
            N_("No tournament has been held."),
            Remedy(N_("Open one"), "tournament open", name=..., host=...),
        ),
        "no-entrants": Message(
            N_("Nobody has entered."), Remedy(N_("Name the entrants"), "tournament enter", who=...)
        ),
        "already-entered": N_("{hero} is in the tournament already. Leave it out."),
        "already-named": Message(N_("{hero} has a name already."), Hint(N_("Leave out --name."))),
        "count-of-hero": Message(
            N_("{hero} is one hero."), Hint(N_("--count goes with a player's name."))
        ),
        "champion-unnamed": Message(
            N_("A champion needs a name."),
            Remedy(N_("Give it a name"), "tournament finish", who="{player}", name=...),
        ),
        "draw-outdated": N_(
            "The stored draw no longer fits those who are waiting. Erase or amend the draw too."
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Tournaments and funerals"),
        Article(
            Rule.TOURNAMENT_OPEN,
            "один турнир за раз",
            ruling=N_(
                "You cannot open a tournament while another is going on. Nothing can be "
                "recorded for a tournament until one is open."
            ),
        ),
        Article(
            Rule.TOURNAMENT_PRIZE,
            "приз турнира",
            ruling=N_("To put up a province as the prize, the host must own its patent."),
        ),
        Article(
            Rule.TOURNAMENT_CLOSED,
            "заявки на турнир",
            text=N_("You may send as many matches to a tournament as you like."),
            ruling=N_(
                "Entry closes when pairs are first drawn or the first duel is fought. A hero "
                "must be alive and not a prisoner (`match.dead`, `convention.fight`). For "
                "unnamed matches just give a number. They are taken from your reserve, and go "
                "back if you withdraw them or the tournament is cancelled."
            ),
        ),
        Article(
            Rule.TOURNAMENT_ENTRANT,
            "участники турнира",
            text=N_(
                "A match that is not in the tournament, or is already out, cannot fight in "
                "it or be withdrawn. You may pull your own match out whenever you wish."
            ),
            ruling=N_("A hero that is killed or captured somewhere else is out of the tournament."),
        ),
        Article(
            Rule.TOURNAMENT_CIRCLE,
            "круги турнира",
            text=N_(
                "Pair the matches any way you like. Every entrant has one duel in a "
                "circle, and those who win move up to the next."
            ),
            ruling=N_(
                "The circle is over once no pair can be made from those still waiting, and "
                "a match left without an opponent goes through. Broken matches really die "
                "and winners earn real marks, but there are no prisoners. If unnamed "
                "matches take part, the referee does not check circles or pairs, and you "
                "can leave duels between two unnamed matches unrecorded."
            ),
        ),
        Article(
            Rule.TOURNAMENT_PAIR,
            "пары по жребию",
            ruling=N_(
                "If you draw lots for a circle, fight in the pairs you drew. When one of a "
                "pair withdraws, the other goes through without a duel. Drawing again "
                "makes new pairs from the matches that have not fought yet. "
                "The bye is drawn among those who have had the fewest byes so far."
            ),
        ),
        Article(
            Rule.TOURNAMENT_CHAMPION,
            "победитель турнира",
            text=N_(
                "When a single match remains, it has won the tournament. The prize may be a "
                "count's title with its castle and lands."
            ),
            ruling=N_(
                "If the last one is a hero, and pairs have been drawn or a duel fought, it is "
                "declared champion automatically. With nobody remaining, nobody wins. The "
                "champion is made count of the prize province, and the province is handed to "
                "the champion's owner. A charter is added only when the legitimate king is the "
                "host's match. If the host has lost that patent since the tournament opened, "
                "the champion wins the title alone, without the land."
            ),
        ),
        Article(
            Rule.TOURNAMENT_UNFINISHED,
            "досрочный конец турнира",
            ruling=N_(
                "If the deciding duels went unrecorded, just say who won. An unnamed champion "
                "has to get a name at that point. All other unnamed entrants are counted as "
                "dead. No other hero should still be in the tournament. If one is and you "
                "force the entry, it counts as withdrawn."
            ),
        ),
        Article(
            Rule.FUNERAL_RITE,
            "похороны",
            ruling=N_(
                "At a funeral, all the matches that have died since the previous funeral "
                "are laid to rest, and the heroes' names are read aloud. It has no other "
                "effect on the game."
            ),
        ),
    ),
)
