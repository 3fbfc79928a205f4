"""The zip that `.ci/bundle` has built, under Wine. It is run by name, and not with the suite."""

import os
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from tests.driver import ROOT, Table
from tests.web.hosting import Played

ZIP = ROOT / "matchwar-windows.zip"


class DoubleClicked(Played):
    program = (ROOT / ".ci" / "wine", "cmd", "/c", "click.cmd")

    def __init__(self, folder):
        ZipFile(ZIP).extractall(folder)
        # Wine sets the home folder itself, so only a Windows script can give it another.
        lines = f"@set USERPROFILE=Z:{Path('home').resolve()}", '@"Play matchwar.cmd" %*'
        Path(folder, "click.cmd").write_text("\r\n".join(lines).replace("/", "\\"))
        super().__init__(cwd=folder, env=os.environ | {"PYTHONHOME": "Z:/some-other-python"})

    def command(self):
        return ["--no-browser"]

    def __exit__(self, *exception):
        """Killing Wine's script would leave the program running."""
        self.do("stop")
        assert self.process.wait(120) == 0
        super().__exit__(*exception)


def test_it_is_small_and_has_one_thing_to_start_and_the_licences():
    names = ZipFile(ZIP).namelist()
    assert ZIP.stat().st_size < 80_000_000
    assert {name.split("/")[0] for name in names} == {"Play matchwar.cmd", "licences", "program"}
    for part in ("python/python", "python/openssl", "pillow_heif", "pymorphy3-dicts-ru"):
        assert any(name.startswith(f"licences/{part}/") and name[-1] != "/" for name in names)


def test_from_the_zip_to_a_skirmish_and_a_newer_zip_finds_the_campaign():
    Path("home").mkdir()
    with DoubleClicked("Мои игры (2)/спички") as played:
        played.do("new", name="Столетняя война")
        played.send("player add Аня Борис")
        assert played.send("skirmish Аня Борис 3:2").json()["ok"]
        assert played.send("match add Аня Хлеб").json()["ok"]
        # These reach the libraries that the first page does not need.
        assert played.send("kills Хлебом").json()["name"] == "Хлеб"
        assert "Борис" in played.http.get("/download/chronicle").text
        Image.new("RGB", (60, 40), "red").save("table.png")
        photo = {"photo": ("table.png", Path("table.png").read_bytes())}
        assert played.http.post("/api/photo", files=photo).json()["ok"]
    assert Table("home/matchwar/Столетняя война.db").run("verify").status == 0
    with DoubleClicked("Новая версия") as played:
        assert played.logged()[1].startswith("skirmish Аня Борис 3:2")
