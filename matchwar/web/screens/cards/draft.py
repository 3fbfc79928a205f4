"""A creature's deed as far as it has been tapped: who, what, at whom, and with which dice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from matchwar.reports.elements.abilities.offers import CardAction
from matchwar.web.controls import command

FACES = "123456"


@dataclass(frozen=True)
class Draft:
    unit: str
    deeds: list[CardAction]
    deed: CardAction
    targets: tuple[str, ...] = ()
    dice: str = ""
    """The faces tapped so far. The last one sends the command, and so is never among them."""

    @property
    def query(self) -> dict[str, str]:
        """The draft as the screen's address keeps it. No name has a comma."""
        deed = "" if self.is_plain else key_of(self.deed)
        kept = {"unit": self.unit, "deed": deed, "at": ",".join(self.targets), "dice": self.dice}
        return {name: value for name, value in kept.items() if value}

    @property
    def is_plain(self) -> bool:
        return key_of(self.deed) == "melee"

    @property
    def aims_at_field(self) -> bool:
        return self.deed["aimed"] in ("one", "several")

    @property
    def lacks_target(self) -> bool:
        is_optional = self.deed["aimed"] == "nobody" or self.deed["verb"] in ("use", "shift")
        return not (self.targets or is_optional)

    @property
    def dice_needed(self) -> int:
        return {"none": 0, "pairs": 2 * len(self.targets)}.get(self.deed["dice"], 1)

    def doing(self, deed: CardAction) -> Self:
        return replace(self, deed=deed, targets=(), dice="")

    def aiming(self, target: str) -> Self:
        """Add a target, or drop one that is tapped again."""
        others = tuple(one for one in self.targets if one != target)
        if target in self.targets:
            return replace(self, targets=others, dice="")
        kept = others if self.deed["aimed"] == "several" else ()
        return replace(self, targets=(*kept, target), dice="")

    def throwing(self, place: int, face: str) -> Self:
        """Set one die, and forget those after it."""
        return replace(self, dice=self.dice[:place] + face)

    def command(self, dice: str) -> dict[str, object]:
        """Make the command, with all its dice."""
        verb, ability = self.deed["verb"], self.deed["ability"]
        aims = list(self.targets)
        if self.deed["dice"] == "pairs":
            throws = map(":".join, zip(dice[::2], dice[1::2], strict=True))
            aims = list(chain.from_iterable(zip(aims, throws, strict=True)))
        power = {"power": ability, "die": dice, "targets": aims}
        values: dict[str, Mapping[str, object]] = {
            "melee": {"blows": aims, "strike": ability},
            "thorns": {"blows": aims},
            "cast": power,
            "bonus": power,
            "use": {"ability": ability, "aims": [*dice, *aims]},
            "shift": {"ally": aims},
            "pact": {},
        }
        return command(f"cards {verb}", unit=self.unit, **values[verb])


def key_of(deed: CardAction) -> str:
    return f"{deed['verb']}:{deed['ability']}" if deed["ability"] else deed["verb"]
