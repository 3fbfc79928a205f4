"""An evening's entries as episodes: each siege, battle or tournament is gathered into one."""

from collections import defaultdict

import msgspec

from matchwar.core.facts import Fact, PlaceName
from matchwar.core.world import World
from matchwar.index import entry_model
from matchwar.reports.campaign.evenings.engagements import Engagement, Engagements
from matchwar.reports.campaign.todays_names import Told
from matchwar.reports.war.map.gazetteer import Spot, Spots, spot_of
from matchwar.war.combat.scores import Outcome
from matchwar.war.corrections.map_fixes import FixCell
from matchwar.war.rows import Clash, Deed
from matchwar.war.tournaments.tournaments import InTournament, TournamentDuel, TournamentOpen

HISTORY = frozenset(
    """
    players-added sworn independent retired returned house-rule renamed epithet hero-named
    duel-won duel-both released handed enlisted prisoners-died breach
    cell-taken fortress-taken citadel-fell patent-won handed-over lands-abandoned
    cells-taken storm-fallen citadel-stormed storm-lifted
    titled chartered coronation-begun coronation-broken crowned legitimate no-legitimate-king
    tournament-opened tournament-prize tournament-cancelled withdrew champion no-champion funeral
    game-started land-taken land-fled land-held game-won game-drawn noted
    """.split()  # noqa: SIM905
)
"""An answer at the table gives orders. These are the facts that also read as history."""
NEEDED = HISTORY | {"advanced"}


class Episode(msgspec.Struct):
    """A fight, a whole tournament, or one entry that belongs to neither."""

    kind: str
    entry: int
    facts: list[Fact] = msgspec.field(default_factory=list)
    """In order, with each place as a `Spot`, and the players' notes as `noted`."""
    deeds: list[Deed] = msgspec.field(default_factory=list)
    fight: Engagement | None = None
    spot: Spot | None = None


class Episodes:
    """Gathers one evening, entry by entry."""

    def __init__(self, world: World) -> None:
        self.gathered: list[Episode] = []
        self.marches: defaultdict[str, list[PlaceName]] = defaultdict(list)
        """Where each box marched, when nothing else came of it."""
        self._engagements = Engagements(world)
        self._fights: dict[int, Episode] = {}
        self._by_cell: dict[str, Episode] = {}
        self._tournament: Episode | None = None

    def add(self, entry: Told, clash: Clash | None, deeds: list[Deed], spots: Spots) -> None:
        if clash and not (entry.facts or entry.note):
            self._fight(clash, spots).deeds += deeds
            return
        told = _worth_telling(entry, is_fight=bool(clash))
        facts = [placed for fact in told for placed in _placed(fact, spots)]
        episode = self._fight(clash, spots) if clash else self._aftermath(entry)
        if issubclass(model := entry_model(entry.words), TournamentOpen | InTournament):
            if self._tournament is None or model is TournamentOpen:
                self._tournament = self._begin("tournament", entry.number)
            episode = self._tournament
        if episode is None and not (facts or deeds):
            self._note_marches(entry, spots)
            return
        episode = episode or self._begin("entry", entry.number)
        episode.facts += facts
        episode.deeds += deeds

    def _begin(self, kind: str, entry: int) -> Episode:
        self.gathered.append(Episode(kind, entry))
        return self.gathered[-1]

    def _fight(self, clash: Clash, spots: Spots) -> Episode:
        fight = self._engagements.add(clash)
        cell = fight.cell
        if fight.first is clash:
            begun = self._begin("siege" if fight.is_siege else "battle", clash.entry)
            begun.fight, begun.spot = fight, spot_of(spots, cell) if cell else None
            self._fights[clash.id] = begun
        episode = self._fights[fight.first.id]
        if cell:
            self._by_cell[cell] = episode
        return episode

    def _aftermath(self, entry: Told) -> Episode | None:
        """Find the fight that this entry ends, by a word on its storm or by a retreat."""
        if fight := self._engagements.of_storm(entry.number):
            return self._fights[fight.first.id]
        for kind, data in entry.facts:
            episode = self._by_cell.get(data["place"]) if kind == "advanced" else None
            if episode and episode.fight:
                episode.fight.outcome = Outcome.TAKEN
                return episode
        return None

    def _note_marches(self, entry: Told, spots: Spots) -> None:
        for kind, data in entry.facts:
            if kind == "marched":
                route, name = self.marches[data["box"]], spot_of(spots, data["place"]).name
                route += [] if route[-1:] == [name] else [name]


def _worth_telling(entry: Told, *, is_fight: bool) -> list[Fact]:
    """Pick an entry's facts. A note is never told without what it is about."""
    facts = [fact for fact in entry.facts if fact.kind in HISTORY]
    if entry.words == FixCell.words:
        # It is stored as a capture, which it is not.
        facts = [Fact("cell-fixed", data) for kind, data in facts if kind == "cell-taken"]
    if entry.note:
        subject = facts[:1] or ([] if is_fight else entry.facts[:1])
        note = Fact("noted", {"text": entry.note, "has_subject": bool(subject)})
        return [*subject, note, *facts[1:]]
    if entry.words == TournamentDuel.words:
        # The bracket has the duels.
        return [fact for fact in facts if not fact.kind.startswith("duel-")]
    return facts


def _placed(fact: Fact, spots: Spots) -> list[Fact]:
    """Give a fact its spot. Of many cells, each fortress is told, and each province once."""
    if fact.kind == "cells-taken":
        taken = (spot_of(spots, place) for place in fact.data["places"])
        apart = {(spot.name, spot.is_fortress): spot for spot in taken}.values()
        return [Fact("cell-taken", {"player": fact.data["player"], "place": one}) for one in apart]
    if place := fact.data.get("place"):
        return [Fact(fact.kind, {**fact.data, "place": spot_of(spots, place)})]
    return [fact]
