"""Leaving a fight by retreating, and entering one by joining."""

from collections.abc import Iterator
from typing import Self

from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.phrase import TO, Arg
from matchwar.core.players import Player
from matchwar.core.spelling.folding import fold
from matchwar.core.verdict import Violation
from matchwar.core.world import World
from matchwar.index import Rule
from matchwar.war.armies.army_names import BOX, BoxName
from matchwar.war.armies.engagements import forfeit_playoff
from matchwar.war.combat import fights, ways_out
from matchwar.war.map.geography import Position
from matchwar.war.map.place_names import CITADEL, CellRef
from matchwar.war.prisoners import pinning
from matchwar.war.rows import Box, Fight
from matchwar.war.territory import board, occupation


def owed_by(world: World, box: Box) -> Fight | None:
    """Return the fight that a box must retreat from, if there is one."""
    fight = world.get(Fight, box.position) if box.position else None
    return fight if fight and box.id in fight.owing else None


def owing(world: World, player: Player | None) -> Box | None:
    """Find a box of the player's that owes a retreat."""
    boxes = (world.the(Box, id) for fight in world.find(Fight) for id in fight.owing)
    return next((box for box in boxes if player and box.player == player.id), None)


def legal_retreats(world: World, box: Box) -> list[Position]:
    fight = owed_by(world, box)
    return ways_out.options(world, fight, box) if fight else []


class Retreat(Entry):
    """Move a beaten box out of its position. With no cell, a check lists the ways out."""

    words = "retreat"
    changes_map = True
    is_march = True
    is_aside = True
    little_words = TO
    box: Arg[BoxName]
    cell: Arg[CellRef | None] = None

    def identified(self, world: World) -> Self:
        """Also fill in the only way out, which need not be typed but goes in the journal."""
        if self.cell and fold(self.cell) in CITADEL:
            box = BOX.of(world, self.model_copy(update={"cell": None}).identified(world).box)
            if box.position:
                named = {"box": box.ref, "cell": box.position.citadel}
                return self.model_copy(update=named).identified(world)
        entry = super().identified(world)
        ways = [] if self.cell else legal_retreats(world, BOX.of(world, entry.box))
        return entry.model_copy(update={"cell": ways[0]}) if len(ways) == 1 else entry

    def judge(self, world: World) -> Iterator[Violation]:
        box = BOX.of(world, self.box)
        fight = owed_by(world, box)
        ways = ways_out.survey(world, fight, box) if fight else {}
        world.checklist += ways.values()
        world.answer["options"] = options = [near for near, finding in ways.items() if finding.met]
        if fight is None:
            yield Violation(Rule.RETREAT_NONE, ours=True, box=box)
        elif self.cell is None:
            choices = world.plain(options)
            world.open_choice = Unusable("choose-retreat", choices, box=box.name, options=choices)
        elif (to := Position(self.cell)) not in options:
            if to not in ways:
                yield Violation(Rule.RETREAT_ADJACENT, place=to, origin=fight.id)
            if isinstance(finding := ways.get(to) or ways_out.obstacle(world, to, box), Violation):
                yield finding
            if (line := ways_out.straight_back(fight)) in options and not to.in_citadel:
                yield Violation(Rule.RETREAT_LINE, ours=fight.is_close, place=to, line=line)

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        fight = owed_by(world, box)
        assert fight
        if self.cell is None:
            fights.offer_retreat(world, fight)
            return
        to = Position(self.cell)
        world.tell("retreated", box=box, place=to)
        if to.in_citadel and (count := pinning.carry(world, fight.id, to)):
            world.tell("prisoners-carried", count=count)
        occupation.enter(world, [box], to)
        if not board.boxes_at(world, fight.id):
            fights.advance(world, fight)
        elif (going_on := fights.review(world, fight)) and going_on.owing:
            fights.offer_retreat(world, going_on)


class Join(Entry):
    """Bring a second box into a close fight, from where the attack came."""

    words = "join"
    box: Arg[BoxName]
    cell: Arg[CellRef | None] = None

    def judge(self, world: World) -> Iterator[Violation]:
        box = BOX.of(world, self.box)
        if fight := self._fight(world, box):
            yield from fights.judge_joining(world, box, fight)
            yield from board.judge_no_retreat_near(world, fight.origin, fight.id)
        else:
            yield Violation(Rule.SIEGE_JOIN, box=box)
            yield from board.judge_no_retreat_near(world, box.position)

    def enact(self, world: World) -> None:
        box = BOX.of(world, self.box)
        fight = self._fight(world, box)
        assert fight
        forfeit_playoff(world, box)
        fights.join(world, box, fight)

    def _fight(self, world: World, box: Box) -> Fight | None:
        found = [f for f in world.find(Fight) if f.is_close and f.origin == box.position]
        found = [fight for fight in found if self.cell in (None, fight.id)]
        if len(found) > 1:
            raise Unusable("choose-fight", box=box.name, options=world.plain([f.id for f in found]))
        return found[0] if found else None
