"""All that is said of storms off the map: their command, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Messages, Option, Section
from matchwar.wording.remedies import Message, Remedy, See

_PLAYERS = {"attacker": "{attacker}", "defender": "{defender}"}
_FALLEN = Remedy(N_("Record its fall"), "storm", **_PLAYERS, stage="fallen")

MESSAGES = Messages(
    title=N_("Storms off the map"),
    commands=(
        Command(
            "storm",
            "приступ",
            N_("Say how a storm with no map stands: its stage, or fallen, or lifted."),
            N_("storm Ann Bob walls --for Nevers"),
        ),
    ),
    options={
        "surrounded": Option(
            "окружены", N_("The defenders are surrounded, so their prisoners stay with them.")
        ),
    },
    facts={
        "storm-stands": N_("{attacker} storms {defender}{place:where}. Stage: {stage:term}."),
        "storm-surrounded": N_("The defenders are surrounded, so their prisoners stay with them."),
        "shut-in": N_("Shut in with the defenders: {count:prisoners}."),
        "defenders-driven-back": Message(N_("If they leave, the place has fallen."), _FALLEN),
        "defenders-gone": Message(N_("If no defender is left, the place has fallen."), _FALLEN),
        "storm-fallen": N_("{attacker} takes a fortress of {defender}."),
        "citadel-stormed": N_("{attacker} takes the citadel{place:where}."),
        "storm-lifted": N_("The siege{place:where} is lifted: {attacker} v {defender}."),
    },
    findings={
        (Rule.STORM_NONE, ""): Message(N_("{attacker} is not storming {defender}."), See("sieges")),
        (Rule.STORM_NONE, "named"): Message(
            N_("{attacker} is not storming {defender} at {place}."),
            Remedy(N_("Record its capture"), "take", player="{attacker}", cell="{place}"),
        ),
    },
    problems={
        "not-a-fortress": Message(N_("{cell} is no castle or city."), See("patent list")),
        "castle-has-no-citadel": N_("{place} is a castle, and has no citadel. Check the stage."),
    },
)

RULEBOOK = (
    Section(
        N_("Storms off the map"),
        Article(
            Rule.STORM_STAGE,
            "этап штурма",
            ruling=N_(
                "With no marches logged, the journal still remembers a storm: who attacks "
                "whom, the stage, and the fortress if you name it. A skirmish at any stage "
                "but the field opens one, or goes on with the last between those players, "
                "though a skirmish at the walls goes on only with a storm that is still "
                "there. Taking the walls leads to the streets, and attackers who are thrown "
                "out start again. Once the defenders are driven back, the table says where "
                "they went. Counterattacks and sorties leave a storm as it is."
            ),
        ),
        Article(
            Rule.STORM_PRISONERS,
            "пленные в осаде",
            text=N_(
                "Surrounded defenders cannot send their prisoners away until the siege is over."
            ),
            ruling=N_(
                "That covers a citadel, a fight inside, and any storm whose defenders are "
                "said to be surrounded. Such prisoners count as in the prison, so they may be "
                "released or exchanged. If the place falls, those that their captor still "
                "has go free."
            ),
        ),
        Article(
            Rule.STORM_END,
            "конец штурма",
            ruling=N_(
                "When it has fallen the attacker takes the fortress. Recording the fortress "
                "as taken ends a storm too. Going on to the citadel takes only the city. When "
                "it is lifted, or when the two are enemies no longer, the prisoners stay in "
                "the prison. A storm that is still at the walls or in the field, with nobody "
                "shut in, is forgotten when the turn or the round changes."
            ),
        ),
        Article(
            Rule.STORM_NONE,
            "штурма нет",
            ruling=N_("Only a storm that is open can end in a fall, or be lifted."),
        ),
    ),
)
