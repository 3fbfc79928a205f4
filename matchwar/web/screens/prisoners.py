"""The prisons, as drawn matches. Those that are tapped can be freed, handed on or enlisted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.reports.war.map.gazetteer import called
from matchwar.war.armies.absence import at_war
from matchwar.war.armies.army_names import FORCE
from matchwar.war.map.geography import Position
from matchwar.war.prisoners.volunteers import PrisonersEnlist
from matchwar.war.rows import Box, Hero, HeroState, Lot
from matchwar.web import boxes
from matchwar.web.colours import worn
from matchwar.web.rendering import go, render
from matchwar.web.visit import Visit
from matchwar.wording.sentences import _, name

_Custody = tuple[int, int, Position | None]


class Held(NamedTuple):
    """One owner's matches in one captor's hands, or those of them that have been tapped."""

    captor: Player
    owner: Player
    place: str | None
    """Where they are shut in, if not in the prison."""
    unnamed: int
    heroes: list[Hero]

    @property
    def size(self) -> int:
        return self.unnamed + len(self.heroes)

    @property
    def key(self) -> str:
        return f"{self.captor.id}.{self.owner.id}"

    @property
    def values(self) -> dict[str, object]:
        """The fields of a command about them."""
        sides = {"captor": self.captor.ref, "owner": self.owner.ref}
        return {**sides, "count": self.unnamed or None, "hero": [one.ref for one in self.heroes]}

    def with_hero(self, hero: Hero) -> "Held":
        """Add a hero, or drop one that is tapped again."""
        others = [one for one in self.heroes if one != hero]
        return self._replace(heroes=others if hero in self.heroes else [*others, hero])


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        lots = sorted(_lots(world), key=lambda lot: _nearness(lot, visit.player))
        pairs = [(lot, _tapped(visit, lot)) for lot in lots]
        chosen = [tapped for _lot, tapped in pairs if tapped.size][:2]

        def choosing(changed: Held) -> str:
            """Only the other half of an exchange stays chosen."""
            both = [changed, *(one for one in chosen if one[:2] == changed[1::-1])]
            counts = [f"{one.key}.{one.unnamed}" for one in both if one.unnamed]
            return go("prisoners", hero=[h.ref for one in both for h in one.heroes], n=counts)

        only = chosen[0] if len(chosen) == 1 else None
        return render(
            "prisoners/prisoners.jinja",
            lots=pairs,
            chosen=chosen,
            only=only,
            is_everybody=any(1 < lot.size == tapped.size for lot, tapped in pairs),
            choosing=choosing,
            keepers=[one for one in at_war(world) if only and one not in only[:2]],
            boxes=list(_boxes_for(world, only)) if only else [],
            new_box=_free_name(world),
            colours=worn(world),
        )


def _lots(world: World) -> Iterator[Held]:
    unnamed, heroes = defaultdict[_Custody, int](int), defaultdict[_Custody, list[Hero]](list)
    for lot in world.find(Lot):
        unnamed[lot.captor, lot.owner, lot.pinned] += lot.unnamed
    for hero in world.find(Hero, state=HeroState.PRISONER):
        heroes[hero.captor or 0, hero.owner, hero.pinned].append(hero)
    for custody in dict.fromkeys([*unnamed, *heroes]):
        captor, owner, at = custody
        sides = world.the(Player, captor), world.the(Player, owner)
        yield Held(*sides, at and name(called(world, at)), unnamed[custody], heroes[custody])


def _nearness(lot: Held, me: str | None) -> tuple[object, ...]:
    """Put one's own prison first, and then those that hold one's matches."""
    mine = lot.captor.name != me, lot.owner.name != me
    return *mine, lot.captor.id, lot.owner.id, lot.place or ""


def _tapped(visit: Visit, lot: Held) -> Held:
    """Read the address's choice, less whoever has left the prison since."""
    counts = dict(re.findall(r"(\d+\.\d+)\.(\d{1,6})", " ".join(visit.query.getlist("n"))))
    if lot.place:
        return lot._replace(unnamed=0, heroes=[])
    heroes = [hero for hero in lot.heroes if hero.ref in visit.query.getlist("hero")]
    return lot._replace(unnamed=min(int(counts.get(lot.key, 0)), lot.unnamed), heroes=heroes)


def _boxes_for(world: World, held: Held) -> Iterator[tuple[str, str]]:
    """Yield the captor's boxes that the judge would let these volunteers into."""
    for box in world.find(Box, player=held.captor.id):
        enlisting = PrisonersEnlist.model_validate(
            {**held.values, "into": box.ref, "consent": True}
        )
        if enlisting.is_legal(world):
            yield box.ref, boxes.title(world, box)


def _free_name(world: World) -> str:
    names = (f"{_('Volunteers')} {number}".removesuffix(" 1") for number in count(1))
    return next(one for one in names if not FORCE.called(world, one))
