"""A dispute: may he retreat there, what does this score mean here, and may he be crowned?"""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from matchwar.core.players import PLAYER
from matchwar.core.verdict import Finding, Refused
from matchwar.core.world import World
from matchwar.reports.war.combat import facing, opponents
from matchwar.reports.war.combat.referee import AskRetreat, AskScore
from matchwar.reports.war.crowns.referee import AskCrown
from matchwar.war.armies.army_names import HERO
from matchwar.war.combat import ways_out
from matchwar.war.combat.scores import SCORES
from matchwar.war.crowns import crowns
from matchwar.war.crowns.crowns import Coronation
from matchwar.war.map.geography import Position
from matchwar.war.rows import Box, Fight, Stage
from matchwar.web import boxes
from matchwar.web.colours import worn
from matchwar.web.controls import command_of
from matchwar.web.rendering import go, render
from matchwar.web.screens.fight import ground
from matchwar.web.screens.lookup import heroes_sought, letters_typed
from matchwar.web.visit import Visit
from matchwar.web.ways import Way
from matchwar.wording.rulebook import disputes
from matchwar.wording.sentences import _
from matchwar.wording.verdicts import reason

_STEPS = {"north": (0, -1), "west": (-1, 0), "east": (1, 0), "south": (0, 1)}
_MOST_ON_MAP = 12


class Side(NamedTuple):
    """One of the defender's four neighbours."""

    state: str
    """`attacker`, `blocked`, `open`, or `aside` off a rout's line. Empty before the attack."""
    address: str


def show(visit: Visit) -> Markup:
    asked = visit.query.get("about", "")
    about = asked if asked in _QUESTIONS else "retreat"
    with visit.campaign.reading() as world:
        return render(f"dispute/{about}.jinja", about=about, **_QUESTIONS[about](visit, world))


def _one_of(visit: Visit, name: str, choices: tuple[str, ...]) -> str | None:
    return next((one for one in choices if one == visit.query.get(name)), None)


def _retreat(visit: Visit, world: World) -> dict[str, object]:
    score = _one_of(visit, "score", disputes.BEATING) or disputes.BEATING[0]
    origin = _one_of(visit, "origin", (*_STEPS,))
    blocked = [way for way in _STEPS if way in visit.query.getlist("blocked") and way != origin]
    question = origin and AskRetreat(score=score, origin=origin, blocked=tuple(blocked))
    report = question.asked_of(world) if question else None

    def address(**changes: object) -> str:
        return go("dispute", **{"score": score, "origin": origin, "blocked": blocked, **changes})

    def side(way: str) -> Side:
        if report is None:
            return Side("", address(origin=way))
        if way == origin:
            return Side("attacker", address(origin=None, blocked=None))
        if way in blocked:
            return Side("blocked", address(blocked=[one for one in blocked if one != way]))
        return Side(
            "open" if way in report["options"] else "aside", address(blocked=[*blocked, way])
        )

    return {
        "scores": [(one, address(score=one), one == score) for one in disputes.BEATING],
        "sides": {way: side(way) for way in _STEPS},
        "answer": report and disputes.of_retreat(report, score),
        "on_map": [] if origin else list(_on_the_map(world, score))[:_MOST_ON_MAP],
    }


def _on_the_map(world: World, score: str) -> Iterator[Way]:
    """Offer each retreat that is owed, and then each box that has an enemy beside it."""
    for box in (world.the(Box, id) for fight in world.find(Fight) for id in fight.owing):
        yield Way(_("{box} must retreat", box=box.name), address=go("map", box=box.ref))
    for box in world.find(Box):
        if not (box.position and box.position.on_grid) or box.position.in_citadel:
            continue
        x, y = box.position.xy
        around = {
            way: Position.at(x + dx, y + dy) if x + dx and y + dy else None
            for way, (dx, dy) in _STEPS.items()
        }
        enemies = {enemy.position for enemy in opponents.neighbours(world, box)}
        if origin := next((way for way, at in around.items() if at and at in enemies), None):
            blocked = [
                way for way, at in around.items() if not at or ways_out.obstacle(world, at, box)
            ]
            address = go("dispute", score=score, origin=origin, blocked=blocked)
            yield Way(boxes.title(world, box), address=address)


def _score(visit: Visit, world: World) -> dict[str, object]:
    stage = _one_of(visit, "stage", (*Stage,)) or _own_stage(visit, world)
    score = _one_of(visit, "score", SCORES)
    report = AskScore(score=score, stage=Stage(stage)).asked_of(world) if score else None
    return {
        "stages": list(Stage),
        "stage": stage,
        "scores": SCORES,
        "score": score,
        "answer": report and disputes.of_score(report),
    }


def _own_stage(visit: Visit, world: World) -> Stage:
    player = PLAYER.of(world, visit.player) if visit.player else None
    front = facing.own_front(world, facing.fought_lately(world, visit.campaign.journal), player)
    return (ground.of(world, front, None).stage if front else None) or Stage.FIELD


def _crown(visit: Visit, world: World) -> dict[str, object]:
    said = [name for name in AskCrown.model_fields if name in visit.query]
    if "hero" not in visit.query:
        try:
            AskCrown.model_validate(dict.fromkeys(said, True)).asked_of(world)
            unmet: list[Finding] = []
        except Refused as refusal:
            unmet = list(refusal.verdicts[0].violations)
        return {
            "hero": None,
            "said": said,
            "unmet": [finding.rule for finding in unmet],
            "letters": letters_typed(visit),
            "heroes": [one for one in heroes_sought(visit, world) if one["state"] != "dead"],
            "colours": worn(world),
        }
    hero = HERO.of(world, visit.query["hero"])
    crown, box = crowns.crown_of(world, hero), world.get(Box, hero.box)
    is_begun = crown is not None and not crown.crowned
    crowning = Coronation(hero=hero.ref, present="present" in said, finish=is_begun)
    verdict = visit.campaign.check(crowning)
    findings = list(dict.fromkeys([*verdict.checklist, *verdict.violations]))
    return {
        "hero": hero,
        "is_begun": is_begun,
        "is_legal": verdict.ok,
        "findings": [(finding, reason(finding)) for finding in findings],
        "may_say_present": not (is_begun or said or (box and box.position)),
        "crowning": command_of(crowning) if verdict.ok or verdict.can_be_forced else None,
    }


_QUESTIONS = {"retreat": _retreat, "score": _score, "crown": _crown}
