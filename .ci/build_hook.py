"""Build hook: put the translations, the demo's story and the API's types inside the package."""

import runpy
import shutil
from pathlib import Path
from typing import Any

from babel.messages import Catalog, mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackageData(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root, "matchwar")
        shutil.copy(Path(self.root, "examples", "nevers.txt"), package / "data")
        for language in filter(Path.is_dir, (package / "locale").iterdir()):
            compile_catalogues(language)
        index = runpy.run_path(str(package / "index.py"))
        write_stub(package / "entries.pyi", index["ENTRIES"])
        write_stub(package / "queries.pyi", index["QUERIES"])


def compile_catalogues(language: Path) -> None:
    merged = Catalog(locale=language.name, fuzzy=False)
    for source in sorted(language.rglob("[!.]*.po")):
        with source.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id:
                    merged.add(message.id, message.string)
    target = language / "LC_MESSAGES" / "matchwar.mo"
    target.parent.mkdir(exist_ok=True)
    with target.open("wb") as file:
        mofile.write_mo(file, merged)


def write_stub(stub: Path, commands: dict[str, str]) -> None:
    """Show editors and type checkers the models that the module loads only on demand."""
    places = (place.split(":") for place in sorted(commands.values()))
    lines = (f"from matchwar.{module} import {name} as {name}\n" for module, name in places)
    stub.write_text("".join(lines), encoding="utf-8")
