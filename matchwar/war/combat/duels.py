"""A duel on its own, outside any skirmish."""

from collections import Counter
from collections.abc import Iterator

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import AGAINST, Arg
from matchwar.core.players import Player
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import engagements, forces, lives
from matchwar.war.armies.army_names import WHO, WhoName
from matchwar.war.armies.engagements import forfeit_playoff, judge_engaged
from matchwar.war.rows import Box, Force, Hero

Duellist = Force | Hero


class Duel(Entry):
    """Record that one match broke another, or that both broke."""

    words = "duel"
    is_fight = True
    little_words = AGAINST
    winner: Arg[WhoName]
    loser: Arg[WhoName]
    both: bool = False

    def opponents(self) -> frozenset[str]:
        return frozenset((self.winner, self.loser))

    def account(self) -> object:
        return self.opponents() if self.both else (self.winner, self.loser)

    def judge(self, world: World) -> Iterator[Violation]:
        pair = WHO.of(world, self.winner), WHO.of(world, self.loser)
        yield from judge_duellists(world, *pair)
        for force, count in Counter(who for who in pair if not isinstance(who, Hero)).items():
            yield from forces.judge_supply(force, count)
            yield from judge_engaged(world, force)

    def enact(self, world: World) -> None:
        winner, loser = WHO.of(world, self.winner), WHO.of(world, self.loser)
        for who in (winner, loser):
            if not isinstance(who, Hero):
                forces.take_unnamed(world, who, 1)
        if not self.both and not isinstance(winner, Hero):
            forces.give_unnamed(world, winner, 1, forces.unnamed_owner(world, winner))
        fight_duel(world, winner, loser, self.both, {})
        if all(
            not isinstance(w, Box) and engagements.entrant_of(world, w) for w in (winner, loser)
        ):
            world.tell("outside-the-lists")


def judge_duellists(world: World, first: Duellist, second: Duellist) -> Iterator[Violation]:
    """Refuse a hero who fights itself, is unfit to fight, or is in another fight."""
    if isinstance(first, Hero) and first == second:
        yield Violation(Rule.MATCH_TWICE, hero=first)
    for who in dict.fromkeys((first, second)):
        if isinstance(who, Hero):
            yield from lives.judge_fit_to_fight(world, who)
            yield from judge_engaged(world, forces.force_of(world, who))


def fight_duel(
    world: World, winner: Duellist, loser: Duellist, both: bool, occasion: lives.Occasion
) -> None:
    """Record a duel's marks and deaths. The caller has taken the unnamed out of their forces."""
    fighters: list[lives.Duellist] = []
    for who in (winner, loser):
        forfeit_playoff(world, forces.force_of(world, who) if isinstance(who, Hero) else who)
        fighters.append(who if isinstance(who, Hero) else forces.unnamed_owner(world, who))
    for fallen in fighters if both else fighters[1:]:
        if isinstance(fallen, Player):
            world.add(fallen, fallen=1)
    one, other = ({"hero" if isinstance(w, Hero) else "force": w} for w in (winner, loser))
    world.tell("duel-both" if both else "duel-won", winner=one, loser=other)
    lives.record_duel(world, fighters[0], fighters[1], both, occasion)
