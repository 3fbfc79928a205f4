"""Wording a message's remedies, for whoever types and for whoever taps."""

from collections.abc import Mapping

from matchwar import index
from matchwar.core.phrases.phrase import slots
from matchwar.wording.blocks import Advised, Offer
from matchwar.wording.language import N_
from matchwar.wording.remedies import Hint, Message, Remedy, Retry
from matchwar.wording.sentences import _, fill, term, typeable

Facts = Mapping[str, object]


def advised(message: Message, /, **facts: object) -> Advised:
    """Word a message, with its remedies."""
    return Advised(fill(message.sentence, facts), offers(message, facts))


def hint(advice: str) -> Advised:
    """Make a line that only one who types is given."""
    return Advised("", [Offer(advice)])


def offers(message: Message, facts: Facts, refs: Facts | None = None) -> list[Offer]:
    """Word a message's remedies. `refs` are the permanent references of the names in `facts`."""
    worded: list[Offer] = []
    for remedy in message.remedies:
        match remedy:
            case Hint():
                worded.append(Offer(fill(remedy.text, facts)))
            case Retry():
                worded.append(_retry(remedy, facts))
            case Remedy():
                worded.append(_command(remedy, facts, refs or {}, is_first=not worded))
    return worded


def _retry(retry: Retry, facts: Facts) -> Offer:
    label = fill(retry.label, facts)
    if retry.add:
        typed = _("If {claim}, add {flag:options}.", claim=_lowered(label), flag=[retry.add])
    else:
        typed = _("{label}: leave out {flag:options}.", label=label, flag=[retry.drop])
    return Offer(typed, label, values={retry.add or retry.drop: bool(retry.add) or None})


def _command(remedy: Remedy, facts: Facts, refs: Facts, *, is_first: bool) -> Offer:
    model = index.model_of(remedy.words)
    labels = {slot.name: slot.kind.label for slot in slots(model) if slot.kind}
    shown: dict[str, object] = {}
    values: dict[str, object] = {}
    for field, given in remedy.fields.items():
        if given is ...:
            shown[field], values[field] = term(labels[field].partition("[")[0]), None
        elif isinstance(given, str) and given.startswith("{"):
            fact = given.strip("{}")
            shown[field], values[field] = typeable(facts[fact]), refs.get(fact, facts[fact])
        else:
            shown[field] = values[field] = given
    label, line = remedy.label and fill(remedy.label, facts), model.sketched(shown).as_typed()
    return Offer(_spelled(label, line, is_first=is_first), label, remedy.words, values)


def _spelled(label: str, line: str, *, is_first: bool) -> str:
    if not label:
        seeing = N_("See `{line:command}`.") if is_first else N_("Or see `{line:command}`.")
        return _(seeing, line=line)
    if not is_first:
        label = _("Or {advice}", advice=_lowered(label))
    return _("{label}: `{line:command}`.", label=label, line=line)


def _lowered(label: str) -> str:
    return label[0].lower() + label[1:]
