"""An update carries only what has changed."""


def test_a_screen_that_the_phone_has_comes_as_a_patch(table, server):
    table.play("player add Ann Bob\nbox add Ann --boxes 2 --at C2")
    asking = {"X-Player": "Ann"}
    first = server.http.get("/screen/map", headers=asking)
    table.play("box add Bob --at G3")
    whole = server.http.get("/screen/map", headers=asking)
    update = server.http.get(
        "/screen/map", headers=asking | {"X-Version": first.headers["X-Version"]}
    )
    old = first.text.split("\n")
    runs = ([one] if isinstance(one, str) else old[slice(*one)] for one in update.json())
    assert "\n".join(line for run in runs for line in run) == whole.text != first.text
    assert len(update.content) < len(whole.content) / 2


def test_a_version_that_the_server_has_forgotten_gets_the_whole_screen(table, server):
    table.play("player add Ann Bob")
    answer = server.http.get("/screen/now", headers={"X-Player": "Ann", "X-Version": "before"})
    assert answer.headers["Content-Type"].startswith("text/html")
