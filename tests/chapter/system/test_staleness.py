"""Each way that an old result could outlive its cause."""

import io
import json
import re
import sys
import zipfile

import pytest

from elastic_net_chapter.project import BuildError
from elastic_net_chapter.running import stages
from elastic_net_chapter.running.runs import Chapter
from elastic_net_chapter.snapshot import Snapshot

PACKAGE = "src/elastic_net_chapter"


def score(project, address=""):
    """The score as printed and as told, which must be one number."""
    html = project.page(address)
    printed, told = re.findall(r"(?:R\^2 |score is )(0\.\d{4})", html)
    assert printed == told
    return told


def test_edited_data_reaches_every_language_and_the_results(bilingual):
    before = score(bilingual)
    bilingual.edit("data/diabetes.csv", "4.8903,89,206\n", "4.8903,89,326\n")
    assert bilingual.build()[0] == 0
    r2 = json.loads((bilingual / "results.json").read_text())["numbers"]["index"]["r2"]
    assert score(bilingual) == score(bilingual, "es") == f"{r2:.4f}" != before
    assert f"drawn {r2:.3f}" in bilingual.page("es")


def test_no_claim_of_the_real_chapter_hangs_on_one_patient(runs, tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "WORK", tmp_path)
    files, data = Snapshot.take(), "data/diabetes.csv"
    files[data] = files[data].replace(b"4.8903,89,206\n", b"4.8903,89,226\n")
    chapter, moved = Chapter(files), []
    for page, before in runs.items():
        code = [*chapter.owned[page].texts().values(), chapter.pages[page].text]
        code += [cell["cell"]["source"] for cell in before.cells.values()]
        if before.claims | before.split_claims and "diabetes" in "".join(code):
            run = chapter.run_code(page)
            claims = run.claims | run.split_claims
            assert [name for name, holds in claims.items() if not holds] == []
            if run.numbers != before.numbers:
                moved.append(page)
    assert {"scikit_learn", "lab"} <= set(moved)


def test_an_edit_made_and_undone_during_a_build_leaves_no_trace(small):
    before = score(small)
    # The stage itself plays the branch switch, which is sure to land mid-run.
    switching = f"""
import pathlib
real = pathlib.Path({str(small / "data/diabetes.csv")!r})
kept = real.read_text()
real.write_text(kept.replace(",206\\n", ",906\\n"))
"""
    shared = f"{PACKAGE}/programs/shared.py"
    small.edit(shared, "# region: diabetes\n", f"# region: diabetes\n{switching}")
    small.edit(f"{PACKAGE}/programs/index.py", "r2 =", "real.write_text(kept)\nr2 =")
    code, log = small.build()
    assert code == 0 and "Running pages/index" in log and score(small) == before


def test_a_damaged_result_is_made_again(small, checked, capsys):
    next((small / "build/figures/index").iterdir()).write_text('{"cut sho')
    assert "drawn" in checked().catalog.figures["score"]["wide"]
    assert capsys.readouterr().out == "Running figures/index\n"


def test_any_file_that_a_stage_reads_is_an_input(small, checked):
    small.write("data/bonus.txt", "0.25")
    bonus = "r2 = np.loadtxt('data/bonus.txt') + r2_score("
    small.edit(f"{PACKAGE}/programs/index.py", "r2 = r2_score(", bonus)
    edition = checked()
    before = edition.runs["index"].numbers["r2"]
    download = zipfile.ZipFile(io.BytesIO(edition.files["elastic-net-files.zip"]))
    assert "data/bonus.txt" in download.namelist()

    small.write("data/bonus.txt", "0.5")
    assert f"drawn {before + 0.25:.3f}" in checked().catalog.figures["score"]["wide"]

    with (small / f"{PACKAGE}/toolkit/numbers.py").open("a") as helper:
        helper.write("def show(*_): return 'anew'\n")
    assert "drawn anew" in checked().catalog.figures["score"]["wide"]


def test_a_file_that_is_no_input_cannot_be_read(small, checked):
    module = "elastic_net_chapter.experiments.index"
    small.write(f"{PACKAGE}/experiments/other.py", f"from {module} import run\n")
    with pytest.raises(BuildError, match=f"No module named '{module}'"):
        checked()


def test_any_library_is_an_input(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    (library := tmp_path / "unheard_of-1.0.dist-info").mkdir()
    before = stages.fingerprint({})
    library.rename(tmp_path / "unheard_of-1.1.dist-info")
    assert stages.fingerprint({}) != before


def test_a_notebook_speaks_only_of_its_own_run(small, checked):
    small.write("docs/notebooks/other.py", "# %% only\nseed = 41\nseed + 1\n")
    small.write(
        f"{PACKAGE}/experiments/other.py",
        "from elastic_net_chapter.toolkit.findings import *\n"
        "def run(): return Findings({'seed': shown.seed})\n",
    )
    page = "docs/en/other.md"
    small.edit(page, "Again", "[[cell:only]]\n\nSeed [[num:other.seed]], again")
    with pytest.raises(BuildError, match=r"other\.md:5: unknown number 'index\.r2'"):
        checked()

    small.edit(page, "[[num:index.r2|.2f]]", "")
    edition = checked()
    assert "Seed 41," in edition.pages["other.md"].markdown
    assert b"Seed 41," in edition.files["other.ipynb"]
