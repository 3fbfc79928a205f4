"""The card game's arithmetic, with no campaign. It calls the same rules as a battle does."""

import re
from itertools import product
from typing import Annotated, TypedDict

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import Kind
from matchwar.core.phrases.phrase import Arg
from matchwar.core.state.rows import Row
from matchwar.core.world import World
from matchwar.elements.abilities import acting
from matchwar.elements.abilities.abilities import PLAIN, STRIKES, blow
from matchwar.elements.abilities.blows import judge_reach
from matchwar.elements.abilities.effects import Use
from matchwar.elements.battle import fates, melee
from matchwar.elements.battle.fighters import Fighter
from matchwar.elements.battle.unit_names import DICE, Die, thrown
from matchwar.elements.game import books
from matchwar.elements.game.card_names import CREATURE, LEVEL, Feature, Spec
from matchwar.elements.game.features import EFFECTS, RUSSIAN
from matchwar.elements.rows import Card, Unit
from matchwar.reports.question import Question

_CONDITION = Feature("ABILITY", RUSSIAN | EFFECTS | {"native": "местный"})
Level = Annotated[int, LEVEL]


class SpecKind(Kind):
    """A card's name, or a creature described as in `5:fire,block`, and then any effects on it."""

    names_card = True

    def read(self, value: object) -> str:
        name, traits = _named(str(value))
        spec = Spec.parse(traits, feature=_CONDITION)
        spec.require_real_element()
        if not name and spec.level is None:
            raise Unusable("bad-form", value=str(value), form=self.label)
        return (name and CREATURE.read(name)) + str(spec)

    def identify(self, world: World, typed: str) -> str:
        name, traits = _named(typed)
        return (name and CREATURE.identify(world, name)) + traits


def _named(text: str) -> tuple[str, str]:
    """Split off the card's name that the text begins with. A level begins no name."""
    if re.match(r"\s*[-+]?[0-9]*\s*([:,]|$)", text):
        return "", text
    name, comma, traits = text.partition(",")
    return name, comma + traits


def _fighter(world: World, text: str, side: int) -> Fighter:
    name, traits = _named(text)
    spec = Spec.parse(traits, feature=_CONDITION)
    effects = dict.fromkeys(feature for feature in spec.features if feature in EFFECTS)
    if name:
        card = CREATURE.of(world, name)
        name, printed = card.name, Spec.of(card)
        # Of a card's strikes, only the one that is named is made.
        features = (f for f in printed.features if f not in STRIKES)
        spec = printed._replace(features=tuple(dict.fromkeys([*features, *spec.features])))
    unit = Unit(side, name or f"({text})", side, side, side, side, effects)
    return Fighter(unit, spec.as_card(side, name or text), "native" in spec.features)


class MeleeReport(melee.ItemisedRoll):
    strike: str | None
    is_sure: bool
    """Whether the strike hits with no roll."""
    hits: int
    """Out of the 36 throws, as `kills` is."""
    kills: int
    spared: str | None
    """Why a hit would not kill."""


class AskMelee(Question[MeleeReport]):
    """Ask for the odds of one creature's blow at another, and how given dice would fall."""

    words = "ask melee"
    attacker: Arg[Annotated[str, SpecKind("SPEC")]]
    defender: Arg[Annotated[str, SpecKind("SPEC")]]
    dice: Arg[Annotated[str, DICE] | None] = None

    def background(self, world: World) -> list[Row]:
        return [*super().background(world), *world.find(Card)]

    def answer(self, world: World) -> MeleeReport:
        attacker, target = _fighter(world, self.attacker, 0), _fighter(world, self.defender, 1)
        strikes = [name for name in attacker.abilities if name in STRIKES]
        if len(strikes) > 1:
            raise Unusable("two-strikes", strikes=strikes)
        name, strike = (strikes[0], STRIKES[strikes[0]]) if strikes else ("", PLAIN)
        aim = strike.aim(Use(world, attacker, [target])) if strike.is_sure else ()
        self.refuse(world, [*acting.judge_able(attacker), *judge_reach(attacker, target), *aim])
        roll = melee.roll(world, attacker, target, blow(name, strike))
        throws = list(product(melee.DIE, melee.DIE))
        hits = len(throws) if strike.is_sure else sum(map(roll.hits, throws))
        shield = melee.shield(attacker, target) or fates.reprieve(target.unit)
        spared = shield if strike.kills else name
        return {
            **roll.itemised(thrown(self.dice) if self.dice and not strike.is_sure else None),
            "strike": name or None,
            "is_sure": strike.is_sure,
            "hits": hits,
            "kills": 0 if spared else hits,
            "spared": spared,
        }


class SpellReport(TypedDict):
    level: int
    needs: int
    """The highest die that succeeds."""
    worked: bool | None


class AskSpell(Question[SpellReport]):
    """Ask what a caster of some level must throw, and whether a given die is enough."""

    words = "ask spell"
    level: Arg[Level]
    die: Arg[Die | None] = None

    def answer(self, world: World) -> SpellReport:
        needs = melee.spell_needs(self.level)
        worked = self.die <= needs if self.die else None
        return {"level": self.level, "needs": needs, "worked": worked}


class PointsReport(TypedDict):
    levels: int
    points: int


class AskPoints(Question[PointsReport]):
    """Ask how many revival points the levels killed in a battle earn."""

    words = "ask points"
    levels: Arg[tuple[Level, ...]]

    def answer(self, world: World) -> PointsReport:
        return {"levels": sum(self.levels), "points": books.points_for(sum(self.levels))}
