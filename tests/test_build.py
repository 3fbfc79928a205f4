"""The package builds from a folder that a file manager has left its own files in."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.driver import ROOT


def test_stray_files_among_the_translations_are_passed_over():
    for folder in ("matchwar", "examples"):
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
    Path(".ci").mkdir()
    for file in ("pyproject.toml", "README.md", "LICENSE", ".ci/build_hook.py"):
        if (ROOT / file).exists():
            shutil.copy(ROOT / file, file)
    for stray in (".DS_Store", "ru/.DS_Store", "ru/._common.po", "Thumbs.db"):
        Path("matchwar/locale", stray).write_bytes(b"\0\0\0\1Bud1\xff")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], check=True, input=b""
    )
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        assert "matchwar/locale/ru/LC_MESSAGES/matchwar.mo" in wheel.namelist()
