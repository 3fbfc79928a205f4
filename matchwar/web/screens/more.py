"""The rest: what is done once an evening, a form for every logging command, and a command line."""

from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from matchwar import index
from matchwar.core.errors import Unusable
from matchwar.core.phrases.kinds import FileKind, Keyword, Kind, Whole
from matchwar.core.phrases.phrase import Slot, slots
from matchwar.core.world import World
from matchwar.war.armies.engagements import running_round
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.chapters import CHAPTERS, COMMANDS, option_meaning
from matchwar.wording.retyping import option
from matchwar.wording.sentences import _, local, term

MOST_OFFERED = 150
_REPEATS = 4
"""How many values a field that takes several has room for."""


class Field(NamedTuple):
    name: str
    label: str
    hint: str
    required: bool
    is_switch: bool
    is_number: bool
    inputs: int
    offers: list[str]
    values: list[str]


def show(visit: Visit) -> Markup:
    words = visit.query.get("command")
    if words is None:
        chapters = [
            (_(chapter.title), [one for one in chapter.commands if has_form(one.words)])
            for chapter in CHAPTERS
        ]
        with visit.campaign.reading() as world:
            is_in_round = running_round(world) is not None
        return render(
            "more/more.jinja", chapters=chapters, me=visit.player, is_in_round=is_in_round
        )
    if not has_form(words):
        raise Unusable("no-route")
    with visit.campaign.reading() as world:
        typed = (slot for slot in slots(index.model_of(words)) if slot.name not in ("by", "force"))
        ordered = sorted(typed, key=lambda slot: (slot.flag is not None, not slot.required))
        fields = _told_apart([_field(visit, world, words, slot) for slot in ordered])
    return render("more/form.jinja", command=COMMANDS[words], fields=fields)


def has_form(words: str) -> bool:
    """Say whether a command logs something, and needs no file of the laptop's for it."""
    return words in index.ENTRIES and not any(
        isinstance(slot.kind, FileKind) for slot in slots(index.model_of(words))
    )


def _told_apart(fields: list[Field]) -> list[Field]:
    """Number the arguments that have one label, since the summary says "the first"."""
    labels = [field.label for field in fields]
    return [
        field._replace(label=f"{field.label} {labels[: place + 1].count(field.label)}")
        if labels.count(field.label) > 1
        else field
        for place, field in enumerate(fields)
    ]


def _spelled(world: World, kind: Kind, given: str) -> str:
    spelling = kind.spell(world, kind.identify(world, given))
    return local([spelling, *kind.aliases(world, spelling)])


def _field(visit: Visit, world: World, words: str, slot: Slot) -> Field:
    kind, given = slot.kind, visit.query.getlist(slot.name)
    if isinstance(kind, Keyword):
        offers = [local([word, *russian]) for word, russian in kind.russian.items()]
    else:
        # The newest names are the likeliest, and any other can still be typed.
        offers = sorted(islice(reversed(list(kind.offer(world) if kind else ())), MOST_OFFERED))
    return Field(
        name=slot.name,
        label=option(slot.flag, words)[2:]
        if slot.flag
        else term(kind.label if kind else "").lower(),
        hint=_(option_meaning(words, slot.flag)) if slot.flag else "",
        required=slot.required,
        is_switch=kind is None,
        is_number=isinstance(kind, Whole),
        inputs=len(given) + _REPEATS if slot.many else 1,
        offers=offers,
        values=[_spelled(world, kind, one) if kind else one for one in given],
    )
