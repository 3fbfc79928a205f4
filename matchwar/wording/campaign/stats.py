"""Records and rivalries."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.campaign import episodes
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, day, fill, listed

_EVENINGS = {
    "last_evening": N_("Deadliest of the last evening, {at:day}: {heroes}."),
    "best_evening": N_("The best evening that any hero has had, {at:day}: {heroes}."),
}


def _tallies(heroes: list[Data]) -> str:
    return listed(f"{hero['name']} ({counted(hero['kills'], 'kills')})" for hero in heroes)


def stats(data: Data) -> Iterator[Block]:
    if data["head_to_head"]:
        yield Grid(
            [_("Head to head"), _("Skirmishes won"), _("Draws"), _("Matches broken")],
            [
                [
                    _("{one} v {other}", one=pair["players"][0], other=pair["players"][1]),
                    "{}:{}".format(*pair["wins"]),
                    str(pair["draws"]),
                    "{}:{}".format(*pair["broke"]),
                ]
                for pair in data["head_to_head"]
            ],
        )
        yield ""
    else:
        yield _("No skirmish has been fought yet.")
    if siege := data["bloodiest_siege"]:
        yield _("The bloodiest siege, {date}:", date=day(siege["at"]))
        yield f"  {episodes.opening(siege)} {episodes.toll(siege)}"
    for key, message in _EVENINGS.items():
        if evening := data[key]:
            shown = evening["deadliest"] if key == "last_evening" else evening["deadliest"][:1]
            yield fill(message, evening | {"heroes": _tallies(shown)})
    if data["deadliest"]:
        yield _("Deadliest of all time: {heroes}.", heroes=_tallies(data["deadliest"]))
