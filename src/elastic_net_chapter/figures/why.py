"""Training and test error against λ, and the bias and variance behind them."""

from typing import Any

import numpy as np

from elastic_net_chapter.toolkit.canvas import (
    INK,
    MUTED,
    NET,
    PAPER,
    Canvas,
    figure,
    log_axis,
    note,
)
from elastic_net_chapter.toolkit.numbers import show

VARIANCE, BIAS, NOISE = (NET, 0.3), (INK, 0.72), (MUTED, 0.14)


@figure
def overfit(data: Any, canvas: Canvas) -> None:
    axes = canvas.panels(2, 270, share=True)
    lams = data["lams"][1:]
    for ax, k in zip(axes, (data["start"], -1), strict=True):
        frame = data["frames"]["expanded"][k]
        train, test = frame["train"][1:], frame["test"][1:]
        ax.fill_between(lams, train, test, fc=(NET, 0.1), lw=0)
        ax.plot(lams, train, color=MUTED)
        ax.plot(lams, test, color=NET)
        note(ax, canvas.words("train"), (lams[1], train[1]), 1, -6, weight="bold")
        at = lams[1], test[1]
        note(ax, canvas.words("test"), at, 1, 5, weight="bold", color=NET)
        log_axis(ax, "x")
        canvas.title(ax, "still", rows=data["rows"][k])
        canvas.name_axes(ax, "strength", "y")
    axes[0].margins(y=0.12)
    axes[0].set_ylim(bottom=-500)


@figure
def refits(data: Any, canvas: Canvas) -> None:
    truth, panels = data["truth"], data["panels"]
    axes = canvas.panels(3, 230 if canvas.narrow else 330, share=True)
    for ax, (name, panel) in zip(axes, panels.items(), strict=True):
        ax.vlines(truth, panel["low"], panel["high"], color=VARIANCE, lw=9)
        ax.vlines(truth, truth, panel["mean"], color=BIAS, lw=2)
        ax.plot(truth, panel["mean"], "o", color=INK, ms=5)
        ax.axline((truth[0], truth[0]), slope=1, color=MUTED, lw=1, ls="--")
        ax.locator_params(nbins=4)
        canvas.title(ax, name, lam=show(panel["lam"]))
        canvas.name_axes(ax, "x", "predicted" if canvas.narrow or ax is axes[0] else "")


@figure
def tradeoff(data: Any, canvas: Canvas) -> None:
    ax, lams = canvas.panel(300 if canvas.narrow else 350), data["lams"]
    noise = np.full(len(lams), data["noise"])
    with_bias = noise + data["bias2"]
    total = with_bias + data["variance"]
    ax.fill_between(lams, 0, noise, fc=NOISE, lw=0)
    ax.fill_between(lams, noise, with_bias, fc=BIAS, lw=0)
    ax.fill_between(lams, with_bias, total, fc=VARIANCE, lw=0)
    ax.plot(lams, total, color=NET, lw=2.6)

    words, best = canvas.words, data["best"]
    note(ax, words("noise"), (lams[len(lams) // 2], noise[0] / 2))
    inside = lams[0], (2 * with_bias[0] + total[0]) / 3
    note(ax, words("variance"), inside, dx=10, weight="bold")
    note(ax, words("bias"), (lams[-1], noise[0]), -4, 6, weight="bold", color=PAPER)
    note(ax, words("total"), (lams[3], total[3]), 6, 4, weight="bold", color=NET)
    lowest = lams[best], total[best]
    ax.plot(*lowest, "s", color=NET, mec=PAPER, mew=1.5, ms=11)
    note(ax, words("best"), lowest, dy=11, weight="bold")

    log_axis(ax, "x")
    ax.set(xlim=(lams[0], lams[-1]), ylim=(0, None))
    ax.locator_params(axis="y", nbins=5)
    canvas.name_axes(ax, "strength", "y")
