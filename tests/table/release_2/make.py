"""Writes this folder's files, when run in it with release 2.0.0 (commit be729a3):

PYTHONPATH=that/checkout/src python make.py
"""

import datetime
import json
import pickle
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.linear_model import ElasticNetCV, LinearRegression
from sklearn.model_selection import GroupKFold, KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from elastic_net_encoder import TableEncoder
from elastic_net_estimator import TunedElasticNet
from elastic_net_saving import read_new_rows, save_model, write_predictions
from elastic_net_table import prepare, read_table

rng = np.random.default_rng(0)
scratch = Path((folder := TemporaryDirectory()).name)
expected = {}
warnings.simplefilter("ignore", UserWarning)


def texts(n):
    """Every kind of column that a text file can hold."""
    days = pd.Timestamp("2020-01-13") + pd.to_timedelta(rng.integers(900, size=n), "D")
    columns = {
        "x": rng.normal(size=n).round(2),
        "gappy": rng.choice(["1.5", "7", "NA", "", "-999", "3"], n),
        "price": [f"${v:,.2f}" for v in rng.uniform(5, 3000, n)],
        "comma": [f"{v:.1f}".replace(".", ",") for v in rng.uniform(0, 9, n)],
        "rate": [f"{v}%" for v in rng.integers(90, size=n)],
        "points": rng.integers(90, size=n),
        "weight": rng.choice(["2 kg", "500 g", "3 kg"], n),
        "sold": days.strftime("%d/%m/%Y"),
        "month": days.strftime("%b-%y"),
        "ok": rng.choice(["TRUE", "false", "true", ""], n),
        "flag": rng.choice(["1", ""], n),
        "smoker": rng.choice(["yes", "no", "No"], n),
        "城市": rng.choice(["Leeds", "Málaga", "北京", ""], n),
        "zip": rng.choice(["02134", "10001", "94110"], n),
        "store": rng.integers(1, 4, n),
        "leaves": rng.choice(["08:00", "12:30", "18:00"], n),
        "site": np.arange(n) % 8,
        "order_id": np.arange(n) + 1,
    }
    return pd.DataFrame(columns)


def typed(n):
    """Every kind of column that a workbook can hold."""
    columns = {
        "x": rng.normal(size=n).round(3),
        "share": rng.uniform(0, 0.9, n).round(3),
        "growth": rng.uniform(0, 2.5, n).round(3),
        "day": pd.Timestamp("2024-01-01")
        + pd.to_timedelta(rng.integers(999, size=n), "h"),
        "opens": [datetime.time(hour) for hour in rng.integers(8, 11, n)],
        "ok": rng.random(n) < 0.5,
        "kind": rng.choice(["a", "b", "c"], n),
    }
    return pd.DataFrame(columns)


def with_target(frame):
    """A target to which every column contributes."""
    effects = [frame[name].astype(str).rank(method="dense", pct=True) for name in frame]
    return frame.assign(y=(sum(effects) + rng.normal(0, 0.05, len(frame))).round(4))


def to_workbook(frame, path):
    with pd.ExcelWriter(path, engine="openpyxl") as book:
        frame.to_excel(book, index=False)
        for k, row in enumerate(book.book.active.iter_rows(min_row=2)):
            row[1].number_format = row[2].number_format = "0.0%"
            row[4].value = frame.opens[k]
    return path


def keep(name, model, **predictions):
    save_model(model, f"{name}.pickle")
    expected[name] = {way: np.asarray(p).tolist() for way, p in predictions.items()}


def written(model, path):
    rows = read_new_rows(path)
    return write_predictions(model, rows, scratch / "out.csv").table.prediction


def tuner(**options):
    return TunedElasticNet([0, 0.5], n_lams=5, **options)


table = texts(80)
table.loc[:1, "城市"] = "Oslo"
with_target(table).to_csv(scratch / "texts.csv", index=False)
later = texts(12)
later.loc[:3, "城市"] = ["Oslo", "Lima", "LEEDS", ""]
later.loc[:2, "smoker"] = ["", "N", "YES"]
later.to_csv("texts.csv", index=False)
later.assign(points=later.points.astype(str) + "%").to_csv("signs.csv", index=False)
read_as = {"weight": {"kg": 1, "g": 0.001}, "month": "%b-%y", "store": "labels"}
options = {"read_as": read_as, "missing": {"gappy": [-999]}}
table = read_table(scratch / "texts.csv", **options)
for name, split in {
    "random": {},
    "group": {"group": "site"},
    "time": {"time": "sold"},
}.items():
    data = prepare(table, "y", **split)
    model = data.refit(tuner(folds=data.folds).fit(data.X_train, data.y_train))
    keep(
        name,
        model,
        texts=written(model, "texts.csv"),
        signs=written(model, "signs.csv"),
        read_table=model.predict(read_table("texts.csv", **options)),
        read_csv=model.predict(pd.read_csv("texts.csv")),
    )

to_workbook(typed(8), "book.xlsx")
table = read_table(to_workbook(with_target(typed(60)), scratch / "book.xlsx"))
model = prepare(table, "y").refit(tuner())
as_frame = model.predict(read_table("book.xlsx"))
keep("workbook", model, book=written(model, "book.xlsx"), read_book=as_frame)

later = pd.read_csv("texts.csv")[["x", "points", "smoker", "城市", "site"]]
X = with_target(texts(1200)[list(later)])  # a tall table gets another imputer
y = X.pop("y")
shuffled = KFold(3, shuffle=True, random_state=np.random.RandomState(0))
pipelines = {
    "pipeline": [TableEncoder(), tuner()],
    "splitter": [
        TableEncoder(X.columns[-1:]),
        TunedElasticNet(np.array([1]), shuffled, range(1, 3)),
    ],
    "least_squares": [TableEncoder(), StandardScaler(), LinearRegression()],
    "scikit_learn": [
        TableEncoder().set_output(transform="pandas"),
        ElasticNetCV(alphas=3, cv=2),
    ],
}
for name, steps in pipelines.items():
    model = make_pipeline(*steps).fit(X, y)
    keep(name, model, read_csv=model.predict(later))
encoder = TableEncoder().fit(X)
keep("encoder", encoder, transform=encoder.transform(later))
model = tuner(folds=GroupKFold(2)).fit(X[["x", "points"]], y, groups=X.site)
keep("tuner", model, numbers=model.predict(later[["x", "points"]]))

pickle.dumps = lambda model, dumps=pickle.dumps: dumps(model, 5)  # as from Python 3.14
model = make_pipeline(TableEncoder(), tuner()).fit(X, y)
keep("protocol_5", model, read_csv=model.predict(later))
Path("expected.json").write_text(json.dumps(expected) + "\n")
