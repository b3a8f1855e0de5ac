"""Saves and loads a model, and writes its predictions. No file is written over."""

import csv
import io
import itertools
import pickle
import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.validation import check_is_fitted

from elastic_net_cv import Choice, CrossValidation
from elastic_net_encoder import TableEncoder
from elastic_net_estimator import TunedElasticNet, TunedElasticNetClassifier
from elastic_net_parts.table.features import Numbers, rows_text
from elastic_net_parts.table.files import read_sheet
from elastic_net_parts.table.later_rows import read_later
from elastic_net_parts.table.model_files import Saved, as_json, from_json, unscaled
from elastic_net_parts.table.pickles import LINEAR, from_pickle
from elastic_net_parts.table.report import gap_note
from elastic_net_parts.table.sheets import Sheet, as_texts, distinct_names
from elastic_net_parts.table.targets import Target
from elastic_net_table import OnLogarithm

DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    EOFError,
    OverflowError,
    RecursionError,
    pickle.PickleError,
)
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
SIGNED_NUMBER = re.compile(r"[+-][\d.,]*([eE][+-]?\d+)?%?")


class NewRows(NamedTuple):
    name: str  # of the file
    sheet: Sheet
    answers: dict[str, Any]


class Predictions(NamedTuple):
    path: Path  # where they were written
    table: pd.DataFrame  # the file's own cells, and the prediction last
    remarks: list[str]


def write_new(content: bytes, wish: str | Path) -> Path:
    """Write to the path, or to name-2, name-3 and so on if it holds something else."""
    path = wish = Path(wish).expanduser()
    numbers = itertools.count(2)
    while path.exists():
        if path.is_file() and path.read_bytes() == content:
            return path
        path = wish.with_stem(f"{wish.stem}-{next(numbers)}")
    with path.open("xb") as file:
        file.write(content)
    return path


def target_of(model: Any) -> Target:
    """What a model predicts. Only one from `refit` knows which class counts as yes."""
    last = model[-1] if isinstance(model, Pipeline) else model
    target = getattr(model, "target_", Target())
    classes = np.asarray(getattr(last, "classes_", [])).tolist()
    if set(classes) != set(target.classes):
        target = target._replace(classes=tuple(classes))
    return target._replace(log=isinstance(last, OnLogarithm))


def sign_of_yes(target: Target) -> int:
    """-1 if yes sorts first, since a classifier's weights are for the later class."""
    return 1 if list(target.classes) == sorted(target.classes) else -1


def as_saved(model: Any) -> Saved:
    """A fitted model, taken apart."""
    check_is_fitted(model)
    steps = [step for _, step in getattr(model, "steps", [("", model)])]
    encoder = steps.pop(0) if isinstance(steps[0], TableEncoder) else None
    recipes = encoder.recipes_ if encoder else None
    if not steps:
        return Saved(Target(), 0.0, None, None, None, recipes)
    names = encoder.names_ if encoder else getattr(steps[0], "feature_names_in_", [])
    scaler = steps.pop(0) if steps[1:] and type(steps[0]) is StandardScaler else None
    last = steps[0].regressor_ if isinstance(steps[0], OnLogarithm) else steps[0]
    kind = type(last).__name__
    is_linear = re.fullmatch(LINEAR, kind) and np.ndim(last.coef_) == 1
    if steps[1:] or not (is_linear or isinstance(last, TunedElasticNetClassifier)):
        raise TypeError(
            f"save_model saves linear models of one target, but not {kind}."
        )

    target = target_of(model)
    weights = (sign_of_yes(target) * np.ravel(last.coef_)).tolist()
    intercept = sign_of_yes(target) * np.asarray(last.intercept_, float).item()
    if scaler:
        mean = scaler.mean_ if scaler.with_mean else None
        weights, intercept = unscaled(weights, intercept, mean, scaler.scale_)
    is_tuned = hasattr(last, "lam_")
    penalty = {"lam": last.lam_, "alpha": last.alpha_} if is_tuned else None
    return Saved(target, intercept, weights, list(names) or None, penalty, recipes)


