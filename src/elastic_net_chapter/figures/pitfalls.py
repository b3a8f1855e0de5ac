"""The pitfalls whose damage has a shape that a printed number hides."""

from typing import Any

import numpy as np

from elastic_net_chapter.toolkit.canvas import (
    INK,
    MUTED,
    NET,
    Canvas,
    compare_fits,
    dots,
    figure,
    log_axis,
    note,
)
from elastic_net_chapter.toolkit.numbers import show


@figure
def unscaled(data: Any, canvas: Canvas) -> None:
    compare_fits(data, canvas, ".2f")


@figure
def chosen_early(data: Any, canvas: Canvas) -> None:
    actual, colors = data["actual"], {"leaky": MUTED, "honest": NET}
    ends = [min(actual), max(actual)]
    panels = canvas.panels(2, 260 if canvas.narrow else 300, share=True)
    for ax, (name, color) in zip(panels, colors.items(), strict=True):
        ax.plot(ends, ends, color=INK, lw=1.2)
        dots(ax, actual, data["predicted"][name], color, ms=6.5, alpha=0.8)
        canvas.title(ax, name)
        canvas.name_axes(ax, "actual", "predicted")


@figure
def p_values(data: Any, canvas: Canvas) -> None:
    edges = np.array(data["edges"])
    level, middles = edges[1], (edges[:-1] + edges[1:]) / 2
    panels = canvas.panels(2, 210 if canvas.narrow else 250, share=True)
    for ax, (name, shares) in zip(panels, data["shares"].items(), strict=True):
        ax.bar(middles[0], shares[0], 0.85 * level, color=NET)
        ax.bar(middles[1:], shares[1:], 0.85 * level, color=(MUTED, 0.55))
        ax.axhline(level, color=INK, lw=1, ls="--")
        share = show(shares[0], ".1%")
        passing = canvas.words("passing", share=share, level=show(level))
        note(ax, passing, (0, shares[0]), dx=1, dy=7, color=NET, weight="bold")
        ax.yaxis.set_major_formatter(lambda value, _: show(value, ".0%"))
        ax.margins(y=0.18)
        canvas.title(ax, name)
        canvas.name_axes(ax, "x", "y")


@figure
def wild_value(data: Any, canvas: Canvas) -> None:
    ax, lams, by_fold = canvas.panel(290), data["lams"], np.array(data["by_fold"])
    *others, wild = by_fold[np.argsort(by_fold[:, -1])]
    ax.plot(lams, np.transpose(others), color=MUTED, lw=1.3)
    ax.plot(lams, wild, color=NET, lw=3)
    left = min(lams)
    bold: dict[str, Any] = {"dx": 2, "dy": 7, "weight": "bold"}
    note(ax, canvas.words("wild"), (left, wild.max()), color=NET, **bold)
    note(ax, canvas.words("others"), (left, others[-1][-1]), **bold)
    log_axis(ax, "x")
    log_axis(ax, "y", "pow10")
    ax.set_ylim(top=5 * wild.max())
    canvas.name_axes(ax, "strength", "y")
