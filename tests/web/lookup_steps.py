"""Heroes, prisoners and tournaments by touch. Each step begins at the bottom bar."""

from tests.web.phones import open_screen, settle, tap, tap_all


def chip(value, within="#screen"):
    return f'{within} .chip:has(input[value="{value}"])'


def type_in(page, letters):
    """Types where the cursor is."""
    page.keyboard.insert_text(letters)
    settle(page)


def look_up(page, letters):
    taps = open_screen(page, "lookup")
    type_in(page, letters)
    page.wait_for_selector("#found")
    return taps


def open_hero(page, name):
    return look_up(page, name) + tap_all(page, page.locator("#found .hero-line").first)


def ask_crown(page, hero):
    return open_hero(page, hero) + tap_all(page, "#to-crown")


def crown(page, hero):
    """Begins the coronation, or finishes the one that is begun."""
    ask_crown(page, hero)
    tap(page, "#crown")


def lot(captor, owner):
    return f'.lot[data-captor="{captor}"][data-owner="{owner}"]'


def captives(captor, owner, *heroes, unnamed=0):
    """Lists what to tap to choose them."""
    within = lot(captor, owner)
    named = (f'{within} [data-name="{hero}"]' for hero in heroes)
    return [*named, *[f"{within} .one-more"] * unnamed]


def in_prison(page, *targets):
    return open_screen(page, "prisoners") + tap_all(page, *targets)


def open_tournament(page, name):
    """The phone's player is the host."""
    open_screen(page, "tournament")
    page.fill("#tournament-name", name)
    tap(page, "#open-tournament button")


def pick_entrants(page, **heroes):
    """Takes each player's heroes by their name."""
    for player, names in heroes.items():
        picks = (f'[data-called="{name}"]' for name in names)
        tap_all(page, f".whose a:text-is('{player}')", *picks)


def joust(winner):
    return f'#pairs [data-who="{winner}"] >> nth=0'


def win_joust(page, winner):
    open_screen(page, "tournament")
    return tap_all(page, joust(winner))
