"""Gathers the licences of a conda Python's parts, and of the libraries installed into it."""

import json
import re
import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path

LEFT_OUT = {"ca-certificates", "packaging", "pip", "setuptools", "tk", "ucrt", "wheel"}
LICENCE = re.compile(r"(?i)licen[cs]e|copying|notice|authors")

python, folder = map(Path, sys.argv[1:])
folder.mkdir()
parts = []
for record in python.glob("conda-meta/*.json"):
    part = json.loads(record.read_bytes())
    if part["name"] not in LEFT_OUT:
        parts.append(f"{part['name']} {part['version']}: {part['license']}")
        texts = Path(part["extracted_package_dir"], "info", "licenses")
        if texts.is_dir():
            shutil.copytree(texts, folder / "python" / part["name"])
for library in distributions(path=[str(python / "Lib" / "site-packages")]):
    if library.name in (*LEFT_OUT, "matchwar"):
        continue
    about = library.metadata
    classed = [one for one in about.get_all("Classifier", []) if one.startswith("License")]
    terms = about["License-Expression"] or ", ".join(one.split(" :: ")[-1] for one in classed)
    terms = terms or about["License"] or "see its folder"
    parts.append(f"{library.name} {library.version}: {terms}")
    texts = [one for one in library.files if LICENCE.match(one.name) and one.suffix != ".py"]
    # Some state their terms only in their description.
    for file in texts or [one for one in library.files if one.name == "METADATA"]:
        copy = folder.joinpath(library.name, *file.parts[1:])
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file.locate(), copy)
(folder / "parts.txt").write_text("\n".join(sorted(parts, key=str.casefold)), "utf-8")
