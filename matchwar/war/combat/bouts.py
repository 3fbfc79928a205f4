"""What a skirmish leaves behind it: deaths, marks, prisoners and the record."""

from typing import NamedTuple

from matchwar.core.world import World
from matchwar.war.armies import forces, lives
from matchwar.war.armies.engagements import forfeit_playoff
from matchwar.war.combat import storms
from matchwar.war.combat.ground import Ground
from matchwar.war.combat.pairings import Lineup, Party
from matchwar.war.combat.scores import PAIRS, Result
from matchwar.war.prisoners import captivity, shutting_in
from matchwar.war.rows import Box, Clash, Draw, Force


class Bout(NamedTuple):
    """A skirmish as the rules see it: attacker first, whichever was named first."""

    ground: Ground
    lineup: Lineup
    result: Result
    draw: Draw | None
    most_pairs: int


def fight_out(world: World, bout: Bout, wiped: list[Box]) -> None:
    """Write all that follows from a skirmish which nothing stands against."""
    ground, lineup, result, _draw, _most = bout
    winner = max(lineup.parties, key=lambda party: party.wins) if result.winner else None
    forfeit_playoff(world, ground.attacker, ground.defender)
    _tell_score(world, bout, winner)
    _fight_duels(world, bout)
    prisoners = sum(_send_off_fighters(world, bout, party) for party in lineup.parties)
    for box in wiped:
        forces.recount(world, box, 0)
    for force in (ground.attacker, ground.defender):
        if forces.is_empty(world, force := world.fresh(force)):
            world.tell("box-destroyed", box=force)
        elif (left := most_pairs_of(world, force)) < PAIRS:
            world.tell("box-short", box=force, count=left)
    outcome, following = ground.resolve(result)
    if not winner and result.attacker_wins:
        _offer_playoff(world, bout)
    _keep_record(world, bout, prisoners, outcome, following)
    world.answer |= {
        "winner": winner.force if winner else None,
        "grade": result.grade,
        "prisoners": prisoners,
        "stage": ground.stage,
        "outcome": outcome,
        "next": following,
    }


def most_pairs_of(world: World, force: Force) -> int:
    if forces.can_supply(force, PAIRS) or not isinstance(force, Box):
        return PAIRS
    # An empty box is refused for being empty, and need not spoil the score as well.
    return forces.strength(world, force) or PAIRS


def _tell_score(world: World, bout: Bout, winner: Party | None) -> None:
    ahead = winner or bout.lineup.parties[0]
    behind = bout.lineup.other(ahead)
    world.headline(
        "skirmish-won" if winner else "skirmish-drawn",
        winner=ahead.force,
        loser=behind.force,
        score=f"{ahead.wins}:{behind.wins}",
        place=bout.ground.place,
    )
    if bout.lineup.pairs < PAIRS and not bout.draw:
        world.tell("short-skirmish", pairs=bout.lineup.pairs)
    if bout.lineup.double_deaths:
        world.tell("double-deaths", count=bout.lineup.double_deaths)


def _fight_duels(world: World, bout: Bout) -> None:
    lineup, ground = bout.lineup, bout.ground
    occasion = {
        "skirmish": [ground.attacker, ground.defender],
        "stage": ground.stage,
        "place": ground.place,
    }
    for pairing in lineup.pairings:
        ahead = lineup.winning_party(pairing) or lineup.parties[0]
        winner = pairing.winner or forces.unnamed_owner(world, ahead.force)
        loser = pairing.loser or forces.unnamed_owner(world, lineup.other(ahead).force)
        for fallen in lives.record_duel(world, winner, loser, pairing.both, occasion):
            lives.tell_fall(world, fallen)


def _send_off_fighters(world: World, bout: Bout, party: Party) -> int:
    """Sends a party's fighters to the grave, their box or captivity. Returns the prisoners."""
    owner = forces.unnamed_owner(world, party.force)
    fought, survived = bout.lineup.pairs - len(party.heroes), party.wins - len(party.survivors)
    forces.take_unnamed(world, party.force, fought)
    world.add(owner, fallen=fought - survived)
    if not party.is_captured:
        forces.give_unnamed(world, party.force, survived, owner)
        return 0
    victor = bout.lineup.other(party).force
    pinned = bout.ground.pins_prisoners_of(victor)
    captor = forces.commander(world, victor)
    count = captivity.capture(world, captor, owner, survived, party.survivors, pinned)
    storm = bout.ground.storm
    if (
        count
        and storm
        and captor.id == storm.defender
        and storms.shuts_in(storm, bout.ground.stage)
    ):
        heroes = [hero for hero in party.survivors if world.fresh(hero).captor]
        shutting_in.shut_in(world, storm, owner, count - len(heroes), heroes)
        world.tell("shut-in", count=count)
    return count


def _offer_playoff(world: World, bout: Bout) -> None:
    ground, pairs = bout.ground, bout.result.attacker_wins
    heroes = tuple(hero.id for party in bout.lineup.parties for hero in party.survivors)
    refs, on_map = (ground.attacker.ref, ground.defender.ref), ground.position is not None
    world.put(Draw(world.serial(Draw), *refs, pairs, ground.stage, on_map, ground.hold, heroes))
    world.tell("may-play-off", pairs=pairs)


def _keep_record(
    world: World, bout: Bout, prisoners: int, outcome: str | None, following: str
) -> None:
    ground, result = bout.ground, bout.result
    world.put(
        Clash(
            id=world.serial(Clash),
            entry=world.number,
            at=world.at,
            attacker=ground.attacker.ref,
            defender=ground.defender.ref,
            attacking_player=forces.commander(world, ground.attacker).id,
            defending_player=forces.commander(world, ground.defender).id,
            attacker_wins=result.attacker_wins,
            defender_wins=result.defender_wins,
            pairs=bout.lineup.pairs,
            prisoners=prisoners,
            stage=ground.stage,
            position=ground.position,
            outcome=outcome,
            next=following,
        )
    )
