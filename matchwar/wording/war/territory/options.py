"""What a box can do, as a picture and as the lines to type."""

from collections.abc import Iterator
from itertools import groupby
from typing import cast

from matchwar.index import Rule
from matchwar.reports.war.territory.options import AttackOption, BoxOptions, TurnOptions
from matchwar.wording.advice import advised, hint
from matchwar.wording.blocks import Advised, Block, Caption
from matchwar.wording.chapters import FINDINGS
from matchwar.wording.language import N_
from matchwar.wording.remedies import Message, Remedy, See
from matchwar.wording.sentences import _, fill, listed, name
from matchwar.wording.war.map.chart import marked


def options(report: BoxOptions | TurnOptions) -> Iterator[Block]:
    if "box" in report:
        return _of_box(cast(BoxOptions, report))
    return _of_turn(report)


def _of_turn(report: TurnOptions) -> Iterator[Block]:
    if report["turn"]:
        yield _("It is the turn of {player}.", player=report["turn"])
    if not report["boxes"]:
        yield advised(Message(N_("No box can march, attack or retreat now."), See("status")))
        return
    posts = (f"{cell} {box}" for cell, box in zip(report["cells"], report["boxes"], strict=True))
    yield _("These can still act: {boxes}.", boxes=listed(posts))
    yield hint(_("For one of them: `options {cell:typed}`.", cell=report["cells"][0]))


def _of_box(report: BoxOptions) -> Iterator[Block]:
    if report["cell"] is None:
        placing = Remedy(N_("Put it there"), "place", box="{box}", cell=...)
        yield advised(Message(N_("{box} is not on the map."), placing), **report)
        return
    if "picture" not in report:
        yield _("{box} on {cell} can do nothing now.", box=report["box"], cell=report["cell"])
        yield from obstacles(report, indent="  ")
        return
    yield fill(N_("{box} stands on {cell}, with [{moves:moves}|no moves]."), report)
    marks = {str(march["cell"]): "+" for march in report["marches"]}
    marks |= {attack["cell"].partition(":")[0]: "x" for attack in report["attacks"]}
    marks |= dict.fromkeys(map(str, report["retreats"]), "*")
    yield marked(report["picture"], marks | {report["cell"].partition(":")[0]: "<"})
    yield Caption("    " + _("< this box   + march   x attack   * retreat"))
    for cost, marches in groupby(report["marches"], key=lambda march: march["cost"]):
        cells = [march["cell"] for march in marches]
        yield _("March for {cost:moves}: {cells:list}.", cost=cost, cells=cells)
    yield from (_attack(report, attack) for attack in report["attacks"])
    if report["retreats"]:
        yield _("It must retreat: to {cells:or}.", cells=report["retreats"])
    if report["can_join"]:
        joining = Remedy(N_("Send it in"), "join", box="{box}")
        yield advised(Message(N_("It can join the fight."), joining), **report)


def obstacles(report: BoxOptions, indent: str = "") -> Iterator[Advised]:
    """Say what holds a box that can do nothing."""
    for found in report["obstacles"]:
        said = advised(FINDINGS[Rule(found["rule"]), found["why"]], **found["facts"])
        yield said._replace(line=f"{indent}{said.line}")


def _attack(report: BoxOptions, attack: AttackOption) -> str:
    way = "-".join(dict.fromkeys([str(report["cell"]), attack["from"]]))
    return _(
        "Attack {box} on {cell}, for {cost:moves}: {line:way} and the score.",
        box=attack["box"],
        cell=name(attack["cell"]),
        cost=attack["cost"],
        line=f"{way}x{attack['cell']}".lower(),
    )
