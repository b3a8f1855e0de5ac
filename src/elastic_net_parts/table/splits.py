"""The held-out rows and the folds of the rest: at random, by group or by time."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold, GroupShuffleSplit

from elastic_net import Array
from elastic_net_cv import shuffled_folds
from elastic_net_parts.table.sheets import Indices

FOLDS, HELD_OUT = 5, 0.2
Fold = tuple[Indices, Indices]  # the rows to train on and the rows to test on


class Splitter(NamedTuple):
    """Splits rows so that no group, and no moment, lies on both sides."""

    seed: int
    groups: Indices | None  # a number for each row's group
    times: Array | None

    @property
    def is_random(self) -> bool:
        return self.groups is None and self.times is None

    def among(self, rows: Indices) -> "Splitter":
        groups = None if self.groups is None else self.groups[rows]
        times = None if self.times is None else self.times[rows]
        return Splitter(self.seed, groups, times)

    def hold_out(self, count: int) -> Fold:
        """About four fifths of the rows, and the other fifth."""
        if self.times is not None:
            return self.forward(self.times, np.array([1 - HELD_OUT]), fewest=1)[0]
        if self.groups is not None:
            if (found := len(np.unique(self.groups))) < 3:
                raise ValueError(f"group= needs at least 3 groups, but found {found}.")
            split = GroupShuffleSplit(1, test_size=HELD_OUT, random_state=self.seed)
            return next(split.split(self.groups, groups=self.groups))
        order = np.random.default_rng(self.seed).permutation(count)
        return order[: count * 4 // 5], order[count * 4 // 5 :]

    def folds(self, count: int) -> list[Fold]:
        if self.times is not None:
            shares = np.arange(1, FOLDS + 1) / (FOLDS + 1)
            return self.forward(self.times, shares, fewest=2)
        if self.groups is not None:
            folds = min(FOLDS, len(np.unique(self.groups)))
            return list(GroupKFold(folds).split(self.groups, groups=self.groups))
        return shuffled_folds(count, FOLDS, self.seed)

    def forward(self, times: Array, shares: Array, fewest: int) -> list[Fold]:
        """Cut time at each share of the rows. Train before a cut; test up to the next.

        With groups, only those that first appear after the cut are tested.
        """
        starts = times
        if self.groups is not None:
            starts = pd.Series(times).groupby(self.groups).transform("min").to_numpy()
        moments = np.unique(starts)
        wanted = np.sort(starts)[(shares * len(starts)).astype(int)]
        cuts = np.unique(np.maximum(wanted, moments[:2].max()))
        if len(moments) < 2 or len(cuts) < fewest:
            what = "times" if self.groups is None else "times at which groups begin"
            advice = "" if self.groups is None else " Give only group=, or only time=."
            raise ValueError(f"time= needs more different {what} to split at.{advice}")
        order = np.argsort(times, kind="stable")
        times, starts = times[order], starts[order]
        return [
            (order[times < cut], order[(cut <= starts) & (starts < end)])
            for cut, end in zip(cuts, [*cuts[1:], np.inf], strict=True)
        ]
