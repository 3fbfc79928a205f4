"""The course of a tournament: who is still in, whose circle it is, and who has won."""

from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.war.armies import lives
from matchwar.war.armies.engagements import Contestant, entrant_of
from matchwar.war.crowns import crowns, grants
from matchwar.war.map.geography import Province
from matchwar.war.rows import Entrant, Hero, HeroState, Joust, Pair, Tournament
from matchwar.war.territory import occupation
from matchwar.war.tournaments import lots


def running(world: World) -> Tournament | None:
    """Return the tournament that is open, if there is one."""
    latest = world.last(Tournament)
    return latest if latest and latest.state == "open" else None


def contestant(world: World, entrant: Entrant) -> Contestant:
    """Return an entrant's hero, or the player whose unnamed matches it counts."""
    return world.the(Hero, entrant.hero) if entrant.hero else world.the(Player, entrant.player)


def heroes_in(world: World) -> list[Hero]:
    """List the heroes who are still in the tournament."""
    return [world.the(Hero, entrant.hero) for entrant in world.find(Entrant) if entrant.hero]


def unnamed_in(world: World) -> int:
    """Count the unnamed matches that are still in the tournament."""
    return sum(entrant.unnamed for entrant in world.find(Entrant))


def waiting(world: World, tournament: Tournament) -> list[Entrant]:
    """List those yet to fight in this circle. With unnamed entrants that is everyone."""
    entrants = world.find(Entrant)
    return [e for e in entrants if tournament.has_unnamed or e.fought < tournament.circle]


def drawn_pairs(world: World, tournament: Tournament) -> list[list[Contestant]]:
    """List the drawn pairs that have yet to fight."""
    if tournament.has_unnamed:
        return lots.still_to_fight(world)
    return [
        [world.the(Hero, entrant.hero), world.the(Hero, entrant.rival)]
        for entrant in waiting(world, tournament)
        if entrant.hero and entrant.rival and entrant.hero < entrant.rival
    ]


def move_to_circle_of(world: World, tournament: Tournament, entrants: list[Entrant]) -> Tournament:
    """Move on to the circle that these entrants have reached.

    Duels among unnamed entrants may go unlogged, but a hero who is paired again shows it.
    """
    reached = [entrant.fought + 1 for entrant in entrants if tournament.has_unnamed]
    return world.update(tournament, circle=max([circle_now(world, tournament), *reached]))


def circle_now(world: World, tournament: Tournament) -> int:
    """Give the circle of the next duel. Unnamed entrants cannot be told apart, so are counted."""
    if not (tournament.has_unnamed and tournament.state == "open"):
        return tournament.circle
    through = len(
        world.find(Joust, tournament=tournament.id, circle=tournament.circle, result="won")
    )
    left = len(heroes_in(world)) + unnamed_in(world)
    return tournament.circle + (left > 1 and left - through < 2)


def close_lists(world: World, tournament: Tournament) -> Tournament:
    """Close the lists, noting whether any unnamed matches are in them."""
    has_unnamed = tournament.has_unnamed or unnamed_in(world) > 0
    return world.update(tournament, begun=True, has_unnamed=has_unnamed)


def add_to_bracket(
    world: World, tournament: Tournament, result: str, one: Entrant, other: Entrant | None = None
) -> None:
    """Add a line to the bracket."""
    loser = (other.hero, other.player) if other else (None, None)
    ids = world.serial(Joust), tournament.id, tournament.circle
    world.put(Joust(*ids, result, one.hero, one.player, *loser))


def take_out(world: World, entrant: Entrant, count: int = 1) -> None:
    """Take out a hero, or so many of a player's unnamed matches."""
    if entrant.hero or world.add(entrant, unnamed=-count).unnamed == 0:
        world.drop(entrant)


def send_back(world: World, entrant: Entrant, count: int) -> None:
    """Return unnamed entrants to their reserve."""
    take_out(world, entrant, count)
    player = world.add(world.the(Player, entrant.player), reserve=count)
    world.tell("withdrew-unnamed", player=player, count=count)


def drop_out(world: World, tournament: Tournament, entrant: Entrant) -> None:
    """Take out a hero who was not beaten. Its drawn opponent walks over."""
    entrant = world.fresh(entrant)
    world.drop(entrant)
    lives.record(world, world.the(Hero, entrant.hero), "withdrew", tournament=tournament.name)
    world.tell("withdrew", who=contestant(world, entrant))
    if rivals := world.find(Entrant, hero=entrant.rival) if entrant.rival else ():
        rival = world.update(rivals[0], fought=tournament.circle, rival=None)
        add_to_bracket(world, tournament, "walkover", rival, entrant)
        world.tell("walkover", hero=contestant(world, rival))
    elif tournament.begun:
        add_to_bracket(world, tournament, "withdrew", entrant)


def conclude(
    world: World, tournament: Tournament, champion: Hero | None, *, by_fix: bool = False
) -> None:
    """End the tournament and award its prize. After a correction, the patent stays where it is."""
    world.drop(*world.find(Entrant), *world.find(Pair))
    world.update(tournament, state="finished", champion=champion.id if champion else None)
    world.tell("champion" if champion else "no-champion", hero=champion, name=tournament.name)
    if champion is None:
        return
    lives.record(world, champion, "champion", tournament=tournament.name)
    if tournament.prize:
        king, prize = crowns.legitimate_king(world), world.the(Province, tournament.prize)
        is_royal = king is not None and king.owner == tournament.host
        grants.ennoble(world, champion, prize.id, is_duchy=False, charter=is_royal)
        owner = world.the(Player, champion.owner)
        is_on_offer = prize.patent in (tournament.host, tournament.prize_holder)
        if is_on_offer and by_fix:
            world.tell("prize-withheld", prize=prize, player=owner)
        elif is_on_offer:
            occupation.hand_over(world, [prize], owner)


def settle(world: World, *, by_fix: bool) -> None:
    """Drop dead and captured entrants, then end the circle or the tournament if it is over."""
    tournament = running(world)
    if tournament is None:
        return
    for hero in world.written(Hero):
        entrant = entrant_of(world, hero)
        if entrant and (
            hero.is_dead or (hero.state is HeroState.PRISONER and not entrant.is_captive)
        ):
            drop_out(world, tournament, entrant)
    if not tournament.begun:
        return
    if len(world.find(Entrant)) <= 1 and not unnamed_in(world):
        conclude(world, tournament, next(iter(heroes_in(world)), None), by_fix=by_fix)
    elif not tournament.has_unnamed and len(left := waiting(world, tournament)) < 2:
        for odd in left:
            add_to_bracket(world, tournament, "bye", odd)
        world.update(tournament, circle=tournament.circle + 1, is_drawn=False)
        world.tell("next-circle", circle=tournament.circle + 1, heroes=heroes_in(world))
