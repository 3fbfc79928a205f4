"""An evening in ten lines, to paste into a chat."""

from collections.abc import Iterator

from matchwar.reports.campaign.evenings.episodes import Episode
from matchwar.reports.campaign.evenings.evenings import Evening
from matchwar.reports.campaign.evenings.recap import RecapReport
from matchwar.reports.campaign.standings import Side
from matchwar.wording.campaign import episodes, news
from matchwar.wording.sentences import _, counted, day

MOST_LINES = 10
LONGEST_QUOTE = 100


def heading(evening: Evening) -> list[str]:
    """Give an evening's date, round, beer and skirmishes, as far as it had any."""
    parts = [
        day(evening.at),
        evening.round and _("round {round}", round=evening.round),
        evening.beer and _("{beer} l of beer", beer=evening.beer),
        evening.skirmishes and counted(evening.skirmishes, "skirmishes"),
    ]
    return [part for part in parts if isinstance(part, str)]


def recap(report: RecapReport | None) -> list[str]:
    """Tell the news between a heading and who leads. Lesser things fill the room that is left."""
    if report is None:
        return [_("No evening has been played yet.")]
    evening = report.evening
    top = f"{_('Evening {number}', number=evening.number)}: {', '.join(heading(evening))}."
    foot = [*_deadliest(evening), *_leader(report.sides)]
    middle = [*map(news.sentence, evening.news), *_lesser(evening)]
    return [" ".join(line.split()) for line in (top, *middle[: MOST_LINES - 1 - len(foot)], *foot)]


def _lesser(evening: Evening) -> Iterator[str]:
    told = [story.episode for story in evening.stories]
    fights = [(one.fight, one.spot) for one in told if one.fight]
    if fights and not any(fact.kind == "conquest" for fact in evening.news):
        yield episodes.opening(*max(fights, key=lambda one: sum(one[0].losses)))
    for episode in told:
        for at, (kind, data) in enumerate(episode.facts):
            if kind == "noted" and len(data["text"]) <= LONGEST_QUOTE:
                yield " ".join([*_subject(episode, at), _('"{text}"', text=data["text"])])
            elif kind in ("land-held", "tournament-opened", "tournament-cancelled"):
                yield episodes.sentence(kind, data)


def _subject(episode: Episode, note: int) -> Iterator[str]:
    """Tell what a note is about, given its place among an episode's facts."""
    if episode.facts[note].data.get("has_subject"):
        yield episodes.sentence(*episode.facts[note - 1])
    elif episode.fight:
        yield episodes.opening(episode.fight, episode.spot)


def _deadliest(evening: Evening) -> Iterator[str]:
    for hero in evening.deadliest[:1]:
        yield _("The hero of the evening: {name} ({owner}), {kills:kills}.", **hero)


def _leader(sides: list[Side]) -> Iterator[str]:
    counts = [(side["patents"], side["fortresses"], side["cells"]) for side in sides]
    if counts and counts[0][0]:
        lords = [side["lord"] for side, own in zip(sides, counts, strict=True) if own == counts[0]]
        yield _(
            "In the lead: {lords}, with {patents:provinces}.", lords=lords, patents=counts[0][0]
        )
