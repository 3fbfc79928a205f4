"""Prints the table of docs/performance.md: `python -m tests.benchmarks.measure FOLDER [PART...]`.

FOLDER keeps the generated campaigns. The parts are commands, play, reports, phones and script, and
by default all are measured. It needs git and GNU time.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import time
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles

import matchwar
from tests.benchmarks.generate import generate
from tests.benchmarks.phones import evening
from tests.benchmarks.timing import SKIRMISH, interleaved, ours, peak_memory, ratio, table, timed
from tests.driver import ROOT
from tests.web.hosting import Played

YARDSTICK = "d32bb3b"
"""The commit that `run` is compared with."""
FLOOR = (
    "import typer, rich.table, sqlite_utils, pydantic\nclass Model(pydantic.BaseModel): name: str"
)
ONE_SHOT = (SKIRMISH, "undo", "check retreat Blue-2", "kills Veteran", "status")
TAPS = 100
COLUMNS = ("", "Usual", "To its yardstick", "Ten times: time", "Ten times: memory")


def beside(yardstick, lines, sizes, rounds):
    """Time command lines on both campaigns, and give a row for the yardstick and for each."""
    name, command = yardstick
    timings = {(line, size): ours(size, line) for size in sizes for line in lines}
    found = interleaved({name: command, **timings}, rounds)
    memory = {key: peak_memory(*command) for key, command in timings.items()}
    yield name, f"{median(found[name]):.0f} ms", "", "", ""
    for line in lines:
        usual, large = ((line, size) for size in sizes)
        yield (
            f"`{line.split()[0]}`",
            f"{median(found[usual]):.0f} ms",
            ratio(found[usual], found[name]),
            ratio(found[large], found[usual]),
            f"{memory[large] / memory[usual]:.2f}",
        )


def commands(*sizes):
    return beside(("The import floor", (sys.executable, "-c", FLOOR)), ONE_SHOT, sizes, rounds=11)


def play(*sizes):
    """From starting it to the whole of the host's page."""
    home = str(sizes[0].with_name("home"))

    def start(campaign):
        began = time.perf_counter()
        with Played(campaign, env=os.environ | {"HOME": home, "XDG_CONFIG_HOME": home}):
            return (time.perf_counter() - began) * 1000

    rounds = [(timed(*ours(sizes[0], SKIRMISH)), *map(start, sizes)) for _ in range(12)]
    one_shot, usual, large = zip(*rounds[1:], strict=True)
    yield "`play`", f"{median(usual):.0f} ms", ratio(usual, one_shot), ratio(large, usual), ""


def reports(usual, large):
    lines = "stats", f"export html {usual.with_name('page.html')} --lang ru"
    return beside(("`status`", ours(usual, "status")), lines, (usual, large), rounds=3)


def phones(*sizes):
    with evening(sizes[0]) as usual, evening(sizes[1]) as large:
        rounds = [(usual.play(), large.play()) for _ in range(TAPS)]
        prompt, server = (f"{b / a:.2f}" for a, b in zip(usual.peaks(), large.peaks(), strict=True))
    figures = []
    for played in zip(*rounds, strict=True):
        lines, answers, screens = zip(*played, strict=True)
        figures.append((median(lines), median(answers), quantiles(screens, n=20)[18]))
    names = "A line at the prompt", "A tap, answered", "On every screen, 95th percentile"
    for name, small, big, memory in zip(names, *figures, (prompt, server, server), strict=True):
        yield name, f"{small:.0f} ms", f"{small / figures[0][0]:.2f}", f"{big / small:.2f}", memory


def script(usual, large):
    earlier = usual.with_name(YARDSTICK)
    archive = subprocess.check_output(["git", "archive", YARDSTICK, "matchwar"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(earlier, filter="data")
    rounds = [(replay(usual, earlier), replay(usual, ROOT)) for _ in range(3)]
    then, now = ([rate for rate, _memory in runs] for runs in zip(*rounds, strict=True))
    (rate, memory), (_rate, usual_memory) = replay(large, ROOT), rounds[-1][1]
    yield f"`run` at {YARDSTICK}", f"{median(then):.0f} entries a second", "", "", ""
    growth = f"{10 * median(now) / rate:.1f}", f"{memory / usual_memory:.2f}"
    yield "`run`", f"{median(now):.0f} entries a second", ratio(now, then), *growth


def replay(campaign, source):
    """Run a journal into a new campaign with the code in a folder. Give its rate and memory."""
    file, replayed = campaign.with_name("journal.txt"), campaign.with_name("replayed.db")
    # As a person would write it: the commands alone, with no dates or trailers.
    with matchwar.Campaign(campaign.with_name(campaign.name.removeprefix("work-"))) as opened:
        lines = [record.command.split(" --when")[0] for record in opened.journal.live(1)]
    file.write_text("\n".join(lines), encoding="utf-8")
    remove(replayed)
    program = sys.executable, "-m", "matchwar", "--db", replayed
    timed(*program, "init", cwd=source)
    start = time.perf_counter()
    memory = peak_memory(*program, "run", file, cwd=source)
    return len(lines) / (time.perf_counter() - start), memory


def remove(campaign):
    campaign.unlink(missing_ok=True)
    shutil.rmtree(f"{campaign}.backups", ignore_errors=True)


def fresh_copy(folder, scale):
    if not (made := folder / f"{scale}.db").exists():
        generate(made, scale)
    remove(copy := folder / f"work-{scale}.db")
    return Path(shutil.copy(made, copy))


def main(folder, wanted):
    folder.mkdir(exist_ok=True)
    # So that the first round leaves everything compiled, the libraries too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    parts = {part.__name__: part for part in (commands, play, reports, phones, script)}
    for name in wanted or parts:
        table(COLUMNS, *parts[name](fresh_copy(folder, 1), fresh_copy(folder, 10)))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
