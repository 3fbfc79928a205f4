"""How a command is typed, in the language being spoken."""

from matchwar.core.phrase import Phrase, Slot, slots
from matchwar.wording.retyping import option, retyped
from matchwar.wording.sentences import term


def usage(model: type[Phrase]) -> str:
    """Give the command's words, its arguments, and the options that it cannot do without."""
    shown = [slot for slot in slots(model) if slot.required or slot.flag is None]
    ordered = sorted(shown, key=lambda slot: slot.flag is not None)
    parts = [slot_usage(s) if s.required else f"[{slot_usage(s)}]" for s in ordered]
    return " ".join([retyped(model.words), *parts])


def slot_usage(slot: Slot) -> str:
    flag = [option(slot.flag)] if slot.flag else []
    label = [term(slot.kind.label)] if slot.kind else []
    return " ".join(flag + label) + "..." * slot.many
