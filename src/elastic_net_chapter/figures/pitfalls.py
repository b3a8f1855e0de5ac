"""The four pitfalls whose damage has a shape that a printed number hides."""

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


@figure
def unscaled(data: Any, canvas: Canvas) -> None:
    compare_fits(data, canvas, ".2f")


@figure
def too_strong(data: Any, canvas: Canvas) -> None:
    ax = canvas.panel(240)
    ax.plot(data["lams"], data["curve"], color=NET)
    ax.axvline(data["top"], color=INK, lw=1, ls=":")
    note(ax, "λmax", (data["top"], min(data["curve"])), dx=5, dy=1, weight="bold")
    log_axis(ax, "x")
    canvas.name_axes(ax, "strength", "test_mse")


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
