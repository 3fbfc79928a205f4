"""What the journal relies on without storing it: entries' defaults, and the keys of facts."""

from matchwar import entries
from matchwar.core.facts import to_json
from tests.source import TELLING, calls_to, possible


def defaults():
    """A stored entry leaves these out, so a new default would change re-judged history."""
    for name in entries.__all__:
        model = getattr(entries, name)
        for field, info in model.model_fields.items():
            if not info.is_required():
                default = to_json(info.get_default(call_default_factory=True))
                yield f"default {model.words}: {field} = {default}"


def fact_shapes():
    """Old facts are worded by today's messages, so other keys need a new kind of fact."""
    for call in calls_to(*TELLING):
        keys = [keyword.arg for keyword in call.keywords]
        assert all(keys), f"Name each key of the fact on line {call.lineno}."
        for kind in possible(call.args[0]):
            yield f"fact {kind}({', '.join(sorted(keys))})"


def stored():
    return {*defaults(), *fact_shapes()}
