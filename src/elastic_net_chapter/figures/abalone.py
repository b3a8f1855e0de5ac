"""Abalone's correlations, and the contrast that a penalty flattens."""

from typing import Any

import numpy as np
from matplotlib.patches import Rectangle

from elastic_net_chapter.toolkit.canvas import (
    POSITIVE,
    Canvas,
    compare_fits,
    figure,
    note,
    rows,
)
from elastic_net_chapter.toolkit.numbers import show


@figure
def correlations(data: Any, canvas: Canvas) -> None:
    canvas.width = min(canvas.width, 480)
    ax, names = canvas.panel(300), data["names"]
    matrix = np.array(data["matrix"])
    low = matrix.min()
    for row, column in zip(*np.tril_indices(len(names), -1), strict=True):
        value = matrix[row, column]
        shade = 0.1 + 0.45 * (value - low) / (1 - low)
        corner = column - 0.48, row - 1.47
        ax.add_patch(Rectangle(corner, 0.96, 0.94, fc=(POSITIVE, shade), lw=0))
        note(ax, show(value, ".2f"), (column, row - 1))
    rows(ax, names[1:])
    ax.set_xticks(
        range(len(names) - 1),
        names[:-1],
        rotation=40,
        ha="right",
        rotation_mode="anchor",
    )
    ax.set_xlim(-0.5, len(names) - 1.5)
    ax.tick_params(length=0)
    ax.spines["bottom"].set_visible(False)


@figure
def abalone_weights(data: Any, canvas: Canvas) -> None:
    compare_fits(data, canvas, ".2f")
