"""Timing whole processes, on a machine whose speed drifts."""

import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

SKIRMISH = "skirmish Red-1 Blue-1 3:2 --won Squire"


def ours(campaign, command):
    return Path(sys.executable).with_name("matchwar"), "--db", campaign, *command.split()


def timed(*command, cwd=None):
    """Milliseconds for a whole process."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(command, cwd=cwd, check=True, **quiet)
    return (time.perf_counter() - start) * 1000


def peak_memory(*command, cwd=None):
    """Megabytes, by GNU time. A child of this large process would start from its peak."""
    timing = ["time", "-f", "%M", *command]
    ended = subprocess.run(timing, cwd=cwd, capture_output=True, check=True)
    return int(ended.stderr) / 1024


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
