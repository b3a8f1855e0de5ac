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


def ratio_marks(ax: Axes, row: int, matched: float | None, default: float) -> None:
    """A hollow mark and any filled one, on a stem from 1, with the latter's value."""
    headline = matched or default
    color = NET if headline > 1 else MUTED
    low, high = min(1, headline, default), max(1, headline, default)
    ax.plot([low, high], [row, row], color=FAINT, lw=3, zorder=1)
    dots(ax, default, row, color, ms=8, alpha=1, mfc=PAPER, mew=1.5)
    if matched:
        dots(ax, matched, row, color, ms=9, alpha=1)
    note(ax, brief(headline), (high, row), dx=8, size=12)


@figure
def race(data: Any, canvas: Canvas) -> None:
    ratios = [run["ratios"] for run in data.values()]
    every = [ratio for found in ratios for ratio in found.values()]
    peers = [peer for peer in ("sklearn", "glmnet") if f"{peer}_default" in ratios[0]]
    names = [
        canvas.words(name)
        + "\n"
        + canvas.words("size", rows=run["rows"], columns=run["columns"])
        for name, run in data.items()
    ]
    panels = canvas.panels(len(peers), 560)
    for ax, peer in zip(panels, peers, strict=True):
        for row, found in enumerate(ratios):
            if default := found.get(f"{peer}_default"):
                ratio_marks(ax, row, found.get(f"{peer}_matched"), default)
            else:
                note(ax, canvas.words("not_run"), (1, row), dx=8, size=12)
        named = canvas.narrow or ax is panels[0]
        rows(ax, names if named else [""] * len(names))
        rules(ax, x=1)
        log_axis(ax, "x")
        ax.set_xlim(min(every) / 1.6, max(every) * 5)
        canvas.title(ax, peer)
        canvas.name_axes(ax, "x")
