"""Steps on the Fight and Table screens. Each returns the number of taps that it took."""

from tests.web.phones import open_screen, tap_all


def choose_front(page, attacker, defender):
    leaving = ["#banners a:first-child"] if page.locator("#banners").count() else []
    return tap_all(page, *leaving, page.locator(f'[data-pair="{attacker} {defender}"]').last)


def score_button(result):
    return f'#scores [data-score="{result}"]'


def score(page, result):
    return tap_all(page, score_button(result))


def scores_lit(page):
    return page.locator("#scores button:enabled b").all_inner_texts()


def new_front(page, attacker, defender, result):
    return choose_front(page, attacker, defender) + score(page, result)


def field_hero(page, side, name):
    """The side is 0 for the attacker. A hero with no chip is found by two letters."""
    chip = page.locator("#bench").get_by_role("button", name=name, exact=True)
    if chip.count():
        return tap_all(page, chip)
    count = tap_all(page, f'#bench [data-side="{side}"] .more-heroes')
    page.keyboard.insert_text(name[:2])
    return count + tap_all(page, page.locator("#picker").get_by_text(name, exact=True))


def name_hero(page, side, name, marks=""):
    tap_all(page, f'#bench [data-side="{side}"] .more-heroes')
    page.keyboard.insert_text(name)
    page.fill("#hero-marks", str(marks))
    tap_all(page, "#name-hero")


def half(lane, side):
    return f'[data-lane="{lane}"] [data-side="{side}"]'


def mark(page, lane, held):
    """Says which side's match held, or with "both" that neither did."""
    own = f'[data-lane="{lane}"] .both' if held == "both" else f"{half(lane, held)} .held"
    return tap_all(page, own)


def heroes_in_lanes(page):
    return [name for name in page.locator(".half b").all_text_contents() if name]


def answer(page, words):
    """Answers the front's open question."""
    return tap_all(page, page.locator("#asked").get_by_text(words))


def from_menu(page, words):
    return tap_all(page, "#open-menu", page.locator("#menu").get_by_text(words))


def start_round(page, beer):
    count = tap_all(page, "#to-setup", "#step-round", "[name=beer]")
    page.keyboard.insert_text(str(beer))
    return count + tap_all(page, "#round-start")


def begin_turns(page):
    return tap_all(page, "#turn", "#go-ahead")


def end_turn(page):
    return tap_all(page, "#turn")


def end_round(page):
    return open_screen(page, "more") + tap_all(page, "#round-end", "#go-ahead")


def last_commands(table, count):
    """The journal's latest live commands, in the order of play."""
    rows = table.sql(f"SELECT command FROM journal WHERE live ORDER BY position DESC LIMIT {count}")
    return [command for (command,) in reversed(rows)]
