"""The entries of a tournament."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Name, Seed, Text, Whole
from matchwar.core.phrases.names import NameOf, require_distinct
from matchwar.core.phrases.phrase import AGAINST, Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import engagements, forces, lives
from matchwar.war.armies.army_names import NameWithOwner, RecruitName
from matchwar.war.armies.engagements import Contestant, forfeit_playoff
from matchwar.war.armies.naming import name_unnamed, tell_named
from matchwar.war.combat import duels
from matchwar.war.map.geography import Province
from matchwar.war.map.place_names import ProvinceName
from matchwar.war.rows import Entrant, Hero, HeroState, Pair, Tournament
from matchwar.war.tournaments import circles, lots

CONTESTANT: NameOf[Contestant] = NameWithOwner("WHO", Player, Hero)
ContestantName = Annotated[str, CONTESTANT]
Entrants = Annotated[int, Whole(1, 10_000)]


class TournamentOpen(Entry):
    """Open a tournament, perhaps with a province for its prize."""

    words = "tournament open"
    name: Arg[Name]
    host: PlayerName
    prize: ProvinceName | None = None
    occasion: Text | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        host, prize = PLAYER.of(world, self.host), world.get(Province, self.prize)
        if running := circles.running(world):
            yield Violation(Rule.TOURNAMENT_OPEN, "running", name=running.name)
        if prize and prize.patent != host.id:
            yield Violation(Rule.TOURNAMENT_PRIZE, host=host, prize=prize)

    def enact(self, world: World) -> None:
        host, prize = PLAYER.of(world, self.host), world.get(Province, self.prize)
        ids, holder = (world.serial(Tournament), world.number), prize.patent if prize else None
        world.put(Tournament(*ids, world.at, self.name, host.id, self.occasion, self.prize, holder))
        world.tell("tournament-opened", host=host, name=self.name)
        if prize:
            world.tell("tournament-prize", prize=prize)
        world.tell("enter-now")


class InTournament(Entry):
    """An entry that needs a tournament to be running."""

    def judge(self, world: World) -> Iterator[Violation]:
        if tournament := circles.running(world):
            yield from self.judge_in(world, tournament)
        else:
            yield Violation(Rule.TOURNAMENT_OPEN)
        for ref in self.named(CONTESTANT):
            if isinstance(who := CONTESTANT.of(world, ref), Hero):
                yield from lives.judge_alive(who)

    def enact(self, world: World) -> None:
        tournament = circles.running(world)
        assert tournament
        self.enact_in(world, tournament)

    def judge_in(self, world: World, tournament: Tournament) -> Iterable[Violation]:
        """Yield the rules that the entry breaks, given that a tournament is running."""
        return ()

    @abstractmethod
    def enact_in(self, world: World, tournament: Tournament) -> None: ...


def _judge_entered(world: World, who: Contestant, count: int = 1) -> Iterator[Violation]:
    entrant = engagements.entrant_of(world, who)
    if isinstance(who, Hero):
        if entrant is None:
            yield Violation(Rule.TOURNAMENT_ENTRANT, hero=who)
    elif (has := entrant.unnamed if entrant else 0) < count:
        yield Violation(Rule.TOURNAMENT_ENTRANT, "unnamed", player=who, has=has)


def _entrant(world: World, ref: str) -> Entrant:
    entrant = engagements.entrant_of(world, CONTESTANT.of(world, ref))
    assert entrant
    return entrant


class TournamentEnter(InTournament):
    """Enter heroes, or some of a player's unnamed matches."""

    words = "tournament enter"
    who: Arg[tuple[ContestantName, ...]]
    count: Entrants | None = None

    def judge_in(self, world: World, tournament: Tournament) -> Iterator[Violation]:
        require_distinct(CONTESTANT.spell(world, ref) for ref in self.who)
        entering = [CONTESTANT.of(world, ref) for ref in self.who]
        heroes = [who for who in entering if isinstance(who, Hero)]
        if self.count and heroes == entering:
            raise Unusable("count-of-hero", hero=heroes[0].name)
        for hero in heroes:
            if engagements.entrant_of(world, hero):
                raise Unusable("already-entered", hero=hero.name)
            yield from lives.judge_fit_to_fight(world, hero)
        if tournament.begun:
            yield Violation(Rule.TOURNAMENT_CLOSED, ours=True)

    def enact_in(self, world: World, tournament: Tournament) -> None:
        entering, count = [CONTESTANT.of(world, ref) for ref in self.who], self.count or 1
        if heroes := [who for who in entering if isinstance(who, Hero)]:
            world.tell("entered", heroes=heroes)
        for who in entering:
            if isinstance(who, Hero):
                is_captive = who.state is HeroState.PRISONER
                world.put(Entrant(world.serial(Entrant), who.owner, who.id, is_captive=is_captive))
                lives.record(world, who, "entered", tournament=tournament.name)
                continue
            entrant = engagements.entrant_of(world, who) or Entrant(
                world.serial(Entrant), who.id, None
            )
            world.add(world.put(entrant), unnamed=count)
            forces.take_unnamed(world, who, count)
            forfeit_playoff(world, who)
            world.tell("entered-unnamed", player=who, count=count)
        if tournament.begun:
            circles.close_lists(world, tournament)


