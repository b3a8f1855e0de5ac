from elastic_net_chapter.labels import Labels
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.publish import showing
from elastic_net_chapter.publish.catalog import Catalog
from elastic_net_chapter.publish.page import Page
from elastic_net_chapter.running.runs import Run
from elastic_net_chapter.snapshot import Snapshot

WORDS = ["drawn", "said", "imported", "in_data", "heading", "unloaded", "unused"]
KEYS = [f"words.{word}" for word in WORDS]
KEYS += ["figures.w.alt", "figures.w.status", "figures.other.alt", "run.stop"]
CATALOG = Catalog(
    labels=Labels(dict.fromkeys(KEYS, "text")),
    numbers={},
    tables={"t": {"columns": {"heading": "d"}, "rows": [[1]]}},
    claims={},
    files={},
    figures={"w": {}},
    figure_labels={"w": ["words.drawn"]},
    widgets={"w": '["in_data"]'},
)
FILES = Snapshot(
    {
        "docs/assets/js/w.js": b'import "./shared.js"; say("said");',
        "docs/assets/js/shared.js": b'say("imported");',
        "docs/assets/js/other.js": b'say("unused");',
    }
)


def shown(text, runnable=False):
    page = Page(Source("docs/en/a.md", text), CATALOG, Run())
    assert not page.faults
    return showing.on_page(page, FILES, runnable)


def test_a_page_shows_the_labels_of_its_own_items_and_no_others():
    assert shown("Words alone.") == set()
    assert shown("Words alone.", runnable=True) == {"run.stop"}
    assert shown("[[table:t]]") == {"words.heading"}
    assert shown("[[figure:w]]") == {"figures.w.alt", "words.drawn"}
    left_out = {"words.heading", "words.unused", "figures.other.alt", "run.stop"}
    assert shown("[[widget:w]]") == set(KEYS) - left_out
