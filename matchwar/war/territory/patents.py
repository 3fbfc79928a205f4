"""Handing provinces over by agreement."""

from collections.abc import Mapping
from itertools import cycle, islice
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.facts import PlaceName
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Kind, Seed
from matchwar.core.phrases.names import declined
from matchwar.core.phrases.phrase import Arg, Slot
from matchwar.core.players import PLAYER, Player, PlayerName, players
from matchwar.core.spelling.folding import best_matches
from matchwar.core.world import World
from matchwar.war.armies.absence import is_retired
from matchwar.war.map.geography import Province
from matchwar.war.map.place_names import DUCHY, LandName
from matchwar.war.territory import occupation


class County(LandName):
    """A province, where a duchy would need --duchy."""

    def of(self, world: World, typed: str) -> PlaceName:
        for matches in (best_matches, declined):
            if matches(typed, self.lands(world)):
                break
            if matches(typed, DUCHY.lands(world)):
                raise Unusable("is-a-duchy", name=DUCHY.of(world, typed))
        return super().of(world, typed)


Land = Annotated[str, County("LAND", is_duchy=False)]


class AboutLand(Entry):
    """An entry with a `land`, which is a province unless --duchy says otherwise."""

    duchy: bool = False

    @classmethod
    def kind_of(cls, slot: Slot, given: Mapping[str, object]) -> Kind | None:
        return DUCHY if isinstance(slot.kind, County) and given.get("duchy") else slot.kind

    def provinces(self, world: World, land: str) -> list[Province]:
        """Return the province named, or with --duchy all those of the duchy."""
        return world.find(Province, duchy=land) if self.duchy else [world.the(Province, land)]


class PatentGive(AboutLand):
    """Hand provinces, or whole duchies, to a player."""

    words = "patent give"
    changes_map = True
    land: Arg[Land]
    player: Arg[PlayerName]
    also: tuple[Land, ...] = ()

    def enact(self, world: World) -> None:
        lands = dict.fromkeys((self.land, *self.also))
        provinces = [province for land in lands for province in self.provinces(world, land)]
        occupation.hand_over(world, provinces, PLAYER.of(world, self.player))


class PatentDeal(Entry):
    """Deal the patents that nobody holds among the lords, at random but for their homes."""

    words = "patent deal"
    is_set_up = True
    seed: Seed | None = None

    def enact(self, world: World) -> None:
        lords = [p for p in players(world) if not (p.lord or is_retired(world, p))]
        undealt = {
            province.id: province for province in world.find(Province) if not province.patent
        }
        if not lords:
            raise Unusable("no-players")
        if not undealt:
            raise Unusable("all-dealt")
        order = world.decide("order", lambda: world.shuffled(list(undealt), self.seed))
        pack = [undealt[name] for name in dict.fromkeys(order) if name in undealt]
        world.tell("patents-dealt", count=len(pack), players=lords)
        for player, hand in _deal(pack, lords, players(world)).items():
            occupation.hand_over(world, sorted(hand, key=lambda province: province.id), player)


def _deal(
    pack: list[Province], lords: list[Player], everyone: list[Player]
) -> dict[Player, list[Province]]:
    """Round the table, each taking the top card, or one of their side's homes while any is left."""
    hands: dict[Player, list[Province]] = {lord: [] for lord in lords}
    pack = sorted(pack, key=lambda province: any(p.home == province.duchy for p in everyone))
    for lord in islice(cycle(lords), len(pack)):
        homes = [lord.home, *(player.home for player in everyone if player.lord == lord.id)]
        card = next((p for home in homes for p in pack if p.duchy == home), pack[0])
        pack.remove(card)
        hands[lord].append(card)
    return hands
