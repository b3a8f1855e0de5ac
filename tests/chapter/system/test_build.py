"""Whole builds of an edited copy of the project."""

import json
import os
import signal
import subprocess
import sys

import pytest

from elastic_net_chapter.output import files_in

MKDOCS = ["-m", "mkdocs", "build"]
PROGRAM = "src/elastic_net_chapter/programs/index.py"


def published(project):
    files = [project / "results.json", *files_in(project / "site")]
    return {path: path.read_bytes() for path in files if "sitemap" not in path.name}


def test_a_second_build_changes_nothing_and_a_failed_one_loses_nothing(small):
    good = published(small)
    code, log = small.python(*MKDOCS)
    assert code == 0 and "Running" not in log and "The site is in" in log, log
    assert published(small) == good

    next((small / "build/figures/index").iterdir()).write_text('{"cut sho')
    code, log = small.build()
    assert code == 0 and log.count("Running") == 1 and "figures/index" in log
    assert published(small) == good

    small.edit("mkdocs.yml", "  - other.md\n", "")  # only MkDocs objects
    code, log = small.python(*MKDOCS, "--quiet")
    assert code and "other.md" in log
    assert published(small) == good


def test_ctrl_c_leaves_the_old_site(small):
    good = published(small)
    small.edit("docs/en/other.md", "Again", "Once more")
    # Hold the build at its second language, so that the signal cannot come too late.
    writing = "            render("
    pause = "            edition.language == 'en' or input()\n"
    small.edit("src/elastic_net_chapter/build.py", writing, pause + writing)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "scripts/build.py"]
    options = {"cwd": small.root, "start_new_session": True, **pipes}
    with subprocess.Popen(command, **options) as build:
        next(line for line in build.stdout if "Writing es" in line)
        os.killpg(build.pid, signal.SIGINT)
        assert build.wait(timeout=60) == 130
    assert published(small) == good

    assert small.python("scripts/build.py", input="\n" * 9)[0] == 0
    assert "Once more" in small.page("other")


def test_a_wrong_solver_cannot_publish(whole):
    whole.keep_only("scikit-learn.md")
    committed = (whole / "results.json").read_bytes()
    whole.edit("src/elastic_net.py", "return w, float(", "return w * 1.001, float(")
    code, log = whole.build()
    assert code and "scikit-learn.md:" in log and "the claim 'parity' is false" in log
    assert (whole / "results.json").read_bytes() == committed
    assert not (whole / "site").exists()


@pytest.mark.parametrize(
    "name, old, new, said",
    [
        ("data/diabetes.csv", "32.1", "heavy", "data/diabetes.csv:2: bmi is 'heavy'"),
        ("docs/es/index.md", "[[claim:beats_mean]]", "", "beats_mean]] is missing"),
        ("docs/en/other.md", "Again", "=======\nAgain", "other.md:3: a merge conflict"),
        ("docs/assets/css/chapter.css", "/*", "<<<<<<< ours\n/*", "a merge conflict"),
        ("docs/assets/js/sweep.js", "./chart.js", "./graph.js", "graph.js is missing"),
        ("docs/en/index.md", "`coordinate_d", "`cyclic_d", "name 'cyclic_descent'"),
        (PROGRAM, "w, b =", "import yaml\nw, b =", "the reader does not have"),
        (PROGRAM, "w, b =", "np.log(0)\nw, b =", "'fit' gives a warning"),
        (PROGRAM, "w, b =", "print(np.random.rand())\nw, b =", "on a second run"),
    ],
)
def test_a_fault_is_named_without_a_traceback(small, name, old, new, said):
    small.edit(name, old, new)
    code, log = small.build()
    assert code and said in log and "Traceback" not in log, log


def test_a_listing_that_needs_a_hidden_line_stops_the_build(small):
    small.edit(PROGRAM, "# region: fit", "LAM = 1\n# region: fit")
    small.edit(PROGRAM, "y, 1, 0.5", "y, LAM, 0.5")
    code, log = small.build()
    assert code and "the listing 'fit' does not run" in log
    assert f'File "{PROGRAM}", line 5' in log and "NameError" in log


def test_a_listing_that_builds_on_another_library_is_marked(small):
    added = {
        "frame": "import pandas as pd\nmeans = pd.DataFrame(raw).mean()",
        "use": "print(len(means))",
        "free": "print(len(y))",
    }
    for name, code in added.items():
        region = f"# region: {name}\n{code}\n# endregion\n# region: fit"
        small.edit(PROGRAM, "# region: fit", region)
        for page in small.root.glob("docs/*/index.md"):
            small.edit(page, "[[region:fit]]", f"[[region:{name}]]\n\n[[region:fit]]")
    assert small.build()[0] == 0
    marked = [name for name in added if f'"{name}" data-needs="pandas"' in small.page()]
    assert marked == ["frame", "use"]


def test_a_page_in_a_subfolder_gets_a_message(small):
    (small / "docs/en/more").mkdir()
    (small / "docs/en/more/deep.md").write_text("# Deep {#deep}\n")
    code, log = small.build()
    assert code and "docs/en/more/deep.md: a page cannot be in a subfolder" in log


def test_a_folder_with_other_files_is_refused(small):
    before = files_in(small / "data")
    for command in (["scripts/build.py", "data"], [*MKDOCS, "-d", "data"]):
        code, log = small.python(*command)
        assert code and "files of its own" in log
    assert files_in(small / "data") == before


def test_a_translation_that_is_behind_says_so_until_it_is_marked(small):
    def behind(*arguments):
        return small.command("translations", *arguments)[1].split()[::5]

    def warned():
        assert small.build()[0] == 0
        pages = ["", "other", "es", "es/other", "zh", "zh/other"]
        return [page for page in pages if "translation behind" in small.page(page)]

    small.edit("docs/en/other.md", "Again", "Once more")
    assert behind() == ["docs/es/other.md", "docs/zh/other.md"]
    assert behind("--mark", "docs/zh/other.md") == ["docs/es/other.md"]
    assert warned() == ["es/other"]

    small.edit("docs/en/labels.yml", "alt: Score", "alt: Error")
    assert behind("--mark", "docs/es/other.md", "docs/es/labels.yml")
    assert warned() == ["zh", "zh/other"]


def test_other_seeds_tell_a_lesson_from_luck(small):
    drawn = "np.random.default_rng(0).integers(10**9), np.random.RandomState(0).rand()"
    small.edit(PROGRAM, "w, b =", f"drawn = {drawn}\nw, b =")
    lucky = "{'a': shown.drawn[0] == 850624225, 'b': 0.5488 < shown.drawn[1] < 0.5489}"
    findings = "src/elastic_net_chapter/experiments/index.py"
    small.edit(findings, "    return", f"    claims |= {lucky}\n    return")
    assert small.build()[0] == 0
    assert all(json.loads((small / "results.json").read_text())["claims"].values())
    code, log = small.command("seeds")
    assert code and "10 of 10  index: beats_mean\n" in log
    assert " 0 of 10  index: a  TOO RARE" in log and " 0 of 10  index: b" in log
