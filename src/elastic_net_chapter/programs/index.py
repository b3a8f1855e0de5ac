"""The listings of the opening page."""

import numpy as np

from elastic_net_chapter.programs.shared import names, raw, y

# region: least_squares
X = (raw - raw.mean(axis=0)) / raw.std(axis=0)
target = (y - y.mean()) / y.std()
w = np.linalg.lstsq(X, target)[0]

for name, weight in zip(names, w, strict=True):
    print(f"{name:>4}{weight:7.2f}")
# endregion
