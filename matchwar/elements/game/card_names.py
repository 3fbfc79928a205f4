"""The kinds of word that the card game's commands take."""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import NEW_NAME, Keyword, Kind, NewName, Whole
from matchwar.core.phrases.names import NameOf
from matchwar.core.spelling.folding import best_matches, fold, is_cyrillic, near_names
from matchwar.core.state.rows import naming
from matchwar.core.world import World
from matchwar.elements.game.features import (
    CLASSES,
    EFFECT_NOUNS,
    EFFECTS,
    ELEMENTS,
    OF_AN_ELEMENT,
    RUSSIAN,
    TRAITS,
)
from matchwar.elements.game.phrasings import plain_form
from matchwar.elements.rows import Card


class DieKind(Whole):
    dice = 1


class CardName(NameOf[Card]):
    names_card = True


LEVEL, LAND_LEVEL, DIE = Whole(1, 10, "LEVEL"), Whole(1, 5, "LEVEL"), DieKind(1, 6, "DIE")
CLASS = Keyword("CLASS", CLASSES)
EFFECT = Keyword("EFFECT", {id: f"{noun}|{EFFECTS[id]}" for id, noun in EFFECT_NOUNS.items()})
CARD_NAME = CardName("CARD", Card)


def defined_as(world: World, name: str) -> str | None:
    """Spell a name so that it is exactly that of the card it looks like, if there is one."""
    for card in CARD_NAME.called(world, name):
        return name if card.folded == fold(name) else card.name
    return None


class NameToDefine(NewName):
    """A card's name in its definition. One that looks like a defined card's means that card."""

    names_card = True

    def identify(self, world: World, typed: str) -> str:
        return defined_as(world, typed) or super().identify(world, typed)


DefinedName = Annotated[str, NameToDefine("NAME")]


class Element(Kind):
    """An element's name, which is any word. Those that matter to spells have Russian ones too."""

    def read(self, value: object) -> str:
        word = fold(NEW_NAME.read(value))
        return next((id for id, ru in ELEMENTS.items() if word in fold(ru).split("|")), word)

    def identify(self, world: World, typed: str) -> str:
        return self.read(NEW_NAME.identify(world, typed))

    def in_russian(self, spelling: str) -> str:
        return ELEMENTS.get(spelling, spelling).partition("|")[0]

    def offer(self, world: World) -> Iterable[str]:
        return [name for id, russian in ELEMENTS.items() for name in (id, *russian.split("|"))]


ELEMENT = Element("ELEMENT")


class Feature(Kind):
    """The id of a class, trait or ability, such as `flying` or `immunity:fire`."""

    def __init__(self, label: str, russian: dict[str, str]) -> None:
        super().__init__(label)
        self._ids = Keyword(label, russian)
        self.spellings = self._ids.spellings

    def read(self, value: object) -> str:
        word, colon, element = str(value).partition(":")
        found = best_matches(word, self.spellings, prefix=False)
        if len(found) != 1 and (plain := plain_form(str(value))) and self._has(plain):
            return self.read(plain)
        if len(found) != 1:
            spellings = [spelling for spelling, _id in self.spellings]
            near = near_names(word, spellings) or near_names(word.partition(" ")[0], spellings)
            raise Unusable("unknown-ability", [self._whole(n, element) for n in near], name=word)
        if bool(colon) != (found[0] in OF_AN_ELEMENT):
            raise Unusable("ability-element", [self._whole(word, element)], name=str(value))
        return f"{found[0]}:{ELEMENT.read(element)}" if colon else found[0]

    def _has(self, feature: str) -> bool:
        return feature.partition(":")[0] in self._ids.russian

    def _whole(self, name: str, element: str) -> str:
        """Spell a name as a form that would work: with its element, and with no need of quotes."""
        example = element or ("огонь" if is_cyrillic(name) else "fire")
        needs_element = self._ids.read(name) in OF_AN_ELEMENT
        return name.replace(" ", "-") + f":{example}" * needs_element

    def in_russian(self, spelling: str) -> str:
        id, colon, element = spelling.partition(":")
        if id not in self._ids.russian:
            return spelling
        return self._ids.in_russian(id) + colon + ELEMENT.in_russian(element)

    def offer(self, world: World) -> Iterable[str]:
        return [spelling for spelling, _id in self.spellings]


FEATURE = Feature("ABILITY", RUSSIAN)
ABILITY = Feature("ABILITY", {id: ru for id, ru in RUSSIAN.items() if id not in CLASSES})
_NO_ELEMENTS = {
    fold(spelling).replace("-", " "): id
    for table in (EFFECTS, RUSSIAN)
    for spelling, id in Keyword("", table).spellings
}


def feature_called(word: str) -> str | None:
    """Return the class, trait, ability or effect that a word spells, if it spells one."""
    return _NO_ELEMENTS.get(fold(word).replace("-", " ")) or plain_form(word)


