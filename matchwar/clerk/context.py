"""One caller's command, from its words to its reply."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import islice, pairwise
from pkgutil import resolve_name
from typing import Annotated, ClassVar

from matchwar import index
from matchwar.campaign import Campaign, Stamp
from matchwar.clerk import reply
from matchwar.clerk.attachments import NOTHING, Attachments
from matchwar.clerk.caller import Caller
from matchwar.clerk.catalogue import follow
from matchwar.clerk.lines import unmarked
from matchwar.clerk.name_lists import separated
from matchwar.clerk.opener import CampaignOpener
from matchwar.clerk.parsing import LANGUAGE, parse
from matchwar.clerk.reply import Reply
from matchwar.core.errors import FileTrouble, MatchwarError, Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.entry import Entry
from matchwar.core.phrases.importing import FromFile
from matchwar.core.phrases.kinds import COMMAND, Kind
from matchwar.core.phrases.phrase import Arg, Phrase, slots
from matchwar.core.phrases.query import Query
from matchwar.core.players import PLAYER
from matchwar.core.spelling.folding import fold
from matchwar.core.state.store import MemoryStore
from matchwar.core.verdict import Verdict
from matchwar.core.world import World
from matchwar.wording.blocks import Block
from matchwar.wording.chapters import COMMANDS, GROUPS
from matchwar.wording.language import speaking
from matchwar.wording.verdicts import alike, first_names

Rest = Arg[tuple[Annotated[str, COMMAND], ...]]
"""Another command, with its own options."""
_NEW_NAMES = (
    *("players-added", "players-created"),
    *("heroes-added", "hero-named", "winner-named", "roster-imported"),
)
_MOST_LIKENESSES = 20


class Action(Phrase):
    """A command that is neither an entry nor a query. Each says what `access` it needs."""

    @abstractmethod
    def perform(self, context: "CommandContext") -> Reply: ...


class AtTerminal(Phrase):
    """A command that talks to a terminal as it goes, and so is not the clerk's to carry out."""

    access = Access.TERMINAL
    runner: ClassVar[str]
    """The function that `cli` calls with it, as `module:name`."""


