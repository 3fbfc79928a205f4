"""What the chronicle and the recap make of an evening."""

import re

import pytest

from matchwar import Campaign
from matchwar.reports.campaign.evenings.evenings import IN_FULL, evenings
from tests.driver import ROOT, Table
from tests.pages.reading import Reader, page, unpacked


@pytest.fixture
def war(table):
    table.play("""
        player add Ann Bob
        patent give Nevers Bob
        box add Ann --boxes 2 --at C2
        box add Bob --at Nevers
        match add Ann-1 Sled:2
        match add Bob-1 Nail:9 Crumb:1
        fix king Crumb
    """)
    return table


def told(table, kind):
    found = re.findall(rf'(?s)<p class="{kind}">.*?</p>', page(table))
    return [" ".join(Reader(paragraph).text.split()) for paragraph in found]


def text(table, section):
    html = re.search(rf'(?s)<section id="{section}">.*?</section>', page(table))[0]
    return " ".join(Reader(html).text.split())


STORM = """
    skirmish Ann-1 Bob-1 41 --won Sled:Nail
    skirmish Ann-1 Bob-1 41 --captured Crumb
    retreat Bob-1 E2
"""


def test_an_evening_opens_with_crowns_lands_veterans_and_prisoners(war):
    war.play(STORM)
    lines = war.ask("recap")["lines"]
    assert lines[1:6] == [
        "Crumb (Bob) is crowned King of France.",
        "Ann takes King Crumb prisoner.",
        "Ann captures Nevers.",
        "Nail (Bob) falls to Sled, with 9 kills to its name.",
        "Ann takes Crumb prisoner from Bob.",
    ]
    assert " ".join(lines[1:6]) in text(war, "latest").replace(".", ". ").replace("  ", " ")
    assert "A prisoner of Ann." in text(war, "standings")


def test_a_capture_is_not_swallowed_by_a_failed_assault_after_it(war):
    war.play(f"{STORM}\nskirmish Bob-1 Ann-1 23")
    capture, assault = told(war, "siege")
    assert capture.startswith("Ann storms Nevers")
    assert "Ann captures Nevers." in capture
    assert assault.startswith("Bob storms Nevers")
    assert "Ann beats off the attack." in assault


def test_a_capture_off_the_map_is_news_and_a_correction_is_not(war):
    war.play("take Ann Nevers\nfix cell Paris Ann\nfix cell B3 Ann")
    assert [line for line in war.ask("recap")["lines"] if "captures" in line] == [
        "Ann captures Nevers."
    ]
    assert "Paris is held by Ann. The record is put right: a cell in Anjou" in text(war, "latest")


def test_the_bloodiest_siege_is_named_from_the_map_of_the_day(war):
    war.play(f"{STORM}\nfix box Ann-1 --lift\nfix box Ann-2 --lift\nfix box Bob-1 --lift")
    cell = war.ask("stats")["bloodiest_siege"]["place"]
    war.play(f"map set '{ROOT / 'matchwar' / 'data' / 'france.toml'}' --force")
    assert "Ann storms Nevers, which Bob defends. In 2 skirmishes, Ann" in war.say("stats")
    assert war.ask("stats")["bloodiest_siege"]["place"] == cell


def test_places_have_names_and_marches_fold_away(war):
    war.play(f"move Ann-2 B3\nbox add Bob --at A3\nskirmish Ann-2 Bob-2 23\n{STORM}")
    assert told(war, "battle")[0].startswith("Ann attacks Bob in Anjou.")
    assert re.search(r'(?s)<details class="routine">.*?Ann-2: Anjou', page(war))
    assert not re.search(r"\b[A-H][1-5]\b", text(war, "latest") + text(war, "heroes"))


def test_a_place_keeps_the_name_that_it_had_on_the_map_of_the_day(table):
    table.play("player add Ann Bob\nbox add Ann --at B3\nbox add Bob --at C3")
    table.play("skirmish Ann-1 Bob-1 23\nfix box Ann-1 --lift\nfix box Bob-1 --lift")
    table.play(f"map set '{ROOT / 'matchwar' / 'data' / 'france.toml'}' --force")
    assert told(table, "battle")[0].startswith("Ann attacks Bob in Nevers.")


def test_a_renamed_player_has_one_name(war):
    war.play(
        f"{STORM}\nprisoners release Ann Bob\nplayer rename Bob Robert\nplayer swear Robert Ann"
    )
    evening = text(war, "latest")
    assert "Robert" in evening
    assert not re.search(r"\bBob\b(?!-)", evening)


