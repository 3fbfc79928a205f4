"""The entries that another copy lacks, as a script that adds them on top of it.

Copies that went their own ways reuse numbers and ids, so the script has only names.
"""

import re
import shlex
from collections.abc import Iterator
from itertools import count

from matchwar.campaign import Campaign
from matchwar.campaign.comparing import Life
from matchwar.core.phrases.phrase import quoted
from matchwar.core.players import Player
from matchwar.core.world import World
from matchwar.files.scripts import script_line
from matchwar.index import entry_model
from matchwar.ledger.journal import Record
from matchwar.war.armies.army_names import FORCE
from matchwar.war.armies.players import PlayerRename
from matchwar.war.rows import Box, Deed, Hero


def dropped_lines(ours: Campaign, theirs: Campaign, entries: list[Life]) -> list[str]:
    """Write a line for each entry, with its date, its author, its draw and its pictures."""
    with ours.reading() as world, theirs.reading() as other:
        return list(_backwards(ours.authors(), world, other, entries))[::-1]


def _backwards(
    players: dict[int, str], world: World, other: World, entries: list[Life]
) -> Iterator[str]:
    """Go back through the entries, so that each player has the name that they had then."""
    fresh = _fresh_names(world, other, entries)
    for life in reversed(entries):
        record = life.record
        if record.words == PlayerRename.words:
            renamed = record.facts[0].data
            players = {
                id: renamed["old"] if n == renamed["new"] else n for id, n in players.items()
            }
        decided = {key: value for key, value in record.decided.items() if key != "ids"}
        if "order" in decided:
            decided["order"] = [_name(world, players, record, one) for one in decided["order"]]
        if "names" in decided:
            decided["names"] = [fresh.get(name, name) for name in decided["names"]]
        command = _with_fresh_names(_without_strangers(world, other, record), record, fresh)
        if author := players.get(record.author or 0):
            rest = command.removeprefix(record.words)
            command = f"{record.words} {quoted(f'--by={author}')}{rest}"
        identity = {"logged": life.logged} if life.logged else {}
        yield script_line(record._replace(command=command), identity, decided, {})


def _fresh_names(world: World, other: World, entries: list[Life]) -> dict[str, str]:
    """Renumber our new boxes whose numbers the other copy has given to boxes of its own."""
    made = [name for life in entries for name in life.record.decided.get("names", ())]
    fresh: dict[str, str] = {}
    for name in made:
        if (numbered := re.fullmatch(r"(.+)-\d+", name)) and FORCE.called(other, name):
            names = (f"{numbered[1]}-{number}" for number in count(1))
            unused = (one for one in names if one not in (*made, *fresh.values()))
            fresh[name] = next(
                one for one in unused if not (FORCE.called(other, one) or FORCE.called(world, one))
            )
    return fresh


def _with_fresh_names(command: str, record: Record, fresh: dict[str, str]) -> str:
    refs = (ref for _field, ref in entry_model(record.words).refs(record.entry))
    if not (fresh and any(ref.startswith(f"@{Box.tag}") for ref in refs)):
        return command
    named = re.compile(rf"(?<![^=,:])({'|'.join(map(re.escape, fresh))})(?![^=,:])")
    words = (named.sub(lambda found: fresh[found[0]], word) for word in shlex.split(command))
    return " ".join(map(quoted, words))


def _name(world: World, players: dict[int, str], record: Record, lot: str) -> str:
    """Name what was drawn: a player, a hero, or a province, which goes by its name already."""
    ref = re.fullmatch(f"@({Player.tag})?([0-9]+)", lot)
    if not ref or ref[1]:
        return players[int(ref[2])] if ref else lot
    hero = world.the(Hero, int(ref[2]))
    since = (
        one for one in world.find(Deed, hero=hero.id, kind="renamed") if one.entry > record.number
    )
    return f"{players[hero.owner]}/{next((one.details['old'] for one in since), hero.name)}"


def _without_strangers(world: World, other: World, record: Record) -> str:
    """Void the number of a hero who has no name of its own, if the other copy's is another hero."""
    command = record.command
    for _field, ref in entry_model(record.words).refs(record.entry):
        if ref[1:].isdigit():
            ours, theirs = (one.find(Deed, hero=int(ref[1:]))[:1] for one in (world, other))
            command = command if ours == theirs else re.sub(rf"{ref}\b", "@0", command)
    return command
