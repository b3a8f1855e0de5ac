"""Whole builds of an edited copy of the project."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from bs4 import BeautifulSoup

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.output import files_in

WORDS = Labels.of("en").within("site")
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

    small.edit("mkdocs.yml", "  - other.md\n", "")  # only MkDocs objects
    code, log = small.build()
    assert code and "other.md" in log and "Traceback" not in log
    assert published(small) == good


@contextmanager
def held_build(project):
    """A build that has written its pages, and waits for a line before it publishes."""
    script = """
import select, sys
sys.path.insert(0, "src")
from elastic_net_chapter import build, cli

def held(*given, render=build.render):
    render(*given)
    print("Held", flush=True)
    # Short waits, since a signal that comes just before a blocking read cannot end it.
    while not select.select([sys.stdin], [], [], 0.05)[0]:
        pass

build.render = held
sys.exit(cli.main(["build", "site"]))
"""
    with subprocess.Popen(
        [sys.executable, "-c", script],
        cwd=project.root,
        start_new_session=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as build:
        next(line for line in build.stdout if "Held" in line)
        yield build


def test_ctrl_c_leaves_the_old_site(small):
    good = published(small)
    small.edit("docs/en/other.md", "Again", "Once more")
    with held_build(small) as build:
        os.killpg(build.pid, signal.SIGINT)
        assert build.wait(timeout=60) == 130
    assert published(small) == good


def test_an_older_build_that_ends_last_replaces_nothing(small):
    good = published(small)
    small.edit(PROGRAM, "y, 1, 0.5", "y, 2, 0.5")
    with held_build(small) as older:
        small.edit(PROGRAM, "y, 2, 0.5", "y, 1, 0.5")
        assert small.build()[0] == 0
        log, _ = older.communicate("\n", timeout=60)
    assert older.returncode == 1 and f"{PROGRAM} changed during the build" in log
    assert published(small) == good


def test_a_wrong_solver_cannot_publish(whole):
    whole.keep_only("scikit-learn.md")
    committed = (whole / "results.json").read_bytes()
    whole.edit("src/elastic_net.py", "return w, float(", "return w * 1.001, float(")
    code, log = whole.build()
    assert code and "scikit-learn.md:" in log and "the claim 'parity' is false" in log
    assert (whole / "results.json").read_bytes() == committed
    assert not (whole / "site").exists()


def test_a_folder_with_other_files_is_refused(small):
    before = files_in(small / "data")
    for command in (["scripts/build.py", "data"], [*MKDOCS, "-d", "data"]):
        code, log = small.python(*command)
        assert code and "files of its own" in log
    assert files_in(small / "data") == before


def notice(project, page):
    html = BeautifulSoup(project.page(page), "html.parser")
    return "".join(it.text for it in html.select(".translation.behind strong"))


def test_a_translation_that_is_behind_says_so_until_it_is_marked(bilingual):
    bilingual.edit("docs/en/other.md", "Again", "Once more")
    bilingual.edit("docs/en/labels.yml", "alt: Score", "alt: Error")
    assert bilingual.build()[0] == 0
    assert notice(bilingual, "es") == WORDS("labels_behind")
    assert notice(bilingual, "es/other") == WORDS("behind")
    assert "De nuevo" in bilingual.page("es/other")

    _, log = bilingual.command("translations", "--mark", "docs/es/other.md")
    assert log == "docs/es/labels.yml is behind the English\n"
    assert bilingual.build()[0] == 0
    assert notice(bilingual, "es") and not notice(bilingual, "es/other")


def test_an_author_who_writes_only_english_is_never_stopped(bilingual):
    bilingual.write("docs/en/runtime.md", "# New {#new}\n\nFresh words.\n")
    bilingual.edit("mkdocs.yml", "  - other.md", "  - other.md\n  - runtime.md")
    bilingual.edit("docs/en/other.md", "Again", "Again[[claim:beats_mean]]")
    bilingual.edit("docs/es/index.md", "The score.", "Es 0.99.")
    code, log = bilingual.build()
    assert code == 0, log
    for cause in ("runtime.md is missing", "beats_mean]] is missing", "0.99 is typed"):
        assert cause in log
    english = {"es": "The score.", "es/other": "Again", "es/runtime": "Fresh words."}
    for page, text in english.items():
        assert notice(bilingual, page) == WORDS("untranslated")
        assert text in bilingual.page(page)
        assert '<article lang="en"' in bilingual.page(page)


def test_other_seeds_tell_a_lesson_from_luck(small):
    drawn = "np.random.default_rng(0).integers(10**9), np.random.RandomState(0).rand()"
    small.edit(PROGRAM, "w, b =", f"drawn = {drawn}\nw, b =")
    lucky = "{'a': shown.drawn[0] == 850624225, 'b': 0.5488 < shown.drawn[1] < 0.5489}"
    findings = "src/elastic_net_chapter/experiments/index.py"
    small.edit(findings, "    return", f"    claims |= {lucky}\n    return")
    small.edit(findings, '{"r2": shown.r2}', '{"r2": shown.r2, "draw": shown.drawn[1]}')
    small.edit("docs/en/other.md", "Again", "[[num:index.draw|.0%]]")
    code, log = small.command("seeds", "index")
    assert code and "10 of 10  index: beats_mean\n" in log
    assert " 0 of 10  index: a  TOO RARE" in log and " 0 of 10  index: b" in log
    assert re.search(r"index.draw is 55%; other seeds give \d+% to \d+%", log)
