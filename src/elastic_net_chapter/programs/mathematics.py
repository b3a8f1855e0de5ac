"""What a setting on the raw target amounts to on a standardized one."""

# region: convert
import numpy as np

table = np.loadtxt("data/diabetes.csv", delimiter=",", skiprows=1)
s = table[:, -1].std()  # the target is the last column

lam, alpha = 1.0, 0.5
l1 = lam * alpha / s
l2 = lam * (1 - alpha)
new_lam = l1 + l2
new_alpha = l1 / (l1 + l2)
print(f"s = {s:.1f}")
print(f"own units:    lam {lam:.2f}  alpha {alpha:.3f}")
print(f"standardized: lam {new_lam:.2f}  alpha {new_alpha:.3f}")
# endregion
