"""Uploads, the camera, and where pictures are shown."""

import socket
from pathlib import Path

import pytest

from tests.driver import MARCH
from tests.files.pictures import HEIC, flag, grainy, opened, png_claiming, saved
from tests.ledger.test_format import assert_replays
from tests.web.phones import assert_accessible, settle, tap

expect = pytest.importorskip("playwright.sync_api").expect

JPEG = saved(flag())


def upload(http, route, files, **fields):
    return http.post(f"/api/{route}", files=files, data=fields)


def shoot(page, **files):
    chosen = [
        {"name": f"{name}.jpg", "mimeType": "image/jpeg", "buffer": data}
        for name, data in files.items()
    ]
    page.set_input_files("#gallery", chosen)


def numbers(table):
    return [photo["number"] for photo in table.ask("photo list")["photos"]]


def test_uploads_are_logged_as_commands_are(armies, server):
    two = [("photo", ("../--db.jpg", JPEG)), ("photo", ("image.heic", HEIC.read_bytes()))]
    fields = {"about": "Bread", "caption": "--json", "by": "Ann", "id": "one"}
    first = upload(server.http, "photo", two, **fields).json()
    assert (first["entry"], first["photos"]) == (6, [1, 2])
    assert first["command"] == "photo add --about Bread --caption=--json -- --db.jpg image.heic"
    assert upload(server.http, "photo", two, **fields).json() == first
    assert upload(server.http, "photo", two, **fields | {"by": "Bob", "id": "two"}).is_success
    assert [entry["by"] for entry in armies.ask("log --last 2")["entries"]] == ["Ann", "Bob"]

    address = f"/picture/{armies.ask('photo list')['photos'][1]['picture']}"
    served = server.http.get(address)
    assert served.headers["cache-control"] == "private, no-cache"
    known = {"If-None-Match": served.headers["etag"]}
    assert server.http.get(address, headers=known).status_code == 304
    cleaned = upload(server.http, "picture", {"picture": HEIC.read_bytes()})
    assert cleaned.content == served.content
    assert opened(served.content).size == (64, 96)
    assert server.send("amend 6 --caption Better").is_success
    assert server.send(f"amend 6 {first['command'].replace('Bread', 'Crumb')}").is_success
    armies.play("erase 6\nerase 7")
    assert server.http.get(address, headers=known).status_code == 404

    files = {"map": ("ours.toml", MARCH.read_bytes()), "picture": ("ours.jpg", JPEG)}
    laid = upload(server.http, "map", files, id="three").json()
    assert laid["command"] == "map set ours.toml --picture ours.jpg"
    assert "The map is laid out" in laid["html"]
    Path("mine.jpg").write_bytes(JPEG)
    for line in (
        *("photo add mine.jpg", "check photo add mine.jpg", "photo save 1 mine.jpg"),
        f"amend {laid['entry']} --picture mine.jpg",
    ):
        assert server.send(line).json()["error"]["code"] == "not-here"
    assert armies.ask("verify")["ok"]


def test_bad_uploads_are_refused_and_store_nothing(armies, server):
    def refusal(response):
        return response.status_code, response.json()["error"]["code"]

    def photo(data=JPEG, http=server.http, **fields):
        return refusal(upload(http, "photo", {"photo": data}, **fields))

    with server.client() as stranger, server.client(server.links["watch_key"]) as watcher:
        assert photo(http=stranger) == (401, "no-key")
        assert photo(http=watcher) == (403, "watching")
        assert refusal(upload(watcher, "picture", {"picture": JPEG})) == (403, "watching")
    assert photo(b"text") == (400, "not-a-picture")
    assert photo(png_claiming(11_000, 11_000)) == (413, "too-many-pixels")
    assert photo(about="Nobody") == (400, "unknown-name")
    assert photo(id="x" * 101) == (400, "bad-upload")
    assert refusal(upload(server.http, "map", {"map": b"grid = 1"}))[0] == 400
    assert refusal(upload(server.http, "photo", None, photo="mine.jpg")) == (400, "bad-upload")

    multipart = {"Content-Type": "multipart/form-data; boundary=b"}
    opening = b'--b\r\nContent-Disposition: form-data; name="photo"; filename="a"\r\n\r\n'
    for chunks, expected in (
        ([b"noise"], (400, "bad-upload")),
        ([opening, *[bytes(2**20)] * 101], (413, "upload-too-large")),
    ):
        sent = server.http.post("/api/photo", content=iter(chunks), headers=multipart)
        assert refusal(sent) == expected
    with socket.create_connection(("127.0.0.1", server.links["port"]), timeout=60) as bare:
        headers = f"Host: x\r\nAuthorization: Bearer {server.links['key']}\r\n"
        bare.sendall(
            f"POST /api/photo HTTP/1.1\r\n{headers}Content-Length: {2**27}\r\n\r\n".encode()
        )
        assert bare.recv(100).startswith(b"HTTP/1.1 413")
    assert armies.sql("SELECT id FROM pictures") == []


