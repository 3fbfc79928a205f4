"""Coming onto the field, dying, coming back, and the effects that run out turn by turn."""

from itertools import count

from matchwar.core.spelling.folding import fold
from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.game import books
from matchwar.elements.rows import Card, Grave, Timer, Unit

_PROTECTIONS = ("revelry", "warded")


def put_on_field(world: World, card: Card, side: int, *, raised: bool = False) -> Unit:
    """Put a copy of a card on the field, under a name of its own such as `Wolf-2`."""
    taken = {fold(unit.name) for unit in world.find(Unit)}
    names = (card.name if copy == 1 else f"{card.name}-{copy}" for copy in count(1))
    name = next(name for name in names if fold(name) not in taken)
    owner = None if raised else side
    return world.put(Unit(world.serial(Unit), name, card.id, owner, side, owner, {}))


def reprieve(unit: Unit) -> str | None:
    """Return the effect that would undo this unit's next death, however it came."""
    return "blessed" if "blessed" in unit.effects else None


def kill_and_tell(world: World, unit: Unit, killer: int) -> None:
    """Kill the unit as `kill` does, and announce its death."""
    kill(world, unit, killer)
    if world.fresh(unit).state == "dead":
        world.tell("unit-died", unit=unit)


def kill(world: World, unit: Unit, killer: int) -> None:
    """Kill the unit, unless it is blessed. The caller checks every other protection."""
    unit = world.fresh(unit)
    if reprieve(unit):
        _reset_to_card(world, unit)
        world.tell("saved-by-blessing", unit=unit)
        return
    scored = world.the(Card, unit.card).level if unit.side != killer else 0
    world.add(books.seat(world, killer), slain=scored)
    if unit.owner is not None:
        owner = books.seat(world, unit.owner)
        world.update(owner, creatures=max(0, owner.creatures - 1))
    died_at = books.battle(world).actions
    world.update(unit, state="dead", effects={}, killer=killer, scored=scored, died_at=died_at)
    world.put(Grave(world.serial(Grave), unit.card, unit.id))


def restore(world: World, unit: Unit, *, keep_score: bool) -> None:
    """Bring a unit back from death, on the side that it died on. What it had spent stays spent."""
    unit = world.fresh(unit)
    world.drop(*world.find(Grave, unit=unit.id))
    if not keep_score and unit.killer is not None:
        world.add(books.seat(world, unit.killer), slain=-unit.scored)
    if unit.owner is not None:
        world.add(books.seat(world, unit.owner), creatures=1)
    _reset_to_card(world, unit)
    world.update(unit, state="alive", killer=None, scored=0, died_at=None)
    world.tell("unit-returned", unit=unit, player=books.seat(world, unit.side))


def _reset_to_card(world: World, unit: Unit) -> None:
    world.update(unit, effects={}, removed=(), gained=(), lost=(), lost_blocks=())


def afflict(world: World, unit: Unit, effect: str, turns: int | None = None) -> None:
    """Put an effect on a unit, for so many turns or for the whole battle.

    A hindrance counts its own side's turns, and a protection the enemy's.
    """
    unit = world.fresh(unit)
    if effect in unit.effects:
        left = running.turns if (running := unit.effects[effect]) else None
        if effect == "poisoned":
            turns = min(filter(None, (turns, left)), default=None)
        else:
            turns = turns and left and max(turns, left)
    side = 1 - unit.side if effect in _PROTECTIONS else unit.side
    timer = Timer(turns, side) if turns else None
    lost_blocks = tuple(source for source in unit.lost_blocks if source != effect)
    world.update(unit, effects=unit.effects | {effect: timer}, lost_blocks=lost_blocks)
    world.tell("effect-for" if turns else "effect", unit=unit, effect=effect, turns=turns)


def relieve(world: World, unit: Unit, *effects: str) -> list[str]:
    """Take effects off a unit, and return those of them that it had."""
    had = world.fresh(unit).effects
    world.update(unit, effects={name: timer for name, timer in had.items() if name not in effects})
    return [name for name in had if name in effects]


def end_turn(world: World, side: int) -> None:
    """End a side's turn: count down the effects that run by it, and pass the turn."""
    for unit in world.find(Unit):
        world.update(unit, spent=tuple(ability for ability in unit.spent if ability != "thorns"))
        for effect in unit.effects if unit.is_alive else ():
            _count_down(world, unit, effect, side)
    order = list(books.battle(world).orders)
    if order[1 - side]:
        order[1 - side] -= 1
    world.update(books.battle(world), turn=1 - side, has_acted=False, orders=tuple(order))


def _count_down(world: World, unit: Unit, effect: str, side: int) -> None:
    effects = world.fresh(unit).effects
    timer = effects.get(effect)
    if timer is None or timer.side != side:
        return
    if timer.turns > 1:
        world.update(unit, effects=effects | {effect: Timer(timer.turns - 1, side)})
        return
    relieve(world, unit, effect)
    if effect == "poisoned" and Fighter.of(world, unit).is_immune_to(unit.venom):
        world.tell("unharmed", unit=unit, why="immunity")
    elif effect == "poisoned":
        world.tell("poison-works", unit=unit)
        kill_and_tell(world, unit, 1 - side)
    else:
        world.tell("effects-ended", unit=unit, effects=[effect])
