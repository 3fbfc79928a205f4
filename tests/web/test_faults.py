"""What must never happen, in real browsers."""

from tests.web.fighting import choose_front
from tests.web.phones import catch_up, lose_the_answer, open_screen, set_asleep, settle, tap, touch


def commands(table, after=5):
    return [entry["command"] for entry in table.ask("log")["entries"][after:]]


def type_line(page, line):
    if not page.locator("#command-line").count():
        open_screen(page, "more")
    page.fill("#command-line input", line)
    touch(page, "#command-line button")


def log(page, line):
    type_line(page, line)
    settle(page)


def test_phones_only_add_to_the_game_and_each_takes_back_its_own(armies, phone):
    ann = phone("Ann")
    log(ann, "note mine")
    bob = phone("Bob")
    log(bob, "note theirs")
    assert commands(armies) == ["note mine", "note theirs"]
    tap(ann, "nav [href='#journal']")
    tap(ann, "#undo")
    assert commands(armies) == ["note theirs"]


def test_a_tap_whose_answer_is_lost_survives_a_reload_and_counts_once(armies, server, phone):
    page = phone("Ann")
    open_screen(page, "more")
    page.route("**/tap", lose_the_answer)
    type_line(page, "skirmish Ann Bob 32")
    page.wait_for_selector("#unsent:visible")
    page.wait_for_selector("body[data-tick='6']")
    page.reload()
    page.wait_for_selector("#unsent:visible")
    page.unroute_all(behavior="wait")
    page.wait_for_selector("#answer :text('#6')")
    assert commands(armies) == ["skirmish Ann Bob 3:2"]


def test_the_second_opponent_to_log_a_skirmish_is_asked(armies, phone):
    ann, bob = phone("Ann"), phone("Bob")
    open_screen(bob, "more")
    log(ann, "skirmish Ann Bob 32")
    log(bob, "skirmish Bob Ann 23")
    assert "just logged the same" in bob.inner_text("#question")
    assert len(commands(armies)) == 1
    tap(bob, "#again")
    bob.wait_for_selector("#answer :text('#7')")


def test_a_tap_on_an_old_screen_is_turned_back(armies, phone):
    page = phone("Ann")
    open_screen(page, "more")
    page.route("**/screen/*", lambda route: route.abort())
    armies.play("fix box Bob-1 --unnamed 9")
    log(page, "skirmish Ann-1 Bob-1 32")
    assert "moved on" in page.inner_text("#question")
    assert len(commands(armies)) == 1


def test_a_lost_connection_is_shown_and_mends_itself_after_a_restart(armies, server, phone):
    page = phone("Ann")
    open_screen(page, "more")
    server.kill()
    page.wait_for_selector("#offline:visible")
    type_line(page, "note while away")
    armies.play("note from the shell")
    server.start()
    page.wait_for_selector("#answer :text('#7')")
    page.wait_for_selector("#offline", state="hidden")
    assert commands(armies) == ["note 'from the shell'", "note 'while away'"]


def test_a_phone_catches_up_on_waking(armies, server, phone):
    page = phone("Ann")
    tap(page, "nav [href='#journal']")
    set_asleep(page, True)
    armies.play("note <script>alert(1)</script>")
    set_asleep(page, False)
    catch_up(page, server)
    assert "<script>alert(1)</script>" in page.inner_text("#entry-6")


def test_an_update_keeps_the_input_the_focus_and_the_scroll(armies, server, phone):
    armies.play("note filler\n" * 20)
    page = phone("Ann")
    tap(page, "nav [href='#journal']")
    tap(page, "#entry-14 summary")
    before = page.locator("#entry-14 .take-back").bounding_box()
    server.send("note news", by="Bob")
    catch_up(page, server)
    assert abs(page.locator("#entry-14 .take-back").bounding_box()["y"] - before["y"]) < 2

    open_screen(page, "more")
    page.fill("#command-line input", "note half typ")
    server.send("note more news", by="Bob")
    catch_up(page, server)
    page.keyboard.type("ed")
    assert page.input_value("#command-line input") == "note half typed"


def test_an_update_waits_while_a_finger_is_down(armies, server, phone):
    page = phone("Ann")
    tap(page, "nav [href='#journal']")
    page.hover("#entry-5 summary")
    page.mouse.down()
    with page.expect_request_finished(lambda request: "/screen/" in request.url):
        server.send("note news", by="Bob")
    for _frame in range(2):
        page.evaluate("new Promise(requestAnimationFrame)")
    assert not page.locator("#entry-6").count()
    page.mouse.up()
    page.wait_for_selector("#entry-6")
    assert page.locator("#entry-5 [open]").count()


def test_a_stream_that_falls_silent_is_opened_again(armies, phone):
    page = phone("Ann")
    page.clock.install()
    with page.expect_response("**/api/events"):
        page.reload()
    with page.expect_request("**/api/events"):
        page.clock.fast_forward("00:13")


def test_a_late_answer_does_not_pull_a_player_back_to_the_screen_they_left(armies, phone):
    page, held = phone("Ann"), []
    choose_front(page, "Ann-1", "Bob-1")
    page.route("**/tap", lambda route: held.append(route))
    with page.expect_request("**/tap"):
        touch(page, '[data-score="3:2"]')
    page.tap("nav [href='#now']")
    page.wait_for_selector("body[data-showing=now]")
    held[0].continue_()
    page.wait_for_selector("#answer :text('beats')")
    settle(page)
    assert page.get_attribute("body", "data-showing") == "now"
