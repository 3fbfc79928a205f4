"""Players, boxes and prisoners."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill, listed, name

_ABOUT_PLAYER = {
    "lord": N_("Lord: {lord}."),
    "vassals": N_("Vassals: {vassals:list}."),
    "home": N_("Home duchy: {home}."),
    "patents": N_("Patents: {patents:list}."),
    "heroes": N_("Living heroes: {heroes:list}."),
}


def player(data: Data) -> Iterator[Block]:
    yield fill(
        N_(
            "{name}. In reserve: {reserve}. Fallen: {fallen}. Breaches of the Convention: "
            "{breaches}."
        ),
        data,
    )
    yield from (fill(line, data) for key, line in _ABOUT_PLAYER.items() if data[key])
    for title in data["nobility"]:
        yield f"{title['hero']}: {name(title)}."
    if data["army"]:
        yield from ("", _army(data["army"]))
    if data["holds"] or data["held"]:
        yield from ("", _lots(data["holds"] + data["held"]))


def players(data: Data) -> Iterator[Block]:
    if not data["players"]:
        yield _("Nobody is at the table yet. Type `player add NAME NAME`.")
        return
    yield Grid(
        [_("Player"), _("Lord"), _("Home"), _("Patents"), _("Fallen")],
        [
            [
                name(value)
                for value in (p["name"], p["lord"], p["home"], len(p["patents"]), p["fallen"])
            ]
            for p in data["standings"]
        ],
    )


def box(data: Data) -> Iterator[Block]:
    yield _army([data])


def boxes(data: Data) -> Iterator[Block]:
    yield _army(data["army"]) if data["army"] else _("No boxes yet. Type `box add PLAYER`.")


def _army(army: list[Data]) -> Grid:
    return Grid(
        [_("Box"), _("Player"), _("Strength"), _("Cell"), _("Moves"), _("Heroes")],
        [
            [
                b["name"],
                b["player"],
                _strength(b),
                name(b["cell"]),
                name(b["moves"]),
                listed(b["heroes"]),
            ]
            for b in army
        ],
    )


def _strength(box: Data) -> str:
    if box["volunteers_of"]:
        return fill(N_("{strength}, volunteers of {volunteers_of}"), box)
    return _("uncounted") if box["strength"] is None else str(box["strength"])


def prisoners(data: Data) -> Iterator[Block]:
    if not data["lots"]:
        yield _("Nobody is held prisoner.")
        return
    yield _lots(data["lots"])
    yield fill(N_("In all: {total:prisoners}."), data)


def _lots(lots: list[Data]) -> Grid:
    return Grid(
        [_("Captor"), _("Owner"), _("Where"), _("Unnamed"), _("Heroes")],
        [
            [
                lot["captor"],
                lot["owner"],
                name(lot["place"] or _("prison")),
                name(lot["unnamed"]),
                listed(lot["heroes"]),
            ]
            for lot in lots
        ],
    )
