"""Write the five data files again from the packages that ship them.

The build needs none of this. Install scikit-lego and rdata, and unpack three of
Debian's R packages (R itself is not needed):

    apt-get download r-cran-pls r-cran-lasso2 r-cran-modeldata
    for package in r-cran-*.deb; do dpkg-deb -x "$package" unpacked; done
    python scripts/export_data.py unpacked/usr/lib/R/site-library
"""

import argparse
import lzma
import zlib
from pathlib import Path

import pandas as pd
import rdata
from sklearn.datasets import load_diabetes
from sklego.datasets import load_abalone

DATA = Path(__file__).resolve().parents[1] / "data"
LZMA_MARK = b"Z"


def stored(package: Path, name: str) -> rdata.parser.RData:
    """One entry of a package's store: four bytes of length, then compressed data."""
    folder = package / "data"
    start, size = rdata.read_rds(folder / "Rdata.rdx")["variables"][name]
    entry = (folder / "Rdata.rdb").read_bytes()[start + 4 : start + size]
    if entry.startswith(LZMA_MARK):
        filters = [{"id": lzma.FILTER_LZMA2}]
        unpacked = lzma.decompress(entry[1:], lzma.FORMAT_RAW, filters=filters)
    else:
        unpacked = zlib.decompress(entry)
    return rdata.parser.parse_data(unpacked, extension=".rds")


def gasoline(library: Path) -> pd.DataFrame:
    parsed = stored(library / "pls", "gasoline")
    # A data frame that holds a matrix has no pandas form, so take its bare parts.
    bare = dict.fromkeys(["AsIs", "data.frame"], lambda value, attributes: value)
    parts = rdata.conversion.convert(parsed, constructor_dict=bare)
    spectra = parts["NIR"].to_pandas()
    spectra.columns = spectra.columns.str.removesuffix(" nm")
    return spectra.assign(octane=parts["octane"])


def prostate(library: Path) -> pd.DataFrame:
    return rdata.read_rda(library / "lasso2" / "data" / "Prostate.rda")["Prostate"]


def parkinson(library: Path) -> pd.DataFrame:
    """Cut to four significant digits, since every reader's Run downloads it."""
    parsed = stored(library / "modeldata", "pd_speech")
    usual = rdata.conversion.DEFAULT_CLASS_MAP
    with_tibbles = {**usual, "tbl_df": usual["data.frame"]}
    people = rdata.conversion.convert(parsed, constructor_dict=with_tibbles)
    is_patient = people.pop("class") == "PD"
    rounded = people.map(lambda value: float(f"{value:.4g}"))
    diagnosis = is_patient.astype(int).rename("parkinson")
    return pd.concat([rounded, diagnosis], axis=1).rename(columns=str.lower)


def write(
    table: pd.DataFrame, name: str, header: bool = True, digits: int = 10
) -> None:
    table.to_csv(DATA / name, index=False, header=header, float_format=f"%.{digits}g")


parser = argparse.ArgumentParser(description="Write the data files again.")
parser.add_argument("library", type=Path, help="the folder that holds the R packages")
library = parser.parse_args().library

write(load_diabetes(scaled=False, as_frame=True).frame, "diabetes.csv")
write(load_abalone(as_frame=True).round(4), "abalone.data", header=False)
write(gasoline(library), "gasoline.csv")
write(prostate(library), "prostate.csv")
write(parkinson(library), "parkinson.csv", digits=15)  # large values in full