def as_estimator(saved: Saved) -> Any:
    """The model's last step, fitted."""
    target, weights = saved.target, np.array(saved.weights)
    if saved.penalty:
        lam, alpha = saved.penalty["lam"], saved.penalty["alpha"]
        tuner = TunedElasticNetClassifier if target.classes else TunedElasticNet
        last: Any = tuner(alphas=[alpha], lams=[lam])
        last.lam_, last.alpha_ = lam, alpha
    else:
        last = LinearRegression()
    if saved.search:
        fields = dict(saved.search)
        for name in ("best", "one_se"):
            fields[name] = Choice(**fields[name])
        last.cv_ = CrossValidation(**fields)
    last.coef_, last.intercept_ = weights, saved.intercept
    last.n_features_in_ = len(weights)
    if saved.names and not saved.recipes:
        last.feature_names_in_ = np.array(saved.names, object)
    if target.classes:
        last.classes_ = np.array(sorted(target.classes))
        last.coef_ = sign_of_yes(target) * weights[np.newaxis]
        last.intercept_ = sign_of_yes(target) * np.array([saved.intercept])
    if not target.log:
        return last
    on_logarithm = OnLogarithm(last)
    on_logarithm.regressor_ = last
    return on_logarithm


def as_model(saved: Saved) -> Any:
    """The reverse of `as_saved`."""
    if saved.recipes is None:
        return as_estimator(saved)
    encoder = TableEncoder().adopt(list(saved.recipes), saved.recipes)
    if saved.weights is None:
        return encoder
    name = "classifier" if saved.target.classes else "regressor"
    model = Pipeline([("encoder", encoder), (name, as_estimator(saved))])
    model.target_ = saved.target
    return model


def save_model(model: Pipeline, path: str | Path) -> Path:
    """Write the model as JSON, and return where."""
    return write_new(as_json(as_saved(model)).encode(), path)


def load_model(path: str | Path) -> Any:
    """What `save_model` wrote, in this or any earlier release. No code in it is run."""
    content = Path(path).expanduser().read_bytes()
    read = from_pickle if content.startswith(pickle.PROTO) else from_json
    try:
        return as_model(read(content))
    except DAMAGE as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ValueError(f"{Path(path).name} cannot be loaded: {cause}.") from None


def as_plain_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would run it as a formula."""
    return (
        f"'{cell}"
        if FORMULA.match(cell) and not SIGNED_NUMBER.fullmatch(cell)
        else cell
    )


def read_new_rows(path: str | Path, **options: Any) -> NewRows:
    """A file of rows to predict. `options` are those of `read_table`.

    Its cells stay text until a model reads them, as it read its own table.
    """
    answers = {key: options.pop(key, None) for key in ("read_as", "missing", "decimal")}
    sheet = read_sheet(path, every_row=True, **options)
    return NewRows(Path(path).name, sheet, answers)


def write_predictions(model: Pipeline, rows: NewRows, path: str | Path) -> Predictions:
    """Copy the rows to a CSV file, each with its prediction or probability of yes."""
    if Path(path).suffix.lower() != ".csv":
        raise ValueError(f"Predictions are written as CSV, so {path} must end in .csv.")
    sheet, encoder, target = rows.sheet, model[0], target_of(model)
    try:
        columns = read_later(sheet, encoder.recipes_, **rows.answers)
    except ValueError as error:
        raise ValueError(
            f"The rows of {rows.name} cannot be predicted. {error}"
        ) from None
    X, surprises = encoder.encode(columns)
    if target.classes:
        yes = target.classes[1]
        heading = f"probability of {yes}"
        predicted = model[1:].predict_proba(X)[:, list(model.classes_).index(yes)]
    else:
        heading, predicted = "prediction", model[1:].predict(X)

    texts = {name: as_texts(cells) for name, cells in sheet.cells.items()}
    names = distinct_names([*texts, heading])
    # A spreadsheet that saves semicolons expects them, and decimal commas, in return.
    separator, mark = (";", ",") if sheet.separator == ";" else (",", ".")
    numbers = [f"{value:.12g}".replace(".", mark) for value in predicted]
    lines = [names, *zip(*texts.values(), numbers, strict=True)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        map(as_plain_text, line) for line in lines
    )
    written = write_new(text.getvalue().encode("utf-8-sig"), path)

    remarks = [*sheet.notes, *(f"{n!r}: {found}." for n, found in surprises.items())]
    for name, recipe in encoder.recipes_.items():
        if isinstance(recipe, Numbers) and (
            note := gap_note(columns[name].values, recipe)
        ):
            remarks.append(f"{name!r}: {note}.")
    if target.is_positive and (below := np.sum(predicted < 0)):
        remarks.append(
            f"The target was always positive, but is predicted below zero in "
            f"{rows_text(below)}. Try log=True."
        )
    table = pd.DataFrame(texts | {names[-1]: predicted})
    return Predictions(written, table, remarks)
