"""An evening's episodes, told in sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from matchwar.core.facts import Fact
from matchwar.reports.gazetteer import Spot
from matchwar.wording.campaign import news
from matchwar.wording.chapters import FACTS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name

if TYPE_CHECKING:
    from matchwar.reports.engagements import Engagement
    from matchwar.reports.evenings import Story

# Where the table's own answer gives an order, or says more than the story needs.
_RETOLD = {
    "many-handed-over": N_("{player} is handed {count:provinces}."),
    "coronation-broken": N_("The coronation of {hero} is broken off."),
    "enlisted": N_("{count:volunteers} of {owner}{heroes:among} will now serve in {box}."),
    "game-started": N_("{first} and {second} sit down to War of the Elements."),
    "fortress-taken": N_("{player} captures {place}."),
    "cell-taken": N_("{player} captures {place}."),
    "field-taken": N_("{player} gains ground in {place}."),
    "citadel-fell": N_("The citadel falls."),
    "marched": N_("{box} is on the march: {place}."),
    "placed": N_("{boxes} {boxes:takes/take} up a position: {place}."),
    "lifted": N_("{boxes} {boxes:leaves/leave} the map."),
    "transferred": N_("{target} is reinforced from {source}: {count:matches}{heroes:among}."),
    "battle-begun": N_("{player} attacks {land}."),
    "withdrew": N_("{who:opening} is withdrawn from the tournament."),
}
_ENDINGS = {
    "taken": N_("The field is left to {attacker}."),
    "driven-back": N_("{defender} is driven back."),
    "repulsed": N_("{defender} beats off the attack."),
    "walls-held": N_("The walls hold."),
    "expelled": N_("{defender} throws the attackers out."),
    "unfinished": N_("The fight is not over."),
}
_WON = ("fortress-taken", "citadel-fell")
_LISTS = {"players-added": "players", "handed-over": "provinces"}
MOST_NAMED = 3


class Passage(NamedTuple):
    text: str
    is_quote: bool = False
    """Whether these are the players' own words."""


class Paragraph(NamedTuple):
    kind: str
    passages: list[Passage]
    scores: str = ""


def paragraphs(stories: list[Story]) -> Iterator[Paragraph]:
    """Tell an evening. Entries outside fights and tournaments run on into one paragraph."""
    loose: list[Fact] = []
    for story in stories:
        episode = story.episode
        if episode.kind == "entry":
            loose += episode.facts
            continue
        if loose:
            yield Paragraph("entry", _passages(_condensed(loose)))
            loose = []
        if fight := episode.fight:
            told = Passage(" ".join(_fighting(story, fight)))
            yield Paragraph(episode.kind, [told, *_passages(episode.facts)], " ".join(fight.scores))
        elif episode.facts:
            yield Paragraph(episode.kind, _passages(episode.facts))
    if loose:
        yield Paragraph("entry", _passages(_condensed(loose)))


def _condensed(facts: list[Fact]) -> list[Fact]:
    """Merge the entries that seat players, or deal a player lands, into one fact."""
    firsts: dict[tuple[str, object], Fact] = {}
    merged = []
    for kind, data in facts:
        key, names = (kind, data.get("player")), _LISTS.get(kind)
        if names and key in firsts:
            firsts[key].data[names] = firsts[key].data[names] + data[names]
        else:
            firsts[key] = Fact(kind, dict(data))
            merged.append(firsts[key])
    return merged


def _passages(facts: list[Fact]) -> list[Passage]:
    return [
        Passage(fact.data["text"], True) if fact.kind == "noted" else Passage(_sentence(*fact))
        for fact in facts
    ]


def _sentence(kind: str, data: dict[str, object]) -> str:
    if isinstance(spot := data.get("place"), Spot):
        kind = "field-taken" if kind == "cell-taken" and not spot.is_fortress else kind
        data = {**data, "place": spot.name}
    if (
        kind == "handed-over"
        and isinstance(lands := data["provinces"], list)
        and lands[MOST_NAMED:]
    ):
        kind, data = "many-handed-over", {**data, "count": len(lands)}
    return fill(_RETOLD.get(kind) or FACTS[kind], data)


def opening(fight: Engagement, spot: Spot | None) -> str:
    """Say who began a siege or a battle, against whom, where, and what was at stake."""
    attacker, defender = fight.players
    if spot is None:
        message = (
            N_("{attacker} storms a fortress of {defender}.")
            if fight.is_siege
            else N_("{attacker} meets {defender} in battle.")
        )
        return _(message, attacker=attacker, defender=defender)
    if not fight.is_siege:
        message = (
            N_("{attacker} attacks {defender} at {place}.")
            if spot.is_fortress
            else N_("{attacker} attacks {defender} in {province}.")
        )
    elif fight.first.position != fight.cell:
        message = N_("{attacker} storms the citadel of {place}, which {defender} defends.")
    elif spot.is_for_crown:
        message = N_(
            "{attacker} storms {place}, without which there is no crown. {defender} defends."
        )
    elif name(spot.name) != name(spot.province):
        message = N_("{attacker} storms {place}, the capital of {province}. {defender} defends.")
    else:
        message = N_("{attacker} storms {place}, which {defender} defends.")
    return _(message, attacker=attacker, defender=defender, place=spot.name, province=spot.province)


def toll(players: Sequence[str], skirmishes: int, losses: Sequence[int]) -> str:
    """Count a fight's skirmishes and each side's losses."""
    (attacker, defender), (lost, slain) = players, losses
    if lost and slain:
        message = N_("{attacker} loses {lost:matches}, and {defender} {slain}.")
        cost = _(message, attacker=attacker, defender=defender, lost=lost, slain=slain)
    else:
        message = N_("{player} loses {lost:matches}, and the enemy none.")
        cost = _(message, player=players[not lost], lost=lost or slain)
    return (
        f"{_('It takes {count:skirmishes}.', count=skirmishes)} {cost}" if skirmishes > 1 else cost
    )


def _fighting(story: Story, fight: Engagement) -> Iterator[str]:
    players = fight.players
    yield opening(fight, story.episode.spot)
    for leader, *allies in fight.sides:
        if allies:
            message = N_("{allies} {allies:fights/fight} beside {player}.")
            yield _(message, allies=[one.name for one in allies], player=leader.name)
    yield toll(players, len(fight.scores), fight.losses)
    if story.fallen:
        yield _("Among the fallen: {heroes}.", heroes=story.fallen)
    for lot in story.captives:
        yield news.sentence(Fact("captives" if lot.heroes else "captives-here", lot._asdict()))
    yield from map(news.sentence, story.royal)
    if fight.outcome in _ENDINGS and not any(fact.kind in _WON for fact in story.episode.facts):
        attacker, defender = players[:: -1 if fight.is_reply else 1]
        is_won = fight.is_siege and fight.outcome == "taken"
        message = N_("{attacker} carries the assault.") if is_won else _ENDINGS[fight.outcome]
        yield _(message, attacker=attacker, defender=defender)