class TournamentDraw(InTournament):
    """Draw this circle's pairs by lot."""

    words = "tournament draw"
    seed: Seed | None = None

    def enact_in(self, world: World, tournament: Tournament) -> None:
        tournament = world.update(circles.close_lists(world, tournament), is_drawn=True)
        waiting = {circles.contestant(world, e).ref: e for e in circles.waiting(world, tournament)}
        if not waiting:
            raise Unusable("no-entrants")
        tournament = circles.move_to_circle_of(world, tournament, list(waiting.values()))
        lots.set_aside(world, tournament)
        order = world.decide("order", lambda: lots.draw(world, tournament, waiting, self.seed))
        # An entry from another copy gives the order by name.
        order = world.decided["order"] = [
            one if one.startswith("@") else CONTESTANT.identify(world, one) for one in order
        ]
        if Counter(order) != Counter(lots.of(waiting)):
            raise Unusable("draw-outdated")
        pairs = list(zip(order[::2], order[1::2], strict=False))
        for entrant in waiting.values():
            world.update(entrant, rival=None)
        for one, other in () if tournament.has_unnamed else pairs:
            world.update(waiting[one], rival=waiting[other].hero)
            world.update(waiting[other], rival=waiting[one].hero)
        named = [[CONTESTANT.of(world, ref) for ref in pair] for pair in pairs]
        bye = CONTESTANT.of(world, order[-1]) if len(order) % 2 else None
        world.answer |= {"pairs": named, "bye": bye}
        world.tell("drawn", circle=tournament.circle, pairs=len(pairs))
        if tournament.has_unnamed:
            lots.keep(world, tournament, [waiting[ref] for ref in order])
            world.tell("draw-advisory")
        for first, second in named:
            world.tell("paired", one=first, other=second)
        if bye:
            world.tell("bye", who=bye)


class TournamentDuel(InTournament):
    """Record a duel between two entrants."""

    words = "tournament duel"
    is_fight = True
    little_words = AGAINST
    winner: Arg[ContestantName]
    loser: Arg[ContestantName]
    both: bool = False

    def judge_in(self, world: World, tournament: Tournament) -> Iterator[Violation]:
        pair = CONTESTANT.of(world, self.winner), CONTESTANT.of(world, self.loser)
        yield from duels.judge_duellists(world, *pair)
        for who, count in Counter(pair).items():
            yield from _judge_entered(world, who, count)
        one, other = (engagements.entrant_of(world, who) for who in pair)
        if not (one and other) or tournament.has_unnamed:
            return
        for who, entrant in zip(pair, (one, other), strict=True):
            if entrant.fought >= tournament.circle:
                yield Violation(Rule.TOURNAMENT_CIRCLE, hero=who, circle=tournament.circle)
        if tournament.is_drawn and one.rival != other.hero:
            yield Violation(Rule.TOURNAMENT_PAIR, one=pair[0], other=pair[1])

    def enact_in(self, world: World, tournament: Tournament) -> None:
        tournament = circles.close_lists(world, tournament)
        one, other = _entrant(world, self.winner), _entrant(world, self.loser)
        tournament = circles.move_to_circle_of(world, tournament, [one, other])
        circles.add_to_bracket(world, tournament, "both" if self.both else "won", one, other)
        lots.strike_off(world, one, other)
        for entrant in filter(lambda entrant: entrant.hero, (one, other)):
            world.update(entrant, fought=tournament.circle, rival=None)
            for jilted in world.find(Entrant, rival=entrant.hero):
                world.update(jilted, rival=None)
        for fallen in (one, other) if self.both else (other,):
            circles.take_out(world, fallen)
        pair = CONTESTANT.of(world, self.winner), CONTESTANT.of(world, self.loser)
        duels.fight_duel(world, *pair, self.both, {"tournament": tournament.name})
        _tell_next(world, tournament)


