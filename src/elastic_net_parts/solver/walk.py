"""A path walked one fit at a time, each guessed from the two before it.

Each fit has two strengths, L1 and L2, which reach a standardized weight through its
column's `units`: l1 = L1/units and l2 = L2/units². The walk serves any loss: it is
given the way to follow a path with every column in play, and does the screening itself.
"""

from collections.abc import Callable, Iterator
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.problem import Gram, Problem
from elastic_net_parts.solver.signs import TIE, sharpened, swap

FEW_COLUMNS = 32  # up to here, even a wild guess is soon mended
LABORED = 4  # once a large fit takes this many solves, guesses are worth sharpening
STRIDE = 0.83  # about the most that L1 should shrink from one fit to the next
DEEPEST = 1e-5  # below this share of the top L1, the signs hardly change
BATCH = 10  # fits between two looks at all the columns of a wide problem
REACH = 0.6  # how far L1 may shrink in that time
SPARE = 40  # idle columns that screening keeps in play, to be safe,
MARGIN = 1.3  # on top of this many times those that it expects
TRUST = 0.7  # paths bend, so it ranks columns by this share of their guessed move


class Fit(NamedTuple):
    """A point on the path."""

    v: Array  # the weights
    z: Array  # their signals
    strength: float = 0.0  # L1 + L2, which says how far along the path it lies
    b: float = 0.0  # the intercept, which centering makes zero for least squares

    def restricted(self, columns: Array) -> "Fit":
        return Fit(self.v[columns], self.z[columns], self.strength, self.b)


# Given a problem, L1, L2, units and the last two fits, it yields the fits that follow.
Follower = Callable[[Any, Array, Array, Array, Fit, Fit], Iterator[Fit]]


def extrapolated(before: Fit, last: Fit, strength: float) -> Array:
    """A guess at the signals at `strength`, along the line through two fits."""
    if last.strength == before.strength:
        return last.z
    steps_ahead = (strength - last.strength) / (last.strength - before.strength)
    return last.z + steps_ahead * (last.z - before.z)


def by_swapping(
    problem: Problem, L1: Array, L2: Array, units: Array, before: Fit, last: Fit
) -> Iterator[Fit]:
    """The fits that follow `before` and `last`, with every column in play."""
    squares, is_hard = units**2, False
    for one, two in zip(L1.tolist(), L2.tolist(), strict=True):
        guess = extrapolated(before, last, one + two)
        l1, l2 = one / units, two / squares
        if is_hard and one > 0 and isinstance(problem, Gram):
            guess = sharpened(problem, guess, l1, l2)
        so_far = problem.large_solves
        v, z = swap(problem, guess, last.v, l1, l2)
        is_hard = is_hard or problem.large_solves - so_far >= LABORED
        before, last = last, Fit(v, z, one + two)
        yield last


def likeliest(guess: Array, last: Fit, l1: Array, missed: Array) -> Array:
    """The columns that are in, expected or once missed, and the nearest others."""
    is_sure = (last.v != 0) | missed
    is_expected = is_sure | (np.abs(guess) > l1)
    count = int(np.count_nonzero(is_expected) * MARGIN) + SPARE
    if 2 * count > len(guess):  # too many for screening to pay
        return np.arange(len(guess))
    tempered = last.z + TRUST * (guess - last.z)
    distance = np.where(is_sure, -np.inf, l1 - np.abs(tempered))
    return np.sort(distance.argpartition(count)[:count])


def by_screening(
    follow: Follower, problem: Any, L1: Array, L2: Array, units: Array, last: Fit
) -> Iterator[Fit]:
    """Fit among the likeliest columns only, then check that no other wants in."""
    before, done = last, 0
    missed = np.zeros(len(units), dtype=bool)
    while done < len(L1):
        within_reach = np.count_nonzero(L1[done : done + BATCH] >= REACH * L1[done])
        batch = slice(done, done + within_reach)
        ones, twos = L1[batch], L2[batch]
        guess = extrapolated(before, last, ones[-1] + twos[-1])
        likely = likeliest(guess, last, ones[-1] / units, missed)
        if len(likely) == len(units):  # there is nothing to screen out
            for fit in follow(problem, ones, twos, units, before, last):
                before, last, done = last, fit, done + 1
                yield last
            continue
        small = problem.restricted(likely)
        history = before.restricted(likely), last.restricted(likely)
        fits = list(follow(small, ones, twos, units[likely], *history))
        V = np.array([fit.v for fit in fits])
        pulls = problem.pulls_left(V, np.array([fit.b for fit in fits]), likely)
        for fit, pull in zip(fits, pulls, strict=True):
            wants_in = np.abs(pull) > L1[done] / units + TIE
            wants_in[likely] = False
            if wants_in.any():  # try again from here, with those in play too
                missed |= wants_in
                break
            v = np.zeros(len(units))
            v[likely] = fit.v
            before, last = last, Fit(v, pull + v, fit.strength, fit.b)
            done += 1
            yield last
        else:
            missed[:] = False


def stepping_stones(top: float, L1: Array) -> Array:
    """Values of L1 that fill the long gaps below `top`. A long jump guesses badly."""
    if top == 0:
        return np.empty(0)
    stops = np.append(top, L1[L1 > 0]).clip(top * DEEPEST, top)
    strides = np.rint(np.diff(np.log(stops)) / np.log(STRIDE)).astype(int)
    stones = [np.empty(0)]
    for i in np.flatnonzero(strides > 1):
        stones.append(np.geomspace(stops[i], stops[i + 1], strides[i] + 1)[1:-1])
    return np.concatenate(stones)


def walk(
    follow: Follower, problem: Any, L1: Array, L2: Array, units: Array, first: Fit
) -> Iterator[Fit]:
    """The fit at each pair of strengths, which must come largest first.

    `first` has no weights, or else is the fit at the first pair.
    """
    asked_for = np.ones(len(L1), dtype=bool)
    if len(units) > FEW_COLUMNS and L1[0] > 0:
        entry = np.abs(problem.c * units).max()  # where the first weight enters
        stones = stepping_stones(L1[0] if first.v.any() else entry, L1)
        places = np.searchsorted(-L1, -stones)
        L2 = np.insert(L2, places, stones / L1[0] * L2[0])  # the same mix
        L1 = np.insert(L1, places, stones)
        asked_for = np.insert(asked_for, places, False)
    first = first._replace(strength=float(L1[0] + L2[0]))
    if isinstance(problem, Gram) or len(units) <= 2 * SPARE:
        fits = follow(problem, L1, L2, units, first, first)
    else:
        fits = by_screening(follow, problem, L1, L2, units, first)
    return compress(fits, asked_for)
