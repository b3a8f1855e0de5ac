"""Elastic net's gain over the lasso on the prostate data, split by split."""

from typing import Any

import numpy as np

from elastic_net_chapter.toolkit.canvas import INK, NET, Canvas, figure, note, rules
from elastic_net_chapter.toolkit.numbers import show

BIN = 0.02


@figure
def resplit(data: Any, canvas: Canvas) -> None:
    axes = canvas.panels(2, 220 if canvas.narrow else 260, share=True)
    reach = np.abs(list(data["gains"].values())).max() // BIN + 2
    edges = BIN * (np.arange(-reach, reach) + 0.5)  # one bin is centered on a tie
    for ax, (name, gains) in zip(axes, data["gains"].items(), strict=True):
        ax.hist(gains, edges.tolist(), color=NET, rwidth=0.85)
        rules(ax, x=0)
        ax.axvline(data["published"], color=INK, lw=1.2, ls="--", ymax=0.8)
        words = canvas.words("published", gain=show(data["published"], ".0%"))
        top = data["published"], 0.8
        note(ax, words, top, dy=3, xycoords=ax.get_xaxis_transform(), weight="bold")
        ax.xaxis.set_major_formatter(lambda value, _: show(value, ".0%"))
        ax.locator_params(nbins=5)
        canvas.title(ax, name)
        canvas.name_axes(ax, "x", "count")
    axes[0].set_xlim(min(map(min, data["gains"].values())) - BIN, 2 * data["published"])
