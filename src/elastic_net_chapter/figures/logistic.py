"""Probabilities that harden as λ falls, and whether probabilities can be believed."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from elastic_net_chapter.toolkit.canvas import (
    INK,
    MUTED,
    NEGATIVE,
    NET,
    PAPER,
    POSITIVE,
    Canvas,
    figure,
    log_axis,
    note,
)
from elastic_net_chapter.toolkit.numbers import show

REACH = (-3, 3)  # in standard deviations
SHADES = np.array([0.5, 0.75, 0.9, 0.99])  # past each, the tint gets one coat more


def plane(ax: Axes, data: Any, k: int) -> None:
    """The training people, over the probabilities of the fit at one λ."""
    first, second = np.meshgrid(REACH, REACH)
    w, b = data["weights"][k], data["intercepts"][k]
    scores = first * w[0] + second * w[1] + b
    for side, color in ((1, POSITIVE), (-1, NEGATIVE)):
        for level in np.log(SHADES / (1 - SHADES)):
            beyond = [level, np.inf]
            ax.contourf(first, second, side * scores, beyond, colors=color, alpha=0.085)
    ax.contour(first, second, scores, [0], colors=INK, linewidths=1.2)
    people = np.clip(data["people"]["train"], *REACH)
    patients, controls = (people[people[:, 2] == y, :2].T for y in (1, 0))
    ax.plot(*patients, "o", ms=8, color=POSITIVE, mec=PAPER)
    ax.plot(*controls, "o", ms=7, mfc=PAPER, mec=NEGATIVE, mew=2.2)
    ax.set(xticks=[-2, 0, 2], yticks=[-2, 0, 2])


@figure
def logistic(data: Any, canvas: Canvas) -> None:
    *planes, ax = canvas.panels(3, 230 if canvas.narrow else 270)
    lams, losses = data["lams"], data["losses"]
    for panel, k in zip(planes, (data["best"], 0), strict=True):
        plane(panel, data, k)
        canvas.title(panel, "still", lam=show(lams[k]))
        canvas.name_axes(panel, "features")

    ax.axhline(losses["base"], color=MUTED, lw=1, ls="--")
    ax.plot(lams, losses["train"], color=MUTED)
    ax.plot(lams, losses["test"], color=NET)
    words = canvas.words
    note(ax, words("base"), (lams[0], losses["base"]), 1, 3)
    note(ax, words("train"), (lams[0], losses["train"][0]), 1, 5, weight="bold")
    note(
        ax, words("test"), (lams[3], losses["test"][3]), 6, 2, weight="bold", color=NET
    )
    log_axis(ax, "x")
    canvas.title(ax, "losses")
    canvas.name_axes(ax, "strength")


@figure
def calibration(data: Any, canvas: Canvas) -> None:
    axes = canvas.panels(2, 240 if canvas.narrow else 300, share=True)
    looks = {"weak": (INK, "o"), "net": (NET, "s")}
    for ax, (name, groups) in zip(axes, data.items(), strict=True):
        ax.plot([0, 1], [0, 1], color=MUTED, lw=1, ls="--")
        ax.vlines(groups["said"], groups["said"], groups["found"], color=MUTED, lw=1)
        color, marker = looks[name]
        ax.plot(groups["said"], groups["found"], marker, color=color, ms=9, mec=PAPER)
        ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        canvas.title(ax, name)
        canvas.name_axes(ax, "said", "found")
