"""Steps on the Fight and Now screens. Each returns the number of taps that it took."""

from tests.web.phones import tap


def taps(page, *selectors):
    """A long answer opens a sheet, and closing that is a tap too."""
    count = len(selectors)
    for selector in selectors:
        tap(page, selector)
    if page.locator("#question").is_visible():
        tap(page, "#close")
        count += 1
    return count


def open_screen(page, screen):
    return taps(page, f'nav a[href="#{screen}"]')


def choose_front(page, attacker, defender):
    return taps(page, f'[data-attacker="{attacker}"]', f'[data-defender="{defender}"]')


def score(page, result):
    return taps(page, f'[data-score="{result}"]')


def new_front(page, attacker, defender, result):
    return choose_front(page, attacker, defender) + score(page, result)


def choose_stage(page, stage):
    return taps(page, f'[data-stage="{stage}"]')


def score_with_doubles(page, result):
    return taps(page, "#fight-doubles") + score(page, result)


def play_off(page, result):
    return taps(page, "#fight-playoff") + score(page, result)


def mark_hero(page, hero, part):
    """The part is won, fell, both or captured."""
    return taps(page, f'[data-hero="{hero}"] [data-part="{part}"]')


def pair_heroes(page, duel):
    """The duel is worded as the list has it."""
    count = taps(page, "#fight-extras summary")
    page.locator("#fight-duel").select_option(label=duel)
    return count + 2


def add_to_last(page):
    return taps(page, "#fight-amend")


def name_winner(page, side, name):
    """The side is 0 for the attacker."""
    count = taps(page, "#fight-extras summary", f"#named-{side}")
    page.keyboard.insert_text(name)
    return count


def retreat(page, cell):
    return taps(page, f'[data-retreat="{cell}"]')


def join(page, box):
    return taps(page, f'[data-joining="{box}"]')


def switch_pair(page, attacker, defender):
    return taps(page, f'[data-pair="{attacker} {defender}"]')


def counterattack(page, box, result):
    return taps(page, f'[data-counterattack="{box}"]') + score(page, result)


def start_round(page, beer):
    count = taps(page, '[name="--beer"]')
    page.keyboard.insert_text(str(beer))
    return count + taps(page, "#round-start")


def end_turn(page):
    return taps(page, "#turn")


def end_round(page):
    return taps(page, "#now-ending summary", "#round-end")


def finish_coronation(page):
    return taps(page, "#now-crown-1")


def last_commands(table, count):
    """The journal's latest live commands, in the order of play."""
    rows = table.sql(f"SELECT command FROM journal WHERE live ORDER BY position DESC LIMIT {count}")
    return [command for (command,) in reversed(rows)]
