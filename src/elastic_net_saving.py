"""Saves a model and its predictions, and never writes over a file."""

import csv
import io
import itertools
import pickle
import re
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from sklearn.pipeline import Pipeline

from elastic_net_parts.table.files import read_sheet
from elastic_net_parts.table.sheets import Sheet, as_texts, distinct_names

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


def save_model(model: Pipeline, path: str | Path) -> Path:
    """Pickle the model, and return where."""
    return write_new(pickle.dumps(model), path)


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
    return NewRows(Path(path).name, read_sheet(path, **options), answers)


def write_predictions(model: Pipeline, rows: NewRows, path: str | Path) -> Predictions:
    """Copy the rows to a CSV file, with a prediction after each."""
    if Path(path).suffix.lower() != ".csv":
        raise ValueError(f"Predictions are written as CSV, so {path} must end in .csv.")
    sheet, encoder, regressor = rows.sheet, model[0], model[-1]
    try:
        columns = encoder.read(sheet, **rows.answers)
    except ValueError as error:
        raise ValueError(
            f"The rows of {rows.name} cannot be predicted. {error}"
        ) from None
    X, surprises = encoder.encode(columns)
    predicted = regressor.predict(X)

    texts = {
        name: pd.Series(cells).astype(str).fillna("").tolist()
        if cells.dtype.kind == "M"
        else as_texts(cells)
        for name, cells in sheet.cells.items()
    }
    names = distinct_names([*texts, "prediction"])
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
    for name in encoder.ranges_:
        gaps = pd.isna(columns[name].values).sum()
        if gaps and name not in encoder.flags_:
            remarks.append(f"{name!r}: {gaps} missing, filled with the median.")
    table = pd.DataFrame(texts | {names[-1]: predicted})
    return Predictions(written, table, remarks)
