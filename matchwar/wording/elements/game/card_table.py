"""The card table, the cards, past games, and the calculator's answers."""

from collections.abc import Iterator

from matchwar.core.facts import Data
from matchwar.wording.blocks import Block, Grid
from matchwar.wording.elements.game.features import feature, side_sum, sums
from matchwar.wording.language import N_
from matchwar.wording.sentences import _, counted, fill, listed

_BATTLES = {
    "taken": N_("{player} takes {land}."),
    "fled": N_("{player} takes {land}, whose defenders flee."),
    "held": N_("{player} fails to take {land}."),
    "stalemate": N_("{player} attacks {land}, to a stalemate."),
}
_EVENTS = {
    "deal": N_("Lands are dealt to {player}."),
    "trade": N_("The players trade."),
    "fix": N_("The lands are corrected."),
    "revival": N_("{player} revives {cards}."),
}


def _levelled(names: list[str], levels: dict[str, int]) -> str:
    return listed(f"{name} ({levels[name]})" for name in names)


def ending(game: Data) -> str:
    if game["state"] == "abandoned":
        return _("The game is abandoned.")
    if game["state"] == "open":
        return _("The game goes on.")
    return (
        _("{player} wins the game!", player=game["winner"])
        if game["winner"]
        else _("The game is a draw.")
    )


def show(data: Data) -> Iterator[Block]:
    yield Grid(
        [_("Player"), _("Creatures"), _("Points"), _("Lands")],
        [
            [
                player,
                str(own["creatures"]),
                str(own["points"]),
                _levelled(own["lands"], data["levels"]),
            ]
            for player, own in data["players"].items()
        ],
    )
    yield _("The graveyard: {cards:list}.", cards=[_levelled(data["graveyard"], data["levels"])])
    if battle := data["battle"]:
        yield fill(N_("{attacker} is attacking {land}. {turn} acts next."), battle)
        yield from (f"  {_unit_line(unit)}" for unit in battle["units"])
        for player in battle["order"]:
            yield _("Order protects the side of {player}.", player=player)
    else:
        yield (ending(data) if data["over"] else _("{player} attacks next.", player=data["turn"]))


def _features(card: Data) -> list[str]:
    return [*filter(None, [card["element"], card["class"]]), *card["traits"], *card["abilities"]]


def _unit_line(unit: Data) -> str:
    effects = [
        feature(effect)
        + (f" ({counted(left, 'turns')})" if (left := unit["turns_left"].get(effect)) else "")
        for effect in unit["effects"]
    ]
    line = f"{unit['name']} ({unit['side']}, {unit['level']}): {feature(_features(unit))}"
    return f"{line}; {listed(effects)}" if effects else line


def unit(data: Data) -> Iterator[Block]:
    yield _unit_line(data)
    if data["state"] == "alive":
        yield fill(N_("On the field. Blocks: {blocks}."), data)
    else:
        yield (
            _("In the graveyard.") if data["state"] == "dead" else _("Away until the battle ends.")
        )


def options(data: Data) -> Iterator[Block]:
    cards = _levelled(data["options"], data["levels"])
    yield _("{player} has {points:points}. Affordable: {cards}.", cards=cards, **data)
    if data["options"] and not data["may_revive"]:
        yield _("But {player} may revive no more after this battle.", player=data["player"])


def cards(data: Data) -> Iterator[Block]:
    if not data["cards"]:
        yield _("No cards are defined. Playing one as Wolf:4 defines it.")
        return
    yield Grid(
        [_("Card"), _("Level"), ""],
        [
            [
                c["name"],
                str(c["level"]),
                feature([_("land")] * (c["type"] == "land") + _features(c)),
            ]
            for c in data["definitions"]
        ],
    )


def tell_event(event: Data) -> str:
    return fill(
        _BATTLES[event["outcome"]] if event["kind"] == "battle" else _EVENTS[event["kind"]], event
    )


def history(data: Data) -> Iterator[Block]:
    if not data["games"]:
        yield _("No card game has been played. Type `cards start PLAYER PLAYER`.")
    for game in data["games"]:
        yield fill(N_("Game {game}, {at:day}: {players}."), game) + f" {ending(game)}"
        held = None
        for event in game["events"]:
            yield f"  #{event['entry']} {tell_event(event)}"
            if event["lands"] != held:
                held = event["lands"]
                yield "      " + "; ".join(
                    f"{p}: {listed(own)}" for p, own in zip(game["players"], held, strict=True)
                )


def melee(data: Data) -> Iterator[Block]:
    if data["dice"]:
        yield sums(data)
    elif not data["is_sure"]:
        yield _(
            "{attack} against {defence}.",
            attack=side_sum(data, "attack"),
            defence=side_sum(data, "defence"),
        )
    chance = round(100 * data["hits"] / 36)
    yield _("Of 36 throws, {hits} hit ({chance}%) and {kills} kill.", chance=chance, **data)
    if data["spared"]:
        yield fill(N_("A hit does not kill: {spared:feature}."), data)


def spell(data: Data) -> Iterator[Block]:
    yield fill(N_("A caster of level {level} needs at most {needs}: {needs} in 6."), data)
    if data["worked"] is not None:
        yield _("It works.") if data["worked"] else _("It fails.")


def points(data: Data) -> Iterator[Block]:
    yield fill(N_("{levels:levels}, halved and rounded down: {points:points}."), data)
