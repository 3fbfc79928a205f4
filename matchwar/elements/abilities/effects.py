"""What abilities do. The table in `abilities` is put together from these."""

from collections.abc import Callable
from dataclasses import dataclass, field

from matchwar.core.house import house_rule
from matchwar.core.world import World
from matchwar.elements.battle import fates, melee
from matchwar.elements.battle.fighters import Fighter, on_field
from matchwar.elements.game import books
from matchwar.elements.rows import Card, Grave, Unit


@dataclass
class Use:
    """One use of an ability. By the time an effect sees it, `targets` are those it has reached."""

    world: World
    actor: Fighter
    targets: list[Fighter]
    is_spell: bool = False
    also: list[Unit] = field(default_factory=list)
    grave: Grave | None = None
    turns: int | None = None
    ability: str | None = None
    swaps_abilities: bool = False

    @property
    def side(self) -> int:
        return self.actor.unit.side

    def reaches(self, target: Fighter) -> bool:
        """Say whether the ability gets through to a target, telling the table if it does not."""
        proof = target.spell_proof if self.is_spell else None
        if proof:
            self.world.tell("unharmed", unit=target.unit, why=proof)
        return not proof


Effect = Callable[[Use], None]
OnOne = Callable[[Use, Fighter], None]


def nothing(use: Use) -> None:
    """Do nothing, for an ability that is always on or only moves cards about the table."""


def each(touch: OnOne) -> Effect:
    """Make an effect that does one thing to every target that it reaches."""

    def effect(use: Use) -> None:
        for target in filter(use.reaches, use.targets):
            touch(use, target)

    return effect


def _kill(use: Use, target: Fighter, shield: str | None) -> None:
    if shield:
        use.world.tell("unharmed", unit=target.unit, why=shield)
    else:
        fates.kill_and_tell(use.world, target.unit, use.side)


def strike_down(use: Use, target: Fighter) -> None:
    """Kill the target of a melee hit, unless something shields it."""
    _kill(use, target, melee.shield(use.actor, target))


def smite(use: Use, target: Fighter) -> None:
    """Kill the target of a spell, unless it is immune to the caster's element."""
    _kill(use, target, "immunity" if target.is_immune_to(use.actor.card.element) else None)


def burn(use: Use, target: Fighter) -> None:
    """Smite the target, unless it is immune to fire or is of fire or sun."""
    if target.is_immune_to("fire") or target.card.element in ("fire", "sun"):
        _kill(use, target, "immunity")
    else:
        smite(use, target)


def lay(effect: str, turns: int | None = None) -> Effect:
    """Make an effect that afflicts every target, for so many turns or the whole battle."""
    return each(lambda use, target: fates.afflict(use.world, target.unit, effect, turns))


def win_over(use: Use, target: Fighter) -> None:
    """Bring the target over to the actor's side."""
    _change_side(use.world, target.unit, use.side)


def _change_side(world: World, unit: Unit, side: int) -> None:
    world.tell("changed-side", unit=world.update(unit, side=side), player=books.seat(world, side))


def carry_off(use: Use, target: Fighter) -> None:
    """Take the target off the field, alive, until the battle ends."""
    use.world.tell("unit-away", unit=use.world.update(target.unit, state="away"))


def thunder(use: Use, target: Fighter) -> None:
    """Strike the target down, and stun the others named for a turn."""
    strike_down(use, target)
    for unit in use.also:
        fates.afflict(use.world, unit, "stunned", 1)


def stun(use: Use, target: Fighter) -> None:
    """Stun the target for two turns, or for one if it has a block."""
    fates.afflict(use.world, target.unit, "stunned", 1 if target.blocks else 2)


def revel(use: Use) -> None:
    """Shield the actor from melee for two of the enemy's turns."""
    fates.afflict(use.world, use.actor.unit, "revelry", 2)


def be_reborn(use: Use) -> None:
    """Bring the actor back from death, and take back the score for it."""
    fates.restore(use.world, use.actor.unit, keep_score=False)


def raise_dead(use: Use) -> None:
    """Bring a card from the graveyard to fight for the caster, in nobody's hand."""
    world, grave = use.world, use.grave
    assert grave
    card, unit = world.the(Card, grave.card), world.get(Unit, grave.unit)
    if "magic-immunity" in card.abilities:
        world.tell("unharmed", unit=unit or card, why="magic-immunity")
    elif unit:
        fates.restore(world, world.update(unit, side=use.side, owner=None), keep_score=True)
    else:
        world.drop(grave)
        unit = fates.put_on_field(world, card, use.side, raised=True)
        world.tell("unit-returned", unit=unit, player=books.seat(world, use.side))


def resurrect(element: str | None = None) -> Effect:
    """Make an effect that brings back the fallen allies, or only those of one element."""

    def effect(use: Use) -> None:
        world = use.world
        for unit in world.find(Unit, side=use.side, state="dead"):
            fallen = Fighter.of(world, unit)
            is_called = element in (None, fallen.card.element) and world.find(Grave, unit=unit.id)
            if is_called and use.reaches(fallen):
                owner = use.side if unit.owner is None else unit.owner
                fates.restore(world, world.update(unit, owner=owner), keep_score=True)

    return effect


