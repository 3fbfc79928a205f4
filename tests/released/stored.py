"""What the journal relies on without storing it: entries' defaults, and the keys of facts."""

from matchwar import entries
from matchwar.core.facts import to_json
from tests.rule_cases import facts_in, play_all


def defaults():
    """A stored entry leaves these out, so a new default would change re-judged history."""
    for name in entries.__all__:
        model = getattr(entries, name)
        for field, info in model.model_fields.items():
            if not info.is_required():
                default = to_json(info.get_default(call_default_factory=True))
                yield f"default {model.words}: {field} = {default}"


def shape(fact):
    """Old facts are worded by today's messages, so other keys need a new kind of fact."""
    return f"fact {fact.kind}({', '.join(sorted(fact.data))})"


def stored():
    """Today's promises. It plays the rule cases, which tell every fact, in the working folder."""
    replies = (reply for _title, _steps, replies, _table in play_all("en") for reply in replies)
    return {*defaults(), *(shape(fact) for reply in replies for fact in facts_in(reply))}