def test_a_photograph_outlives_bad_wifi_and_a_reload_and_is_shown_everywhere(armies, server, phone):
    upload(server.http, "map", {"map": MARCH.read_bytes(), "picture": saved(flag(colour="tan"))})
    ann, board = phone("Ann"), phone(size=(1280, 720))
    expect(board.locator(".mw-picture[href]")).to_be_attached()

    ann.evaluate("location.hash = 'hero?hero=Bread'")
    tap(ann, "#to-photos")
    ann.route("**/api/photo", lambda route: route.abort())
    ann.fill("#camera [name=caption]", "Before the duel")
    shoot(ann, image=JPEG)
    expect(ann.locator("#unsaved-photo")).to_be_visible()
    ann.reload()
    expect(ann.locator("#unsaved-photo")).to_be_visible()
    ann.unroute("**/api/photo")
    expect(ann.locator("#photo-1")).to_contain_text("Before the duel", timeout=30_000)
    expect(ann.locator("#unsaved-photo")).to_be_hidden()
    expect(ann.locator("#photo-1 img")).to_have_js_property("naturalWidth", 96)
    expect(board.locator("#photo-1")).to_be_visible()
    assert [photo["about"] for photo in armies.ask("photo list")["photos"]] == ["Bread"]

    tap(ann, "nav [href='#now']")
    tap(ann, "#to-photos")
    shoot(ann, image=b"text")
    expect(ann.locator("#question")).to_contain_text("image.jpg is not a JPEG", timeout=30_000)
    assert_accessible(ann)
    tap(ann, "#close")

    tap(ann, "nav [href='#map']")
    expect(ann.locator(".mw-picture:not([href])")).to_be_attached()
    tap(ann, "#map-picture")
    ann.reload()
    settle(ann)
    expect(ann.locator(".mw-picture[href]")).to_be_attached()


@pytest.mark.parametrize("others", ["", "good.jpg"])
def test_a_removed_photograph_is_in_no_export_and_reaches_no_phone(armies, server, others):
    Path("good.jpg").write_bytes(JPEG)
    Path("Shameful.jpg").write_bytes(grainy(0, (200, 150)))
    armies.play(f"photo add Shameful.jpg {others} --caption Blunder --about Bread\nnote Later")
    before = armies.ask("photo list")["photos"]
    hash, watcher = before[0]["picture"], server.client(server.links["watch_key"])
    assert not watcher.post("/api/command", json={"line": "photo remove 1"}).is_success
    assert server.send("photo remove 1", by="Ann").is_success
    assert armies.ask("photo list")["photos"] == before[1:]

    Path("out").mkdir()
    for kind in ("json", "csv", "journal", "html"):
        assert armies.ask(f"export {kind} out/{kind}")["ok"]
    told = [f"{file}{file.read_bytes()}" for file in Path("out").rglob("*") if file.is_file()]
    for line in ("log", "log --all", "photo list", "recap"):
        told.append(watcher.post("/api/command", json={"line": line}).text)
    for screen in ("journal", "photos", "recap", "hero?hero=Bread"):
        told.append(watcher.get(f"/screen/{screen}").raise_for_status().text)
    assert [word for word in ("Shameful", hash) if word in "".join(told)] == []
    assert ("Blunder" in "".join(told)) == bool(others)
    assert Path("out/html").read_text("utf-8").count("data:image/jpeg") == len(before[1:])
    for http in (server.http, watcher):
        assert http.get(f"/picture/{hash}").status_code == 404
    assert_replays(armies)

    assert server.send("undo --by Ann").is_success
    assert armies.ask("photo list")["photos"] == before
    assert watcher.get(f"/picture/{hash}").is_success


