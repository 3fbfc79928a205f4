"""What 300 photographs cost: `python -m tests.benchmarks.photos FOLDER`. It needs GNU time."""

import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from math import isqrt
from pathlib import Path
from statistics import median

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from matchwar.ledger.backups import KEPT
from tests.benchmarks.generate import generate
from tests.benchmarks.timing import SKIRMISH, interleaved, ours, peak_memory, ratio, table, timed
from tests.files.pictures import grainy
from tests.web.server import Server

FEW, PHOTOS = 30, 300
TURNED = {"tiffinfo": {ExifTags.Base.Orientation: 6}, "compression": "tiff_lzw"}
QUICK = {"enc_params": {"preset": "ultrafast"}}
LARGEST = {
    "plain.jpg": (250, "RGB", {}),
    "progressive-cmyk.jpg": (40, "CMYK", {"progressive": True}),
    "alpha.png": (80, "RGBA", {}),
    "plain.gif": (80, "L", {}),
    "grey.bmp": (80, "L", {}),
    "turned.tiff": (36, "RGBA", TURNED),
    "one-strip.tiff": (17, "RGBA", TURNED | {"strip_size": 2**30}),
    "alpha.webp": (20, "RGBA", {}),
    "alpha.avif": (17, "RGBA", {"subsampling": "4:4:4", "speed": 10}),
    "plain.heic": (51, "RGB", QUICK),
    "alpha.heic": (17, "RGBA", QUICK | {"chroma": 444}),
}
"""A picture at each limit: its megapixels, its mode, and how it is saved."""


def campaigns(folder):
    """The same campaign three times: bare, with a few photographs, and with all of them."""
    bare, few, full = (folder / f"{name}.db" for name in ("bare", "few", "full"))
    if not full.exists():
        generate(bare, 0)
        files = [folder / f"{number}.jpg" for number in range(PHOTOS)]
        for number, file in enumerate(files):
            file.write_bytes(grainy(number))
        for campaign, some in ((few, files[:FEW]), (full, files)):
            (script := folder / "add.txt").write_text("".join(f"photo add {f}\n" for f in some))
            timed(*ours(shutil.copy(bare, campaign), f"run {script}"))
    return bare, few, full


def first_of_the_day(campaign):
    """Milliseconds to a skirmish's answer, and to the end of the backup that follows it."""
    shutil.rmtree(f"{campaign}.backups", ignore_errors=True)
    start = time.perf_counter()
    with subprocess.Popen(ours(campaign, SKIRMISH), stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        answered = time.perf_counter()
    return (answered - start) * 1000, (time.perf_counter() - start) * 1000


def skirmishes(pair):
    usual = interleaved({one: ours(one, SKIRMISH) for one in pair}, 21)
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


def memory(folder, campaign):
    """The peak of each command, in MB. `photo add` is the day's first, and so makes a backup."""
    journal, replayed, copy = (folder / name for name in ("journal.txt", "replayed.db", "copy.db"))
    for old in (replayed, copy):
        old.unlink(missing_ok=True)
    timed(*ours(replayed, "init"))
    commands = {
        "`recap`": ours(campaign, "recap"),
        "`photo add`": ours(campaign, f"photo add {folder / '0.jpg'}"),
        "`verify`": ours(campaign, "verify"),
        "`export html`": ours(campaign, f"export html {folder / 'page.html'}"),
        "`export journal`": ours(campaign, f"export journal {journal}"),
        "`run` of that journal": ours(replayed, f"run {journal}"),
        "`backup FILE`": ours(campaign, f"backup {copy}"),
        "`restore`": ours(replayed, f"restore {copy}"),
        "`photo destroy`": ours(replayed, "photo destroy 2 --yes"),
    }
    shutil.rmtree(f"{campaign}.backups", ignore_errors=True)
    peaks = {label: peak_memory(*command) for label, command in commands.items()}
    return peaks | {"`serve`, four phones on the recap": recaps(campaign)}


def recaps(campaign):
    with Server(campaign) as server, ThreadPoolExecutor(4) as pool:
        for _ in range(3):
            server.send("note Rain")
            phones = [server.client(server.links["watch_key"]) for _ in range(4)]
            list(pool.map(lambda phone: phone.get("/screen/recap").raise_for_status(), phones))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def growth(folder, few, full):
    small, large = memory(folder, few), memory(folder, full)
    table(
        ["Peak memory", f"{FEW} photographs, MB", f"{PHOTOS}, MB", "Ratio"],
        *([k, f"{small[k]:.0f}", f"{large[k]:.0f}", f"{large[k] / small[k]:.2f}"] for k in small),
    )


def shelf(folder, full):
    """Weigh a full set of backups, each made after an entry of its own."""
    campaign = Path(shutil.copy(full, folder / "shelved.db"))
    shutil.rmtree(backups := Path(f"{campaign}.backups"), ignore_errors=True)
    for _ in range(3 * KEPT):
        timed(*ours(campaign, "note Rain"))
        timed(*ours(campaign, "backup"))
    weight = sum(file.stat().st_size for file in backups.rglob("*") if file.is_file())
    table(
        ["Backups", "Their folder, to the campaign"],
        [len([*backups.glob("*.db")]), f"{weight / campaign.stat().st_size:.2f}"],
    )


def largest_pictures(folder, bare):
    register_heif_opener()
    rows = []
    for name, (megapixels, mode, options) in LARGEST.items():
        if not (file := folder / name).exists():
            height = isqrt(megapixels * 10**6 * 3 // 4) // 2 * 2
            size = height * 4 // 3 // 2 * 2, height
            Image.new(mode, size, "#d2b48c80").save(file, **options)
        start = time.perf_counter()
        megabytes = peak_memory(*ours(bare, f"check photo add {file}"))
        rows.append(
            [f"`{name}`", str(megapixels), f"{time.perf_counter() - start:.1f}", f"{megabytes:.0f}"]
        )
    table(["Reading", "Megapixels", "s", "MB"], *rows)


def main(folder):
    folder.mkdir(exist_ok=True)
    bare, few, full = campaigns(folder)
    growth(folder, few, full)
    shelf(folder, full)
    skirmishes((bare, full))
    largest_pictures(folder, bare)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
