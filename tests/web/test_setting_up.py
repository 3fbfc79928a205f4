"""Setting up a war, and deploying, by touch."""

from playwright.sync_api import expect

from tests.web.fighting import last_commands
from tests.web.map_steps import deploy, drag, march, on_map, tap_cell
from tests.web.phones import assert_accessible, bounce, tap, tap_all


def test_players_homes_patents_and_the_round_come_in_that_order(table, phone):
    table.play("player add Ann")
    page = on_map(phone)
    tap(page, "#to-setup")
    for name in ("Bob", "Cid"):
        page.fill("[name=names]", name)
        tap(page, "#seat")
    assert_accessible(page)
    tap(page, "#next-step")
    bounce(page, "#duchies :text('Anjou')")
    tap_all(page, "#duchies :text('Burgundy')", "#duchies :text('France')")
    assert_accessible(page)
    tap_all(page, "#next-step", "[data-holder=Ann]")
    for cell in ("A2", "B5", "D3", "E1"):
        tap_cell(page, cell)
    assert_accessible(page)
    tap(page, "#confirm")
    tap_cell(page, "D4")
    tap_all(page, "#confirm", "#back-to-setup")
    assert_accessible(page)
    tap_all(page, "#deal", "#next-step")
    page.fill("[name=beer]", "6")
    tap(page, "[data-first=Bob]")
    assert_accessible(page)
    tap(page, "#round-start")
    assert last_commands(table, 9) == [
        *("player add Bob", "player add Cid"),
        *("player home Ann Anjou", "player home Bob Burgundy", "player home Cid France"),
        *("patent give Anjou Ann --also Maine", "patent give Dijon Bob", "patent deal"),
        "round start --beer 6.0 --order Bob,Cid,Ann",
    ]
    expect(page.locator("#tool-marches")).to_have_text("Deploy")


def test_the_seats_can_be_changed_and_are_kept_for_the_next_round(table, phone):
    table.play("player add Ann Bob Cid Dan\npatent deal")
    page = on_map(phone)
    for steps in (["[data-earlier=Cid]"], ["[data-first=Bob]"]):
        tap_all(page, "#to-setup", *steps)
        page.fill("[name=beer]", "2")
        tap(page, "#round-start")
        table.play("round end")
    assert [line.split()[-1] for line in last_commands(table, 4)[::2]] == [
        "Ann,Cid,Bob,Dan",
        "Bob,Dan,Ann,Cid",
    ]


def test_a_box_is_deployed_with_one_tap_and_for_a_friend_too(table, phone):
    table.play("player add Ann Bob Cid\npatent give Anjou Ann\npatent give Dijon Bob")
    table.play("patent give Nevers Cid\nround start --beer 2")
    page = on_map(phone)
    assert deploy(page, "B3") + tap_all(page, "text=One more here") == 2
    tap_cell(page, "D4")
    expect(page.locator("#map-why")).to_contain_text("does not hold D4")
    assert_accessible(page)
    tap(page, "#turn")
    expect(page.locator("#question")).to_contain_text("Not deployed yet: Bob and Cid.")
    tap_all(page, "#close", "#whose", "#for-whom :text('Bob')")
    deploy(page, "D4")
    assert last_commands(table, 3) == ["deploy Ann B3", "deploy Ann B3", "deploy Bob D4"]
    tap(page, "#turn")
    expect(page.locator("#question")).to_contain_text("Not deployed yet: Cid.")


def test_a_later_round_starts_from_the_boxes_that_stand(table, phone):
    table.play("player add Ann Bob\npatent give Anjou Ann\ndeploy Ann A2 B2 B3")
    table.play("match add Ann-3 Bread\nround start --beer 2")
    page = on_map(phone, language="ru", dark=True)
    drag(page, "A2", "A3")
    march(page, "A3", "A1")
    tap_cell(page, "B2")
    assert_accessible(page)
    tap_all(
        page, "#map-ways button:first-child", "#lift-all", "#go-ahead", ".idle:has-text('Bread')"
    )
    deploy(page, "B1", "B2")
    assert last_commands(table, 6) == [
        *("place Ann-1 A3", "place Ann-1 A1", "fix box Ann-2 --lift", "deploy Ann --afresh"),
        *("place Ann-3 B1", "deploy Ann B2"),
    ]
    assert len(table.ask("box list")["boxes"]) == 3


def test_one_with_no_land_is_led_to_the_patents(table, phone):
    table.play("player add Ann Bob\nround start --beer 2")
    page = on_map(phone)
    tap_all(page, "#to-patents", "#deal", "nav [href='#map']")
    assert not page.locator("#to-patents").count()