class CommandContext:
    def __init__(self, opener: CampaignOpener, caller: Caller) -> None:
        self.opener, self.caller = opener, caller
        self.asked_language: str | None = None
        """What the command's own `--lang` says."""
        self.trouble: FileTrouble | None = None

    @property
    def campaign(self) -> Campaign:
        """The campaign. It is tried only once, so that a lock is not waited for twice."""
        if self.trouble:
            raise self.trouble
        try:
            return self.opener.open()
        except FileTrouble as trouble:
            self.trouble = trouble
            raise

    @property
    def language(self) -> str:
        if asked := self.asked_language or self.caller.language:
            return asked
        try:
            return (self.campaign and self.opener.language) or self.opener.usual_language
        except (FileTrouble, OSError):
            return self.opener.usual_language

    @property
    def past_date(self) -> str | None:
        """The date that this caller's entries get from `date`. It opens no file to find out."""
        if Access.PAST in self.caller.may and self.opener.is_open:
            with suppress(FileTrouble):
                return self.campaign.past_date
        return None

    def aliases(self, kind: Kind, spelling: str) -> Sequence[str]:
        """List all that the campaign's map calls a land."""
        with suppress(FileTrouble), self.campaign.reading() as world:
            return kind.aliases(world, spelling)
        return ()

    def failed(self, error: MatchwarError) -> Reply:
        may_look = Access.FILES in self.caller.may
        if may_look and isinstance(error, FileTrouble) and error.code == "no-campaign":
            from matchwar.files.home import known

            error.suggestions = error.suggestions or list(map(str, known()))
        with speaking(self.language):
            return reply.to_failure(error)

    def require(self, needs: Access, what: str) -> None:
        """Refuse a caller who may not do this. Every command comes through here."""
        if lacking := needs & ~self.caller.may:
            raise Unusable("watching" if lacking is Access.WRITE else "not-here", command=what)

    def take_options(self, flags: Mapping[str, str]) -> None:
        """Read a line's `--lang`, and refuse a `--db` that is empty or not the caller's to give."""
        if "--lang" in flags:
            self.asked_language = LANGUAGE.read(flags["--lang"])
        if "--db" in flags:
            # Whoever made the clerk has chosen the campaign.
            self.require(Access.ALONE, "--db")
            if not flags["--db"]:
                raise Unusable("option-value", option="--db", usage="--db FILE")

    def granting(self, more: Access) -> "CommandContext":
        return CommandContext(self.opener, self.caller._replace(may=self.caller.may | more))

    def read_phrase(
        self, words: Sequence[str], attached: Attachments = NOTHING, *, verbatim: bool = False
    ) -> Phrase:
        """Read a command that the caller may give, sign it for them, and only then read its files.

        A file whose contents are attached is not read, so any caller may name it.
        Words that the journal wrote are taken `verbatim`, and others as a person means them.
        """
        words = self._with_long_names(words if verbatim else [*map(unmarked, words)])
        words = self._with_owner_listed(words)
        phrase = parse(words if verbatim else self._with_plain_list(words), attached.bulk)
        return self.signed(phrase, attached)

    def signed(self, phrase: Phrase, attached: Attachments = NOTHING) -> Phrase:
        """Refuse a command that the caller may not give, or sign it for them and read its files."""
        self.require(phrase.access if attached.covers(phrase) else phrase.needs(), phrase.words)
        if self.caller.player and getattr(phrase, "by", "") is None:
            phrase = phrase.model_copy(update={"by": self.caller.player})
        return attached.put_into(phrase)

    def _with_long_names(self, words: Sequence[str]) -> Sequence[str]:
        """Join the words of each name in a command of the card game, which needs no quotes."""
        path, rest = follow(words)
        may_name_cards = path in COMMANDS and index.model_of(path).names_cards()
        if may_name_cards and any("-" not in (a[:1], b[:1]) for a, b in pairwise(rest)):
            from matchwar.clerk.long_names import grouped

            with suppress(FileTrouble), self.campaign.reading() as world:
                return [*words[: -len(rest)], *grouped(world, index.model_of(path), rest)]
        return words

    def _with_owner_listed(self, words: Sequence[str]) -> Sequence[str]:
        """Read `boxes Ann` as `box list Ann`, if Ann is a player and no box is called so."""
        path, rest = follow(words)
        group = GROUPS.get(path)
        if not (group and len(rest) == 1 and fold(words[0]) in group.plural.split("|")):
            return words
        shown = slots(index.model_of(f"{path} {group.before_a_name}"))[0].kind
        assert shown
        with self.campaign.reading() as world:
            named = PLAYER.matches(world, rest[0], prefix=False) or PLAYER.declined(world, rest[0])
            is_owner = named and fold(rest[0]) not in map(fold, shown.offer(world))
        return [path, group.alone, *rest] if is_owner else words

    def _with_plain_list(self, words: Sequence[str]) -> Sequence[str]:
        path, rest = follow(words)
        if path not in COMMANDS:
            return words
        names = separated(index.model_of(path), rest, self.is_taken)
        return [*words[: len(words) - len(rest)], *names]

    def is_taken(self, name: str) -> bool:
        """Say whether a hero or a card has exactly this name."""
        from matchwar.elements.rows import Card
        from matchwar.war.rows import Hero

        with self.campaign.reading() as world:
            return any(world.find(kind, folded=fold(name)) for kind in (Hero, Card))

    def read_entry(
        self, words: Sequence[str], attached: Attachments = NOTHING, *, verbatim: bool = False
    ) -> Entry:
        phrase = self.read_phrase(words, attached, verbatim=verbatim)
        if not isinstance(phrase, Entry):
            raise Unusable("not-an-entry", command=phrase.words)
        return phrase

    def carry_out(
        self, phrase: Phrase, stamp: Stamp | None = None, *, ago: timedelta = timedelta()
    ) -> Reply:
        if isinstance(phrase, Entry):
            if stamp is None and Access.PAST in self.caller.may and self.campaign.past_date:
                return self.reply_to(phrase, self.campaign.log_in_past(phrase))
            return self.reply_to(phrase, self.campaign.log(phrase, stamp, ago=ago))
        if isinstance(phrase, Action):
            return phrase.perform(self)
        assert isinstance(phrase, Query)
        try:
            report = self.campaign.ask(phrase)
        except FileTrouble:
            if phrase.needs_campaign:
                raise
            report = phrase.asked_of(World(MemoryStore()))
        view = resolve_name(f"matchwar.wording.{COMMANDS[phrase.words].view}")
        return reply.to_report(report, view(report))

    def reply_to(self, entry: Entry, verdict: Verdict) -> Reply:
        imported = entry.names() if isinstance(entry, FromFile) else []
        sketch = self._sketch(verdict) if self.caller.is_present else ()
        remarks = [*first_names(imported), *self._likenesses(verdict, imported), *sketch]
        return reply.to_verdict(verdict, remarks)

    def _likenesses(self, verdict: Verdict, imported: list[str]) -> list[Block]:
        """Point out each new name that may be a slip for an old one."""
        news = [fact for fact in verdict.facts if fact.kind in _NEW_NAMES]
        if not news:
            return []
        from matchwar.reports.war.armies.likenesses import likenesses

        # As with the sketch, trouble now must not make a saved entry look lost.
        with suppress(FileTrouble), self.campaign.reading() as world:
            found = (one for fact in news for one in likenesses(world, fact, imported))
            return [alike(*one) for one in islice(found, _MOST_LIKENESSES)]
        return []

    def _sketch(self, verdict: Verdict) -> Iterable[Block]:
        """Draw the cells around a retreat that the verdict leaves owed."""
        owed = [fact.data["place"] for fact in verdict.facts if fact.kind == "must-retreat"]
        if not owed:
            return ()
        from matchwar.reports.war.map.map import MapShow
        from matchwar.wording.war.map.chart import sketch

        try:
            near = self.campaign.ask(MapShow(around=str(owed[0]), radius=1))
        except FileTrouble:
            # The entry is saved, and must not be reported as lost for want of a picture.
            return ()
        is_owed = any(front["place"] == owed[0] and front["owing"] for front in near["fronts"])
        return sketch(near) if is_owed else ()