def _tell_next(world: World, tournament: Tournament) -> None:
    """A new circle, or a hero who is the last one left, is announced when the entry settles."""
    if pairs := circles.drawn_pairs(world, tournament):
        world.tell("next-pair", one=pairs[0][0], other=pairs[0][1])
    elif not circles.heroes_in(world) and circles.unnamed_in(world) == 1:
        world.tell("last-unnamed", player=circles.contestant(world, world.find(Entrant)[0]))


class TournamentWithdraw(InTournament):
    """Take a hero, or some unnamed matches, out of the tournament unbeaten."""

    words = "tournament withdraw"
    who: Arg[ContestantName]
    count: Entrants = 1

    def judge_in(self, world: World, tournament: Tournament) -> Iterator[Violation]:
        who = CONTESTANT.of(world, self.who)
        if isinstance(who, Hero) and self.count > 1:
            raise Unusable("count-of-hero", hero=who.name)
        return _judge_entered(world, who, self.count)

    def enact_in(self, world: World, tournament: Tournament) -> None:
        entrant = _entrant(world, self.who)
        if entrant.hero:
            circles.drop_out(world, tournament, entrant)
        else:
            circles.send_back(world, entrant, self.count)


class TournamentFinish(InTournament):
    """Declare the champion, naming it if it is unnamed. The other unnamed have fallen."""

    words = "tournament finish"
    who: Arg[ContestantName]
    name: RecruitName | None = None

    def judge_in(self, world: World, tournament: Tournament) -> Iterator[Violation]:
        who = CONTESTANT.of(world, self.who)
        found = list(_judge_entered(world, who))
        if others := [hero for hero in circles.heroes_in(world) if hero != who]:
            found.append(Violation(Rule.TOURNAMENT_UNFINISHED, heroes=others))
        if isinstance(who, Hero) and self.name:
            raise Unusable("already-named", hero=who.name)
        if isinstance(who, Player) and not self.name and (self.force or not found):
            raise Unusable("champion-unnamed", player=who.name)
        yield from found

    def enact_in(self, world: World, tournament: Tournament) -> None:
        champion = CONTESTANT.of(world, self.who)
        circles.take_out(world, _entrant(world, self.who))
        if isinstance(champion, Player):
            owner, champion = champion, name_unnamed(world, champion, self.name or "")
            tell_named(world, owner, champion)
        if fallen := circles.unnamed_in(world):
            world.tell("entrants-fell", count=fallen)
        for entrant in world.find(Entrant):
            world.add(world.the(Player, entrant.player), fallen=entrant.unnamed)
            if entrant.hero:
                circles.drop_out(world, tournament, world.update(entrant, rival=None))
        circles.conclude(world, tournament, champion)


class TournamentCancel(InTournament):
    """End the tournament with no champion, and send its entrants home."""

    words = "tournament cancel"

    def enact_in(self, world: World, tournament: Tournament) -> None:
        world.update(tournament, state="cancelled")
        world.drop(*world.find(Pair))
        world.tell("tournament-cancelled", name=tournament.name)
        for entrant in world.find(Entrant):
            if entrant.hero:
                world.drop(entrant)
            else:
                circles.send_back(world, entrant, entrant.unnamed)
