"""An evening's episodes, told in sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from matchwar.core.facts import Fact
from matchwar.wording.chapters import FACTS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill

if TYPE_CHECKING:
    from matchwar.reports.episodes import Episode, FightEpisode, Fighting

# An answer at the table gives orders. These are the facts that also read as history.
_AS_HISTORY = """
    players-added sworn independent retired returned house-rule renamed epithet hero-named
    duel-won duel-both released handed prisoners-died breach
    cell-taken patent-won handed-over lands-abandoned
    titled chartered coronation-begun crowned legitimate no-legitimate-king funeral
    tournament-opened tournament-prize tournament-cancelled champion no-champion
    land-taken land-fled land-held game-won game-drawn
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


def condensed(episodes: list[Episode]) -> Iterator[Episode]:
    """Merge a run of entries that seat players, or deal a player lands, into one fact."""
    firsts: dict[tuple[str, object], Fact] = {}
    for episode in episodes:
        if episode["kind"] != "entry":
            firsts = {}
        merged = episode.copy()
        merged["facts"] = []
        for kind, data in episode["facts"]:
            key, names = (kind, data.get("player")), _LISTS.get(kind)
            if names and key in firsts:
                firsts[key].data[names] = firsts[key].data[names] + data[names]
            else:
                firsts[key] = Fact(kind, dict(data))
                merged["facts"].append(firsts[key])
        yield merged


def tell(episode: Episode) -> str:
    """Tell an episode in a paragraph, which is empty for an entry that is mere bookkeeping."""
    facts = [_shortened(fact) for fact in episode["facts"]]
    if episode["kind"] == "tournament":
        # Its bracket has the duels.
        facts = [fact for fact in facts if not fact.kind.startswith("duel-")]
    sentences = list(_fighting(episode)) if "scores" in episode else []
    return " ".join(sentences + [fill(_TOLD[kind], data) for kind, data in facts if kind in _TOLD])


def remarks(episode: Episode) -> list[str]:
    """List the notes that the players wrote during an episode."""
    noted = [fact.data["text"] for fact in episode["facts"] if fact.kind == "noted"]
    return [*noted, *episode["notes"]]


def _shortened(fact: Fact) -> Fact:
    if fact.kind == "handed-over" and fact.data["provinces"][MOST_NAMED:]:
        return Fact("many-handed-over", {**fact.data, "count": len(fact.data["provinces"])})
    return fact


def opening(kind: str, fight: Fighting) -> str:
    """Say who began a `siege` or a `battle`, against whom, and where."""
    attacker, defender = fight["players"]
    message = _OPENINGS[kind, bool(fight["place"])]
    return _(message, attacker=attacker, defender=defender, place=fight["place"])


def toll(fight: Fighting) -> str:
    """Count a fight's skirmishes and each side's losses."""
    (attacker, defender), (lost, slain) = fight["players"], fight["losses"]
    message = N_("{count:skirmishes}: {attacker} loses {lost:matches}, and {defender} {slain}.")
    return _(
        message,
        count=len(fight["scores"]),
        attacker=attacker,
        defender=defender,
        lost=lost,
        slain=slain,
    )


def _fighting(episode: FightEpisode) -> Iterator[str]:
    yield from (opening(episode["kind"], episode), toll(episode))
    facts = episode["facts"]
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
