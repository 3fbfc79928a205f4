"""Prints the tables of docs/performance.md: `python -m tests.benchmarks.measure FOLDER`.

FOLDER keeps the generated campaigns. It needs taskwarrior, hledger, Chromium and GNU time.
"""

import compileall
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

import matchwar
from tests.benchmarks import blows, chronicle, phones, pointing
from tests.benchmarks.generate import generate
from tests.benchmarks.prompt import open_prompt

ROUNDS = 31
PROMPT_LINES = 300
BIN = Path(sys.executable).parent
FLOOR = (
    "import typer, rich.table, sqlite_utils, pydantic\nclass Model(pydantic.BaseModel): name: str"
)
COMMANDS = {
    "skirmish": "skirmish Red-1 Blue-1 3:2 --won Squire",
    "undo": "undo",
    "check retreat": "check retreat Blue-2",
    "kills HERO": "kills Veteran",
    "status": "status",
}


def timed(*command):
    """Milliseconds for a whole process."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - start) * 1000


def peak_memory(*command):
    """Megabytes, by GNU time. A child of this large process would start from its peak."""
    return (
        int(subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True).stderr)
        / 1024
    )


def ours(campaign, command):
    return BIN / "matchwar", "--db", campaign, *command.split()


def interleaved(commands, rounds):
    """Each round runs every command once, so that all share the machine's moods."""
    samples = defaultdict(list)
    for _ in range(rounds + 1):
        for key, command in commands.items():
            samples[key].append(timed(*command))
    # The first round warms the caches and makes the day's backup.
    return {key: found[1:] for key, found in samples.items()}


def ratio(times, others):
    """Round by round, because the machine's speed drifts more than the two differ."""
    return f"{median(one / other for one, other in zip(times, others, strict=True)):.2f}"


def table(*rows):
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def whole_processes(empty, usual, large):
    commands = {"floor": (sys.executable, "-c", FLOOR)}
    for name, words in COMMANDS.items():
        commands |= {(name, campaign): ours(campaign, words) for campaign in (usual, empty, large)}
    with matchwar.Campaign(large) as opened:
        back = list(islice(opened.journal.backwards(), 199, 400))
    old = next(record for record in back if record.words == "skirmish")
    # A new date has the later entries judged again, which a note does not.
    commands["amend"] = ours(large, f"amend {old.number} --when 2007-06-09")
    commands["undo the amend"] = ours(large, "undo")
    found = interleaved(commands, ROUNDS)
    floor, floor_memory = found["floor"], peak_memory(*commands["floor"])
    rows = [["the floor", "", "", f"{median(floor):.0f}", "", "", f"{floor_memory:.0f} MB"]]
    for name in COMMANDS:
        least, _middle, most = times = [found[name, size] for size in (empty, usual, large)]
        memory = peak_memory(*commands[name, large]) / floor_memory
        medians = (f"{median(ms):.0f}" for ms in times)
        rows.append(
            [f"`{name}`", *medians, ratio(most, floor), ratio(most, least), f"{memory:.2f}"]
        )
    amend, label = found["amend"], f"`amend`, {back.index(old) + 200} back"
    rows.append([label, "", "", f"{median(amend):.0f}", ratio(amend, floor), "", ""])
    table(
        [
            "Whole process",
            "Empty, ms",
            "Usual, ms",
            "Ten times, ms",
            "To the floor",
            "To empty",
            "Memory to the floor",
        ],
        *rows,
    )


def at_once(folder, large):
    """A skirmish beside each long export, and a note on one of the first entries."""
    skirmish = ours(large, COMMANDS["skirmish"])
    alone = median(timed(*skirmish) for _ in range(11))
    rows = [["`skirmish` alone", f"{alone:.0f}", "", ""]]
    for kind in ("html", "json", "journal"):
        words, beside = ours(large, f"export {kind} {folder / 'export'}"), []
        with subprocess.Popen(words, stdout=subprocess.DEVNULL) as export:
            while export.poll() is None:
                beside.append(timed(*skirmish))
        figures = f"{median(beside):.0f}", f"{median(beside) / alone:.2f}"
        rows.append([f"`skirmish` beside `export {kind}`", *figures, f"{max(beside) / alone:.2f}"])
    size = large.stat().st_size
    notes = [timed(*ours(large, f"amend 8 --note n{n}")) for n in range(11)]
    label = f"`amend 8 --note`, which adds {(large.stat().st_size - size) / 11e3:.1f} KB"
    ratios = (f"{ms / alone:.2f}" for ms in (median(notes), max(notes)))
    rows.append([label, f"{median(notes):.0f}", *ratios])
    table(["Ten times", "Median, ms", "To alone", "The slowest, to alone"], *rows)


