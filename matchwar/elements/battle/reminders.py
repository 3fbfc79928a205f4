"""What players forget in a battle: a way back from death, thorns, and effects about to end."""

from matchwar.core.world import World
from matchwar.elements.battle.fighters import Fighter, bound_ally, on_field
from matchwar.elements.game import books
from matchwar.elements.rows import Grave, Timer, Unit


def has_just_died(world: World, unit: Unit) -> bool:
    """Say whether a unit has died since the last action began, and is still in its grave."""
    is_fresh = unit.state == "dead" and unit.died_at == books.battle(world).actions
    return is_fresh and bool(world.find(Grave, unit=unit.id))


def has_rebirth_left(world: World, unit: Unit) -> bool:
    return "rebirth" in Fighter.of(world, unit).abilities and "rebirth" not in unit.spent


def offer_returns(world: World) -> None:
    """Remind the table of each rebirth or pact that could undo a fresh death."""
    for unit in world.find(Unit, state="dead"):
        if not has_just_died(world, unit):
            continue
        if has_rebirth_left(world, unit):
            world.tell("rebirth-offered", unit=unit)
        if ally := bound_ally(world, unit):
            world.tell("pact-offered", unit=unit, ally=ally)


def tell_if_decided(world: World) -> bool:
    """Name the battle's winner if a whole line-up is gone, and say whether one is."""
    battle = books.battle(world)
    left = [side for side in books.SIDES if on_field(world, side)]
    if battle.lined_up != books.SIDES or left[1:]:
        return False
    outcome = "taken" if battle.attacker in left else "held"
    if left:
        world.tell("field-won", player=books.seat(world, left[0]), outcome=outcome)
    else:
        world.tell("field-empty", player=books.seat(world, 1 - battle.attacker), outcome=outcome)
    return True


def prompt_turn(world: World) -> None:
    """Say who acts next and what falls due on that turn, or that the field is decided."""
    battle = books.battle(world)
    side, standing = battle.turn, [on_field(world, each) for each in books.SIDES]
    if tell_if_decided(world):
        return
    world.tell("acts-next", player=books.seat(world, side))
    for unit in () if battle.has_acted else standing[side]:
        if "thorns" in Fighter.of(world, unit).card.traits and "thorns" not in unit.spent:
            world.tell("thorns-due", unit=unit)
    for unit in (*standing[0], *standing[1]):
        for effect, timer in unit.effects.items():
            if timer == Timer(1, side):
                world.tell(
                    "poison-due" if effect == "poisoned" else "last-turn", unit=unit, effect=effect
                )
    if battle.orders[1 - side]:
        world.tell("order-holds", player=books.seat(world, 1 - side), turns=battle.orders[1 - side])
