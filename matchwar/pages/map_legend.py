"""The legend: what it says, and how it is set out under a printed map."""

from textwrap import wrap
from typing import NamedTuple

from matchwar.pages.map_labels import Label, fitted
from matchwar.pages.map_pieces import Livery
from matchwar.reports.war.map.map import MapReport
from matchwar.reports.war.territory.lands import ProvinceSummary
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, listed, local, name

_GROUND = {
    "city": N_("City with a citadel"),
    "castle": N_("Castle"),
    "crown": N_("Needed for the crown"),
    "road": N_("Road"),
    "duchy": N_("Border of a duchy"),
    "county": N_("Border of a county"),
    "sea": N_("Sea or foreign land"),
}
_GAME = {
    "box": N_("A box of matches"),
    "citadel": N_("A box in the citadel"),
    "ring": N_("In a ring"),
    "siege": N_("Under siege"),
    "fight": N_("A fight, or a retreat owed"),
}
_COLUMN, _INDENT, _LINE, _NOTE_LINE = 230, 62, 34, 14


class Key(NamedTuple):
    """One item of the legend."""

    sign: str
    """The id of its drawing, less the prefix."""
    text: str
    notes: tuple[str, ...] = ()


def legend(report: MapReport, players: list[Livery], *, blank: bool) -> list[list[Key]]:
    """List the keys in groups: the signs, the players, and the provinces that have no cells."""
    signs = (_GROUND if blank else _GROUND | _GAME) if report["cells"] else {}
    numbers = {player.name: player.number for player in players}
    groups = [
        [Key(f"key-{sign}", _(text)) for sign, text in signs.items()],
        [Key(f"key-player-{p.number}", p.name, _player_notes(p)) for p in players],
        [_off_grid(province, numbers) for province in report["off_grid"]],
    ]
    return [group for group in groups if group]


def _player_notes(player: Livery) -> tuple[str, ...]:
    oath = [_("vassal of {lord}", lord=player.lord)] if player.lord else []
    return (*oath, *([listed(player.posts)] if player.posts else []))


def _off_grid(province: ProvinceSummary, numbers: dict[str, int]) -> Key:
    capital = local(province["capital"].spellings)
    notes = [_("{capital}, off the grid", capital=capital)]
    if province["holder"] in numbers:
        notes.append(_("patent: {holder}", **province))
    return Key(
        "key-city" if province["is_city"] else "key-castle", name(province["name"]), (*notes,)
    )


class PrintedLegend(NamedTuple):
    signs: list[tuple[int, int, str]]
    """Each one's x, y and id."""
    labels: list[Label]
    rules: list[int]
    """The heights of the lines between groups."""
    height: int


def set_out(groups: list[list[Key]], width: int) -> PrintedLegend:
    """Arrange the legend in as many columns as the width allows."""
    across = max(1, width // _COLUMN)
    step = width // across
    signs, rules, top = [], [], 0
    labels: list[Label] = []
    for group in groups:
        rules.append(top)
        top += 10
        for start in range(0, len(group), across):
            depth = 0
            for column, key in enumerate(group[start : start + across]):
                lines = _lines(key, step - _INDENT - 8)
                signs.append((column * step, top, key.sign))
                labels += [
                    line._replace(x=column * step + _INDENT, y=top + 21 + n * _NOTE_LINE)
                    for n, line in enumerate(lines)
                ]
                depth = max(depth, len(lines) - 1)
            top += _LINE + depth * _NOTE_LINE
        top += 10
    return PrintedLegend(signs, labels, rules[1:], top)


def _lines(key: Key, room: int) -> list[Label]:
    notes = [
        line
        for note in key.notes
        # A box's name and its cell stay on one line.
        for line in wrap(note.replace(" (", "\xa0("), room * 2 // 11, break_on_hyphens=False)
    ]
    return [fitted(key.text, "key", 15, room), *(fitted(n, "note", 11.5, room) for n in notes)]
