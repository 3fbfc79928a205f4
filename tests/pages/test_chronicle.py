"""The chronicle and the statistics."""

import re
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from matchwar.pages.chronicle import MOST_EVENINGS, MOST_HEROES
from tests.driver import Table
from tests.pages.reading import Reader, page

HOSTILE = ["<b onclick=x>", "\"&'", "<script>alert(1)", "<!--"]


def test_a_siege_is_one_episode(demo):
    sieges = re.findall(r'(?s)<p class="siege">.*?</p>', page(demo))
    assert Reader(sieges[-1]).text == (
        "Brittany storms Paris, without which there is no crown. Lorraine defends. In 4 "
        "skirmishes, Brittany loses 7 matches, and Lorraine 13. Among the fallen: Гвоздь. Lorraine "
        "takes 2 prisoners. Brittany takes 3 prisoners. Brittany captures Paris. 4:1 2:3 3:2 4:1"
    )


def test_a_dispute_is_settled_with_no_laptop_as_the_judge_settles_it(armies, browser):
    tab = browser.new_page(viewport={"width": 360, "height": 640})
    tab.set_content(page(armies))
    tab.locator("#ask-score select").first.select_option("5:0")
    expect(tab.locator("#ask-score strong")).to_contain_text(
        armies.say("ask score 5:0").split("\n")[0]
    )
    tab.locator("#ask-retreat select").first.select_option("4:1")
    tab.locator("#ask-retreat select").last.select_option("west")
    tab.locator("#ask-retreat input[value=north]").check()
    said = armies.say("ask retreat 4:1 --from west --blocked north").split("\n")[0]
    expect(tab.locator("#ask-retreat strong")).to_contain_text(said)
    expect(tab.locator("#ask-retreat details").first).to_contain_text("players' text")
    assert "our ruling" in tab.locator("#rules").text_content().lower()


def test_a_tournament_is_one_episode(demo):
    (told,) = re.findall(r'(?s)<p class="tournament">.*?</p>', page(demo))
    assert Reader(told).text.strip() == (
        'Brittany holds the tournament "Nevers". The prize: Nevers. '
        "Мистраль is withdrawn from the tournament. Provence has other plans for him. "
        "След wins the tournament "
        '"Nevers"! След is Count of Nevers, with a royal charter. Burgundy is handed Nevers.'
    )


def test_with_no_map_each_sides_storm_is_a_siege_of_its_own(armies):
    storms = ["Ann Bob 41", "Ann Bob 32", "Bob Ann 41"]
    armies.play("\n".join(f"skirmish {storm} --stage walls" for storm in storms))
    assert armies.ask("stats")["bloodiest_siege"]["scores"] == ["4:1", "3:2"]


def test_without_rounds_an_evening_ends_after_six_idle_hours(table):
    times = ["2007-06-09 20:00", "2007-06-10 01:59", "2007-06-10 08:00"]
    table.play("\n".join(f"note n{number} --when '{at}'" for number, at in enumerate(times)))
    evenings = re.findall(r'(?s)<details class="evening".*?</details>', page(table))[::-1]
    assert [re.findall(r"\bn\d", evening) for evening in evenings] == [["n0", "n1"], ["n2"]]


def page_with_names(names, file, options):
    table = Table.start(file)
    a, b, c, d = map(shlex.quote, names)
    table.play(f"""
        player add {a} {b}
        box add {a} --name {c} --at C3
        match add {a} {d}
        match epithet {d} {c}
        skirmish {a} {b} 32 --won {d} --note {c}
        fix king {d}
        grant {d} Maine
        province add {a} --duchy {b} --capital {c}
        tournament open {c} --host {a} --occasion {a}
        cards start {a} {b}
        cards deal {a} {c}:3
    """)
    return Reader(page(table, options))


@pytest.mark.parametrize("options", ["", "--patents"])
def test_names_stay_text(options):
    found = page_with_names(HOSTILE, "hostile.db", options)
    plain = page_with_names(["Ann", "Bob", "Castle", "Dagger"], "plain.db", options)
    assert all(name in found.text for name in HOSTILE)
    assert (sorted(found.tags), found.attributes) == (sorted(plain.tags), plain.attributes)


def test_every_link_leads_somewhere_in_both_languages(demo):
    for language, title in (("en", "The roll of honour"), ("ru", "Доска почёта")):
        html = page(demo, f"--lang {language}")
        assert title in html
        assert set(re.findall('href="#([^"]+)"', html)) <= set(re.findall(' id="([^"]+)"', html))


def test_no_page_overwrites_the_campaign(demo):
    for kind in ("html", "svg"):
        assert demo.ask(f"export {kind} '{demo.path}'")["error"]["code"] == "would-overwrite"