def at_the_prompt(large, task):
    with open_prompt(large) as typed:
        pairs = [(typed("32"), timed(*task)) for _ in range(PROMPT_LINES)]
    lines, tasks = zip(*pairs, strict=True)
    table(
        ["From Enter to the answer, saved", "Median, ms", "99th percentile, ms"],
        *(
            [name, f"{median(found):.1f}", f"{quantiles(found, n=100)[98]:.1f}"]
            for name, found in (
                ("A line at the prompt, ten times", lines),
                ("A whole `task add`", tasks),
            )
        ),
    )


def replay(campaign, parts):
    """Entries a second, as its journal is run into a new campaign in so many equal scripts."""
    script, replayed = campaign.with_name("journal.txt"), campaign.with_name("replayed.db")
    # As a person would write it: the commands alone, with no dates or trailers.
    with matchwar.Campaign(campaign) as opened:
        commands = [record.command.split(" --when")[0] for record in opened.journal.live(1)]
    replayed.unlink(missing_ok=True)
    timed(*ours(replayed, "init"))
    for part in range(parts):
        lines = commands[len(commands) * part // parts : len(commands) * (part + 1) // parts]
        script.write_text("\n".join(lines), encoding="utf-8")
        yield f"{len(lines) / timed(*ours(replayed, f'run {script}')) * 1000:.0f}"


def bulk(folder, sized):
    rows, ratios, page = [], [], folder / "page.html"
    for name, campaign in sized.items():
        commands = {
            words: ours(campaign, words) for words in ("status", "stats", "kills", "verify")
        }
        commands["export html"] = ours(campaign, f"export html {page} --lang ru")
        found = interleaved(commands, 5)
        one_shot = found.pop("status")
        seconds = [f"{median(ms) / 1000:.1f}" for ms in found.values()]
        sizes = [f"{path.stat().st_size / 1e6:.1f}" for path in (page, campaign)]
        rows.append([name, *replay(campaign, parts=1), *seconds, *sizes])
        long = (ratio(found[words], one_shot) for words in ("stats", "export html"))
        ratios.append([name, *long, f"{chronicle.seconds_to_use(page):.1f}"])
    timings = (f"`{words}`, s" for words in ("stats", "kills", "verify", "export html"))
    table(["Campaign", "`run`, entries a second", *timings, "The page, MB", "The file, MB"], *rows)
    usable = "The page is usable, s, with the CPU slowed four times"
    table(["Campaign", "`stats` to `status`", "`export html` to `status`", usable], *ratios)


def steadiness(large):
    table(
        ["Ten times, by fifths", *range(1, 6)], ["`run`, entries a second", *replay(large, parts=5)]
    )


def neighbours(folder, large):
    ledger, row, rows = folder / "books.journal", folder / "row.json", folder / "rows.db"
    ledger.write_text("2007-06-09 skirmish\n  fallen  3\n  army\n\n" * 100_000)
    row.write_text('{"score": "3:2"}')
    (folder / "rows.csv").write_text("score\n" + "3:2\n" * 100_000)
    rows.unlink(missing_ok=True)
    timed(BIN / "sqlite-utils", "insert", rows, "scores", folder / "rows.csv", "--csv")
    commands = {
        "`matchwar skirmish`": ours(large, COMMANDS["skirmish"]),
        "`sqlite-utils insert`, one row": (BIN / "sqlite-utils", "insert", rows, "scores", row),
        "`matchwar player list`": ours(large, "player list"),
        "`hledger bal`": ("hledger", "-f", ledger, "bal"),
    }
    found = interleaved(commands, 11)
    table(
        ["On 100,000 records", "ms"], *([name, f"{median(ms):.0f}"] for name, ms in found.items())
    )


def main(folder):
    folder.mkdir(exist_ok=True)
    compileall.compile_dir(Path(matchwar.__file__).parent, quiet=1)
    copies = []
    for scale in (0, 1, 10):
        if not (made := folder / f"{scale}.db").exists():
            generate(made, scale)
        copies.append(Path(shutil.copy(made, folder / f"work-{scale}.db")))
    empty, usual, large = copies
    shutil.rmtree(folder / "tasks", ignore_errors=True)
    (folder / "taskrc").write_text(f"data.location={folder / 'tasks'}\n")
    bulk(folder, {"Usual": usual, "Ten times": large})
    steadiness(large)
    whole_processes(empty, usual, large)
    at_once(folder, large)
    at_the_prompt(large, ("task", f"rc:{folder / 'taskrc'}", "add", "skirmish"))
    table(["At the prompt", "Keys"], *pointing.keys(folder), *blows.keys(folder))
    table(["From Enter to the answer", "Median, ms"], *pointing.times(large))
    table(["Phones", "Measured"], *phones.figures(empty, large))
    neighbours(folder, large)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
