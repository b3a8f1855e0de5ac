"""The data files, read and checked."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from elastic_net import Array
from elastic_net_chapter.project import DATA, BuildError, read_text

DIABETES = ["age", "sex", "bmi", "bp", "s1", "s2", "s3", "s4", "s5", "s6", "target"]
SIZES = ["length", "diameter", "height", "whole", "shucked", "viscera", "shell"]
ABALONE = ["sex", *SIZES, "rings"]
GASOLINE = [*(str(nm) for nm in range(900, 1701, 2)), "octane"]
PROSTATE = [
    "lcavol", "lweight", "age", "lbph", "svi", "lcp", "gleason", "pgg45", "lpsa",
]  # fmt: skip
DIAGNOSIS = "parkinson"
SEXES = ["F", "I", "M"]
FEWEST_ROWS = 50


@dataclass(frozen=True)
class Dataset:
    X: Array
    y: Array
    names: list[str]


def read_cells(path: Path) -> pd.DataFrame:
    """The file's non-empty rows as text, indexed by line number."""
    text = read_text(path)
    separator = max(",;\t|", key=text.count)
    reader = csv.reader(io.StringIO(text), delimiter=separator)
    try:
        rows = [dict(enumerate(cell.strip() for cell in row)) for row in reader]
    except csv.Error as error:
        raise BuildError(f"data/{path.name}:{reader.line_num}: {error}") from None
    lines = range(1, len(rows) + 1)
    cells = pd.DataFrame(rows, index=lines, dtype=object).fillna("")
    filled = cells != ""
    return cells.loc[filled.any(axis=1), filled.any(axis=0)]


def check_header(found: list[str], columns: list[str], where: str) -> None:
    """Any order will do. A header can be long, so name only its first fault."""
    for column in columns:
        if column not in found:
            raise BuildError(f"{where}: the header has no column {column!r}")
    for extra in Counter(found) - Counter(columns):
        raise BuildError(f"{where}: the header has an extra column {extra!r}")


def as_numbers(text: pd.Series) -> pd.Series:
    """NaN stands for whatever is no number."""
    return pd.to_numeric(text, errors="coerce").astype(float)


def read_column(text: pd.Series, name: str) -> pd.Series:
    """One column of the file `name` as numbers. The abalone's sex stays a letter."""
    column = text.name
    if (name, column) == ("data/abalone.data", "sex"):
        values, good, wanted = text, text.isin(SEXES).to_numpy(), "F, I or M"
    elif column == DIAGNOSIS:
        values = as_numbers(text)
        good, wanted = values.isin([0, 1]).to_numpy(), "0 or 1"
    else:
        values = as_numbers(text)
        good, wanted = np.isfinite(values.to_numpy()), "a number written like 1.5"
    if not good.all():
        line = text.index[int(good.argmin())]
        raise BuildError(f"{name}:{line}: {column} is {text[line]!r}, not {wanted}")
    if values.nunique() == 1:
        raise BuildError(f"{name}: {column} has the same value in every row")
    return values


def read_table(
    path: Path, columns: list[str], header: bool, any_features: bool = False
) -> pd.DataFrame:
    """A table with exactly these columns, or a BuildError naming file and cause.

    With `any_features`, whatever else the header names comes before them.
    """
    name, cells = f"data/{path.name}", read_cells(path)
    if len(cells) < FEWEST_ROWS:
        raise BuildError(f"{name} has {len(cells)} rows; it needs {FEWEST_ROWS}")
    widths = (cells != "").mul(np.arange(cells.shape[1]) + 1).max(axis=1)
    if header:
        cells.iloc[0] = cells.iloc[0].str.lower()
        found = list(cells.iloc[0][: widths.iloc[0]])
        if any_features:
            features = [key for key in dict.fromkeys(found) if key not in columns]
            columns = [*filter(None, features), *columns]
        check_header(found, columns, f"{name}:{cells.index[0]}")
    for line, width in widths[widths > len(columns)].items():
        raise BuildError(f"{name}:{line}: expected {len(columns)} values, not {width}")
    if widths.max() < len(columns):
        raise BuildError(f"{name} has {widths.max()} columns, not {len(columns)}")
    cells.columns = pd.Index(list(cells.iloc[0]) if header else columns)
    rows = cells.iloc[1:] if header else cells
    table = pd.DataFrame({key: read_column(rows[key], name) for key in columns})
    return table.reset_index(drop=True)


def diabetes_table(folder: Path = DATA) -> pd.DataFrame:
    return read_table(folder / "diabetes.csv", DIABETES, header=True)


def abalone_table(folder: Path = DATA) -> pd.DataFrame:
    return read_table(folder / "abalone.data", ABALONE, header=False)


def gasoline_table(folder: Path = DATA) -> pd.DataFrame:
    return read_table(folder / "gasoline.csv", GASOLINE, header=True)


def prostate_table(folder: Path = DATA) -> pd.DataFrame:
    return read_table(folder / "prostate.csv", PROSTATE, header=True)


def parkinson_table(folder: Path = DATA) -> pd.DataFrame:
    path = folder / "parkinson.csv"
    return read_table(path, [DIAGNOSIS], header=True, any_features=True)


def plain(table: pd.DataFrame, header: bool = True) -> str:
    return table.to_csv(
        index=False, header=header, float_format="%.15g", lineterminator="\n"
    )


def cleaned(folder: Path = DATA) -> dict[str, str]:
    """Each checked file's text, written so that the plainest reader can read it."""
    return {
        "diabetes.csv": plain(diabetes_table(folder)),
        "abalone.data": plain(abalone_table(folder), header=False),
        "gasoline.csv": plain(gasoline_table(folder)),
        "prostate.csv": plain(prostate_table(folder)),
        "parkinson.csv": plain(parkinson_table(folder)),
    }


def as_dataset(table: pd.DataFrame, target: str) -> Dataset:
    features = pd.get_dummies(table.drop(columns=target), dtype=float)
    return Dataset(
        features.to_numpy(float), table[target].to_numpy(), list(features.columns)
    )


def diabetes() -> Dataset:
    """All patients, in original units."""
    return as_dataset(diabetes_table(), "target")


def abalone() -> Dataset:
    """All shells, with sex as three one-hot columns."""
    return as_dataset(abalone_table(), "rings")


def parkinson() -> Dataset:
    """All voices, in original units. The target is 1 for a patient."""
    return as_dataset(parkinson_table(), DIAGNOSIS)
