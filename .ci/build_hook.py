"""Build hook: put the compiled translations and the demo's story inside the package."""

import shutil
from pathlib import Path
from typing import Any

from babel.messages import Catalog, mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackageData(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        shutil.copy(Path(self.root, "examples", "nevers.txt"), Path(self.root, "matchwar", "data"))
        for language in Path(self.root, "matchwar", "locale").iterdir():
            merged = Catalog(locale=language.name, fuzzy=False)
            for source in sorted(language.glob("*.po")):
                with source.open("rb") as file:
                    for message in pofile.read_po(file):
                        if message.id:
                            merged.add(message.id, message.string)
            target = language / "LC_MESSAGES" / "matchwar.mo"
            target.parent.mkdir(exist_ok=True)
            with target.open("wb") as file:
                mofile.write_mo(file, merged)
