"""The real `mkdocs serve`."""

import re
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


def test_an_author_edits_prose_and_code_and_mends_an_endless_loop(small):
    score = re.search(r"score is 0(\.\d+)", small.page())[1]
    with Preview(small.root) as preview:
        assert f"score is 0{score}" in fetch(preview, "")

        small.edit("docs/en/other.md", "Again", "With $x$ added,")
        assert "Running" not in rebuilt(preview)
        assert "added," in fetch(preview, "other/")
        assert fetch(preview, ".status") == ""

        good, endless = "float(1 - np.mean", "float(any(iter(int, 1)) - np.mean"
        small.edit("src/elastic_net.py", good, endless)
        preview.until("Running pages/index")
        assert "The build is running" in fetch(preview, "")
        assert fetch(preview, ".status").startswith("Rebuilding for")

        small.edit("src/elastic_net.py", endless, "float(2 - np.mean")
        assert "from a newer save" in preview.until("Reloading browsers")
        preview.until("Reloading browsers")  # MkDocs has noticed that save as well
        assert f"score is 1{score}" in fetch(preview, "")


def test_a_failed_rebuild_shows_its_error_until_it_is_mended(small):
    unknown = "other.md:3: unknown number &#x27;&lt;b&gt;"
    faults = [
        ("docs/en/other.md", "Again", "[[num:<b>]]", unknown),
        ("docs/en/other.md", "Again", "[[num:<b>]]", unknown),  # the same, once more
        ("src/elastic_net.py", "import numpy as np", "import (as np", "SyntaxError"),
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
    for folder in ("docs/en", "data", "src", "docs/assets/js"):
        (small / folder / ".#other.md").symlink_to("someone@somewhere.1234")
        (small / folder / "#other.md#").write_text("<<<<<<< half typed")
        (small / folder / "other.md~").write_text("0.5")
    small.edit("docs/en/other.md", "Again", "[Write](mailto:someone@example.org)")
    with Preview(small.root, "--clean") as preview:
        assert 'href="mailto:someone@example.org"' in fetch(preview, "other/")
        with pytest.raises(HTTPError):
            fetch(preview, "other.md~")


def test_a_translation_previews_and_a_label_marks_the_pages_that_show_it(bilingual):
    def marked_after(old, new):
        bilingual.edit("docs/en/labels.yml", old, new)
        rebuilt(preview)
        pages = {page: fetch(preview, page) for page in ("", "other/")}
        return [page for page, html in pages.items() if "translation behind" in html]

    with Preview(bilingual.root, CHAPTER_LANGUAGE="es") as preview:
        html = fetch(preview, "other/")
        assert '<html lang="es"' in html and "De nuevo" in html
        assert marked_after("\nsite:\n", "\nsite:\n  unused: New\n") == []
        assert marked_after("  stop: Stop", "  stop: Halt") == [""]
        assert marked_after("  to_dark: ", "  to_dark: Now ") == ["", "other/"]

        bilingual.edit("docs/en/other.md", "Again", "## New {#new}\n\nAgain")
        assert "Shown in English: docs/es/other.md" in rebuilt(preview)
        assert "Again" in fetch(preview, "other/")
