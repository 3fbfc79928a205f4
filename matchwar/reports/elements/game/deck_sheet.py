"""The deck, to print."""

from typing import NamedTuple

from matchwar.campaign import Campaign
from matchwar.core.errors import Unusable
from matchwar.core.house import house_rules
from matchwar.core.world import World
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES, USABLE
from matchwar.elements.abilities.acting import is_once
from matchwar.elements.abilities.spells import BONUS_NEEDS
from matchwar.elements.battle.melee import spell_needs
from matchwar.elements.rows import Card, Copies
from matchwar.reports.campaign.photos import photos_of
from matchwar.reports.elements.game.cards import in_deck_order


class Power(NamedTuple):
    """A trait or an ability, with how it is rolled."""

    id: str
    modifier: int | None
    """A strike's."""
    at_least: int | None
    """The die that a combat bonus needs."""
    is_spell: bool
    once: bool


class Face(NamedTuple):
    """What is printed on a card."""

    card: Card
    copies: int
    powers: list[Power]
    spell_die: int | None
    """The highest on which its spells work, if it has any."""
    picture: str | None
    """The hash of its latest photograph."""


class DeckSheet(NamedTuple):
    faces: list[Face]
    house: dict[str, str]


def deck_sheet(campaign: Campaign) -> DeckSheet:
    """Gather the creatures and then the lands. Raises Unusable if no card is defined."""
    with campaign.reading() as world:
        faces, house = [face_of(world, card) for card in in_deck_order(world)], house_rules(world)
    if not faces:
        raise Unusable("no-cards-to-print")
    return DeckSheet(faces, house)


def face_of(world: World, card: Card) -> Face:
    copies, photos = world.get(Copies, card.id), photos_of(world, card)
    powers = [_power(world, id) for id in (*card.traits, *card.abilities)]
    die = spell_needs(card.level) if any(power.is_spell for power in powers) else None
    picture = photos[-1]["picture"] if photos else None
    return Face(card, copies.count if copies else 1, powers, die, picture)


def _power(world: World, id: str) -> Power:
    return Power(
        id,
        modifier=STRIKES[id].modifier if id in STRIKES and not STRIKES[id].is_sure else None,
        at_least=BONUS_NEEDS if id in BONUSES else None,
        is_spell=id in SPELLS,
        once=id in USABLE and is_once(world, id, USABLE[id]),
    )