def test_a_removed_photograph_is_in_no_cache_and_comes_back_with_undo(armies, server, phone):
    upload(server.http, "photo", [("photo", JPEG), ("photo", saved(flag(colour="tan")))])
    ann, watcher = phone("Ann"), phone()
    for page in (ann, watcher):
        page.evaluate("location.hash = 'photos'")
        expect(page.locator("#photo-2 img")).to_have_js_property("naturalWidth", 96)
    expect(watcher.locator(".photo button")).to_have_count(0)
    address = ann.get_attribute("#photo-2 img", "src")
    status = "async address => (await fetch(address)).status"

    tap(ann, "#photo-2 button")
    expect(ann.locator("#answer")).to_contain_text("Photo 2 is removed")
    expect(watcher.locator(".photo")).to_have_count(1)
    assert (numbers(armies), watcher.evaluate(status, address)) == ([1], 404)
    assert_accessible(ann)

    tap(ann, "nav [href='#journal']")
    tap(ann, "#undo")
    assert (numbers(armies), watcher.evaluate(status, address)) == ([1, 2], 200)


def test_no_refusal_is_hidden_by_the_successes_that_follow(armies, phone):
    ann = phone("Ann")
    ann.evaluate("location.hash = 'photos'")
    files = {
        "text.jpg": b"text",
        "good.jpg": JPEG,
        "huge.jpg": bytes(101 * 2**20),
        "last.jpg": JPEG,
    }
    for name, data in files.items():
        Path(name).write_bytes(data)
    ann.set_input_files("#gallery", [Path(name).resolve() for name in files])
    expect(ann.locator("#photo-2")).to_be_attached(timeout=60_000)
    for refusal in ("text.jpg is not a JPEG", "huge.jpg: An upload may take up to 100 MB"):
        expect(ann.locator("#question[open]")).to_contain_text(refusal)
        tap(ann, "#close")
    expect(ann.locator("#unsaved-photo")).to_be_hidden()
    shoot(ann, another=JPEG)
    expect(ann.locator("#answer")).to_have_text("#8 In the chronicle: photo 3.")


def test_cancelled_photographs_are_never_sent(armies, phone):
    ann, held = phone("Ann"), []
    ann.evaluate("location.hash = 'photos'")
    ann.route("**/api/photo", lambda route: held.append(route))
    with ann.expect_request("**/api/photo"):
        shoot(ann, first=JPEG, second=JPEG)
    assert_accessible(ann)
    with ann.expect_event("requestfailed"):
        tap(ann, "#cancel-photos")
    expect(ann.locator("#answer")).to_contain_text("Sending is cancelled")
    expect(ann.locator("#unsaved-photo")).to_be_hidden()
    ann.unroute("**/api/photo")
    ann.reload()
    shoot(ann, third=JPEG)
    expect(ann.locator("#photo-1")).to_be_visible(timeout=30_000)
    expect(ann.locator("#unsaved-photo")).to_be_hidden()
    assert numbers(armies) == [1]
    assert "third.jpg" in armies.ask("log --last 1")["entries"][0]["command"]


def test_an_upload_that_is_cancelled_after_its_last_byte_is_not_logged(armies, server):
    request = server.http.build_request("POST", "/api/photo", files={"photo": grainy(0)})
    headers = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection(("127.0.0.1", server.links["port"]), timeout=60) as bare:
        bare.sendall(f"POST /api/photo HTTP/1.1\r\n{headers}\r\n".encode() + request.read())
    assert upload(server.http, "photo", {"photo": grainy(1)}).json()["photos"] == [1]
    assert numbers(armies) == [1]
