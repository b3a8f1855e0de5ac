from functools import cache

import pytest
from numpy.testing import assert_array_equal
from pandas.testing import assert_frame_equal

from elastic_net_chapter.datasets import (
    abalone,
    abalone_table,
    cleaned,
    diabetes_table,
    gasoline_table,
    parkinson,
    parkinson_table,
    prostate_table,
)
from elastic_net_chapter.project import DATA, BuildError

READERS = {
    "diabetes.csv": diabetes_table,
    "abalone.data": abalone_table,
    "gasoline.csv": gasoline_table,
    "prostate.csv": prostate_table,
    "parkinson.csv": parkinson_table,
}
SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "semicolons": lambda text: text.replace(",", ";"),
    "capitals": lambda text: text.replace("age,sex", "Age,SEX"),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces": lambda text: text.replace(",", ", "),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n,,,\n", 3) + "\n\n",
    "empty column": lambda text: text.replace("\n", ",\n"),
}


@cache
def sample(name):
    """A file's first 60 rows, and at most a dozen columns of the voices."""
    lines = (DATA / name).read_text().splitlines()[:61]
    if name == "parkinson.csv":
        lines = [",".join(line.split(",")[-12:]) for line in lines]
    return "\n".join(lines) + "\n"


def read(folder, name, change=str):
    (folder / name).write_bytes(change(sample(name)).encode())
    return READERS[name](folder)


def second_row(row):
    def change(text):
        first, _, *rest = text.split("\n")
        return "\n".join([first, row, *rest])

    return change


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, name, way):
    assert_frame_equal(read(tmp_path, name, SAVED_AS[way]), read(tmp_path, name))


@pytest.mark.parametrize(
    "change, message",
    [
        (second_row("?,2,3,4,5,6,7,8,9,10,11"), r"csv:2: age is '\?', not a number"),
        (second_row("1,2,inf,4,5,6,7,8,9,10,11"), "csv:2: bmi is 'inf'"),
        (second_row("1,2,,4,5,6,7,8,9,10,11"), "csv:2: bmi is ''"),
        (second_row("1,2,3"), "csv:2: bp is ''"),
        (second_row("1,2,3,4,5,6,7,8,9,10,11,12"), "csv:2: expected 11 values, not 12"),
        (lambda text: text.replace("bmi", "mass"), "csv:1: .* no column 'bmi'"),
        (lambda text: text.replace("bmi", "bmi,bmi"), "csv:1: .* extra column 'bmi'"),
        (lambda text: text.replace(",", ";").replace(".", ","), "written like 1.5"),
        (lambda text: "", "diabetes.csv has 0 rows"),
    ],
)
def test_damage_is_named(tmp_path, change, message):
    with pytest.raises(BuildError, match=message):
        read(tmp_path, "diabetes.csv", change)


def test_a_missing_or_undecodable_file_is_named(tmp_path):
    with pytest.raises(BuildError, match=r"diabetes.csv.*No such file"):
        diabetes_table(tmp_path)
    (tmp_path / "diabetes.csv").write_bytes("age".encode("utf-16"))
    with pytest.raises(BuildError, match=r"diabetes.csv.*UTF-8"):
        diabetes_table(tmp_path)


def test_sex_is_one_of_three_codes(tmp_path):
    assert_array_equal(abalone().X[:, -3:].sum(axis=1), 1)
    with pytest.raises(BuildError, match="data:2: sex is 'X', not F, I or M"):
        read(tmp_path, "abalone.data", second_row("X,1,1,1,1,1,1,1,1"))


def test_a_wide_file_names_the_one_cell_or_heading_at_fault(tmp_path):
    with pytest.raises(BuildError, match=r"csv:1: the header has no column '1200'$"):
        read(tmp_path, "gasoline.csv", lambda text: text.replace(",1200,", ",nm,"))
    with pytest.raises(BuildError, match="csv:2: 904 is 'x'"):
        read(tmp_path, "gasoline.csv", second_row("0,0,x" + ",0" * 399))


def test_the_spectra_and_the_prostate_rows_are_the_published_ones():
    assert gasoline_table().shape == (60, 402)
    assert prostate_table().shape == (97, 9)
    assert prostate_table()["lweight"][31] == pytest.approx(6.1076, abs=5e-5)


def test_the_voices_are_the_published_ones():
    voices = parkinson()
    men = voices.X[:, voices.names.index("gender")]
    assert voices.X.shape == (252, 751)
    assert voices.y.sum() == 188
    assert (men @ voices.y, men @ (1 - voices.y)) == (107, 23)


def test_the_diagnosis_comes_last_wherever_the_file_has_it(tmp_path):
    def mirrored(text):
        return "\n".join(",".join(row.split(",")[::-1]) for row in text.split("\n"))

    table = read(tmp_path, "parkinson.csv", mirrored)
    assert table.columns[-1] == "parkinson"
    assert_frame_equal(table, read(tmp_path, "parkinson.csv"), check_like=True)


@pytest.mark.parametrize(
    "change, message",
    [
        (second_row("1," * 11 + "2"), "csv:2: parkinson is '2', not 0 or 1"),
        (second_row("1," * 11 + "PD"), "csv:2: parkinson is 'PD', not 0 or 1"),
        (lambda text: text.replace("parkinson", "class"), "no column 'parkinson'"),
        (lambda text: text.replace("dec_35", "dec_36"), "extra column '.*dec_36'"),
        (lambda text: text.replace("tqwt_kurtosisvalue_dec_35", ""), "column ''"),
    ],
)
def test_damage_to_the_voices_is_named(tmp_path, change, message):
    with pytest.raises(BuildError, match=message):
        read(tmp_path, "parkinson.csv", change)


def test_every_data_set_is_offered_as_plain_text(tmp_path):
    names = {path.name for path in DATA.iterdir()} - {"README.md", "new_patients.csv"}
    shipped = {name: (DATA / name).read_text() for name in names}
    for name, text in shipped.items():
        (tmp_path / name).write_text(SAVED_AS["semicolons"](text))
    assert cleaned(tmp_path) == shipped
