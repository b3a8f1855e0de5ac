"""From X and y in any units to a standardized problem, with few copies of the data."""

import sys
from collections.abc import Iterable
from typing import Literal

import numpy as np

from elastic_net import Array, is_constant
from elastic_net_parts.solver.problem import Gram, Wide

BLOCK = 1024  # rows that are centered and multiplied while they are in the cache


def shifted_blocks(X: Array, y: Array) -> tuple[Array, Iterable[tuple[Array, Array]]]:
    """A point near X's means, and the rows in blocks, with X measured from that point.

    Sums of squares that are taken far from the mean lose their digits.
    """
    n, d = X.shape
    sample = X[:: 1 + n // 64]
    evenly = np.full(len(sample), 1 / len(sample))
    origin = evenly.dot(sample)
    if (np.abs(origin) <= evenly.dot(np.abs(sample - origin))).all():
        return np.zeros(d), [(X, y)]  # zero is near enough, which saves a copy
    height = max(BLOCK, 4 * d)
    slices = (slice(start, start + height) for start in range(0, n, height))
    return origin, ((X[rows] - origin, y[rows]) for rows in slices)


def as_gram(X: Array, y: Array) -> tuple[Gram, Array, Array]:
    """The standardized problem, and the means and scales of X's columns and then y."""
    n, d = X.shape
    centered_y = y - y[0]  # as in `center`: a mean near zero is more exact
    y_offset = centered_y.sum() / n
    centered_y -= y_offset
    origin, blocks = shifted_blocks(X, centered_y)
    G, c, offset = np.zeros((d, d)), np.zeros(d), np.zeros(d)
    for block, target in blocks:
        G += block.T @ block
        c += target @ block
        offset += np.ones(len(block)) @ block / n
    G -= n * offset[:, None] * offset  # now the sums are about the mean
    mean = np.concatenate([origin + offset, [y[0] + y_offset]])
    variance = np.concatenate([G.diagonal(), [centered_y @ centered_y]]) / n
    scale, inverse = scales(X, y, mean, variance)
    G *= inverse[:-1, None]
    G *= inverse[:-1] / n
    c = c * inverse[:-1] * inverse[-1] / n
    return Gram(G, c), mean, scale


def scales(X: Array, y: Array, mean: Array, variance: Array) -> tuple[Array, Array]:
    """The scales of X's columns and then y, and their inverses: 1 and 0 if constant."""
    constant = variance < sys.float_info.min
    suspects = ~constant & (variance < (1e-13 * mean) ** 2)
    for j in suspects.nonzero()[0]:
        constant[j] = is_constant(X[:, j] if j < X.shape[1] else y)
    scale = np.sqrt(np.where(constant, 1.0, variance))
    return scale, ~constant / scale


def standardized(
    X: Array, y: Array, order: Literal["C", "F"]
) -> tuple[Array, Array, Array]:
    """X and y side by side, each column centered and of length 1, in a single copy.

    It comes with the columns' means and scales.
    """
    table = np.empty((len(y), X.shape[1] + 1), order=order)
    origin = np.append(X[0], y[0])  # as in `center`: a mean near zero is more exact
    np.subtract(X, origin[:-1], out=table[:, :-1])
    table[:, -1] = y - y[0]
    offset = np.ones(len(y)) @ table / len(y)
    table -= offset
    mean = origin + offset
    variance = np.einsum("ij,ij->j", table, table) / len(y)
    scale, inverse = scales(X, y, mean, variance)
    table *= inverse / np.sqrt(len(y))
    return table, mean, scale


def as_wide(X: Array, y: Array) -> tuple[Wide, Array, Array]:
    """Like `as_gram`, but without G."""
    table, mean, scale = standardized(X, y, "F" if np.isfortran(X) else "C")
    Z, target = table[:, :-1].T, table[:, -1].copy()
    return Wide(Z, Z @ target, target), mean, scale
