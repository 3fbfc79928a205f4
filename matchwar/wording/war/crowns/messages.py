"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, Retry, See

MESSAGES = Messages(
    title=N_("The crown and titles"),
    commands=(
        Command(
            "crown",
            "короновать|корона|коронация|coronation",
            N_("Begin a coronation, or finish one in free play."),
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
        "coronation-to-finish": Message(
            N_("It can be finished once a turn has passed."),
            Remedy(N_("Finish it"), "crown", hero="{hero}", finish=True),
        ),
        "coronation-broken": N_("The coronation of {hero} is broken off ({rules:rules})."),
        "crowned": N_("{hero} is crowned King of France!"),
        "legitimate": N_("The legitimate king is {hero}."),
        "no-legitimate-king": N_("France has no legitimate king."),
    },
    findings={
        (Rule.CROWN_PARIS, "met"): N_("{holder} holds {place}."),
        (Rule.CROWN_PARIS, ""): Message(
            N_("{holder} holds {place}."),
            Remedy(N_("Record its capture"), "take", player="{owner}", cell="{place}"),
        ),
        (Rule.CROWN_PARIS, "nobody"): Message(
            N_("Nobody holds {place}."),
            Remedy(N_("Record its capture"), "take", player="{owner}", cell="{place}"),
        ),
        (Rule.CROWN_PARIS, "citadel"): N_("An enemy has the citadel of {place}. Storm it first."),
        (Rule.CROWN_REIMS, "met"): N_("{holder} holds {place}."),
        (Rule.CROWN_REIMS, ""): Message(
            N_("{holder} holds {place}."),
            Remedy(N_("Record its capture"), "take", player="{owner}", cell="{place}"),
        ),
        (Rule.CROWN_REIMS, "nobody"): Message(
            N_("Nobody holds {place}."),
            Remedy(N_("Record its capture"), "take", player="{owner}", cell="{place}"),
        ),
        (Rule.CROWN_REIMS, "citadel"): N_("An enemy has the citadel of {place}. Storm it first."),
        (Rule.CROWN_PRESENT, "met"): N_("{hero} is in {box}, at {reims}."),
        (Rule.CROWN_PRESENT, ""): N_("{hero} is in {box} at {place}, not {reims}."),
        (Rule.CROWN_PRESENT, "off-map"): Message(
            N_("{hero} is in no box on the map, and must stand in {reims}."),
            Retry(N_("It stands there on the table"), add="present"),
        ),
        (Rule.CROWN_FREE, "met"): N_("{hero} is free."),
        (Rule.CROWN_FREE, ""): N_(
            "{hero} is in the hands of {captor}, and must be released first."
        ),
        (Rule.CROWN_PARIS, "said"): N_("The side holds Paris."),
        (Rule.CROWN_PARIS, "unsaid"): Message(
            N_("The side must hold Paris."), Retry(N_("It does"), add="paris")
        ),
        (Rule.CROWN_REIMS, "said"): N_("The side holds Reims."),
        (Rule.CROWN_REIMS, "unsaid"): Message(
            N_("The side must hold Reims."), Retry(N_("It does"), add="reims")
        ),
        (Rule.CROWN_PRESENT, "said"): N_("The candidate stands in Reims."),
        (Rule.CROWN_PRESENT, "unsaid"): Message(
            N_("The candidate must stand in Reims."), Retry(N_("It does"), add="present")
        ),
        (Rule.CROWN_ALREADY, ""): Message(N_("{hero} is a king already."), See("status")),
        (Rule.CROWN_ALREADY, "begun"): Message(
            N_("{hero} is being crowned already. Wait a turn."),
            Hint(N_("In free play, add --finish.")),
        ),
        (Rule.CROWN_NONE, ""): Message(
            N_("{hero} is not being crowned."),
            Remedy(N_("Begin the coronation"), "crown", hero="{hero}"),
        ),
        (Rule.CROWN_NONE, "unready"): Message(
            N_("{hero} is not being crowned, and cannot be yet."), See("goals", player="{owner}")
        ),
        (Rule.CROWN_WAIT, ""): Message(
            N_("In a round a coronation lasts until the next turn of {player}."),
            Remedy(N_("Pass the turn"), "turn"),
        ),
        (Rule.GRANT_KING, ""): Message(
            N_("There is no legitimate king to sign it."),
            Remedy(N_("Record an old title"), "fix title"),
        ),
        (Rule.GRANT_KING, "prisoner"): N_(
            "The king, {king}, is a prisoner and signs nothing. Have him released first."
        ),
    },
)

RULEBOOK = (
    Section(
        N_("The crown"),
        Article(
            Rule.CROWN_PARIS,
            "нужен Париж",
            text=N_("To crown a match, you must control Paris."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. Only the fortress cell of "
                "Paris counts. You may be crowned with an enemy still in the citadel."
            ),
        ),
        Article(
            Rule.CROWN_REIMS,
            "нужен Реймс",
            text=N_("To crown a match, you must control Reims as well."),
            ruling=N_(
                "Your whole side counts, with its lord and vassals. Here too only the fortress "
                "cell counts, no matter who is in the citadel."
            ),
        ),
        Article(
            Rule.CROWN_PRESENT,
            "кандидат в Реймсе",
            text=N_("Bring the candidate to Reims: its box has to be standing there."),
            ruling=N_(
                "For a hero that is in no box on the map, the table's word is enough. It "
                "holds for as long as the hero stays off the map."
            ),
        ),
        Article(
            Rule.CROWN_FREE,
            "кандидат на свободе",
            ruling=N_("Prisoners and volunteers cannot be crowned."),
        ),
        Article(
            Rule.CROWN_ALREADY,
            "повторная коронация",
            ruling=N_(
                "You cannot start a coronation for a king, or for a match whose coronation "
                "has begun."
            ),
        ),
        Article(
            Rule.CROWN_WAIT,
            "коронация длится ход",
            text=N_("Crowning a king takes a full turn."),
            ruling=N_(
                "Announce it on your own turn (`turn.order`), and the candidate is king when "
                "your next turn starts. The ceremony is off if any entry in between kills the "
                "candidate, or spoils one of the conditions for the crown that you had not "
                "overruled. In free play the table says when it is complete. During a round "
                "that is against this rule."
            ),
        ),
        Article(
            Rule.CROWN_NONE,
            "коронация не начата",
            ruling=N_("A coronation can be finished only after it has been started."),
        ),
        Article(
            Rule.CROWN_LEGITIMATE,
            "легитимный король",
            text=N_("When there are several kings, the one who controls Paris is legitimate."),
            ruling=N_(
                "Only living kings count, and it is enough that a king's side holds Paris. If "
                "that side has two kings, it is the one crowned more recently. If it has none, "
                "no king is legitimate. When only one king is alive, he is legitimate no matter "
                "where he is. Crowning a king does not end the game."
            ),
        ),
    ),
)
