"""An evening's episodes, told in sentences."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.chapters import FACTS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

# An answer at the table gives orders. These are the facts that also read as history.
_AS_HISTORY = """
    players-added sworn independent house-rule renamed epithet hero-named
    duel-won duel-both released prisoners-died breach cell-taken patent-won handed-over
    titled chartered coronation-begun crowned legitimate no-legitimate-king funeral
    tournament-opened tournament-prize tournament-cancelled champion no-champion
    land-taken land-held game-won game-drawn
"""
_TOLD = {kind: FACTS[kind] for kind in _AS_HISTORY.split()} | {
    "many-handed-over": N_("{player} is handed {count:provinces}."),
    "coronation-broken": N_("The coronation of {hero} is broken off."),
    "enlisted": N_("{count:volunteers} of {owner}{heroes:among} will now serve in {box}."),
    "game-started": N_("{first} and {second} sit down to War of the Elements."),
}

_OPENINGS = {
    ("siege", True): N_("{attacker} storms {place}, which {defender} defends."),
    ("siege", False): N_("{attacker} storms a fortress of {defender}."),
    ("battle", True): N_("{attacker} attacks {defender} at {place}."),
    ("battle", False): N_("{attacker} meets {defender} in battle."),
}
_ENDINGS = {
    "taken": N_("In the end {attacker} prevails."),
    "driven-back": N_("{defender} is driven back."),
    "repulsed": N_("{defender} holds."),
    "walls-held": N_("The walls hold."),
    "expelled": N_("{defender} throws the attackers out."),
    "unfinished": N_("The fight is not over."),
}
_LISTS = {"players-added": "players", "handed-over": "provinces"}
MOST_NAMED = 3


def condensed(episodes: list[Data]) -> Iterator[Data]:
    """Seating players and dealing lands take many entries, and deserve a sentence each."""
    lists: dict[tuple[str, str], Data] = {}
    for episode in episodes:
        if episode["kind"] != "entry":
            lists = {}
        facts = []
        for fact in episode["facts"]:
            key, names = (fact["kind"], fact["data"].get("player")), _LISTS.get(fact["kind"])
            if names and key in lists:
                lists[key][names] = lists[key][names] + fact["data"][names]
            else:
                lists[key] = dict(fact["data"])
                facts.append(fact | {"data": lists[key]})
        yield episode | {"facts": facts}


def tell(episode: Data) -> str:
    """Empty for an entry that is mere bookkeeping."""
    facts = [_shortened(fact["kind"], fact["data"]) for fact in episode["facts"]]
    if episode["kind"] == "tournament":
        # Its bracket has the duels.
        facts = [(kind, data) for kind, data in facts if not kind.startswith("duel-")]
    sentences = list(_fighting(episode)) if "scores" in episode else []
    return " ".join(sentences + [fill(_TOLD[kind], data) for kind, data in facts if kind in _TOLD])


def remarks(episode: Data) -> list[str]:
    """The players' own words."""
    noted = [fact["data"]["text"] for fact in episode["facts"] if fact["kind"] == "noted"]
    return [*noted, *episode["notes"]]


def _shortened(kind: str, data: Data) -> tuple[str, Data]:
    if kind == "handed-over" and data["provinces"][MOST_NAMED:]:
        return "many-handed-over", data | {"count": len(data["provinces"])}
    return kind, data


def opening(episode: Data) -> str:
    attacker, defender = episode["players"]
    message = _OPENINGS[episode.get("kind", "siege"), bool(episode["place"])]
    return _(message, attacker=attacker, defender=defender, place=episode["place"])


def toll(episode: Data) -> str:
    (attacker, defender), (lost, slain) = episode["players"], episode["losses"]
    message = N_("{count:skirmishes}: {attacker} loses {lost:matches}, and {defender} {slain}.")
    return _(
        message,
        count=len(episode["scores"]),
        attacker=attacker,
        defender=defender,
        lost=lost,
        slain=slain,
    )


def _fighting(episode: Data) -> Iterator[str]:
    yield from (opening(episode), toll(episode))
    facts = [(fact["kind"], fact["data"]) for fact in episode["facts"]]
    if fallen := [data["hero"] for kind, data in facts if kind == "hero-fell"]:
        yield _("Among the fallen: {heroes}.", heroes=fallen)
    if episode["prisoners"]:
        taken = ("prisoners-taken", "prisoners-pinned")
        heroes = [hero for kind, data in facts if kind in taken for hero in data["heroes"]]
        yield _(
            "Taken alive: {count:prisoners}{heroes:among}.",
            count=episode["prisoners"],
            heroes=heroes,
        )
    if (outcome := episode["outcome"]) in _ENDINGS:
        attacker, defender = episode["players"][:: -1 if episode["is_reply"] else 1]
        yield _(_ENDINGS[outcome], attacker=attacker, defender=defender)
