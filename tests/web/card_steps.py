"""The card game by touch. Each step opens the screen, and returns how many taps it took there."""

from tests.web.lookup_steps import chip
from tests.web.phones import open_screen, tap_all


def card(name):
    return f'.playing-card[data-name="{name}"]'


def dice(faces):
    return [f'#die-{place} [data-face="{face}"]' for place, face in enumerate(faces)]


def play(page, *targets):
    open_screen(page, "cards")
    return tap_all(page, *targets)


def start_game(page, first, second):
    seats = chip(first, "#seat-first"), chip(second, "#seat-second")
    return play(page, *seats, "#card-start button")


def pick(page, player, *picked, new=""):
    """Picks lands between battles, and creatures in one. A new card is given as `Yeti:8`."""
    taps = play(page, f'.seat[data-player="{player}"] header a')
    taps += tap_all(page, *(f'[data-pick="{name}"]' for name in picked))
    for name, level in (one.split(":") for one in new.split()):
        page.fill("#new-card input", name)
        page.select_option("#new-card select", level)
        taps += tap_all(page, "#add-card")
    return taps


def bring(page, player, *picked, new=""):
    return pick(page, player, *picked, new=new) + tap_all(page, "#bring")


def attack_land(page, land):
    return play(page, f"button{card(land)}")


def lose(page, unit):
    return play(page, card(unit), "#died")


def strike(page, unit, target, faces):
    return play(page, card(unit), card(target), *dice(faces))


def use_ability(page, unit, ability, targets, faces):
    chosen = f'#deeds a:text-is("{ability}")'
    return play(page, card(unit), chosen, *map(card, targets), *dice(faces))


def end_battle(page, outcome):
    play(page)
    unfold = [] if page.locator("#outcomes").count() else ["#end-battle"]
    return tap_all(page, *unfold, f"#outcome-{outcome}")


def revive(page, player, *cards):
    """With no cards, declines."""
    own = f'.revival[data-player="{player}"]'
    button = f"{own} .revive" if cards else f"{own} .decline"
    return play(page, *(chip(one, own) for one in cards), button)
