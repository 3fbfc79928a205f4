"""What may be typed next. The prompt and the shell both complete from here."""

from collections.abc import Iterable
from typing import TypeVar

from matchwar import index
from matchwar.campaign import Campaign
from matchwar.clerk import catalogue
from matchwar.clerk.commands import Given
from matchwar.clerk.parsing import english_flag, split, valued_flags
from matchwar.core.phrases.phrase import Phrase, Slot, slots
from matchwar.core.spelling.folding import best_matches, fold, sound, sounds
from matchwar.elements.abilities.abilities import BONUSES, SPELLS, STRIKES
from matchwar.elements.game.card_names import ABILITY
from matchwar.reports.campaign.offers import Offers
from matchwar.reports.war.territory.options import Options
from matchwar.war.armies.army_names import BOX
from matchwar.war.map.place_names import CELL
from matchwar.war.territory.marches import legal_marches
from matchwar.wording.chapters import COMMANDS, russian_flag
from matchwar.wording.retyping import option, retyped

T = TypeVar("T")


def alike(typed: str, offers: Iterable[str]) -> list[str]:
    """Keep those that begin so in any case, or else those that do in another alphabet or layout."""
    offers, starts = list(dict.fromkeys(map(str, offers))), tuple(sounds(typed))
    found = [offer for offer in offers if fold(offer).startswith(fold(typed))]
    return found or [offer for offer in offers if sound(offer).startswith(starts)]


def complete(campaign: Campaign | None, words: list[str], typed: str) -> list[str]:
    """List the words that could follow these and begin as typed. Raises if these make no sense."""
    path, rest = catalogue.follow(catalogue.unwrapped(words))
    if path not in COMMANDS:
        return [] if rest else _command_words(path, typed)
    model = index.model_of(path)
    if typed.startswith("-"):
        return _flags(model, typed)
    slot, given = _next_slot(model, rest)
    kind = model.kind_of(slot, given) if slot else None
    if not (campaign and slot and kind):
        return []
    with campaign.reading() as world:
        on_offer = _on_offer(campaign, path, slot.name, given)
        return alike(typed, kind.offer(world) if on_offer is None else on_offer)


def _on_offer(campaign: Campaign, command: str, field: str, given: Given) -> Iterable[str] | None:
    """Narrow a field down to what the game allows now. None where any name of its kind will do."""
    fighting = [str(given[name]) for name in ("first", "second") if name in given]
    offers = campaign.ask(Offers(fighting=tuple(fighting if command == "skirmish" else ())))
    match command, field:
        case "skirmish", "won" | "captured" | "fell" | "both" if fighting[1:]:
            return offers["heroes"]
        case "move", "cells":
            with campaign.reading() as world:
                box = BOX.of(world, Options(box=str(given["box"])).identified(world).box or "")
                return [*(march.cell for march in legal_marches(world, box)), *CELL.offer(world)]
        case "retreat", "box":
            return [owed["box"] for owed in offers["retreats"]]
        case "retreat", "cell":
            return _of(given["box"], {owed["box"]: owed["options"] for owed in offers["retreats"]})
        case "cards attack", "land":
            return offers["lands"]
        case "cards revive", "cards":
            return _of(given["player"], offers["revivals"])
        case "cards melee" | "cards thorns", "unit" | "blows":
            return offers["units"]
        case ("cards cast" | "cards bonus", "power") | ("cards melee", "strike") if "unit" in given:
            group = {"cards cast": SPELLS, "cards bonus": BONUSES, "cards melee": STRIKES}[command]
            has = group.keys() & _of(given["unit"], offers["units"])
            return [spelling for spelling, id in ABILITY.spellings if id in has]
    return None


def _of(typed: object, by_name: dict[str, list[T]]) -> list[T]:
    found = best_matches(str(typed), [(name, name) for name in by_name])
    return by_name[found[0]] if len(found) == 1 else []


def _flags(model: type[Phrase], typed: str) -> list[str]:
    flags = [slot.flag for slot in slots(model) if slot.flag]
    both = [f"--{flag}" for flag in (*flags, *(russian_flag(f, model.words) for f in flags))]
    options = both if typed.strip("-") else [option(flag, model.words) for flag in flags]
    return [found for found in options if fold(found).startswith(fold(typed))]


def _command_words(group: str, typed: str) -> list[str]:
    """Give one spelling for each command: the first that fits, or the spoken one for a blank."""
    found: dict[str, str] = {}
    for word, path in catalogue.next_words(group).items():
        if fold(word).startswith(fold(typed)):
            found.setdefault(path, word if typed else retyped(path).split()[-1])
    return list(found.values())


def _next_slot(model: type[Phrase], words: list[str]) -> tuple[Slot | None, Given]:
    if words and (flag := english_flag(words[-1])) in valued_flags(model):
        return next(s for s in slots(model) if f"--{s.flag}" == flag), split(model, words[:-1])
    given = split(model, words)
    empty = (s for s in slots(model) if s.flag is None and (s.many or s.name not in given))
    return next(empty, None), given
