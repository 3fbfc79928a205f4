"""A skirmish: up to five duels at once between two forces, with its deaths, marks and prisoners."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry, Timing
from matchwar.core.phrases.kinds import Joined
from matchwar.core.phrases.phrase import AGAINST, Arg, Typed, quoted
from matchwar.core.players import Player
from matchwar.core.spelling.folding import best_matches
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import forces
from matchwar.war.armies.army_names import BOX, FORCE, HERO, BoxName, ForceName, HeroName
from matchwar.war.armies.engagements import draws_of
from matchwar.war.combat import appearing, scores, storms
from matchwar.war.combat.approaches import approaches
from matchwar.war.combat.attacks import Attack
from matchwar.war.combat.bouts import Bout, fight_out, most_pairs_of
from matchwar.war.combat.ground import Ground, judge_opponents
from matchwar.war.combat.new_heroes import NEW_HERO, name_winners, named_duels
from matchwar.war.combat.pairings import Lineup, Pairing, Party
from matchwar.war.combat.score_words import Pairs, Score, StageName
from matchwar.war.combat.scores import PAIRS, Result
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CellRef, FortressRef
from matchwar.war.rows import Draw, Fight, Force
from matchwar.war.territory import board, occupation, placing
from matchwar.war.territory.marches import legal_marches

HeroPair = Annotated[str, Joined("HERO[:HERO]", HERO, ":", most=2)]


class Skirmish(Entry):
    """Record a skirmish by its score, with its deaths, marks, prisoners and effect on the map."""

    words = "skirmish"
    is_war = True
    is_fight = True
    timing = Timing.IN_TURN_ON_MAP
    little_words = AGAINST
    first: Arg[ForceName]
    second: Arg[ForceName]
    score: Arg[Score]
    won: tuple[HeroPair, ...] = ()
    new_heroes: Annotated[tuple[Annotated[str, NEW_HERO], ...], Typed("named")] = ()
    captured: tuple[HeroPair, ...] = ()
    fell: tuple[HeroName, ...] = ()
    both: tuple[HeroPair, ...] = ()
    playoff: bool = False
    pairs: Pairs | None = None
    wiped: tuple[BoxName, ...] = ()
    stage: StageName | None = None
    fortress: Annotated[FortressRef | None, Typed("for")] = None
    hold: bool = False
    ahead: bool = False
    origin: Annotated[CellRef | None, Typed("from")] = None
    at: CellRef | None = None

    def opponents(self) -> frozenset[str]:
        return frozenset((self.first, self.second))

    def account(self) -> object:
        return {(self.first, self.score[0]), (self.second, self.score[-1])}

    def winners(self) -> list[str]:
        """List the heroes who are said to have won their duels."""
        return [pair.partition(":")[0] for pair in (*self.won, *self.captured)]

    def fighters(self) -> list[str]:
        """List every hero who is said to have fought."""
        pairs = (*self.won, *self.captured, *self.fell, *self.both)
        return [hero for pair in pairs for hero in pair.split(":")]

    def without_repeats(self) -> Self:
        """Drop the mention of a hero alone, where a duel with its opponent says the same."""

        def unsaid(words: tuple[str, ...], said: Iterable[str]) -> tuple[str, ...]:
            alone = [(word, word) for word in words if ":" not in word]
            repeated = {word for hero in said for word in best_matches(hero, alone)}
            return tuple(word for word in words if word not in repeated)

        duels = [pair.split(":") for pair in (*self.won, *self.captured) if ":" in pair]
        victims = [loser for _winner, loser in duels] + NEW_HERO.victims(self.new_heroes)
        doubles = [hero for pair in self.both if ":" in pair for hero in pair.split(":")]
        kept = {
            "won": unsaid(self.won, (winner for winner, _loser in duels)),
            "fell": unsaid(self.fell, victims),
            "both": unsaid(self.both, doubles),
        }
        return self.model_copy(update=kept)

    def judge(self, world: World) -> list[Violation]:
        violations = list(self._objections(world))
        if [violation.rule for violation in violations] == [Rule.ATTACK_ADJACENT] and not (
            self.origin or self.at
        ):
            return [self._with_march(world, violations[0])]
        return violations

    def _with_march(self, world: World, too_far: Violation) -> Violation:
        """Add the line that marches up and then fights, if the attacker can do both."""
        box, enemy = BOX.of(world, self.first), BOX.of(world, self.second)
        marches = legal_marches(world, box, ahead=self.ahead)
        for way in approaches(world, box, marches, ahead=self.ahead):
            if way.enemy.id == enemy.id:
                fight = self.spelled(world)
                short = f"{box.position}-{way.origin}x{enemy.position}".lower()
                # The score and the options follow the two names.
                rest = fight.partition(f"{quoted(box.name)} {quoted(enemy.name)}")[2]
                return Violation(
                    Rule.ATTACK_ADJACENT,
                    "march",
                    ours=too_far.is_ruling,
                    box=box,
                    other=enemy,
                    place=enemy.position,
                    via=way.origin,
                    line=short + rest,
                )
        return too_far

    def _objections(self, world: World) -> Iterator[Violation]:
        if self.fortress and not self.stage:
            raise Unusable("fortress-without-stage")
        storms.require_stage(world, self._fortress, self.stage)
        yield from name_winners(world, self.new_heroes)
        placing = list(self._take_positions(world))
        yield from placing
        pair = FORCE.of(world, self.first), FORCE.of(world, self.second)
        heroes = [hero for pairing in self._pairings(world) for hero in pairing.heroes]
        yield from appearing.bring(world, heroes, pair, is_playoff=self.playoff)
        ground, lineup, _result, draw, most_pairs = self._bout(world)
        yield from judge_opponents(world, ground.attacker, ground.defender)
        if self.playoff and not draw:
            yield Violation(Rule.SKIRMISH_PLAYOFF, ours=True)
        if draw and self.pairs and self.pairs < draw.pairs:
            yield Violation(Rule.SKIRMISH_PLAYOFF, "pairs", ours=True, pairs=draw.pairs)
        if self.pairs:
            yield from scores.judge_pairs(self.pairs, most_pairs)
        yield from _judge_score(world, self.score, lineup)
        yield from lineup.judge()
        for captured in self.captured:
            yield from lineup.judge_captured(HERO.of(world, captured.partition(":")[0]))
        for box in self.wiped:
            yield from lineup.judge_wiped(BOX.of(world, box))
        if draw:
            yield from lineup.judge_playoff(draw)
        # Where a box could not be placed, nothing is known about the ground.
        if not any(
            violation.rule in (Rule.MOVE_BLOCKED, Rule.SKIRMISH_GROUND) for violation in placing
        ):
            yield from ground.judge()

    def enact(self, world: World) -> None:
        bout = self._bout(world)
        bout.ground.join_storm(self._fortress)
        fight_out(world, bout, [BOX.of(world, box) for box in self.wiped])

    @property
    def _fortress(self) -> Position | None:
        return Position(self.fortress) if self.fortress else None

    def _take_positions(self, world: World) -> Iterator[Violation]:
        """Places the boxes for --from and --at. The rest is judged with them standing there."""
        moving = []
        for ref, cell in ((self.first, self.origin), (self.second, self.at)):
            force = FORCE.of(world, ref) if cell else None
            if isinstance(force, Player):
                yield Violation(Rule.SKIRMISH_GROUND, "reserve", player=force)
            elif force and cell and cell != force.position:
                yield from placing.judge_lifting(world, force)
                moving.append((force, Position(cell)))
        # Both are lifted first, because one may be going where the other was last seen.
        for box, _at in moving:
            occupation.relocate(world, box, None)
        for box, at in moving:
            yield from placing.judge_placing(world, forces.commander(world, box), at, 1)
            if not any(board.judge_ground(world, at, box.player)):
                occupation.enter(world, [box], at)

    def _bout(self, world: World) -> Bout:
        first, second = FORCE.of(world, self.first), FORCE.of(world, self.second)
        ground, draw = self._ground(world, first, second)
        wins = scores.wins(self.score)
        attacker_wins, defender_wins = wins if ground.attacker == first else wins[::-1]
        result = Result(attacker_wins, defender_wins, ground.stage, self.playoff)
        parties = Party(ground.attacker, attacker_wins), Party(ground.defender, defender_wins)
        if result.takes_prisoners:
            min(parties, key=lambda party: party.wins).is_captured = True
        most = min(
            draw.pairs if draw else PAIRS, most_pairs_of(world, first), most_pairs_of(world, second)
        )
        pairs = most if draw else min(self.pairs or most, most)
        return Bout(
            ground, Lineup(world, parties, pairs, self._pairings(world)), result, draw, most
        )

    def _ground(self, world: World, first: Force, second: Force) -> tuple[Ground, Draw | None]:
        """Also the draw that this plays off, if it still may be."""
        draw = self._draw(world, first, second)
        if draw and draw.attacker != first.ref:
            first, second = second, first
        stage = draw.stage if draw else self.stage
        on_map = draw.on_map if draw else self.stage is None
        attack = Attack.between(world, first, second) if on_map else None
        if attack is None:
            return Ground(world, first, second, stage), draw
        attack.hold, attack.ahead = draw.hold if draw else self.hold, self.ahead
        attack.is_playoff = self.playoff
        fight = world.get(Fight, attack.position)
        is_overtaken = fight is not None and (bool(fight.owing) or fight != attack.fight)
        has_moved_on = is_overtaken or (attack.attacker, attack.stage) != (first, stage)
        return attack, None if has_moved_on else draw

    def _draw(self, world: World, first: Force, second: Force) -> Draw | None:
        for draw in draws_of(world, first) if self.playoff else ():
            if second.ref in (draw.attacker, draw.defender) and self.stage in (None, draw.stage):
                return draw
        return None

    def _pairings(self, world: World) -> list[Pairing]:
        def pairing(text: str, both: bool) -> Pairing:
            hero, *other = (HERO.of(world, ref) for ref in text.split(":"))
            return Pairing(hero, other[0] if other else None, both)

        return [
            *(
                pairing(text, both=False)
                for text in (*self.won, *self.captured, *named_duels(world, self.new_heroes))
            ),
            *(Pairing(None, HERO.of(world, ref)) for ref in self.fell),
            *(pairing(text, both=True) for text in self.both),
        ]


def _judge_score(world: World, score: str, lineup: Lineup) -> Iterator[Violation]:
    """If it is a box that keeps the pairs down, its count may be what is wrong."""
    short = [
        p.force for p in lineup.parties if most_pairs_of(world, p.force) == lineup.pairs < PAIRS
    ]
    found = scores.judge_score(score, lineup.pairs)
    if found and short:
        ours = sum(scores.wins(score)) <= PAIRS
        yield Violation(
            Rule.SKIRMISH_SCORE, "short", ours=ours, box=short[0], score=score, pairs=lineup.pairs
        )
    else:
        yield from found