def test_a_note_is_told_with_what_it_is_about(war):
    war.play("""
        match add Ann Ash
        match add Bob Stub Oak
        tournament open Cup --host Ann
        tournament enter Ash Stub Oak
        tournament withdraw Oak --note 'Spilt beer'
        move Ann-2 B3 --note 'By night'
    """)
    assert "Oak is withdrawn from the tournament. Spilt beer" in told(war, "tournament")[0]
    assert "Ann-2 is on the march: Anjou. By night" in text(war, "latest")
    assert 'Oak is withdrawn from the tournament. "Spilt beer"' in war.ask("recap")["lines"]


def test_a_tournament_shows_its_draw_and_says_if_it_was_cancelled(war):
    war.play("match add Ann Ash\nmatch add Bob Oak\ntournament open Cup --host Ann")
    war.play("tournament enter Ash Oak\ntournament draw")
    assert told(war, "to-fight")[0] in ("AshOak", "OakAsh")
    war.play("tournament cancel")
    assert text(war, "tournaments").endswith("It was cancelled.")


def test_a_draw_shows_who_is_left_over(war):
    war.play("match add Ann Ash Elm Oak\ntournament open Cup --host Ann")
    war.play("tournament enter Ash Elm Oak\ntournament draw")
    (odd,) = war.ask("tournament show")["unpaired"]
    assert told(war, "to-fight")[1:] == [f"{odd}a bye"]


def test_volunteers_are_in_the_present(war):
    war.play(f"{STORM}\nfix prisoners Ann Bob 1")
    war.play("prisoners enlist Ann Bob --into Turncoats --count 1 --hero Crumb --consent")
    assert re.search("Volunteers.*Ann ?Bob Crumb ?2", text(war, "present"))


def test_a_campaign_of_cards_is_told_as_one(table):
    table.play("""
        player add Ann Bob
        cards start Ann Bob
        cards deal Ann Hill:3 Farm:1
        cards deal Bob Moor:3 Fen:1
        cards attack Moor
        cards field Ann Wolf:4
        cards field Bob Rat:1
        cards melee Wolf Rat 6:1
        cards result taken
    """)
    html = page(table)
    assert "<title>The Chronicle of the War of the Elements" in html
    assert re.findall('<section id="(.*?)"', html) == ["cards", "latest", "rules"]
    assert all(part in text(table, "cards") for part in ("Wolf attacks Rat", "Revivals"))
    assert "Ann takes Moor in War of the Elements." in table.ask("recap")["lines"]


BATTLE_FOR_THE_MOOR = """
    player add Ann Bob
    cards start Ann Bob
    cards deal Ann Hill:3
    cards deal Bob Moor:3
    cards attack Moor
"""


def test_a_blow_is_told_under_a_renamed_players_new_name(table):
    table.play(BATTLE_FOR_THE_MOOR)
    table.play("""
        cards field Ann Wolf:4
        cards field Bob Rat:1
        cards fix unit Rat --side Ann
        player rename Ann Zoe
    """)
    assert "Rat" in (told := text(table, "cards"))
    assert "Ann" not in told


def test_a_blow_is_told_with_what_came_of_it(table):
    table.play(BATTLE_FOR_THE_MOOR)
    table.play("""
        cards field Ann Wolf:4,stun
        cards field Bob Rat:1,leadership
        cards melee Wolf Rat 6:1 --strike stun
        cards wait
        cards melee Wolf Rat 6:1
    """)
    assert all(part in text(table, "cards") for part in ("(2 turns)", "Rat is unharmed"))


def test_a_recap_is_ten_short_lines_at_most(demo):
    for evening in (1, 2, 3):
        for language in ("en", "ru"):
            lines = demo.ask(f"recap {evening} --lang {language}")["lines"]
            assert 3 < len(lines) <= 10
            assert max(map(len, lines)) <= 110
    assert demo.ask("recap") == demo.ask("recap 3")
    assert "Brittany берёт Париж и Реймс." in demo.ask("recap 1 --lang ru")["lines"]
    assert demo.ask("recap 4")["error"]["code"] == "unknown-evening"


def test_a_recap_before_the_first_evening():
    assert Table.start("new.db").ask("recap")["lines"] == ["No evening has been played yet."]


def test_a_later_oath_leaves_an_old_battle_as_it_was(table):
    table.play("player add Ann Bob\nmatch add Bob Crumb\nmatch add Ann Sled")
    table.play("skirmish Ann Bob 32 --captured Crumb\nskirmish Bob Ann 32 --captured Sled")
    before = told(table, "battle")
    assert "Bob takes 2 prisoners from Ann, among them Sled." in before[0]
    table.play("player swear Bob Ann")
    assert told(table, "battle") == before


