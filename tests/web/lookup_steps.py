"""Heroes, prisoners and tournaments by touch. Each step begins at the bottom bar."""

from tests.web.phones import open_screen, tap, tap_all


def chip(value, within="#screen"):
    return f'{within} .chip:has(input[value="{value}"])'


def look_up(page, letters):
    open_screen(page, "lookup")
    tap(page, "#to-search")
    page.keyboard.insert_text(letters)
    page.wait_for_selector("#found")


def open_hero(page, name):
    look_up(page, name)
    tap(page, page.locator("#found .index a").first)


def crown(page, hero):
    """Begins the coronation, or finishes the one that is begun."""
    open_hero(page, hero)
    tap(page, "#crown")


def open_prison(page, captor, owner, deed):
    open_screen(page, "prisoners")
    tap(page, f'#lots a[data-captor="{captor}"][data-owner="{owner}"]')
    tap(page, f'#prison-deeds a[href*="do={deed}"]')


def send_form(page, form, chips=(), **options):
    tap_all(page, *(chip(value, form) for value in chips))
    for option, value in options.items():
        page.fill(f'{form} [name="{option}"]', str(value))
    tap(page, f"{form} button")


def exchange_prisoners(page, first, second, heroes=(), **counts):
    """Heroes are spelled `Ann/Bread`, and the counts are `give` and `take`."""
    open_prison(page, first, second, "exchange")
    send_form(page, "#exchange", heroes, **counts)


def release_prisoners(page, captor, owner, heroes=(), **count):
    open_prison(page, captor, owner, "release")
    send_form(page, "#release", heroes, **count)
    if not (heroes or count):
        tap(page, "#go-ahead")


def enlist_prisoners(page, captor, owner, into, count):
    open_prison(page, captor, owner, "enlist")
    tap(page, "#enlist .chip:has([name=consent])")
    send_form(page, "#enlist", into=into, count=count)


def open_tournament(page, name):
    """The phone's player is the host."""
    open_screen(page, "tournament")
    page.fill("#tournament-name", name)
    send_form(page, "#open-tournament")


def enter_heroes(page, *heroes):
    open_screen(page, "tournament")
    send_form(page, "#enter", heroes)


def draw_pairs(page):
    open_screen(page, "tournament")
    tap(page, "#draw")


def win_joust(page, winner):
    open_screen(page, "tournament")
    return tap_all(page, page.locator(f'#pairs [data-who="{winner}"]').first)
