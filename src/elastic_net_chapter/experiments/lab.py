"""What the lab's own cells computed."""

import numpy as np

from elastic_net_chapter.toolkit.findings import Findings, agree, shown


def run() -> Findings:
    weights, overlap, errors = shown.weights, shown.overlap, shown.errors
    tuned_ratio = errors["elastic_net_cv"] / errors["LinearRegression"]
    return Findings(
        numbers={"r2": shown.our_r2, "splits": len(shown.orders)},
        claims={
            "lab_bmi_grows": np.all(np.diff(weights.loc["bmi"]) > 0),
            "lab_parity": agree(shown.our_r2, shown.library_r2),
            "lab_net_is_steadier": overlap["elastic net"] > overlap["lasso"],
            "lab_tuned_ties": abs(tuned_ratio - 1) < 0.03,
        },
    )
