"""Leaving the war, and coming back to it."""

from collections.abc import Iterator

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import Arg
from matchwar.core.players import PLAYER, Player, PlayerName
from matchwar.core.state.store import NOT_NONE
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies import absence, engagements, forces
from matchwar.war.map.geography import Cell, Province
from matchwar.war.prisoners import captivity, oaths
from matchwar.war.rows import Box, Entrant, Hero, Lot, Retirement
from matchwar.war.territory import board, occupation
from matchwar.war.tournaments import circles


class PlayerRetire(Entry):
    """Take a player out of the war, leaving their lands to an heir."""

    words = "player retire"
    player: Arg[PlayerName]
    heir: PlayerName | None = None

    def judge(self, world: World) -> Iterator[Violation]:
        player = PLAYER.of(world, self.player)
        if self.heir == self.player:
            raise Unusable("named-twice", name=player.name)
        for box in world.find(Box, position=NOT_NONE):
            if not (box.position and forces.allied(world, box.player, player.id)):
                continue
            if fight := engagements.fight_of(world, box):
                yield Violation(Rule.SIDE_MIXED, "fight", place=fight.id)
            staying = {other.player for other in board.boxes_at(world, box.position)} - {player.id}
            if not player.lord and box.player == max(staying, default=None) and len(staying) > 1:
                vassal = forces.commander(world, box)
                yield Violation(Rule.SIDE_MIXED, "together", player=vassal, place=box.position)

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        heir = PLAYER.of(world, self.heir) if self.heir else world.get(Player, player.lord)
        world.put(Retirement(world.serial(Retirement), player.id))
        world.tell("retired", player=player)
        occupation.lift(world, [box for box in world.find(Box, player=player.id) if box.position])
        engagements.forfeit_playoff(world, player, *world.find(Box, player=player.id))
        _free_captives(world, player)
        _leave_the_lists(world, player)
        world.update(player, lord=None)
        for vassal in world.find(Player, lord=player.id):
            world.tell("independent", player=world.update(vassal, lord=None))
        _bequeath(world, player, heir)
        oaths.realign(world)
        if (running := engagements.running_round(world)) and running.turn == player.id:
            world.tell("turn-abandoned", player=player)


def _free_captives(world: World, player: Player) -> None:
    """Send home a player's prisoners, and the volunteers in their boxes."""
    for box in world.find(Box, player=player.id):
        if box.owner != player.id and box.unnamed:
            forces.take_unnamed(world, box, box.unnamed)
            owner = world.add(forces.unnamed_owner(world, box), reserve=box.unnamed)
            world.tell("volunteers-returned", owner=owner, count=box.unnamed, heroes=[])
    captivity.set_free(world, world.find(Lot, captor=player.id), world.find(Hero, captor=player.id))


def _leave_the_lists(world: World, player: Player) -> None:
    if not (tournament := circles.running(world)):
        return
    for entrant in world.find(Entrant, player=player.id):
        if not entrant.hero:
            circles.send_back(world, entrant, entrant.unnamed)
        elif not world.the(Hero, entrant.hero).captor:
            circles.drop_out(world, tournament, entrant)


def _bequeath(world: World, player: Player, heir: Player | None) -> None:
    provinces = world.find(Province, patent=player.id)
    for province in provinces:
        world.update(province, patent=heir.id if heir else None)
    for cell in world.find(Cell, holder=player.id):
        world.update(cell, holder=heir.id if heir else None)
    if provinces and heir:
        world.tell("handed-over", player=heir, provinces=provinces)
    elif provinces:
        world.tell("lands-abandoned", provinces=provinces)


class PlayerReturn(Entry):
    """Bring a retired player back, with their boxes and heroes but no land or lord."""

    words = "player return"
    admits_retired = True
    player: Arg[PlayerName]

    def enact(self, world: World) -> None:
        player = PLAYER.of(world, self.player)
        if not absence.is_retired(world, player):
            raise Unusable("not-retired", player=player.name)
        world.drop(*world.find(Retirement, player=player.id))
        world.tell("returned", player=player)
