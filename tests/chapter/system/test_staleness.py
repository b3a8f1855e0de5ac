"""Each way that an old result could outlive its cause."""

import json
import re
import sys
import zipfile

from elastic_net_chapter.running import stages

PACKAGE = "src/elastic_net_chapter"


def score(project, address=""):
    """The score as printed and as told, which must be one number."""
    printed, told = re.findall(r"(?:R² |score is )(0\.\d{4})", project.page(address))
    assert printed == told
    return told


def test_edited_data_reaches_every_language_and_the_results(small):
    before = score(small)
    small.edit("data/diabetes.csv", "4.8903,89,206\n", "4.8903,89,326\n")
    assert small.build()[0] == 0
    r2 = json.loads((small / "results.json").read_text())["numbers"]["index"]["r2"]
    assert score(small) == score(small, "zh") == f"{r2:.4f}" != before
    assert f"drawn {r2:.3f}" in small.page("es")


def test_an_edit_made_and_undone_during_a_build_leaves_no_trace(small):
    before, data = score(small), str(small / "data/diabetes.csv")
    # The stage itself plays the branch switch, which is sure to land mid-run.
    switching = f"""
import pathlib
real = pathlib.Path({data!r})
kept = real.read_text()
real.write_text(kept.replace(",206\\n", ",906\\n"))
"""
    shared = f"{PACKAGE}/programs/shared.py"
    small.edit(shared, "import numpy as np\n", f"import numpy as np\n{switching}")
    small.edit(shared, "print(*names)", "real.write_text(kept)")
    code, log = small.build()
    assert code == 0 and "Running pages/index" in log and score(small) == before


def test_any_file_that_a_stage_reads_is_an_input(small):
    (small / "data/bonus.txt").write_text("0.25")
    bonus = "r2 = np.loadtxt('data/bonus.txt') + r2_score("
    small.edit(f"{PACKAGE}/programs/index.py", "r2 = r2_score(", bonus)
    assert small.build()[0] == 0
    before = float(score(small))
    assert (
        "data/bonus.txt"
        in zipfile.ZipFile(small / "site/elastic-net-files.zip").namelist()
    )

    (small / "data/bonus.txt").write_text("0.5")
    small.edit(
        f"{PACKAGE}/toolkit/numbers.py",
        "    is_zero =",
        '    text += "!"\n    is_zero =',
    )
    assert small.build()[0] == 0
    assert f"score is {before + 0.25:.4f}!" in small.page()
    assert f"drawn {before + 0.25:.3f}!" in small.page()


def test_a_file_that_is_no_input_cannot_be_read(small):
    (small / f"{PACKAGE}/experiments/other.py").write_text(
        "from elastic_net_chapter.experiments.index import run\n"
    )
    code, log = small.build()
    assert code and "No module named 'elastic_net_chapter.experiments.index'" in log


def test_any_library_is_an_input(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    (library := tmp_path / "unheard_of-1.0.dist-info").mkdir()
    before = stages.fingerprint({})
    library.rename(tmp_path / "unheard_of-1.1.dist-info")
    assert stages.fingerprint({}) != before


def test_a_notebook_speaks_only_of_its_own_run(small):
    (small / "docs/notebooks").mkdir()
    (small / "docs/notebooks/other.py").write_text("# %% only\nseed = 41\nseed + 1\n")
    (small / f"{PACKAGE}/experiments/other.py").write_text(
        "from elastic_net_chapter.toolkit.findings import *\n"
        "def run(): return Findings({'seed': shown.seed})\n"
    )
    for page in small.root.glob("docs/*/other.md"):
        small.edit(page, "Again", "[[cell:only]]\n\nSeed [[num:other.seed]], again")
    code, log = small.build()
    assert code and "other.md:5: unknown number 'index.r2'" in log

    for page in small.root.glob("docs/*/other.md"):
        small.edit(page, "[[num:index.r2|.2f]]", "")
    assert small.build()[0] == 0
    assert "Seed 41," in small.page("other")
    assert "Seed 41," in (small / "site/zh/other.ipynb").read_text("utf-8")
