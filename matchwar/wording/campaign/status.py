"""Where play stopped, and what is owed."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, fill
from matchwar.wording.war.combat.fronts import front

_PHASES = {
    "free": N_("Free play, with {players}."),
    "deploy": N_("Round {round}: deployment. Place the boxes, then type `turn`."),
    "turns": N_("Round {round}: it is the turn of {turn}."),
}


def status(data: Data) -> Iterator[Block]:
    if not data["players"]:
        yield _("Nobody is at the table yet. Type `player add NAME NAME`.")
        return
    yield fill(_PHASES[data["phase"]], data)
    if data["kings"]:
        yield fill(
            N_("Kings: {kings:list}. Legitimate: {king}.")
            if data["kings"][1:]
            else N_("The king is {king}."),
            data,
        )
    if data["last_skirmish"]:
        yield fill(
            N_(
                "Last skirmish: #{entry} on {at:day}, {attacker} v {defender} {score}{place:where}."
            ),
            data["last_skirmish"],
        )
    yield from list(owed(data)) or [_("Nothing is owed.")]


def owed(data: Data) -> Iterator[str]:
    for open_front in data["fronts"]:
        yield from front(open_front)
    for hero in data["coronations"]:
        yield _("{hero} is being crowned.", hero=hero)
    if data["tournament"]:
        yield fill(N_('The tournament "{tournament}" is running.'), data)
    if cards := data["cards"]:
        yield fill(
            N_("Cards: a battle for {land}, with {turn} to act.")
            if cards["land"]
            else N_("Cards: {turn} is to attack."),
            cards,
        )
    for right in data["rights"]:
        yield fill(N_("{box} may counterattack {target} for free."), right)


def welcome() -> Iterator[Block]:
    yield _("There is no campaign in this folder. To begin:")
    yield _("  matchwar init")
    yield _("  matchwar player add Ann Bob")
    yield _("  matchwar skirmish Ann Bob 3:2")
    yield _("Or look around with `matchwar demo` and `matchwar help`.")
