"""What a round costs in keys, and `options` in time, at the prompt.

Alone: `python -m tests.benchmarks.pointing CAMPAIGN`, on a copy of the ten-times campaign.
"""

import sys
from pathlib import Path
from statistics import median

from matchwar import Campaign, queries
from matchwar.clerk import Clerk
from matchwar.clerk.caller import PROMPT, Caller
from matchwar.clerk.desk import Desk
from tests.benchmarks.prompt import open_prompt

BOXES = 15
ROUNDS = 100


def keys(folder):
    """Deploy fifteen boxes on France and march them all, counting every key with Enter."""
    (path := folder / "pointing.db").unlink(missing_ok=True)
    Campaign.create(path).close()
    with Clerk(path) as clerk:
        desk = Desk(clerk, Caller(may=PROMPT))

        def typed(line):
            assert all(reply.status == 0 for reply in desk.take(line)), line
            return len(line) + 1

        for line in ("player add Ann Bob Cid Dan", "patent deal --seed 1", "round start --beer 6"):
            typed(line)
        cells = desk.trail.campaign.ask(queries.MapShow())["cells"]
        held = [cell["cell"].lower() for cell in cells if cell["holder"] == "Ann"]
        posts = held[:: len(held) // BOXES][:BOXES]
        deployment = typed(f"deploy ann {' '.join(posts)}")
        typed("turn")
        taken, marches = set(posts), []
        for post in posts:
            reach = [march["cell"].lower() for march in desk.take(post)[0].data["marches"]]
            taken.add(goal := next(cell for cell in reversed(reach) if cell not in taken))
            marches.append(f"{post}-{goal}")
        return [
            [f"Deploying {BOXES} boxes, in one line", str(deployment)],
            [f"A turn of {BOXES} marches", str(typed(" ".join(marches)))],
        ]


def times(large):
    """Milliseconds from Enter to the answer's last line, for `options` and a skirmish in turn."""
    with Campaign(large) as campaign:
        boxes = campaign.ask(queries.Options())["boxes"]
    found = {"A skirmish": [], "`options` of a box": []}
    with open_prompt(large) as typed:
        for turn in range(ROUNDS):
            found["A skirmish"].append(typed("32"))
            box = boxes[turn % len(boxes)]
            found["`options` of a box"].append(typed(f"options {box}", until="* retreat"))
    return [[name, f"{median(samples):.1f}"] for name, samples in found.items()]


if __name__ == "__main__":
    print(*keys(Path(sys.argv[1]).parent), *times(Path(sys.argv[1])), sep="\n")
