"""What each strike, bonus and spell is aimed at, and what it does."""

from collections.abc import Callable
from typing import NamedTuple

from matchwar.core.world import World
from matchwar.elements.abilities import aims
from matchwar.elements.abilities import effects as do
from matchwar.elements.abilities.aims import ALLY, ANY_NUMBER, ENEMY, Aim, anyone, enemies, nobody
from matchwar.elements.abilities.effects import Effect, each, lay
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.battle.melee import Blow


class Ability(NamedTuple):
    """One line of the table: whom an ability is aimed at, what it does, and its limits."""

    aim: Aim = nobody
    effect: Effect = do.nothing
    once: bool = False
    modifier: int = -2
    pierces: bool = False
    kills: bool = True
    """For a strike: whether its hit is a kill."""
    is_sure: bool = False
    """For a strike: it needs no dice, and its side acts again."""
    is_posthumous: bool = False
    """It is used just after the creature's death, and takes no turn."""
    on_failure: Effect = do.nothing
    area: Callable[[World], list[Fighter]] | None = None
    """Finds the targets, for a spell that is not aimed."""
    options: tuple[str, ...] = ()


_KILL = each(do.strike_down)
_SMITE = each(do.smite)

PLAIN = Ability(ENEMY, _KILL, modifier=0)
THORNS = Ability(aims.enemy_and_allies, _KILL, once=True, modifier=0)

STRIKES = {
    "double-attack": Ability(enemies(2), _KILL),
    "triple-attack": Ability(enemies(3), _KILL),
    "quadruple-attack": Ability(enemies(4), _KILL),
    "quintuple-attack": Ability(enemies(5), _KILL),
    "finishing-blow": Ability(ENEMY, _KILL, modifier=3),
    "berserk": Ability(anyone(ANY_NUMBER, or_self=False), _KILL),
    "thunder-strike": Ability(ENEMY, each(do.thunder), options=("also",)),
    "devour": Ability(ENEMY, each(do.win_over), once=True, kills=False),
    "multi-attack": Ability(aims.enemies_and_an_ally, _KILL),
    "stun": Ability(ENEMY, each(do.stun), kills=False),
    "piercing-arrow": Ability(ENEMY, _KILL, pierces=True),
    "crush": Ability(enemies(1, level=5), _KILL, once=True, is_sure=True),
    "knockdown": Ability(ENEMY, lay("stunned", 2), kills=False),
}

BONUSES = {
    "battle-cry": Ability(aims.other_allies(2), lay("rallied")),
    "revelry": Ability(nobody, do.revel),
    "guard": Ability(aims.other_allies(1), lay("guarded")),
    "rebirth": Ability(nobody, do.be_reborn, once=True, is_posthumous=True),
}

SPELLS = {
    "raise-dead": Ability(aims.a_grave, do.raise_dead),
    "immobilise": Ability(ENEMY, each(do.immobilise), options=("turns",)),
    "fumble": Ability(ENEMY, lay("fumbling")),
    "paralysis": Ability(ENEMY, lay("immobile"), once=True),
    "psionic-attack": Ability(anyone(1), _SMITE, once=True),
    "poison": Ability(enemies(3), do.poison),
    "vortex": Ability(ENEMY, each(do.carry_off)),
    "petrify": Ability(ENEMY, lay("petrified")),
    "blessing": Ability(ALLY, lay("blessed"), once=True),
    "lightning": Ability(enemies(ANY_NUMBER), _SMITE, on_failure=do.strike_first),
    "cleanse": Ability(ALLY, each(do.cleanse)),
    "freeze": Ability(anyone(1), lay("frozen")),
    "weaken": Ability(aims.enemy_with_ability, each(do.weaken), options=("ability",)),
    "ward": Ability(ALLY, lay("warded", 1)),
    "vampirism": Ability(aims.enemy_to_drain, do.drain, options=("ability",)),
    "bloodlust": Ability(ALLY, lay("bloodlust")),
    "entangle": Ability(aims.two_weak_or_one_strong, lay("immobile")),
    "plague": Ability(ENEMY, each(do.plague)),
    "exchange": Ability(aims.ally_then_enemy, do.exchange, options=("abilities",)),
    "mass-resurrection": Ability(nobody, do.resurrect(), once=True),
    "order": Ability(nobody, do.impose_order, once=True),
    "wave": Ability(enemies(2), each(do.wave)),
    "telepathy": Ability(enemies(ANY_NUMBER)),
    "flame": Ability(nobody, each(do.burn), area=do.flammable),
    "fireballs": Ability(anyone(2, level=7), each(do.burn)),
    "tame": Ability(ENEMY, each(do.tame)),
    "symbiosis": Ability(nobody, do.resurrect("fire")),
    "possession": Ability(ENEMY, each(do.possess)),
    "chain-lightning": Ability(enemies(5, ours=True), _SMITE),
    "pact": Ability(aims.other_allies(1), each(do.bind)),
}

USABLE = STRIKES | BONUSES | SPELLS


def blow(name: str, ability: Ability) -> Blow:
    """Return how an attack with this strike is rolled."""
    return Blow(name, ability.modifier, ability.pierces, is_action=ability is not THORNS)