def immobilise(use: Use, target: Fighter) -> None:
    fates.afflict(use.world, target.unit, "immobile", use.turns or 2)


def poison(use: Use) -> None:
    """Kill the first target now, the second after one turn and the third after two."""
    for turns, target in enumerate(use.targets):
        if not use.reaches(target):
            continue
        if turns:
            use.world.update(target.unit, venom=use.actor.card.element)
            fates.afflict(use.world, target.unit, "poisoned", turns)
        else:
            smite(use, target)


def strike_first(use: Use) -> None:
    """Smite the first target alone."""
    if use.reaches(use.targets[0]):
        smite(use, use.targets[0])


def cleanse(use: Use, target: Fighter) -> None:
    """Lift the harmful spells from the target."""
    _lift(use, target, "immobile", "fumbling", "poisoned", "petrified", "frozen")


def _lift(use: Use, target: Fighter, *effects: str) -> None:
    if lifted := fates.relieve(use.world, target.unit, *effects):
        use.world.tell("effects-ended", unit=target.unit, effects=lifted)


def _deprive(use: Use, target: Fighter, abilities: list[str]) -> None:
    unit = use.world.fresh(target.unit)
    gained = tuple(ability for ability in unit.gained if ability not in abilities)
    use.world.update(
        unit, removed=(*unit.removed, *abilities), gained=gained, lost=(*unit.lost, *abilities)
    )
    if abilities:
        use.world.tell("abilities-lost", unit=unit, abilities=abilities)


def weaken(use: Use, target: Fighter) -> None:
    """Take the ability that was named from the target."""
    _deprive(use, target, [str(use.ability)])


def drain(use: Use) -> None:
    """Give the caster back what it has lost, and weaken the target."""
    caster = use.world.fresh(use.actor.unit)
    use.world.update(caster, gained=(*caster.gained, *caster.lost), lost=())
    use.world.tell("abilities-regained", unit=caster, abilities=caster.lost)
    each(weaken)(use)


def plague(use: Use, target: Fighter) -> None:
    """Take every ability, helpful spell and block from the target."""
    _deprive(use, target, target.abilities)
    _lift(use, target, "blessed", "warded", "bloodlust", "bound", "guarded")
    use.world.update(target.unit, lost_blocks=(*target.unit.lost_blocks, *target.blocks))
    if target.blocks:
        use.world.tell("blocks-lost", unit=target.unit)


def exchange(use: Use) -> None:
    """Swap the sides, or the abilities, of two targets, if the spell reaches both."""
    if not all(map(use.reaches, use.targets)):
        return
    for one, other in (use.targets, use.targets[::-1]):
        if use.swaps_abilities:
            printed = (*one.card.abilities, *one.card.custom)
            use.world.update(one.unit, removed=printed, gained=tuple(other.abilities))
            use.world.tell("abilities-now", unit=one.unit, abilities=other.abilities)
        else:
            _change_side(use.world, one.unit, other.unit.side)


def impose_order(use: Use) -> None:
    """Protect the caster's side for two of the enemy's turns."""
    battle = books.battle(use.world)
    use.world.update(
        battle, orders=tuple(2 if s == use.side else battle.orders[s] for s in books.SIDES)
    )


def wave(use: Use, target: Fighter) -> None:
    """Smite the target, or freeze it if it has a block."""
    if target.blocks:
        fates.afflict(use.world, target.unit, "frozen")
    else:
        smite(use, target)


def flammable(world: World) -> list[Fighter]:
    """List the creatures that a flame burns: those of water or ice, up to level 5."""
    everyone = [Fighter.of(world, unit) for side in books.SIDES for unit in on_field(world, side)]
    return [f for f in everyone if f.card.element in ("water", "ice") and f.card.level <= 5]


def tame(use: Use, target: Fighter) -> None:
    """Win the target over. A house rule also moves it to the caster's hand."""
    win_over(use, target)
    owner = target.unit.owner
    if house_rule(use.world, "tame") == "forever" and owner is not None:
        use.world.update(target.unit, owner=use.side)
        use.world.add(books.seat(use.world, owner), creatures=-1)
        use.world.add(books.seat(use.world, use.side), creatures=1)


def possess(use: Use, target: Fighter) -> None:
    """Take the caster off the field, and win the target over."""
    carry_off(use, use.actor)
    win_over(use, target)


def bind(use: Use, target: Fighter) -> None:
    """Bind the target to die in the caster's place, ending the caster's earlier pact."""
    release_bond(use.world, use.actor.unit)
    # A bond that death or a plague has ended is not renewed by somebody else's.
    for earlier in () if target.is_under("bound") else use.world.find(Unit, bound=target.unit.id):
        use.world.update(earlier, bound=None)
    use.world.update(use.actor.unit, bound=target.unit.id)
    fates.afflict(use.world, target.unit, "bound")


def release_bond(world: World, caster: Unit) -> None:
    """End a caster's pact. The ally stays bound only if another caster has bound it too."""
    ally = world.get(Unit, world.fresh(caster).bound)
    world.update(caster, bound=None)
    if ally and not world.find(Unit, bound=ally.id):
        fates.relieve(world, ally, "bound")
