"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Messages, Option

MESSAGES = Messages(
    title=N_("The crown and titles"),
    commands=(
        Command(
            "crown",
            "короновать|корона|коронация|coronation",
            N_("Begin a coronation, or finish one in free play. Also spelled `coronation`."),
            N_("crown Bread"),
        ),
        Command(
            "grant",
            "пожаловать",
            N_("The king grants a title and a charter."),
            N_("grant Crumb Nevers"),
        ),
        Command(
            "fix king", "король", N_("Record a king who is already crowned."), N_("fix king Bread")
        ),
        Command(
            "fix title",
            "титул",
            N_("Record a title and its charter, and move no land."),
            N_("fix title Crumb Nevers"),
        ),
        Command(
            "ask crown",
            "корона|короновать",
            N_("Whether a coronation is legal. The options say what is so."),
            N_("ask crown --paris --reims --present"),
            view="war.crowns.coronation:crown",
        ),
    ),
    options={
        "finish": Option("завершить", N_("The coronation's turn has passed.")),
        "paris": Option("париж", N_("The candidate's side holds Paris.")),
        "reims": Option("реймс", N_("The candidate's side holds Reims.")),
        "present": Option("на-месте", N_("The candidate stands in Reims.")),
    },
    facts={
        "titled": N_("{hero} is {title}."),
        "chartered": N_("{hero} is {title}, with a royal charter."),
        "claimed": N_("Still a claim: {provinces}. Take the capital with {hero} in the box."),
        "coronation-begun": N_("The coronation of {hero} begins."),
        "coronation-waits": N_("It is complete when {player} next has the turn."),
        "coronation-to-finish": N_("Once a turn has passed: `crown {hero:typed} --finish`."),
        "coronation-broken": N_("The coronation of {hero} is broken off ({rules:rules})."),
        "crowned": N_("{hero} is crowned King of France!"),
        "legitimate": N_("The legitimate king is {hero}."),
        "no-legitimate-king": N_("France has no legitimate king."),
    },
    findings={
        (Rule.CROWN_PARIS, "met"): N_("{holder} holds {place}."),
        (Rule.CROWN_PARIS, ""): N_(
            "{holder} holds {place}. If it has fallen: `take {owner:typed} {place:typed}`."
        ),
        (Rule.CROWN_PARIS, "nobody"): N_(
            "Nobody holds {place}. If it has been taken: `take {owner:typed} {place:typed}`."
        ),
        (Rule.CROWN_PARIS, "citadel"): N_("An enemy has the citadel of {place}. Storm it first."),
        (Rule.CROWN_REIMS, "met"): N_("{holder} holds {place}."),
        (Rule.CROWN_REIMS, ""): N_(
            "{holder} holds {place}. If it has fallen: `take {owner:typed} {place:typed}`."
        ),
        (Rule.CROWN_REIMS, "nobody"): N_(
            "Nobody holds {place}. If it has been taken: `take {owner:typed} {place:typed}`."
        ),
        (Rule.CROWN_REIMS, "citadel"): N_("An enemy has the citadel of {place}. Storm it first."),
        (Rule.CROWN_PRESENT, "met"): N_("{hero} is in {box}, at {reims}."),
        (Rule.CROWN_PRESENT, ""): N_("{hero} is in {box} at {place}, not {reims}."),
        (Rule.CROWN_PRESENT, "off-map"): N_(
            "{hero} is in no box on the map, and must stand in {reims}."
        ),
        (Rule.CROWN_FREE, "met"): N_("{hero} is free."),
        (Rule.CROWN_FREE, ""): N_(
            "{hero} is in the hands of {captor}, and must be released first."
        ),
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
        (Rule.CROWN_NONE, "unready"): N_(
            "{hero} is not being crowned, and cannot be yet. See `goals {owner:typed}`."
        ),
        (Rule.CROWN_WAIT, ""): N_(
            "In a round a coronation lasts until the next turn of {player}. Go on with `turn`."
        ),
        (Rule.GRANT_KING, ""): N_(
            "There is no legitimate king to sign it. For an old title use `fix title`."
        ),
        (Rule.GRANT_KING, "prisoner"): N_(
            "The king, {king}, is a prisoner and signs nothing. Have him released first."
        ),
    },
)