def test_stats(demo):
    stats = demo.ask("stats")
    rivals = next(
        pair for pair in stats["head_to_head"] if pair["players"] == ["Lorraine", "Brittany"]
    )
    assert (rivals["wins"], rivals["draws"], rivals["broke"]) == ([1, 4], 0, [9, 16])
    assert (stats["bloodiest_siege"]["place"], sum(stats["bloodiest_siege"]["losses"])) == (
        "O7",
        20,
    )
    assert [hero["name"] for hero in stats["deadliest"][:2]] == ["Хлеб I", "След"]
    assert stats["best_evening"]["deadliest"][0] | {"number": 0} == {
        "number": 0,
        "name": "След",
        "owner": "Burgundy",
        "kills": 3,
    }
    assert "Самая кровавая осада" in demo.say("stats --lang ru")


@pytest.mark.parametrize(("width", "language"), [(390, "ru"), (1280, "en")])
def test_the_chronicle_in_a_browser(demo, browser, width, language):
    page(demo, f"--lang {language}")
    address = Path("page.html").resolve().as_uri()
    tab = browser.new_page(viewport={"width": width, "height": 800})
    errors, requests = [], []
    tab.on(
        "console", lambda message: errors.append(message.text) if message.type == "error" else None
    )
    tab.on("pageerror", errors.append)
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(address)

    now = tab.inner_text("#turn-caption"), tab.locator("#mw-window").screenshot()
    tab.locator("#turn-slider").fill("1")
    expect(tab.locator("#turn-caption")).not_to_contain_text(now[0].splitlines()[0])
    assert tab.locator("#mw-window").screenshot() != now[1]

    tab.fill("#hero-search", "уГОЛЕК")
    assert tab.locator(".hero:visible").count() == 1
    tab.click(".hero:visible summary")
    tab.click(".hero:visible a")
    assert "Мистраль" in tab.inner_text(".hero:target[open] summary")

    tab.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert (errors, requests) == ([], [address])


def test_the_chronicle_reads_with_scripts_off(demo, browser):
    page(demo)
    tab = browser.new_page(java_script_enabled=False)
    tab.goto(Path("page.html").resolve().as_uri())
    assert tab.locator("#mw-window").is_visible()
    assert tab.locator("input:visible, button:visible").count() == 0
    assert "Хлеб I" in tab.inner_text("#standings")
    assert "falls to Мистраль" in tab.inner_text("#latest")
    tab.click("#hero-4 summary")
    assert "Volunteers to serve Anjou" in tab.inner_text("#hero-4")


def test_a_card_game_is_told_before_anything_has_happened_in_it():
    table = Table.start("cards.db")
    table.play("player add Ann Bob\ncards start Ann Bob")
    assert "The game goes on." in Reader(page(table)).text


def opened(browser, table):
    page(table)
    tab = browser.new_page(viewport={"width": 390, "height": 800})
    tab.goto(Path("page.html").resolve().as_uri())
    return tab


def test_a_long_campaign_is_unpacked_on_demand(table, browser):
    heroes = " ".join(f"Oak{number}:1" for number in range(MOST_HEROES))
    table.play(f"player add Ann\nmatch add Ann {heroes} 'Ash&Elm' Sled\nmatch rename Sled Sleigh")
    table.play(
        "\n".join(f"note n{year} --when {year}" for year in range(1990, 1992 + MOST_EVENINGS))
    )
    table.play("duel Oak1 Sleigh --force")
    tab = opened(browser, table)
    assert "n1990" not in tab.content()
    tab.click("#more-evenings")
    expect(tab.locator("#evening-1")).to_contain_text("n1990")
    tab.click("#latest .tally >> text=Sleigh")
    expect(tab.locator(".hero[open] summary")).to_contain_text("Sleigh")
    for typed, found in (("h&e", "Ash&Elm"), ("sled", "Sleigh")):
        tab.fill("#hero-search", typed)
        expect(tab.locator(".hero:visible summary")).to_contain_text([found])
        expect(tab.locator(".hero:visible")).to_have_count(1)


def test_finding_the_way_and_saving_a_hero(demo, browser):
    tab = opened(browser, demo)
    assert min(link.bounding_box()["height"] for link in tab.locator("nav a").all()) >= 44
    tab.fill("#hero-search", "след")
    tab.goto("about:blank")
    tab.go_back()
    expect(tab.locator("#hero-search")).to_have_value("след")
    expect(tab.locator(".hero:visible")).to_have_count(1)
    tab.click(".hero:visible summary")
    with tab.expect_download() as saved:
        tab.click(".hero:visible .save")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    tab.click(".to-menu")
    expect(tab.locator("nav")).to_be_in_viewport()
