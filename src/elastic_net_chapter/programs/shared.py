"""Listings that more than one page opens with."""

# region: diabetes
import numpy as np

table = np.loadtxt("data/diabetes.csv", delimiter=",", dtype=str)
names = table[0, :-1].tolist()
raw = table[1:, :-1].astype(float)
y = table[1:, -1].astype(float)
print(f"{len(y)} patients")
print(*names)
# endregion

# region: more_features
from elastic_net import Standardizer

Z = Standardizer(raw).transform(raw)
pairs = [(i, j) for i in range(10) for j in range(i, 10)]
sex = names.index("sex")
pairs.remove((sex, sex))  # with two values, its square adds nothing
products = [Z[:, i] * Z[:, j] for i, j in pairs]
features = np.column_stack([Z, *products])

order = np.random.default_rng(0).permutation(len(y))
train, test = order[:100], order[100:]
X = Standardizer(features[train]).transform(features)
print(X.shape[1], "features")
print(len(train), "training rows,", len(test), "test rows")
# endregion

# region: abalone
import numpy as np

table = np.loadtxt("data/abalone.data", delimiter=",", dtype=str)
sizes = table[:, 1:-1].astype(float)
one_hot = table[:, :1] == ["F", "I", "M"]
shells = np.column_stack([sizes, one_hot])
rings = table[:, -1].astype(float)

abalone_names = ["length", "diameter", "height"]
abalone_names += ["whole", "shucked", "viscera", "shell"]
abalone_names += ["sex_F", "sex_I", "sex_M"]
print(f"{len(rings)} abalone, {len(abalone_names)} columns")
# endregion
