"""A skirmish in the few words that a phone has room for."""

from matchwar.war.map.geography import Position
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, term

_OUTCOMES: dict[str | None, str] = {
    "walls-taken": N_("The walls are taken"),
    "walls-held": N_("The walls hold"),
    "repulsed": N_("The attack is beaten off"),
    "driven-back": N_("The defenders are driven back"),
    "expelled": N_("The attackers are thrown out"),
    "taken": N_("The place is taken"),
}
_STAGES = {
    "field": N_("field"),
    "walls": N_("the walls"),
    "streets": N_("the streets"),
    "inside": N_("inside"),
    "citadel-walls": N_("the citadel's walls"),
    "citadel-streets": N_("in the citadel"),
}


def result(outcome: str | None, winner: str | None) -> str:
    """Say what came of a skirmish."""
    if outcome in _OUTCOMES:
        return _(_OUTCOMES[outcome])
    return _("{player} wins", player=winner) if winner else _("A draw")


def stage(name: str) -> str:
    return _(_STAGES[name])


def duel(kind: str, hero: str, rival: str | None) -> str | None:
    """Tell a hero's deed in a duel, unless its rival's deed tells it."""
    if kind == "won":
        return (
            _("{hero} breaks {rival}", hero=hero, rival=rival)
            if rival
            else _("{hero} holds", hero=hero)
        )
    if kind == "both-broke" or (kind == "fell" and not rival):
        return _("{hero} falls", hero=hero)
    return None


def direction(origin: Position, target: Position) -> str:
    """Name the way from one cell to its neighbour, by the compass."""
    (x, y), (to_x, to_y) = origin.xy, target.xy
    ways = {"north": to_y < y, "south": to_y > y, "west": to_x < x, "east": to_x > x}
    return ", ".join(term(way) for way, is_so in ways.items() if is_so)
