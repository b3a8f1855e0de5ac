"""The shape of the penalty, its corner, and the update."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Ellipse

from elastic_net_chapter.toolkit.canvas import (
    INK,
    MARKERS,
    MUTED,
    Canvas,
    figure,
    rules,
)
from elastic_net_chapter.toolkit.colors import COLORS


def point_out(ax: Axes, text: str, point: Any, end: tuple[float, float]) -> None:
    """Name a point from a distance. The text ends at `end`."""
    leader = {"arrowstyle": "-", "color": MUTED, "lw": 0.8, "shrinkB": 6}
    ax.annotate(text, point, end, ha="right", va="center", arrowprops=leader)


@figure
def geometry(data: Any, canvas: Canvas) -> None:
    frames = data["frames"][-2]
    shown = {"net": frames[len(frames) // 2], "lasso": frames[-1]}
    for ax, method in zip(canvas.panels(2, 340), shown, strict=True):
        frame, color = shown[method], COLORS[method]
        quarter = np.array(frame["radii"])[:-1]  # the outline is symmetric
        radii = np.tile(quarter, 4)
        angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
        outline = radii * np.cos(angles), radii * np.sin(angles)
        ax.fill(*outline, facecolor=(color, 0.15), edgecolor=color, lw=2)
        for size, shade in ((1, INK), (0.66, MUTED), (0.33, MUTED)):
            width, height = 2 * size * np.array(frame["axes"])
            ax.add_patch(
                Ellipse(frame["center"], height, width, angle=-45, fill=False, ec=shade)
            )
        rules(ax, 0, 0)
        ax.plot(*frame["center"], "X", color=INK, ms=9)
        ax.plot(*frame["w"], MARKERS[method], color=color, ms=9)
        # Both names wait in empty corners, on leaders, clear of the contours.
        point_out(ax, canvas.words("least_squares"), frame["center"], (1.0, 0.92))
        point_out(ax, canvas.words("optimum"), frame["w"], (0.55, -0.44))
        ax.set(xlim=(-0.5, 1.0), ylim=(-0.5, 1.0), aspect="equal")
        ax.set(xticks=[-0.5, 0, 0.5, 1], yticks=[-0.5, 0, 0.5, 1])
        canvas.title(ax, method)
        canvas.name_axes(ax, "first", "second")


@figure
def corner(data: Any, canvas: Canvas) -> None:
    for ax, name in zip(canvas.panels(2, 230, share=True), data, strict=True):
        steps = np.arange(1, len(data[name]) + 1)
        rules(ax, y=0)
        ax.plot(steps, data[name], "o-", color=COLORS["lasso"], lw=1, ms=3.5)
        ax.set_xlim(0, len(steps) + 1)
        canvas.title(ax, name)
        canvas.name_axes(ax, "x", "y")


@figure
def threshold(data: Any, canvas: Canvas) -> None:
    z = data["z"]
    for ax, method in zip(canvas.panels(3, 215, share=True), MARKERS, strict=True):
        rules(ax, 0, 0)
        ax.plot(z, z, color=MUTED, lw=1, ls=":")
        ax.plot(z, data[method], color=COLORS[method], lw=3)
        canvas.title(ax, method)
        canvas.name_axes(ax, "x", "y")
