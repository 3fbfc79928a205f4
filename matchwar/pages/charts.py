"""Line charts, laid out as plain numbers for a template to draw."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 360, 190
LEFT, RIGHT, TOP, BOTTOM = 38, 350, 10, 166
MOST_POINTS = 200
_LINES = 4
_LABEL = 100
"""The room for a date."""


class ChartLine(NamedTuple):
    name: str
    path: str
    last: int


class LineChart(NamedTuple):
    size: tuple[int, int]
    span: tuple[int, int]
    """Where the plot begins and ends, from the left."""
    levels: list[tuple[float, int]]
    """The height and the value of each horizontal rule."""
    marks: list[tuple[float, str]]
    """The place and the text of each label along the foot."""
    lines: list[ChartLine]


def step_chart(times: Sequence[str], series: Mapping[str, Sequence[int]]) -> LineChart:
    """Lay out a stepped line for each series, which has a value at each of those times."""
    kept = [*range(0, len(times) - 1, ceil(len(times) / MOST_POINTS)), len(times) - 1]
    step = _round_step(max((max(values) for values in series.values()), default=0) / _LINES)

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * index / len(times), 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (step * _LINES), 1)

    def path(values: Sequence[int], nudge: float) -> str:
        steps = "".join(f"H{x(i)}V{round(y(values[i]) - nudge, 1)}" for i in kept[1:])
        return f"M{LEFT} {round(y(values[0]) - nudge, 1)}{steps}H{RIGHT}"

    # Each is marked where it begins, if there is room for it there.
    labelled = [0]
    for index in kept[1:]:
        is_new = times[index] != times[labelled[-1]]
        if is_new and x(labelled[-1]) + _LABEL <= x(index) <= WIDTH - _LABEL:
            labelled.append(index)
    return LineChart(
        size=(WIDTH, HEIGHT),
        span=(LEFT, RIGHT),
        levels=[(y(step * line), step * line) for line in range(_LINES + 1)],
        marks=[(x(index), times[index]) for index in labelled],
        # Nudged apart, so that players who are level do not hide one another.
        lines=[
            ChartLine(name, path(values, (rank - len(series) / 2) * 0.8), values[-1])
            for rank, (name, values) in enumerate(series.items())
        ],
    )


def _round_step(least: float) -> int:
    steps = (digit * 10**power for power in range(10) for digit in (1, 2, 3, 5))
    return int(next(step for step in steps if step >= least))
