"""Who fought whom in a skirmish, and whether that fits the score and the boxes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces, lives
from matchwar.war.combat.appearing import fights_for
from matchwar.war.rows import Box, Draw, Force, Hero


class Pairing(NamedTuple):
    """A duel with a hero in it. None is an unnamed match."""

    winner: Hero | None
    loser: Hero | None
    both: bool = False

    @property
    def heroes(self) -> list[Hero]:
        return [hero for hero in (self.winner, self.loser) if hero]


@dataclass
class Party:
    """One force in a skirmish, with its wins and the heroes who fought for it."""

    force: Force
    wins: int
    heroes: list[Hero] = field(default_factory=list)
    survivors: list[Hero] = field(default_factory=list)
    named_wins: int = 0
    """The duels that this party won with a hero on either side."""
    is_captured: bool = False


class Lineup:
    """Both parties of a skirmish, with the heroes sorted between them."""

    def __init__(
        self, world: World, parties: tuple[Party, Party], pairs: int, pairings: list[Pairing]
    ) -> None:
        self.world, self.parties, self.pairs, self.pairings = world, parties, pairs, pairings
        for pairing in pairings:
            for hero in pairing.heroes:
                if party := self.party_of(hero):
                    party.heroes.append(hero)
            if not pairing.both and (party := self.winning_party(pairing)):
                party.named_wins += 1
                party.survivors += [pairing.winner] if pairing.winner in party.heroes else []

    @property
    def double_deaths(self) -> int:
        return self.pairs - sum(party.wins for party in self.parties)

    def party_of(self, hero: Hero) -> Party | None:
        force = fights_for(self.world, hero, [party.force for party in self.parties])
        return next((party for party in self.parties if party.force is force), None)

    def other(self, party: Party) -> Party:
        return self.parties[party is self.parties[0]]

    def winning_party(self, pairing: Pairing) -> Party | None:
        party = self.party_of(pairing.heroes[0])
        return party if pairing.winner or party is None else self.other(party)

    def judge(self) -> Iterator[Violation]:
        """Yield each way in which the heroes' duels do not fit the score or the boxes."""
        named = Counter(hero for pairing in self.pairings for hero in pairing.heroes)
        for hero, times in named.items():
            yield from lives.judge_fit_to_fight(self.world, hero)
            if times > 1:
                yield Violation(Rule.MATCH_TWICE, hero=hero)
            if not self.party_of(hero):
                yield self._absent(hero)
        for pairing in self.pairings:
            parties = [self.party_of(hero) for hero in set(pairing.heroes)]
            if len(parties) == 2 and parties[0] and parties[0] is parties[1]:
                yield Violation(Rule.SKIRMISH_LINEUP, "same-box", heroes=pairing.heroes)
        if sum(pairing.both for pairing in self.pairings) > max(0, self.double_deaths):
            yield Violation(Rule.SKIRMISH_LINEUP, "doubles", doubles=max(0, self.double_deaths))
        for party in self.parties:
            force, needed = party.force, self.pairs - len(party.heroes)
            if party.named_wins > party.wins:
                yield Violation(Rule.SKIRMISH_LINEUP, "wins", force=force, wins=party.wins)
            if not forces.can_supply(force, needed) and not forces.is_empty(self.world, force):
                idle = [h for h in forces.heroes_in(self.world, force) if h not in party.heroes]
                yield Violation(
                    Rule.SKIRMISH_LINEUP, "unnamed", box=force, needed=needed, heroes=idle
                )

    def _absent(self, hero: Hero) -> Violation:
        source = forces.force_of(self.world, hero)
        if source is None:
            return Violation(Rule.SKIRMISH_LINEUP, "in-no-box", hero=hero)
        player = forces.commander(self.world, source)
        fighting = [party.force for party in self.parties]
        theirs = [force for force in fighting if forces.commander(self.world, force) == player]
        if not theirs:
            return Violation(Rule.SKIRMISH_LINEUP, "stranger", hero=hero, player=player)
        return Violation(Rule.SKIRMISH_LINEUP, "absent", hero=hero, source=source, target=theirs[0])

    def judge_captured(self, hero: Hero) -> Iterator[Violation]:
        """Refuse a hero reported captured whose party lost no prisoners."""
        party = self.party_of(hero)
        if party and not party.is_captured:
            yield Violation(Rule.SKIRMISH_LINEUP, "not-captured", hero=hero)

    def judge_wiped(self, box: Box) -> Iterator[Violation]:
        """Refuse a box reported wiped out that did not fight, or has somebody left."""
        party = next((party for party in self.parties if party.force == box), None)
        if party is None:
            yield Violation(Rule.SKIRMISH_LINEUP, "wiped-stranger", box=box)
            return
        if party.wins and not party.is_captured:
            yield Violation(Rule.SKIRMISH_LINEUP, "wiped-survivors", box=box, wins=party.wins)
        if left := [hero for hero in forces.heroes_in(self.world, box) if hero not in party.heroes]:
            yield Violation(Rule.SKIRMISH_LINEUP, "wiped-heroes", box=box, heroes=left)

    def judge_playoff(self, draw: Draw) -> Iterator[Violation]:
        """Refuse any heroes but the draw's survivors, one of whom may have been named since."""
        named = {hero.id for party in self.parties for hero in party.heroes}
        for id in sorted(set(draw.heroes) - named):
            yield Violation(Rule.SKIRMISH_LINEUP, "must-play-off", hero=self.world.get(Hero, id))
        for id in sorted(named - {*draw.heroes, *draw.named_since}):
            yield Violation(Rule.SKIRMISH_LINEUP, "not-in-draw", hero=self.world.get(Hero, id))
