"""An evening's episodes, told in sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from matchwar.core.facts import Fact, PlaceName
from matchwar.reports.war.map.gazetteer import Spot
from matchwar.war.rows import CITADEL_STAGES
from matchwar.wording.campaign import news
from matchwar.wording.chapters import FACTS
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, name

if TYPE_CHECKING:
    from matchwar.reports.campaign.evenings.engagements import Engagement
    from matchwar.reports.campaign.evenings.evenings import Story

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
    "citadel-stormed": N_("The citadel falls."),
    "storm-lifted": N_("{attacker} lifts the siege."),
    "marched": N_("{box} is on the march: {place}."),
    "placed": N_("{boxes} {boxes:takes/take} up a position: {place}."),
    "lifted": N_("{boxes} {boxes:leaves/leave} the map."),
    "transferred": N_("{target} is reinforced from {source}: {count:matches}{heroes:among}."),
    "battle-begun": N_("{player} attacks {land}."),
    "withdrew": N_("{who:opening} is withdrawn from the tournament."),
    "funeral": N_("The funeral rite is held for {count:matches}."),
    "cell-fixed": N_("The record is put right: {place} is held by {player}."),
    "field-fixed": N_("The record is put right: a cell in {place} is held by {player}."),
}
_IN_THE_FIELD = {"cell-taken": "field-taken", "cell-fixed": "field-fixed"}
_ENDINGS = {
    "taken": N_("The field is left to {attacker}."),
    "driven-back": N_("{defender} is driven back."),
    "repulsed": N_("{defender} beats off the attack."),
    "walls-held": N_("The walls hold."),
    "expelled": N_("{defender} throws the attackers out."),
    "unfinished": N_("The fight is not over."),
}
_DECIDING = {
    *("fortress-taken", "cell-taken", "citadel-fell"),
    *("storm-fallen", "citadel-stormed", "storm-lifted"),
}
_LISTS = {"players-added": "players", "handed-over": "provinces"}
MOST_NAMED = 3


class Passage(NamedTuple):
    text: str
    is_quote: bool = False
    """Whether these are the players' own words."""

    @property
    def stop(self) -> str:
        """The full stop that the text lacks, without which it runs into the next sentence."""
        return "" if self.text.endswith((".", "!", "?", "…")) else "."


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
        Passage(fact.data["text"], True) if fact.kind == "noted" else Passage(sentence(*fact))
        for fact in facts
    ]


def sentence(kind: str, data: dict[str, object]) -> str:
    """Tell one fact of an episode as history."""
    if isinstance(spot := data.get("place"), Spot):
        kind = kind if spot.is_fortress else _IN_THE_FIELD.get(kind, kind)
        data = {**data, "place": spot.name}
    if (
        kind == "handed-over"
        and isinstance(lands := data["provinces"], list)
        and lands[MOST_NAMED:]
    ):
        kind, data = "many-handed-over", {**data, "count": len(lands)}
    return fill(_RETOLD.get(kind) or FACTS[kind].sentence, data)


def opening(fight: Engagement, spot: Spot | None) -> str:
    """Say who began a siege or a battle, against whom, where, and what was at stake."""
    attacker, defender = fight.players
    if spot is None and not fight.is_siege:
        return _("{attacker} meets {defender} in battle.", attacker=attacker, defender=defender)
    if spot is None:
        return storm(fight.players, None)
    if not fight.is_siege:
        message = (
            N_("{attacker} attacks {defender} at {place}.")
            if spot.is_fortress
            else N_("{attacker} attacks {defender} in {province}.")
        )
    elif fight.first.stage in CITADEL_STAGES:
        message = N_("{attacker} storms the citadel of {place}, which {defender} defends.")
    elif spot.is_for_crown:
        message = N_(
            "{attacker} storms {place}, without which there is no crown. {defender} defends."
        )
    elif name(spot.name) != name(spot.province):
        message = N_("{attacker} storms {place}, the capital of {province}. {defender} defends.")
    else:
        return storm(fight.players, spot.name)
    return _(message, attacker=attacker, defender=defender, place=spot.name, province=spot.province)


def storm(players: Sequence[str], fortress: PlaceName | None) -> str:
    """Say who storms whose fortress, which has no name in a game with no map."""
    message = (
        N_("{attacker} storms {place}, which {defender} defends.")
        if fortress
        else N_("{attacker} storms a fortress of {defender}.")
    )
    return _(message, attacker=players[0], defender=players[1], place=fortress)


def toll(players: Sequence[str], skirmishes: int, losses: Sequence[int]) -> str:
    """Count a fight's skirmishes and each side's losses."""
    (attacker, defender), (lost, slain) = players, losses
    several = skirmishes if skirmishes > 1 else None
    if not lost:
        attacker, defender, lost, slain = defender, attacker, slain, lost
    return _(
        "[In {count:skirmishes}, |]{one} loses {lost:matches}, and {other} [{slain}|none].",
        count=several,
        one=attacker,
        other=defender,
        lost=lost,
        slain=slain,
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
    if fight.outcome in _ENDINGS and not any(
        fact.kind in _DECIDING for fact in story.episode.facts
    ):
        attacker, defender = players[:: -1 if fight.is_reply else 1]
        is_won = fight.is_siege and fight.outcome == "taken"
        message = N_("{attacker} carries the assault.") if is_won else _ENDINGS[fight.outcome]
        yield _(message, attacker=attacker, defender=defender)