def test_a_vassal_has_its_own_part_in_a_fight(table):
    table.play(
        "player add Ann Bob\nplayer add Vic --lord Ann\nskirmish Ann Bob 32\nskirmish Vic Bob 41"
    )
    (battle,) = told(table, "battle")
    assert "Vic fights beside Ann." in battle
    assert "Ann takes 2 prisoners. Vic takes 1 prisoner." in battle


def test_a_hero_has_todays_name_and_its_namesakes_their_own(table):
    table.play("""
        player add Ann Bob Slad
        match add Ann Sled Rusk
        match add Bob Sled Slad Crumb Oak
        duel Ann/Sled Crumb
        duel Rusk Oak
        match merge Bob/Sled Bob/Slad
        match rename Rusk Loaf --when 2099-01-01
    """)
    assert "Sled breaks Crumb. Loaf breaks Oak." in text(table, "latest")


def test_a_death_that_was_a_mistake_is_no_news(war):
    war.play("duel Sled Crumb\nduel Sled Nail")
    assert {"King Crumb is dead.", "Nail (Bob) falls to Sled, with 9 kills to its name."} <= {
        *war.ask("recap")["lines"]
    }
    war.play("fix match Crumb --alive\nfix match Nail --alive")
    assert not re.search("dead|falls", " ".join(war.ask("recap")["lines"]))


def test_a_round_that_goes_on_next_week_is_another_evening(table):
    table.play("player add Ann Bob\nround start --beer 6 --when '2020-01-01 19:00'")
    table.play("skirmish Ann Bob 32 --ahead --when '2020-01-08 19:00' --force")
    assert table.ask("recap")["lines"][0] == "Evening 2: 8 Jan 2020, 1 skirmish."


def test_a_remote_evening_keeps_its_news_and_loses_its_routine(table):
    table.play("player add Ann Bob\nmatch add Bob Oak\nplayer add Cid")
    table.play("skirmish Ann Bob 32 --fell Oak --when 1900\nskirmish Cid Bob 32 --when 1900")
    table.play("\n".join(f"note later --when {1901 + year}" for year in range(IN_FULL)))
    with Campaign(table.path) as campaign:
        first = evenings(campaign)[0]
    assert [story.fallen for story in first.stories] == [["Oak"]]
    assert [fact.data["captor"] for fact in first.news] == ["Ann", "Cid"]


@pytest.mark.parametrize("routine", ["move Ann-1 B3", "skirmish Ann Cid 32"])
def test_the_page_says_what_a_remote_evening_has_lost(table, routine):
    table.play(f"player add Ann Cid\nbox add Ann --at C3\n{routine} --when 1900")
    table.play("\n".join(f"note later --when {1901 + year}" for year in range(IN_FULL - 1)))
    assert "is told without" not in unpacked(page(table))
    table.play("note later --when 2000")
    assert unpacked(page(table)).count("is told without its plain marches") == 1


@pytest.mark.parametrize("deed", ["move Ann-1 Paris", "move Ann-1 G3", "take Ann Paris"])
def test_a_fortress_that_nobody_held_is_news(table, deed):
    table.play(f"player add Ann\nbox add Ann --at E3\n{deed}")
    assert table.ask("cell show Paris")["holder"] == "Ann"
    assert "Ann captures Paris." in table.ask("recap")["lines"]
    assert "Ann captures Paris." in text(table, "latest")
    table.play("player rename Ann Zoe")
    assert "Zoe captures Paris." in table.ask("recap")["lines"]


def test_patents_are_gained_only_once_the_war_has_begun(table):
    def gained():
        return {side["lord"]: side["gained"] for side in table.ask("standings")["sides"]}

    table.play("player add Ann Bob\npatent give Maine Ann")
    assert table.ask("recap")["lines"] == ["No evening has been played yet."]
    table.play("round start --beer 6\npatent give Nevers Bob\nturn")
    assert gained() == {"Ann": 0, "Bob": 0}
    assert not re.search("Maine|Nevers", table.say("recap"))
    table.play("patent give Dijon Bob")
    assert gained() == {"Ann": 0, "Bob": 1}
    assert "Dijon" in table.say("recap")


@pytest.mark.parametrize(("when", "first"), [("2003", "2003"), ("2007-06-09", "9 Jun 2007")])
def test_the_set_up_for_an_old_story_is_no_gain_and_does_not_begin_the_charts(table, when, first):
    table.play("player add Ann Bob\npatent give Maine Ann")
    table.play(f"skirmish Ann Bob 32 --when {when}\nskirmish Ann Bob 41")
    assert [side["gained"] for side in table.ask("standings")["sides"]] == [0, 0]
    dates = re.findall(r">([^<]*\d{4})</text>", page(table))
    assert dates[0] == first
