"""What the model does not know is average, and what the user says wins."""

import numpy as np
import pandas as pd
import pytest

from elastic_net_encoder import TableEncoder
from elastic_net_parts.table import features
from elastic_net_table import prepare, read_table
from table.table_samples import ORDER, note, r2, refitted, table, written


def test_a_rare_or_new_carrier_has_the_average_fare(saved):
    fares = {"A": 115, "B": 125, "Luxe": 900, "Cheap": 60}
    frame = pd.DataFrame({"carrier": ["A", "B"] * 20 + ["Luxe", "Luxe", "Cheap"]})
    frame["y"] = frame.carrier.map(fares) + np.arange(43) / 50
    data = prepare(frame, "y")
    assert any("rare or new" in r and "3 rows" in r for r in data.remarks)
    found = written(refitted(data), saved("carrier\nCheap\nLuxe\nNew\nA"))
    assert list(found.table.prediction[:3]) == pytest.approx([frame.y.mean()] * 3)
    assert "in 3 rows, taken as average" in found.remarks[0]


@pytest.mark.parametrize(
    "yes, no, unknown",
    [("yes", "no", ""), ("yes", "no", "N"), ("TRUE", "FALSE", ""), (1, 0, "")],
)
def test_an_unknown_smoker_has_the_average_price(saved, yes, no, unknown):
    frame = table(smoker=[yes, no, no, no, no])
    frame["y"] = 4000 + 28_000 * (frame.smoker == yes)
    data = prepare(read_table(saved(frame)), "y", read_as={"y": "number"})
    later = saved(f"x,smoker\n0,{unknown}\n0,{yes}\n0,{no}", "later.csv")
    found = written(refitted(data), later)
    assert list(found.table.prediction) == pytest.approx([9600, 32_000, 4000], 1e-3)
    assert found.remarks[0].startswith("'smoker': ")


def test_a_common_blank_is_a_level_even_beside_one_other():
    data = prepare(table(pool=["yes", None, None]), "y")
    later = pd.DataFrame({"x": 0, "pool": ["yes", None]})
    assert data.encode(later)[:, 1].tolist() == [1, 0]


def test_a_second_level_that_is_rare_gets_no_feature():
    data = prepare(table(c=["a"] * 58 + ["b"] * 2), "y")
    assert data.names == ["x"] and "only 'a' is in 3 rows or more" in note(data, "c")


def stores(name, count, weeks):
    rng = np.random.default_rng(0)
    frame = table(count * weeks, **{name: range(1, count + 1)})
    frame["y"] = frame.x + rng.normal(0, 5, count)[frame[name] - 1]
    return frame


def test_an_id_that_the_user_calls_labels_is_used(saved):
    frame, read_as = stores("store_id", 20, 10), {"store_id": "labels"}
    assert "makes it a feature" in prepare(frame, "y").remarks[-1]
    assert r2(prepare(frame, "y", read_as=read_as)) > 0.99
    data = prepare(read_table(saved(frame), read_as=read_as), "y")
    assert r2(data) > 0.99
    assert refitted(data).score(frame, frame.y) > 0.99
    assert len(TableEncoder("y", read_as=read_as).fit(frame).names_) == 21


def test_numbers_that_act_like_names_are_pointed_out():
    frame = stores("store", 45, 10).assign(rooms=np.arange(450) % 7)
    frame["y"] += frame.rooms
    (remark,) = [r for r in prepare(frame, "y").remarks if "quantity" in r]
    assert "read_as={'store': 'labels'}" in remark and "group='store'" in remark


def test_a_curve_is_not_taken_for_names():
    frame = table(450, year=range(1970, 2015))
    frame["y"] += (frame.year - 1990) ** 2
    assert not [r for r in prepare(frame, "y").remarks if "quantity" in r]


def test_many_small_stores_are_used_or_left_out_for_the_true_reason(monkeypatch):
    frame = stores("store", 1100, 20)
    frame["store"] = "S" + frame.store.astype(str)
    assert len(TableEncoder("y").fit(frame[:17_600]).names_) == 1101
    monkeypatch.setattr(features, "MOST_LEVELS", 1000)
    assert "its 1,100 levels are too many" in note(prepare(frame, "y"), "store")


@pytest.mark.parametrize("option", ["price", ["price"], pd.Index([" PRICE"])])
def test_leave_out_and_keep_match_names_as_everything_else_does(option):
    frame = table(Price=range(1, 61), ice=ORDER, c=ORDER % 7)
    assert TableEncoder(leave_out=option).fit(frame).names_ == ["x", "y", "ice", "c"]
    assert "Price" in TableEncoder(keep=option).fit(frame).names_


@pytest.mark.parametrize("option", ["leave_out", "keep"])
def test_an_unknown_name_is_an_error(option):
    with pytest.raises(ValueError, match=r"No column is named 'prise'. Did you mean"):
        TableEncoder(**{option: ["prise"]}).fit(table(price=ORDER))


def test_a_code_for_none_gets_advice_for_the_whole_table():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.uniform(0, [20] * 4 + [2000] * 9, (100, 13)).round(1))
    frame = frame.mask(rng.random(frame.shape) < 0.1, -200).assign(y=table(100).y)
    (remark,) = [r for r in prepare(frame, "y").remarks if "-200" in r]
    assert "13 columns" in remark and remark.endswith("add missing=[-200].")
    assert prepare(frame, "y", missing=[-200]).X_train.min() >= 0
    frame["balance"] = [-500, -200, 30, 400] * 25  # here it is an ordinary value
    (remark,) = [r for r in prepare(frame, "y").remarks if "-200" in r]
    assert remark.count("[-200]") == 13 and "balance" not in remark


def test_a_frame_from_another_library_is_told_apart():
    polars = type("DataFrame", (), {"__module__": "polars.frame", "to_pandas": None})
    with pytest.raises(TypeError, match=r"is a polars.DataFrame.*\.to_pandas\(\)"):
        prepare(polars(), "y")