class Spec(NamedTuple):
    """A card less its name, typed as `7:fire,mage,lightning`."""

    level: int | None
    element: str | None
    features: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, levels: Whole = LEVEL, feature: Feature = FEATURE) -> "Spec":
        head, *features = text.split(",")
        level, colon, element = head.partition(":")
        return cls(
            levels.read(level) if head else None,
            ELEMENT.read(element) if colon else None,
            tuple(dict.fromkeys(feature.read(word.strip()) for word in features)),
        )

    def require_real_element(self) -> None:
        """Refuse `Owl:3:flying`, an owl that silently cannot fly. Lightning may well be either."""
        if feature_called(self.element or "") not in (None, "lightning"):
            raise Unusable("not-an-element", word=self.element, level=self.level)

    def __str__(self) -> str:
        head = ":".join(str(part) for part in (self.level, self.element) if part)
        return ",".join([head, *self.features])

    def as_card(self, id: int, name: str, *, is_land: bool = False) -> Card:
        classes = [feature for feature in self.features if feature in CLASSES]
        if len(classes) > 1:
            raise Unusable("two-classes", name=name, classes=classes)
        if is_land and self.features:
            raise Unusable("land-features", name=name)
        return Card(
            id,
            **naming(name),
            is_land=is_land,
            level=self.level or 1,
            element=self.element,
            kind=classes[0] if classes else "warrior",
            traits=tuple(feature for feature in self.features if feature in TRAITS),
            abilities=tuple(f for f in self.features if f not in CLASSES and f not in TRAITS),
        )

    @classmethod
    def of(cls, card: Card) -> "Spec":
        kind = [] if card.kind == "warrior" else [card.kind]
        return cls(card.level, card.element, (*kind, *card.traits, *card.abilities))

    def fits(self, card: Card) -> bool:
        """Say whether the card has everything that this spec states."""
        has = {card.kind, *card.traits, *card.abilities}
        same = self.level in (None, card.level) and self.element in (None, card.element)
        return same and has.issuperset(self.features)


class CardKind(Kind):
    """A defined name, or `Wolf:4`, which defines it on first use."""

    names_card = is_listed = True

    def __init__(self, label: str, *, is_land: bool) -> None:
        super().__init__(label)
        self.is_land = is_land

    def _split(self, text: str) -> tuple[str, Spec | None]:
        name = re.split("[:,]", text)[0]
        rest = text[len(name) :]
        levels = LAND_LEVEL if self.is_land else LEVEL
        return NEW_NAME.read(name), Spec.parse(rest.removeprefix(":"), levels) if rest else None

    def read(self, value: object) -> str:
        name, spec = self._split(str(value))
        return name if spec is None else f"{name}{':' * bool(spec.level)}{spec}"

    def identify(self, world: World, typed: str) -> str:
        """Return the card's full name. A new card is defined at once, so `Rat:2 Rat` works."""
        return self.of(world, typed).name + typed[len(self._split(typed)[0]) :]

    def in_russian(self, spelling: str) -> str:
        head, *features = spelling.split(",")
        parts = head.split(":")
        head = ":".join([*parts[:2], *map(ELEMENT.in_russian, parts[2:])])
        return ",".join([head, *map(FEATURE.in_russian, features)])

    def of(self, world: World, typed: str) -> Card:
        """Return the card that a word means, defining it if it is new and has a level."""
        name, spec = self._split(typed)
        if spec and spec.level and not CARD_NAME.called(world, name):
            if not (name in world.verbatim or typed in world.verbatim):
                spec.require_real_element()
            name = NEW_NAME.identify(world, name)
            return world.put(spec.as_card(world.serial(Card), name, is_land=self.is_land))
        card = self._named(world, name)
        if spec and not spec.fits(card):
            defined = f"{card.name}:{Spec.of(card)}"
            raise Unusable("card-differs", [defined], name=card.name, typed=typed)
        return card

    def _named(self, world: World, name: str) -> Card:
        found = CARD_NAME.matches(world, name) or CARD_NAME.declined(world, name)
        fitting = [card for card in found if card.is_land == self.is_land]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise Unusable("ambiguous-name", [card.name for card in fitting[:8]], name=name)
        if found:
            raise Unusable("is-a-creature" if self.is_land else "is-a-land", name=found[0].name)
        raise Unusable("unknown-card", near_names(name, self.offer(world)), name=name)

    def offer(self, world: World) -> Iterable[str]:
        return [card.name for card in world.find(Card, is_land=self.is_land)]


LAND, CREATURE = CardKind("LAND", is_land=True), CardKind("CARD", is_land=False)


LandCard = Annotated[str, LAND]
CreatureCard = Annotated[str, CREATURE]
AbilityName = Annotated[str, ABILITY]
Creatures = Annotated[int, Whole(0, 1000)]
