"""The journal cut into evenings, with each siege or battle gathered into one episode."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from matchwar.campaign import OPENING, Campaign
from matchwar.core.facts import Data
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.ledger.journal import Record
from matchwar.war.combat.scores import Outcome
from matchwar.war.rounds.rounds import RoundEnd, RoundStart
from matchwar.war.rows import Clash, Deed, Hero, Stage

_IDLE = timedelta(hours=6)
_DEATHS = ("fell", "both-broke", "accident", "executed", "died", "slain")


def evenings(campaign: Campaign) -> list[Data]:
    with campaign.reading() as world:
        clashes = {clash.entry: clash for clash in world.find(Clash)}
        deeds = defaultdict(list)
        for deed in world.find(Deed):
            deeds[deed.entry].append(deed)
        records = (record for record in campaign.journal.live() if record.number != OPENING)
        found: list[Data] = world.plain(
            [
                {"evening": number, "at": held[0].at}
                | _Episodes(world, clashes).of(held)
                | _heroes(world, [deed for record in held for deed in deeds[record.number]])
                for number, held in enumerate(_split(records), 1)
            ]
        )
        return found


def is_long_after(record: Record, following: Record) -> bool:
    """Or long before, because an entry may be backdated."""
    return abs(datetime.fromisoformat(following.at) - datetime.fromisoformat(record.at)) >= _IDLE


def _split(records: Iterable[Record]) -> Iterator[list[Record]]:
    """A round is one evening. Outside rounds, an evening ends after six idle hours."""
    held: list[Record] = []
    in_round = had_round = False
    for record in records:
        starts = record.words == RoundStart.words
        if (held and not in_round and is_long_after(held[-1], record)) or (starts and had_round):
            yield held
            held, had_round = [], False
        held.append(record)
        had_round |= starts
        in_round = starts or (in_round and record.words != RoundEnd.words)
    if held:
        yield held


def _heroes(world: World, deeds: list[Deed]) -> Data:
    def hero(id: int) -> Data:
        found = world.the(Hero, id)
        return {"number": id, "name": found, "owner": world.get(Player, found.owner)}

    kills = Counter(deed.hero for deed in deeds if deed.kind == "won")
    dead = dict.fromkeys(deed.hero for deed in deeds if deed.kind in _DEATHS)
    return {
        "deadliest": [hero(id) | {"kills": count} for id, count in kills.most_common(3)],
        "dead": [hero(id) for id in dead if world.the(Hero, id).is_dead],
    }


class _Episodes:
    def __init__(self, world: World, clashes: dict[int, Clash]) -> None:
        self.world, self.clashes = world, clashes
        self.episodes: list[Data] = []
        self.fronts: dict[object, Data] = {}
        self.by_place: dict[str, Data] = {}
        self.tournament: Data | None = None

    def of(self, records: list[Record]) -> Data:
        for record in records:
            episode = self._episode(record)
            episode["facts"] += [{"kind": fact.kind, "data": fact.data} for fact in record.facts]
            episode["notes"] += filter(None, [record.entry.get("note")])
        opening = next((record for record in records if record.words == RoundStart.words), None)
        fights = [episode for episode in self.episodes if "scores" in episode]
        return {
            "round": opening and opening.facts[0].data["round"],
            "beer": opening and opening.entry.get("beer"),
            "skirmishes": sum(len(front["scores"]) for front in fights),
            "fallen": sum(sum(front["losses"]) for front in fights),
            "episodes": self.episodes,
        }

    def _episode(self, record: Record) -> Data:
        if clash := self.clashes.get(record.number):
            return self._front(clash)
        if record.words.startswith("tournament "):
            if self.tournament is None or record.words == "tournament open":
                self.tournament = self._begin("tournament", record.number)
            return self.tournament
        return self._aftermath(record) or self._begin("entry", record.number)

    def _begin(self, kind: str, entry: int, **details: object) -> Data:
        self.episodes.append({"kind": kind, "entry": entry, "facts": [], "notes": [], **details})
        return self.episodes[-1]

    def _aftermath(self, record: Record) -> Data | None:
        """The retreat that lets the attackers in belongs to their battle."""
        places = [fact.data["place"] for fact in record.facts if fact.kind == "advanced"]
        episode = self.by_place.get(places[0]) if places else None
        if episode:
            episode["outcome"] = Outcome.TAKEN
        return episode

    def _front(self, clash: Clash) -> Data:
        players = [
            self.world.the(Player, id) for id in (clash.attacking_player, clash.defending_player)
        ]
        kind = "battle" if clash.stage in (None, Stage.FIELD, Stage.INSIDE) else "siege"
        place = clash.position and clash.position.cell
        sides = [player.side for player in players]
        # With no map, only who is storming whom tells one fortress from another.
        key = kind, place, tuple(sides if kind == "siege" and not place else sorted(sides))
        if key not in self.fronts:
            tallies = {"scores": [], "losses": [0, 0], "prisoners": 0}
            self.fronts[key] = self._begin(
                kind, clash.entry, at=clash.at, place=place, players=players, **tallies
            )
        episode = self.by_place[place or ""] = self.fronts[key]
        # An episode is told from the side that began it, though the other may strike back.
        is_reply = episode["players"][0].side != players[0].side
        wins = (clash.attacker_wins, clash.defender_wins)[:: -1 if is_reply else 1]
        episode["scores"].append(f"{wins[0]}:{wins[1]}")
        episode["losses"] = [
            lost + clash.pairs - won for lost, won in zip(episode["losses"], wins, strict=True)
        ]
        episode["prisoners"] += clash.prisoners
        episode |= {"outcome": _ending(clash), "is_reply": is_reply}
        return episode


def _ending(clash: Clash) -> str | None:
    if clash.outcome not in (Outcome.WALLS_TAKEN, Outcome.CONTINUES):
        return clash.outcome
    # With nothing to follow it, the attackers have all been broken.
    return Outcome.REPULSED if clash.next == "none" else "unfinished"
