"""The words on a printed card. They are reminders, and the rulebook has the whole of each rule."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from matchwar.elements.rows import Card
from matchwar.reports.elements.game.deck_sheet import Face, Power
from matchwar.wording.elements.game.features import feature
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, capitalised

TEXTS = {
    "archer": N_("Picks any enemy, and ignores its block."),
    "mage": N_("Picks any enemy, and ignores its block. Melee attacks on it are at +2."),
    "dragon": N_("Defends at +2."),
    "demon": N_("Fire cannot kill it."),
    "titan": N_("+1 in melee, in attack and in defence."),
    "flying": N_("Warriors cannot attack it in melee."),
    "block": N_("Defends at +3."),
    "thorns": N_("Each turn, for free, a melee roll against one enemy and up to two allies."),
    "magic-immunity": N_("No spell touches it, not even a friend's."),
    "immunity": N_("Creatures of that element cannot kill it."),
    "vulnerability": N_("Creatures of that element attack it at +5."),
    "leadership": N_("No melee attack can kill it."),
    "double-attack": N_("Attacks two enemies that stand near."),
    "triple-attack": N_("Attacks three enemies that stand near."),
    "quadruple-attack": N_("Attacks four enemies that stand near."),
    "quintuple-attack": N_("Attacks five enemies that stand near."),
    "finishing-blow": N_("Attacks one enemy."),
    "berserk": N_("Attacks all who stand near, friend and foe."),
    "thunder-strike": N_("A hit kills one enemy, and stuns two more for 1 turn."),
    "devour": N_("On a hit, the enemy comes over to your side."),
    "multi-attack": N_("Attacks the three nearest enemies, and one of your own."),
    "stun": N_("A hit stuns for 2 turns, or for 1 through a block."),
    "piercing-arrow": N_("Attacks one enemy as if it had no block."),
    "crush": N_("An enemy of level 1-5 dies with no roll, and you act again."),
    "knockdown": N_("A hit stuns for 2 turns, block or no block."),
    "battle-cry": N_("Two allies ignore blocks in their next attack."),
    "revelry": N_("For 2 turns no melee attack can kill it."),
    "guard": N_("An ally has a block for its next fight."),
    "rebirth": N_("Comes back to life after being killed."),
    "raise-dead": N_("Any dead creature fights for you until the battle ends."),
    "immobilise": N_("An enemy cannot act for as many turns as you choose."),
    "fumble": N_("An enemy attacks at -5 for the rest of the battle."),
    "paralysis": N_("An enemy cannot act for the rest of the battle."),
    "psionic-attack": N_("Any one creature dies, whatever its level."),
    "poison": N_("Up to three enemies die: one now, and then one each turn."),
    "vortex": N_("An enemy is carried off for the rest of the battle."),
    "petrify": N_("An enemy can no longer act, and defends at +10."),
    "blessing": N_("The caster or an ally will rise again when killed."),
    "lightning": N_("One enemy dies whatever the roll. If it works, so do all that you name."),
    "cleanse": N_("An ally is rid of harmful spells."),
    "freeze": N_(
        "A creature can no longer act. It gains a block and immunity to ice, and no "
        "warrior or archer can kill it in melee."
    ),
    "weaken": N_("An enemy loses an ability of your choice."),
    "ward": N_("Spells do nothing to an ally for the next turn."),
    "vampirism": N_("Wins back its lost abilities, and an enemy loses one."),
    "bloodlust": N_("The caster or an ally ignores blocks for the rest of the battle."),
    "entangle": N_("Two enemies of level 1-5, or one stronger, can no longer act."),
    "plague": N_("An enemy loses its abilities, its blocks and its side's spells."),
    "exchange": N_("An ally and an enemy trade sides, or abilities."),
    "mass-resurrection": N_("All your allies slain in this battle come back."),
    "order": N_("For 2 turns the enemy cannot attack your side."),
    "wave": N_("The two nearest enemies die. One with a block is frozen instead."),
    "telepathy": N_("Moves enemies to other places on the field."),
    "flame": N_("All water and ice creatures of level 1-5 die, yours too."),
    "fireballs": N_("Two creatures of level 1-7 die, unless they are of fire or sun."),
    "tame": N_("An enemy comes over to your side for the rest of the battle."),
    "symbiosis": N_("Your fire creatures slain in this battle come back."),
    "possession": N_("An enemy comes over to your side, and the caster leaves the field."),
    "chain-lightning": N_("Up to five enemies die, along three sides of a rectangle."),
    "pact": N_("If the caster is killed, a chosen ally may die in its place."),
}
_BY_HOUSE_RULE = {
    ("ranged-ignore-block", "off"): {
        "archer": N_("Picks any enemy."),
        "mage": N_("Picks any enemy. Melee attacks on it are at +2."),
    },
    ("tame", "forever"): {"tame": N_("An enemy comes over to your side for good.")},
}
_FACES = 6


class AbilityText(NamedTuple):
    name: str
    roll: str
    text: str


def sort(card: Card) -> str:
    """Give a card's class, or say that it is a land, and its element."""
    kind = _("Land") if card.is_land else capitalised(feature(card.kind))
    return f"{kind} · {feature(card.element)}" if card.element else kind


def lines(face: Face, house: Mapping[str, str]) -> Iterator[AbilityText]:
    """Say what a card does, under the house rules in force."""
    card, texts = face.card, dict(TEXTS)
    for rule in house.items():
        texts |= _BY_HOUSE_RULE.get(rule, {})
    if card.is_land and card.element:
        yield AbilityText("", "", _("A defender of this element has a block here."))
    elif card.is_land:
        yield AbilityText("", "", _("Nobody is at home here."))
    elif card.kind in texts:
        yield AbilityText(capitalised(feature(card.kind)), "", _(texts[card.kind]))
    for power in face.powers:
        text = _(texts[power.id.partition(":")[0]])
        name = capitalised(feature(power.id)).replace(":", ": ")
        yield AbilityText(name, ", ".join(_roll(power)), text)
    for invented in card.custom:
        name, colon, text = invented.partition(":")
        yield AbilityText(name, "", text) if colon else AbilityText("", "", invented)


def _roll(power: Power) -> Iterator[str]:
    if power.modifier is not None:
        yield _("strike at {modifier}", modifier=f"{power.modifier:+}".replace("-", "−"))
    if power.at_least:
        yield _("takes a die of {least} or more", least=power.at_least)
    if power.is_spell:
        yield _("spell")
    if power.once:
        yield _("once a battle")


def spell_die(highest: int) -> str:
    if highest == _FACES:
        return _("Spells always work")
    return _("Spells work on a die of {faces}", faces=f"1–{highest}" if highest > 1 else "1")
