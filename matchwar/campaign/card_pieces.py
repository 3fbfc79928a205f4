"""What a repair leaves to be done with the cards."""

from collections import Counter

from matchwar.core.state.rows import Row
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.rows import Card, Game, Grave, Seat, Unit

ROWS: tuple[type[Row], ...] = (Card, Game, Seat, Grave, Unit)


def tell_changes(before: World, now: World) -> None:
    """Tell how the hands, the lands, the graveyard and the field differ from what they were."""
    if {kind.table for kind in ROWS}.isdisjoint(change.table for change in before.changes()):
        return
    for seat in now.find(Seat):
        _seat(before, now, seat)
    was, buried = (Counter(card.name for card in books.graveyard(w)) for w in (before, now))
    if cards := list((buried - was).elements()):
        now.tell("cards-buried", cards=cards)
    if cards := list((was - buried).elements()):
        now.tell("cards-unburied", cards=cards)
    _field(before, now)
    old, game = before.last(Game), now.last(Game)
    if old and game and old.id == game.id and (old.state, old.winner) != (game.state, game.winner):
        _ending(now, game)


def _seat(before: World, now: World, seat: Seat) -> None:
    old = before.get(Seat, seat.id)
    if old is None:
        return
    if old.creatures != seat.creatures:
        now.tell("creatures-held", player=seat, count=seat.creatures, was=old.creatures)
    had, has = (Counter(land.name for land in books.lands(w, seat.id)) for w in (before, now))
    if lands := list((had - has).elements()):
        now.tell("lands-lost", player=seat, lands=lands)
    if lands := list((has - had).elements()):
        now.tell("lands-gained", player=seat, lands=lands)


def _field(before: World, now: World) -> None:
    """Tell who stands on the field anew, or has left it for anywhere but the graveyard."""
    was, stands = ({u.name: u.side for u in w.find(Unit) if u.is_alive} for w in (before, now))
    dead = {unit.name for unit in now.find(Unit, state="dead")}
    for name, side in stands.items():
        if was.get(name) != side:
            now.tell("unit-stands", unit=name, player=books.seat(now, side))
    if gone := [name for name in was if name not in stands and name not in dead]:
        now.tell("units-leave", units=gone)


def _ending(now: World, game: Game) -> None:
    if game.state == "open":
        now.tell("game-goes-on")
    elif game.winner is not None:
        now.tell("game-won", player=books.seat(now, game.winner))
    elif game.state == "over":
        now.tell("game-drawn")
