"""How a command is typed, in the language being spoken."""

from matchwar.core.phrases.phrase import Phrase, Slot, slots
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import term


def usage(model: type[Phrase]) -> str:
    """Give the command's words, its arguments, and the options that it cannot do without."""
    shown = [slot for slot in slots(model) if slot.required or slot.flag is None]
    ordered = sorted(shown, key=lambda slot: slot.flag is not None)
    forms = [(slot, slot_usage(slot, model.words)) for slot in ordered]
    parts = [form if slot.required else f"[{form}]" for slot, form in forms]
    return " ".join([retyped(model.words), *parts])


def slot_usage(slot: Slot, words: str) -> str:
    flag = [option(slot.flag, words)] if slot.flag else []
    label = [term(slot.kind.label)] if slot.kind else []
    return " ".join(flag + label) + "..." * slot.many
