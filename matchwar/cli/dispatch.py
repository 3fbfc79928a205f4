"""The one dispatcher: words in, a reply out, and never an exception for the player to read."""

from collections.abc import Callable, Iterator

from matchwar import __version__
from matchwar.cli.command import Action
from matchwar.cli.parsing import Invocation, parse, split_globals
from matchwar.cli.session import FILE_TROUBLE, REFUSED, UNUSABLE, Reply, Session, Style
from matchwar.core.entry import Entry
from matchwar.core.errors import FileTrouble, Problem, Unusable
from matchwar.core.facts import Data
from matchwar.core.query import Query
from matchwar.core.store import MemoryStore
from matchwar.core.verdict import Refused, Verdict
from matchwar.core.world import World
from matchwar.files.scripts import Trailer, parse_line
from matchwar.wording import verdicts
from matchwar.wording.blocks import Block
from matchwar.wording.problems import explain
from matchwar.wording.war.map.chart import sketch


def answer_line(session: Session, line: str | list[str]) -> Reply:
    """One line of a script, or of the prompt."""
    style = session.line_style = Style()

    def attempt() -> Reply:
        words, trailer = parse_line(line) if isinstance(line, str) else (line, None)
        invocation = split_globals(words[1:] if words[:1] == ["matchwar"] else words, style)
        if invocation.db:
            raise Unusable("not-here", command="--db")
        return perform(session, invocation, trailer)

    reply = guarded(attempt)
    reply.style = style
    return reply


def guarded(attempt: Callable[[], Reply]) -> Reply:
    try:
        return attempt()
    except Refused as refusal:
        return refusal_reply(*refusal.verdicts)
    except Problem as problem:
        return problem_reply(problem)


def perform(session: Session, invocation: Invocation, trailer: Trailer | None = None) -> Reply:
    if invocation.wants_version:
        return Reply.of({"version": __version__}, lambda _data: [f"matchwar {__version__}"])
    words = ["help", *invocation.words] if invocation.wants_help else invocation.words
    command, phrase = parse(words or ["status"], trailer and trailer.bulk)
    if isinstance(phrase, Entry):
        verdict = session.campaign.log(phrase, trailer.stamp if trailer else None)
        return verdict_reply(verdict, retreat_sketch(session, verdict))
    if isinstance(phrase, Query):
        return Reply.of(_answer(session, phrase), command.view)
    assert isinstance(phrase, Action)
    if phrase.stands_alone and session.is_nested:
        raise Unusable("not-here", command=command.words)
    return phrase.perform(session)


def _answer(session: Session, query: Query[Data]) -> Data:
    try:
        return session.campaign.ask(query)
    except FileTrouble:
        if query.needs_campaign:
            raise
        return query.asked_of(World(MemoryStore()))


def retreat_sketch(session: Session, verdict: Verdict) -> Data | None:
    """The cells around a retreat that the verdict leaves owed, for a person who must choose."""
    owed = [fact.data["place"] for fact in verdict.facts if fact.kind == "must-retreat"]
    if not owed or session.wants_json or session.is_scripted:
        return None
    from matchwar.reports.lands import MapShow

    try:
        data = session.campaign.ask(MapShow(around=owed[0], radius=1))
    except FileTrouble:
        # The entry is saved, and must not be reported as lost for want of a picture.
        return None
    return data if any(f["place"] == owed[0] and f["owing"] for f in data["fronts"]) else None


def verdict_reply(verdict: Verdict, sketched: Data | None = None) -> Reply:
    if not verdict.ok:
        return refusal_reply(verdict)

    def data() -> Data:
        number = {} if verdict.entry is None else {"entry": verdict.entry}
        overruled = sorted({violation.rule.value for violation in verdict.overruled})
        return {**number, **verdict.answer, "command": verdict.command, "overruled": overruled}

    def text() -> Iterator[Block]:
        yield from verdicts.accepted(verdict)
        yield from sketch(sketched) if sketched else ()

    return Reply(data, text, verdict=verdict)


def refusal_reply(*refused: Verdict) -> Reply:
    # Only an entry that is being judged again has a number already.
    is_past = refused[0].entry is not None

    def data() -> Data:
        violations = [
            verdicts.violation_data(violation) | ({"entry": one.entry} if is_past else {})
            for one in refused
            for violation in one.violations
        ]
        keys = {"conflicts": [one.entry for one in refused]} if is_past else refused[0].answer
        return keys | {"violations": violations}

    def text() -> Iterator[Block]:
        return verdicts.conflicts(refused) if is_past else verdicts.refused(refused[0])

    return Reply(data, text, REFUSED, refused[0])


def problem_reply(problem: Problem) -> Reply:
    def data() -> Data:
        message = "\n".join(explain(problem))
        return {
            "error": {"code": problem.code, "message": message, "suggestions": problem.suggestions}
        }

    status = FILE_TROUBLE if isinstance(problem, FileTrouble) else UNUSABLE
    return Reply(data, lambda: explain(problem), status)
