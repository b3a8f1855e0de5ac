"""The real `mkdocs serve`."""

import re
import shutil
import time
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from elastic_net_chapter.benchmarks.harness import Preview


def fetch(preview, page):
    with urlopen(preview.url + page, timeout=60) as response:
        return response.read().decode()


def rebuilt(preview):
    log = preview.until("Reloading browsers")
    time.sleep(1)  # long enough for a second rebuild to have begun
    while not preview.lines.empty():
        log += preview.lines.get()
    assert log.count("Building documentation...") == 1, log
    return log


def test_an_author_edits_prose_and_code(small):
    score = re.search(r"score is 0(\.\d+)", small.page())[1]
    shutil.rmtree(small / "build")
    with Preview(small.root) as preview:
        assert f"score is 0{score}" in fetch(preview, "")

        small.edit("docs/en/other.md", "Again", "With $x$ that no translation has,")
        assert "Running" not in rebuilt(preview)
        assert "that no translation has" in fetch(preview, "other/")

        small.edit("src/elastic_net.py", "float(1 - np.mean", "float(2 - np.mean")
        assert "Running pages/index" in rebuilt(preview)
        assert f"score is 1{score}" in fetch(preview, "")


def test_a_failed_rebuild_shows_its_error_until_it_is_mended(small):
    faults = [
        ("docs/en/other.md", "Again", "[[num:<b>]]", "unknown number &#x27;&lt;b&gt;"),
        ("src/elastic_net.py", "import inspect", "import (", "SyntaxError"),
        ("mkdocs.yml", "  - other.md", "  - gone.md", "gone.md"),
        ("mkdocs.yml", "nav:", "nav: [", "parsing the configuration"),
    ]
    with Preview(small.root) as preview:
        for name, good, bad, said in faults:
            small.edit(name, good, bad)
            rebuilt(preview)
            for page in ("", "other/"):
                assert said in fetch(preview, page)
                assert "livereload" in fetch(preview, page)
            small.edit(name, bad, good)
            rebuilt(preview)
            assert "Again 0.40" in fetch(preview, "other/")


def test_a_clean_preview_ignores_an_editors_files_and_keeps_mail_links(small):
    for folder in ("docs/en", "docs/es", "data", "src", "docs/assets/js"):
        (small / folder / ".#other.md").symlink_to("someone@somewhere.1234")
        (small / folder / "#other.md#").write_text("<<<<<<< half typed")
        (small / folder / "other.md~").write_text("0.5")
    small.edit("docs/en/other.md", "Again", "[Write](mailto:someone@example.org)")
    with Preview(small.root, "--clean") as preview:
        assert 'href="mailto:someone@example.org"' in fetch(preview, "other/")
        with pytest.raises(HTTPError):
            fetch(preview, "other.md~")


def test_a_translation_previews_even_when_it_has_fallen_behind(small):
    (small / "docs/es/index.md").unlink()
    with Preview(small.root, CHAPTER_LANGUAGE="es") as preview:
        small.edit("docs/en/other.md", "Again", "## New {#new}\n\nAgain")
        assert "A full build will refuse this: docs/es/other.md" in rebuilt(preview)
        html = fetch(preview, "other/")
        assert '<html lang="es"' in html and "translation behind" in html
        assert "score is" in fetch(preview, "")
