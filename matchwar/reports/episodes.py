"""An evening's entries as episodes: each siege, battle or tournament is gathered into one."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict, final

from matchwar.core.dates import Dated, FullTime, precision_of
from matchwar.core.facts import Fact, PlaceName
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.reports.mentions import names, place_name
from matchwar.war.combat.scores import Outcome
from matchwar.war.rows import Clash, Stage
from matchwar.war.tournaments.tournaments import InTournament, TournamentOpen

IN_TOURNAMENT = {TournamentOpen.words, *(entry.words for entry in InTournament.__subclasses__())}
"""The entries that make up a tournament."""


class Fighting(Dated):
    """The skirmishes of one siege or battle. Each pair starts with the side that began it."""

    entry: int
    place: PlaceName | None
    players: list[str]
    scores: list[str]
    losses: list[int]


@final
class FightEpisode(Fighting):
    kind: Literal["battle", "siege"]
    facts: list[Fact]
    notes: list[str]
    prisoners: int
    outcome: str | None
    """How its last skirmish ended, or `unfinished`."""
    is_reply: bool
    """Whether that skirmish was the other side striking back."""


@final
class PlainEpisode(TypedDict):
    """A whole tournament, or one entry that belongs to no fight."""

    kind: Literal["entry", "tournament"]
    entry: int
    facts: list[Fact]
    notes: list[str]


Episode = FightEpisode | PlainEpisode


def episodes(
    world: World, records: Iterable[Record], clashes: Mapping[int, Clash]
) -> list[Episode]:
    """Gather one evening's entries into episodes. `clashes` has the skirmishes by entry."""
    gathered = _Gathering(world)
    for record in records:
        clash = clashes.get(record.number)
        episode = gathered.add_skirmish(clash) if clash else gathered.episode_of(record)
        episode["facts"].extend(record.facts)
        if note := record.entry.get("note"):
            episode["notes"].append(note)
    return gathered.episodes


class _Gathering:
    """The episodes so far, with those that a later entry may still belong to."""

    def __init__(self, world: World) -> None:
        self.episodes: list[Episode] = []
        self._world = world
        self._fights: dict[object, tuple[FightEpisode, int]] = {}
        """Each with the side that began it."""
        self._by_place: dict[str, FightEpisode] = {}
        self._tournament: PlainEpisode | None = None

    def episode_of(self, record: Record) -> Episode:
        """Find or begin the episode of an entry that is not a skirmish."""
        if record.words in IN_TOURNAMENT:
            if self._tournament is None or record.words == TournamentOpen.words:
                self._tournament = self._begin("tournament", record)
            return self._tournament
        return self._aftermath(record) or self._begin("entry", record)

    def _begin(self, kind: Literal["entry", "tournament"], record: Record) -> PlainEpisode:
        episode = PlainEpisode(kind=kind, entry=record.number, facts=[], notes=[])
        self.episodes.append(episode)
        return episode

    def _aftermath(self, record: Record) -> FightEpisode | None:
        """Find the fight that this entry ends, by the retreat that lets the attackers in."""
        places = [fact.data["place"] for fact in record.facts if fact.kind == "advanced"]
        fight = self._by_place.get(places[0]) if places else None
        if fight:
            fight["outcome"] = Outcome.TAKEN
        return fight

    def add_skirmish(self, clash: Clash) -> FightEpisode:
        """Count a skirmish into its siege or battle, and return that."""
        fight, is_reply = self._fight_of(clash)
        wins = (clash.attacker_wins, clash.defender_wins)[:: -1 if is_reply else 1]
        fight["scores"].append(f"{wins[0]}:{wins[1]}")
        fight["losses"] = [
            lost + clash.pairs - won for lost, won in zip(fight["losses"], wins, strict=True)
        ]
        fight["prisoners"] += clash.prisoners
        fight["outcome"], fight["is_reply"] = _ending(clash), is_reply
        return fight

    def _fight_of(self, clash: Clash) -> tuple[FightEpisode, bool]:
        """Find or begin a skirmish's fight, and say whether the other side began it."""
        world = self._world
        players = [world.the(Player, id) for id in (clash.attacking_player, clash.defending_player)]
        is_siege = clash.stage not in (None, Stage.FIELD, Stage.INSIDE)
        place = clash.position.cell if clash.position else None
        sides = [player.side for player in players]
        # With no map, only who is storming whom tells one fortress from another.
        key = is_siege, place, tuple(sides if is_siege and not place else sorted(sides))
        if key not in self._fights:
            begun = FightEpisode(
                kind="siege" if is_siege else "battle",
                entry=clash.entry,
                at=FullTime(clash.at),
                precision=precision_of(clash.at),
                place=place_name(world, place),
                players=names(players),
                scores=[],
                losses=[0, 0],
                facts=[],
                notes=[],
                prisoners=0,
                outcome=None,
                is_reply=False,
            )
            self.episodes.append(begun)
            self._fights[key] = begun, sides[0]
        fight, begun_by = self._fights[key]
        if place:
            self._by_place[place] = fight
        return fight, begun_by != sides[0]


def _ending(clash: Clash) -> str | None:
    if clash.outcome not in (Outcome.WALLS_TAKEN, Outcome.CONTINUES):
        return clash.outcome
    # With nothing to follow it, the attackers have all been broken.
    return Outcome.REPULSED if clash.next == "none" else "unfinished"
