"""The table prompt's own words."""

from collections.abc import Iterator

from matchwar.reports.campaign.offers import OffersReport, OwedRetreat
from matchwar.reports.war.armies.players import BoxReport
from matchwar.reports.war.combat.recent import RecentFront
from matchwar.reports.war.combat.storms import StormSummary
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign.status import owed
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, day, fill, listed, local, name, term
from matchwar.wording.war.combat.fronts import storm_choices

_WAR_FORMS = (
    (N_("Ann-1 Bob-1 41"), N_("A skirmish, attacker first. That pair becomes the front.")),
    ("32, 23 32 41", N_("The same pair again, once for each score.")),
    (N_("Ann-2 23"), N_("The same front, with another box.")),
    (N_("32 +Sled -Nail =Ash"), N_("Sled won, Nail fell, Ash and its opponent both broke.")),
    (N_("41 walls, 20 playoff"), N_("A siege with no map. A draw's survivors fight on.")),
    (N_("+Sled"), N_("Add a hero to the last skirmish.")),
    (N_("c3-d4 f5-f6-g6"), N_("Marches: the box on C3 to D4, and another by way of F6.")),
    (N_("c3xd3 32, c3-c4xd4 32"), N_("The box on C3 attacks the one on D3, or marches first.")),
    (N_("c3"), N_("What the box there can do, or else what the cell is.")),
    ("1, 2...", N_("Pick from the list just shown.")),
    (N_("front"), N_("The recent fronts.")),
    (N_("flip"), N_("Reverse the last score or duel.")),
)
_CARD_FORMS = (
    (N_("attack Forest"), N_("Any command of the card game, without the word `cards`.")),
    (N_("Elf Yeti 32"), N_("A melee attack and its dice. Names may be shortened.")),
    (N_("Yeti knockdown Elf 53"), N_("A strike, with dice for each target.")),
    (N_("Elf lightning 4 Yeti"), N_("A spell or a bonus, its die and its targets.")),
    (N_("flip, amend 17 51"), N_("Reverse the last dice. Give entry 17 other dice.")),
    (N_("show"), N_("The lands, the graveyard and the field.")),
)
_COMMON_FORMS = (
    (N_("u"), N_("Take back the last entry.")),
    (N_("?, ? COMMAND"), N_("What is owed. Whether a command is legal.")),
    (N_("--help"), N_("List all the other commands.")),
)


def short_forms(*, in_card_game: bool) -> Grid:
    forms = (*(() if in_card_game else _WAR_FORMS), *_CARD_FORMS, *_COMMON_FORMS)
    return Grid(["", ""], [[f"  {_(typed)}", _(meaning)] for typed, meaning in forms])


def greeting(*, in_card_game: bool) -> Iterator[Block]:
    if in_card_game:
        yield _("War of the Elements: type a blow as `Elf Yeti 32` or `Elf lightning 4 Yeti`.")
        yield _("u undo, ? whose turn, flip, show, help. Tab completes. Ctrl-D leaves.")
        return
    yield _("Type a skirmish as `Ann Bob 32`, and the next as `41 +Winner -Fallen`.")
    yield _("u undo, ? what is owed, flip, front, help. Tab completes. Ctrl-D leaves.")


def _front_parts(front: RecentFront) -> list[str]:
    place = front["place"] or (front["storm"]["fortress"] if front["storm"] else None)
    where = [local(place.spellings or [place])] if place else []
    where += [term(front["stage"])] if front["stage"] else []
    pair = _("{one} v {other}", one=front["attacker"], other=front["defender"])
    return [", ".join(where), pair] if where else [pair]


def prompt(offers: OffersReport | None, past_date: str | None = None) -> str:
    """Give any past date, the round, the turn, and the battle or front. `offers` may be unread."""
    if offers is None:
        return "> "
    status, front, parts = offers["status"], offers["front"], []
    if past_date:
        parts.append(day(past_date))
    if status["round"]:
        turn = status["turn"] or _("deployment")
        parts.append(_("R{round} {turn}", round=status["round"], turn=turn))
    if status["cards"] and status["cards"]["land"]:
        parts.append(f"{status['cards']['land']}: {status['cards']['turn']}")
    elif front and front["is_live"]:
        parts += _front_parts(front)
    return f"{' | '.join(parts)} > ".lstrip()


def status_line(offers: OffersReport | None) -> str:
    lines = owed(offers["status"]) if offers else ()
    return " ".join(line for line in lines if not line.startswith(" ")) or _("Nothing is owed.")


def retreats(retreat: OwedRetreat) -> Iterator[Block]:
    choices = "  ".join(f"[{n}] {name(at)}" for n, at in enumerate(retreat["options"], 1))
    yield _("Where does {box} go?  {choices}", box=retreat["box"], choices=choices)


def storm_question(storm: StormSummary) -> Iterator[Block]:
    """Number the answers to a storm's open question."""
    question, answers = storm_choices(storm)
    yield "  ".join([question, *(f"[{n}] {answer}" for n, answer in enumerate(answers, 1))])


def boxes(cell: str, reports: list[BoxReport]) -> Iterator[Block]:
    """Number the boxes that a cell may mean, each with what tells it from the others."""
    yield _("Which box on {cell}? Type its number.", cell=cell)
    for number, box in enumerate(reports, 1):
        size = _("uncounted") if box["strength"] is None else counted(box["strength"], "matches")
        yield f"[{number}] {box['name']}: {listed([size, *box['heroes']])}"


def new_hero(name: str, near: list[str], sides: list[str]) -> Iterator[Block]:
    hint = [_("Did you mean {names:or}?", names=near)] if near else []
    yield " ".join([_("No hero is called {name} yet.", name=name), *hint])
    choices = "  ".join(f"[{number}] {side}" for number, side in enumerate(sides, 1))
    yield _("To give a match that name, type whose it is:  {choices}", choices=choices)


def fronts(recent: list[RecentFront]) -> Iterator[Block]:
    for number, front in enumerate(recent, 1):
        last = f"#{front['entry']} {front['score'] or ''}".rstrip()
        yield f"[{number}] {' | '.join(_front_parts(front))}  ({last})"
    if recent:
        yield _("Type a number to switch.")
    else:
        yield _("Nobody has fought yet. Name both sides first, as in: Ann Bob 32")


def switched(front: RecentFront) -> Iterator[Block]:
    yield fill(N_("Scores now go to {attacker} v {defender}."), front)
