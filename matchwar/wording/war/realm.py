"""Titles, the crown, tournaments and funerals: what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_

FACTS = {
    "titled": N_("{hero} is {title}."),
    "chartered": N_("{hero} is {title}, with a royal charter."),
    "claimed": N_("Still a claim: {provinces}. Take the capital with {hero} in the box."),
    "coronation-begun": N_("The coronation of {hero} begins."),
    "coronation-waits": N_("It is complete when {player} next has the turn."),
    "coronation-to-finish": N_("Once a turn has passed: `crown {hero:typed} --finish`."),
    "coronation-broken": N_("The coronation of {hero} is broken off ({rules:list})."),
    "crowned": N_("{hero} is crowned King of France!"),
    "legitimate": N_("The legitimate king is {hero}."),
    "no-legitimate-king": N_("France has no legitimate king."),
    "tournament-opened": N_('{host} holds the tournament "{name}".'),
    "tournament-prize": N_("The prize: {prize}."),
    "enter-now": N_("Name the entrants with `tournament enter`."),
    "entered": N_("Into the lists: {heroes}."),
    "entered-unnamed": N_("{player} enters {count:unnamed}."),
    "drawn": N_("The draw for circle {circle}: {pairs:pairs}."),
    "draw-advisory": N_("With unnamed entrants the pairs are only a suggestion."),
    "paired": N_("{one} v {other}"),
    "bye": N_("{who} has a bye."),
    "withdrew": N_("{who} is out of the tournament."),
    "withdrew-unnamed": N_("Back to the reserve of {player}: {count:unnamed}."),
    "walkover": N_("{hero} walks over."),
    "next-circle": N_("Next, circle {circle}: {heroes:list}."),
    "next-pair": N_("Next: {one} v {other}."),
    "last-unnamed": N_(
        "One match is left. Name it: `tournament finish {player:typed} --name NAME`."
    ),
    "outside-the-lists": N_("If that was in the tournament: `undo`, and then `tournament duel`."),
    "prize-withheld": N_("A fix passes no patent: `patent give {prize:typed} {player:typed}`."),
    "entrants-fell": N_("Fallen in the lists: {count:unnamed}."),
    "champion": N_('{hero} wins the tournament "{name}"!'),
    "no-champion": N_('Nobody is left, so "{name}" has no champion.'),
    "tournament-cancelled": N_('The tournament "{name}" is cancelled.'),
    "funeral": N_("A funeral is held for {count:matches}."),
    "nobody-to-bury": N_("Nobody has fallen since the last funeral."),
    "mourned": N_("{player} buries {count:matches}."),
    "eulogy": N_("- {styled:list}: {kills:kills}."),
    "eulogy-avenged": N_("- {styled:list}: {kills:kills}, broken by {killer}."),
}
LISTED = {"paired", "bye", "mourned", "eulogy", "eulogy-avenged"}
"""The facts that are read out, each on a line of its own."""

_HOLDING = {
    "met": N_("{holder} holds {place}."),
    "": N_("{holder} holds {place}. If it has fallen: `take {owner:typed} {place:typed}`."),
    "nobody": N_("Nobody holds {place}. If it has been taken: `take {owner:typed} {place:typed}`."),
    "citadel": N_("An enemy has the citadel of {place}. Storm it first."),
}

FINDINGS = {
    **{
        (rule, why): text
        for rule in (Rule.CROWN_PARIS, Rule.CROWN_REIMS)
        for why, text in _HOLDING.items()
    },
    (Rule.CROWN_PRESENT, "met"): N_("{hero} is in {box}, at {reims}."),
    (Rule.CROWN_PRESENT, ""): N_("{hero} is in {box} at {place}, not {reims}."),
    (Rule.CROWN_PRESENT, "off-map"): N_(
        "{hero} is in no box on the map, and must stand in {reims}."
    ),
    (Rule.CROWN_FREE, "met"): N_("{hero} is free."),
    (Rule.CROWN_FREE, ""): N_("{hero} is in the hands of {captor}, and must be released first."),
    (Rule.CROWN_PARIS, "said"): N_("The side holds Paris."),
    (Rule.CROWN_PARIS, "unsaid"): N_("The side must hold Paris (--paris)."),
    (Rule.CROWN_REIMS, "said"): N_("The side holds Reims."),
    (Rule.CROWN_REIMS, "unsaid"): N_("The side must hold Reims (--reims)."),
    (Rule.CROWN_PRESENT, "said"): N_("The candidate stands in Reims."),
    (Rule.CROWN_PRESENT, "unsaid"): N_("The candidate must stand in Reims (--present)."),
    (Rule.CROWN_ALREADY, ""): N_("{hero} is a king already. See `status`."),
    (Rule.CROWN_ALREADY, "begun"): N_(
        "{hero} is being crowned already. Wait a turn, or in free play add --finish."
    ),
    (Rule.CROWN_NONE, ""): N_("{hero} is not being crowned. Begin with `crown {hero:typed}`."),
    (Rule.CROWN_WAIT, ""): N_(
        "In a round a coronation lasts until the next turn of {player}. Go on with `turn`."
    ),
    (Rule.GRANT_KING, ""): N_(
        "There is no legitimate king to sign it. For an old title use `fix title`."
    ),
    (Rule.GRANT_KING, "prisoner"): N_(
        "The king, {king}, is a prisoner and signs nothing. Have him released first."
    ),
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
    (Rule.TOURNAMENT_ENTRANT, ""): N_("{hero} is not in the tournament. See `tournament show`."),
    (Rule.TOURNAMENT_ENTRANT, "unnamed"): N_(
        "{player} has {has:unnamed} in the tournament. See `tournament show`."
    ),
    (Rule.TOURNAMENT_CIRCLE, ""): N_(
        "{hero} is through circle {circle} already. Log its other duels first."
    ),
    (Rule.TOURNAMENT_PAIR, ""): N_(
        "{one} and {other} were not drawn together. See `tournament show`, or `tournament "
        "draw` again."
    ),
    (Rule.TOURNAMENT_UNFINISHED, ""): N_(
        "Still in: {heroes}. Log their duels, or use `tournament withdraw`."
    ),
}
