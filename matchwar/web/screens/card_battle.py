"""The open card battle, as two rows of cards and the choices for the one that is tapped."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from matchwar.clerk.taps import Tap
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.elements.battle.battles import CardsResult
from matchwar.index import Rule
from matchwar.reports.elements.abilities.offers import CardAction
from matchwar.reports.elements.game.cards import (
    BattleSummary,
    CardsUnit,
    CardTableReport,
    UnitReport,
)
from matchwar.web.rendering import render
from matchwar.web.screens.card_draft import FACES, Draft, key_of
from matchwar.web.visit import Visit
from matchwar.wording.elements.battle.units import effects_on
from matchwar.wording.elements.game.definitions import features_of
from matchwar.wording.elements.game.features import feature
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, capitalised
from matchwar.wording.verdicts import reason

OUTCOMES = {
    "taken": N_("The land is taken"),
    "held": N_("The land is held"),
    "fled": N_("The defender fled"),
    "stalemate": N_("Stalemate"),
}
_BARE_DEEDS = {"melee": N_("Plain blow"), "shift": N_("Change places")}


class Shown(NamedTuple):
    """A card in its row."""

    unit: UnitReport
    effects: list[str]
    on_tap: dict[str, str]
    """The screen's query once it is tapped."""


def show(
    visit: Visit, table: CardTableReport, battle: BattleSummary, deeds: dict[str, list[CardAction]]
) -> Markup:
    units = {name: visit.campaign.ask(CardsUnit(unit=name)) for name in deeds}
    draft = _draft(visit, table, units, deeds)
    shown = [Shown(unit, effects_on(unit), _on_tap(draft, unit, units)) for unit in units.values()]
    is_ending = not draft and ("end" in visit.query or not all(battle["field"].values()))
    return render(
        "cards/battle.jinja",
        table=table,
        battle=battle,
        # One's own cards are the nearer row.
        sides=sorted(table["players"], key=lambda player: player == visit.player),
        shown=shown,
        units=units,
        draft=draft,
        features=feature(features_of(units[draft.unit])) if draft else "",
        objections=_objections(visit, draft) if draft else [],
        outcomes=_outcomes(visit) if is_ending else [],
        faces=FACES,
        label=_label,
        feature=feature,
    )


def _draft(
    visit: Visit,
    table: CardTableReport,
    units: dict[str, UnitReport],
    deeds: dict[str, list[CardAction]],
) -> Draft | None:
    """Read what has been tapped, less whatever has since left the field."""
    unit = visit.query.get("unit", "")
    if unit not in deeds:
        return None
    own = deeds[unit]
    deed = next((deed for deed in own if key_of(deed) == visit.query.get("deed")), own[0])
    living = [name for name, one in units.items() if one["state"] == "alive"]
    present = table["graveyard"] if deed["aimed"] == "grave" else living
    tapped = visit.query.get("at", "").split(",")
    draft = Draft(unit, own, deed, tuple(name for name in tapped if name in present))
    dice = visit.query.get("dice", "")
    still_fit = list(draft.targets) == tapped and len(dice) < draft.dice_needed
    return replace(draft, dice=dice) if still_fit and set(dice) <= set(FACES) else draft


def _on_tap(draft: Draft | None, unit: UnitReport, units: dict[str, UnitReport]) -> dict[str, str]:
    """A tap aims the chosen creature at this one, or else chooses this one, or lets go of it."""
    if draft is None:
        return {"unit": unit["name"]}
    is_comrade = draft.is_plain and unit["side"] == units[draft.unit]["side"]
    if draft.aims_at_field and unit["state"] == "alive" and not is_comrade:
        return draft.aiming(unit["name"]).query
    return {} if unit["name"] == draft.unit else {"unit": unit["name"]}


def _objections(visit: Visit, draft: Draft) -> list[str]:
    """Ask the judge about the deed before its dice are tapped, or its options filled in."""
    if draft.lacks_target or "ability" in draft.deed["options"]:
        return []
    try:
        deed = Tap.model_validate(draft.command("1" * draft.dice_needed)).phrase()
        assert isinstance(deed, Entry)
        found = visit.campaign.check(deed).violations
    except Unusable:
        return []
    return [reason(violation) for violation in found if violation.rule is not Rule.MELEE_TOTAL]


def _outcomes(visit: Visit) -> list[tuple[str, str, bool]]:
    """List each result with its label, and whether the judge would accept it."""
    return [
        (outcome, _(label), visit.campaign.check(CardsResult(outcome=outcome)).ok)
        for outcome, label in OUTCOMES.items()
    ]


def _label(deed: CardAction) -> str:
    if deed["ability"] is None:
        return _(_BARE_DEEDS[deed["verb"]])
    return deed["ability"] if deed["verb"] == "use" else capitalised(feature(deed["ability"]))
