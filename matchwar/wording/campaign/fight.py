"""A skirmish in the few words that a phone has room for."""

from matchwar.core.verdict import Finding
from matchwar.wording.language import N_
from matchwar.wording.sentences import _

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
_BARRED = {
    "sea": N_("the sea"),
    "enemy": N_("an enemy"),
    "full": N_("no room"),
    "fortress": N_("theirs"),
    "fight": N_("a fight"),
    "": N_("off the line"),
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


def barred(finding: Finding) -> str:
    """Say in a word why a box cannot retreat to a cell. Only the line of a rout has no `why`."""
    return _(_BARRED[finding.why])
