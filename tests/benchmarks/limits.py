"""Times the worst files that are read or refused: `python -m tests.benchmarks.limits FOLDER`."""

import subprocess
import sys
from pathlib import Path

from tests.benchmarks.timing import ours, table
from tests.files.large import LARGEST, REFUSED

ON_THE_MAP = ["player add Ann Bob", "patent deal", "map set input", "insert 1 player add Cid"]
ON_THE_MAP += ["status", "map show", "patent list", "sieges", "verify", "export svg a.svg"]
ON_THE_MAP += ["box add Ann --at A1", "check move Ann-1 GR200", "export html a.html"]


def measured(folder, command):
    timing = ["time", "-f", "%x %U %S %M", *ours("limits.db", command)]
    ended = subprocess.run(timing, cwd=folder, capture_output=True, check=False)
    status, user, system, kilobytes = map(float, ended.stderr.splitlines()[-1].split())
    return f"`{command}`", f"{status:.0f}", f"{user + system:.1f}", f"{kilobytes / 1024:.0f}"


def rows(folder):
    for name, (command, content, *_answer) in (LARGEST | REFUSED).items():
        (folder / "limits.db").unlink(missing_ok=True)
        (folder / "input").write_bytes(content())
        measured(folder, "init")
        for words in [command, *(ON_THE_MAP if name == "the largest map" else ())]:
            yield name, *measured(folder, words)


if __name__ == "__main__":
    table(["File", "Command", "Exit", "Processor, s", "MB"], *rows(Path(sys.argv[1])))
