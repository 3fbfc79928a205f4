"""The open card battle, as two rows of cards and the choices for the one that is tapped."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.clerk.taps import Tap
from matchwar.core.errors import Unusable
from matchwar.core.phrases.entry import Entry
from matchwar.core.world import World
from matchwar.elements.battle.battles import CardsResult
from matchwar.elements.battle.unit_names import unit_called
from matchwar.elements.game.games import CardPlay
from matchwar.elements.rows import Card
from matchwar.index import Rule, entry_model
from matchwar.reports.elements.abilities.offers import CardAction, CardOffers
from matchwar.reports.elements.game.cards import (
    BattleSummary,
    CardsUnit,
    CardTableReport,
    UnitReport,
)
from matchwar.reports.elements.game.records import CardRecords, card_records
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.cards.draft import FACES, Draft, key_of
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit
from matchwar.wording.elements.battle.units import effects_on
from matchwar.wording.elements.game.definitions import features_of
from matchwar.wording.elements.game.features import feature
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, capitalised
from matchwar.wording.verdicts import reason, sentence

OUTCOMES = {
    "taken": N_("The land is taken"),
    "held": N_("The land is held"),
    "fled": N_("The defender fled"),
    "stalemate": N_("Stalemate"),
}
_RECENT = 200
_BARE_DEEDS = {"melee": N_("Plain blow"), "shift": N_("Change places")}


class Shown(NamedTuple):
    """A card in its row."""

    unit: UnitReport
    effects: list[str]
    on_tap: dict[str, str]
    """The screen's query once it is tapped."""


def show(visit: Visit, world: World, table: CardTableReport, battle: BattleSummary) -> Markup:
    deeds = CardOffers().asked_of(world)["deeds"]
    units = {name: CardsUnit(unit=name).asked_of(world) for name in deeds}
    draft = _draft(visit, table, units, deeds)
    shown = [Shown(unit, effects_on(unit), _on_tap(draft, unit, units)) for unit in units.values()]
    is_ending = not draft and ("end" in visit.query or not all(battle["field"].values()))
    actor = draft and unit_called(world, draft.unit)
    card = world.the(Card, actor.card) if actor else None
    return render(
        "cards/battle.jinja",
        table=table,
        battle=battle,
        # One's own cards are the nearer row.
        sides=sorted(table["players"], key=lambda player: player == visit.player),
        shown=shown,
        units=units,
        draft=draft,
        card=card,
        record=card and _records(visit.campaign)["cards"][card.name],
        last=last_deed(visit.campaign),
        objections=_objections(visit, draft) if draft else [],
        outcomes=_outcomes(visit) if is_ending else [],
        colours=worn(world),
        faces=FACES,
        label=_label,
        feature=feature,
        features_of=features_of,
    )


@once_a_tick
def _records(campaign: Campaign) -> CardRecords:
    with campaign.reading() as world:
        return card_records(world)


def last_deed(campaign: Campaign) -> list[str]:
    """Tell the card game's latest entry, with a blow's sums."""
    recent = reversed(campaign.journal.last_logged(_RECENT))
    numbers = (number for number, words, _by in recent if issubclass(entry_model(words), CardPlay))
    record = campaign.journal.numbered(next(numbers, 0))
    facts = record.facts if record and record.number else []
    told = [fact for fact in facts if fact.kind not in ("attacks", "acts-next")]
    return list(map(sentence, told or facts))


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
