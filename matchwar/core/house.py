"""House rules. A change is an entry, so it applies from then on and never to earlier fights."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Self

from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.kinds import Keyword, Kind
from matchwar.core.phrases.phrase import Arg, Slot
from matchwar.core.state.rows import Row
from matchwar.core.world import World

_ON, _OFF = {"on": "да|вкл"}, {"off": "нет|выкл"}

# Each has its Russian name and its two values, the default first.
HOUSE_RULES = {
    "diagonals": ("диагонали", _OFF | _ON),
    "stack-retreat": ("отступают", {"all": "все", "beaten": "побитый"}),
    "patent-needs": ("для-патента", {"entered": "пройти", "standing": "стоять"}),
    "citadel-blocks": ("цитадель-мешает", _OFF | _ON),
    "beer": ("пиво", _ON | _OFF),
    "melee-tie": ("равные-суммы", {"miss": "промах", "reroll": "переброс"}),
    "revivals": ("оживления", {"two-creatures": "два-существа", "two-batches": "два-раза"}),
    "ranged-ignore-block": ("стрелки-без-блока", _ON | _OFF),
    "tame": ("приручение", {"battle": "на-битву", "forever": "навсегда"}),
    "lightning": ("молния", {"always": "всегда", "once": "однажды"}),
}
HOUSE_RULE = Keyword("RULE", {name: russian for name, (russian, _values) in HOUSE_RULES.items()})


class HouseRule(Row, table="house_rules"):
    id: str
    value: str


def house_rule(world: World, name: str) -> str:
    agreed = world.get(HouseRule, name)
    return agreed.value if agreed else next(iter(HOUSE_RULES[name][1]))


def house_rules(world: World) -> dict[str, str]:
    return {name: house_rule(world, name) for name in HOUSE_RULES}


class House(Entry):
    words = "house"
    is_set_up = True
    rule: Arg[Annotated[str, HOUSE_RULE]]
    value: Arg[Annotated[str, Kind("VALUE")]]

    @classmethod
    def kind_of(cls, slot: Slot, given: Mapping[str, object]) -> Kind | None:
        if slot.name == "value":
            return _values(HOUSE_RULE.read(given["rule"]))
        return slot.kind

    def identified(self, world: World) -> Self:
        return self.model_copy(update={"value": _values(self.rule).read(self.value)})

    def enact(self, world: World) -> None:
        world.put(HouseRule(self.rule, self.value))
        world.tell("house-rule", rule=self.rule, value=self.value)
        world.answer["rules"] = house_rules(world)


@cache
def _values(rule: str) -> Keyword:
    return Keyword("VALUE", HOUSE_RULES[rule][1])
