"""What is news, the weightiest first: for the board and the phones, the recap and the chronicle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from matchwar.core.facts import Fact, PlaceName
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.campaign.evenings.episodes import Episode
from matchwar.reports.mentions import name_by_id
from matchwar.war.rows import Deed, Hero

VETERAN = 5
"""The marks that make a hero's fall worth telling once the evening is over."""
MOST_OF_A_KIND = 3
DEATHS = ("fell", "both-broke", "accident", "executed", "died", "slain")
_OF_A_KING = {"captured": "king-captured", "released": "king-freed", "freed": "king-freed"}
GREAT = ("crowned", "champion", "game-won")
"""The facts that an entry is known by, even if it began with something else."""
_AS_THEY_ARE = ("funeral", "game-won", "game-drawn", "breach", "retired", "returned")
_CORONATION = ("coronation-begun", "coronation-broken", "crowned")
_GAINS = {"patent-won": "patents-won", "handed-over": "patents-given"}


class Captives(NamedTuple):
    """The prisoners that one player took from another."""

    captor: str
    owner: str
    number: int
    heroes: list[str]


class Newsroom:
    def __init__(self, world: World) -> None:
        self._world = world
        self._names = {player.id: player.name for player in world.find(Player)}
        self._crowned = {deed.hero: deed.id for deed in reversed(world.find(Deed, kind="crowned"))}

    def breaking(self, episodes: list[Episode], set_up: set[int]) -> list[Fact]:
        """Tell what the table would shout as it happens: of any hero, and of no unnamed match."""
        captives = (lot for one in episodes for lot in self.captives(one) if lot.heroes)
        return self.news(episodes, captives, set_up, least_marks=0)

    def news(
        self,
        episodes: list[Episode],
        captives: Iterable[Captives],
        set_up: set[int],
        least_marks: int = VETERAN,
    ) -> list[Fact]:
        """Tell the news of some episodes. The lands handed out by those in `set_up` are none."""
        facts = [fact for episode in episodes for fact in episode.facts]
        deeds = sorted((deed for one in episodes for deed in one.deeds), key=lambda deed: deed.id)
        return [
            *self.royal(deeds),
            *self._coronations(deeds),
            *(fact for fact in facts if fact.kind == "champion"),
            *_conquests(facts),
            *(fact for fact in facts if fact.kind == "storm-fallen"),
            *_patents(one for one in episodes if one.entry not in set_up),
            *_card_lands(facts),
            *self._veterans(deeds, least_marks),
            *(fact for fact in facts if fact.kind in _AS_THEY_ARE),
            *(Fact("captives", lot._asdict()) for lot in _most_captives(captives)),
        ]

    def royal(self, deeds: list[Deed]) -> Iterator[Fact]:
        """Tell what befell the kings: a crown, a capture, a release or a death."""
        for deed in deeds:
            if deed.kind == "crowned":
                yield Fact("new-king", self._about(deed))
            elif self._is_kings(deed) and self._is_death(deed):
                yield Fact("king-fell", self._about(deed))
            elif self._is_kings(deed) and deed.kind in _OF_A_KING:
                yield Fact(_OF_A_KING[deed.kind], self._about(deed))

    def _coronations(self, deeds: list[Deed]) -> list[Fact]:
        """Tell of each coronation that has not ended in a crown, as it last stood."""
        last = {deed.hero: deed for deed in deeds if deed.kind in _CORONATION}
        return [Fact(one.kind, self._about(one)) for one in last.values() if one.kind != "crowned"]

    def _is_death(self, deed: Deed) -> bool:
        """Say whether a deed tells of a death which has not since been found to be a mistake."""
        if deed.kind not in DEATHS or not self._world.the(Hero, deed.hero).is_dead:
            return False
        life = self._world.find(Deed, hero=deed.hero)
        return not any(later.id > deed.id and later.kind in DEATHS for later in life)

    def _is_kings(self, deed: Deed) -> bool:
        return self._crowned.get(deed.hero, deed.id) < deed.id

    def _about(self, deed: Deed) -> dict[str, object]:
        world, hero = self._world, self._world.the(Hero, deed.hero)
        return {
            "hero": hero.name,
            "owner": self._names[hero.owner],
            "kills": hero.kills,
            "player": name_by_id(world, Player, deed.player),
            "killer": name_by_id(world, Hero, deed.rival),
        }

    def fallen(self, deeds: list[Deed]) -> list[Deed]:
        return [deed for deed in deeds if self._is_death(deed)]

    def _veterans(self, deeds: list[Deed], least_marks: int) -> list[Fact]:
        marks = [(self._world.the(Hero, deed.hero).kills, deed) for deed in self.fallen(deeds)]
        marks.sort(key=lambda one: -one[0])
        return [
            Fact("veteran-slain" if deed.rival else "veteran-fell", self._about(deed))
            for kills, deed in marks
            if kills >= least_marks and not self._is_kings(deed)
        ][: MOST_OF_A_KIND if least_marks else None]

    def captives(self, episode: Episode) -> list[Captives]:
        """List who took whom prisoner in a fight."""
        if not ((fight := episode.fight) and fight.captives):
            return []
        world, lots = self._world, []
        for (captor, loser), number in fight.captives.items():
            heroes = [
                world.the(Hero, deed.hero).name
                for deed in episode.deeds
                if deed.kind == "captured" and deed.player == captor
                if loser in fight.fought.get(deed.entry, ())
            ]
            lots.append(Captives(self._names[captor], self._names[loser], number, heroes))
        return lots


def _patents(episodes: Iterable[Episode]) -> list[Fact]:
    lands = defaultdict[tuple[str, str], list[PlaceName]](list)
    for kind, data in (fact for episode in episodes for fact in episode.facts):
        if kind in _GAINS:
            lands[_GAINS[kind], data["player"]] += data.get("provinces") or [data["province"]]
    return [
        Fact(kind, {"player": player, "provinces": list(dict.fromkeys(names))})
        for (kind, player), names in lands.items()
    ]


def _most_captives(captives: Iterable[Captives]) -> list[Captives]:
    numbers, heroes = defaultdict[tuple[str, str], int](int), defaultdict[object, list[str]](list)
    for captor, owner, number, named in captives:
        numbers[captor, owner] += number
        heroes[captor, owner] += named
    lots = [Captives(*pair, number, heroes[pair]) for pair, number in numbers.items()]
    return sorted(lots, key=lambda lot: (not lot.heroes, -lot.number))[:MOST_OF_A_KIND]


def _conquests(facts: list[Fact]) -> Iterator[Fact]:
    """Tell who took which fortresses, in order, since one may have been taken back."""
    taken = (fact.data for fact in facts if fact.kind in ("fortress-taken", "cell-taken"))
    fortresses = (data for data in taken if data["place"].is_fortress)
    for player, run in groupby(fortresses, lambda data: data["player"]):
        places = list(dict.fromkeys(data["place"].name for data in run))
        yield Fact("conquest", {"player": player, "places": places})


def _card_lands(facts: list[Fact]) -> list[Fact]:
    """Tell which lands each player took in War of the Elements."""
    lands = defaultdict[str, dict[str, None]](dict)
    for kind, data in facts:
        if kind in ("land-taken", "land-fled"):
            lands[data["player"]][data["land"]] = None
    return [Fact("lands-won", {"player": who, "lands": list(won)}) for who, won in lands.items()]
