"""How a command is typed, in the language being spoken."""

from matchwar.core.phrase import Phrase, Slot, slots
from matchwar.wording import phrasebook
from matchwar.wording.retyping import retyped
from matchwar.wording.sentences import term


class Usage:
    """A command's usage line, or one slot of it. It is worded only when it is shown."""

    def __init__(self, model: type[Phrase], slot: Slot | None = None) -> None:
        self.model, self.slot = model, slot

    def __str__(self) -> str:
        if self.slot:
            return slot_usage(self.slot)
        shown = [slot for slot in slots(self.model) if slot.required or slot.flag is None]
        ordered = sorted(shown, key=lambda slot: slot.flag is not None)
        parts = [slot_usage(s) if s.required else f"[{slot_usage(s)}]" for s in ordered]
        return " ".join([retyped(self.model.words), *parts])


def slot_usage(slot: Slot) -> str:
    flag = [phrasebook.option(slot.flag)] if slot.flag else []
    label = [term(slot.kind.label)] if slot.kind else []
    return " ".join(flag + label) + "..." * slot.many
