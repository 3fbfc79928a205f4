"""What 300 photographs cost: `python -m tests.benchmarks.photos FOLDER`. It needs GNU time."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from PIL import Image

from tests.benchmarks.generate import generate
from tests.benchmarks.measure import COMMANDS, interleaved, ours, peak_memory, ratio, table, timed
from tests.files.pictures import grainy

PHOTOS = 300


def campaigns(folder):
    """The same campaign twice: bare, and with the photographs."""
    bare, full = folder / "bare.db", folder / "full.db"
    if not full.exists():
        generate(bare, 0)
        files = [folder / f"{number}.jpg" for number in range(PHOTOS)]
        for number, file in enumerate(files):
            file.write_bytes(grainy(number))
        (script := folder / "add.txt").write_text("".join(f"photo add {f}\n" for f in files))
        timed(*ours(shutil.copy(bare, full), f"run {script}"))
    return bare, full


def first_of_the_day(campaign):
    """Milliseconds to a skirmish's answer, and to the end of the backup that follows it."""
    shutil.rmtree(f"{campaign}.backups", ignore_errors=True)
    start = time.perf_counter()
    with subprocess.Popen(ours(campaign, COMMANDS["skirmish"]), stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        answered = time.perf_counter()
    return (answered - start) * 1000, (time.perf_counter() - start) * 1000


def skirmishes(pair):
    usual = interleaved({one: ours(one, COMMANDS["skirmish"]) for one in pair}, 21)
    firsts = [[first_of_the_day(one) for one in pair] for _ in range(7)]
    found = {"`skirmish`": [usual[one] for one in pair]}
    for part, label in enumerate(("The day's first, to its answer", "The same, to its exit")):
        found[label] = [[both[side][part] for both in firsts] for side in (0, 1)]
    size = f"With {PHOTOS}, {pair[1].stat().st_size / 1e6:.0f} MB, ms"
    table(
        ["Whole process", "No photographs, ms", size, "Ratio"],
        *(
            [label, f"{median(bare):.0f}", f"{median(full):.0f}", ratio(full, bare)]
            for label, (bare, full) in found.items()
        ),
    )


def long_work(folder, full):
    journal, replayed = folder / "journal.txt", folder / "replayed.db"
    replayed.unlink(missing_ok=True)
    timed(*ours(replayed, "init"))
    commands = {
        "`stats`": ours(full, "stats"),
        "`verify`": ours(full, "verify"),
        "`export html`": ours(full, f"export html {folder / 'page.html'}"),
        "`export journal`": ours(full, f"export journal {journal}"),
        "`run` of that journal": ours(replayed, f"run {journal}"),
    }
    for name, mode in (("jpg", "RGB"), ("png", "RGBA"), ("webp", "RGB")):
        if not (largest := folder / f"largest.{name}").exists():
            Image.new(mode, (12_000, 10_000), "tan").save(largest)
        label = f"Reading a .{name} of 120 megapixels"
        commands[label] = ours(full.with_name("bare.db"), f"check photo add {largest}")
    rows = []
    for label, command in commands.items():
        start, megabytes = time.perf_counter(), peak_memory(*command)
        rows.append([label, f"{time.perf_counter() - start:.1f}", f"{megabytes:.0f}"])
    table(["Command", "s", "MB"], *rows)


def main(folder):
    folder.mkdir(exist_ok=True)
    pair = campaigns(folder)
    skirmishes(pair)
    long_work(folder, pair[1])


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
