"""What each step toward a fast solver buys, and how the last one fares."""

from typing import Any

from matplotlib.axes import Axes

from elastic_net_chapter.toolkit.canvas import (
    FAINT,
    INK,
    MUTED,
    NET,
    PAPER,
    Canvas,
    dots,
    figure,
    log_axis,
    note,
    rows,
    rules,
)
from elastic_net_chapter.toolkit.numbers import show


def brief(value: float) -> str:
    return show(value, ".0f" if value >= 10 else ".1f")


@figure
def ladder(data: Any, canvas: Canvas) -> None:
    every = [1000 * seconds for steps in data.values() for seconds in steps.values()]
    left, right = min(every) / 3, max(every) * 20
    panels = canvas.panels(len(data), 250 if canvas.narrow else 280)
    for ax, (workload, steps) in zip(panels, data.items(), strict=True):
        for row, (step, seconds) in enumerate(steps.items()):
            time = 1000 * seconds
            color = {"signs": NET, "exact": NET, "sklearn": INK}.get(step, MUTED)
            marker = "s" if color == NET else "o"
            ax.plot([left, time], [row, row], color=FAINT, lw=3, zorder=1)
            dots(ax, time, row, color, marker=marker, ms=9, alpha=1)
            note(ax, brief(time), (time, row), dx=8, size=12)
        named = canvas.narrow or ax is panels[0]
        rows(ax, [canvas.words(step) if named else "" for step in steps])
        log_axis(ax, "x", "pow10")
        ax.set_xlim(left, right)
        ax.locator_params(axis="x", numticks=4)
        canvas.title(ax, workload)
        canvas.name_axes(ax, "x")


def ratio_marks(ax: Axes, row: int, matched: float, default: float) -> None:
    """A filled mark with its value and a hollow one, on a stem that starts at 1."""
    color = NET if matched > 1 else MUTED
    low, high = min(1, matched, default), max(1, matched, default)
    ax.plot([low, high], [row, row], color=FAINT, lw=3, zorder=1)
    dots(ax, default, row, color, ms=8, alpha=1, mfc=PAPER, mew=1.5)
    dots(ax, matched, row, color, ms=9, alpha=1)
    note(ax, brief(matched), (high, row), dx=8, size=12)


@figure
def race(data: Any, canvas: Canvas) -> None:
    ratios = data["ratios"]
    every = [ratio for found in ratios.values() for ratio in found.values()]
    peers = [p for p in ("sklearn", "glmnet") if f"{p}_matched" in ratios["medium"]]
    names = [
        canvas.words(name) + "\n" + canvas.words("size", rows=n, columns=d)
        for name, (n, d) in data["sizes"].items()
    ]
    panels = canvas.panels(len(peers), 440)
    for ax, peer in zip(panels, peers, strict=True):
        for row, found in enumerate(ratios.values()):
            ratio_marks(ax, row, found[f"{peer}_matched"], found[f"{peer}_default"])
        named = canvas.narrow or ax is panels[0]
        rows(ax, names if named else [""] * len(names))
        rules(ax, x=1)
        log_axis(ax, "x")
        ax.set_xlim(min(every) / 1.6, max(every) * 3)
        canvas.title(ax, peer)
        canvas.name_axes(ax, "x")
