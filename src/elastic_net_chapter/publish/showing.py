"""Which labels a page shows, so that one that is behind marks no other page.

Python code notes each label as it looks it up. Templates and scripts are handed whole
sections, so their text is searched for the names instead.
"""

import re

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.publish import scripts
from elastic_net_chapter.publish.page import Page
from elastic_net_chapter.snapshot import Snapshot

IN_A_TEMPLATE = re.compile(r"\b(?:words|edition)\.(\w+)")


def in_templates(labels: Labels, files: Snapshot) -> set[str]:
    """The labels in the frame around every page."""
    templates = files.under("docs/overrides").without(["docs/overrides/404.html"])
    named = set(IN_A_TEMPLATE.findall("\n".join(templates.texts().values())))
    visible = labels.within("site").visible()
    return {key for name, key in visible.items() if name in named}


def in_widget(name: str, page: Page, files: Snapshot) -> set[str]:
    """All its own labels, and the shared words that its code or its data names."""
    code = scripts.with_imports(f"docs/assets/js/{name}.js", files).texts().values()
    named = set(re.findall(r"\w+", "\n".join([*code, page.catalog.widgets[name]])))
    visible = page.labels.within(f"figures.{name}").visible()
    return {
        key
        for word, key in visible.items()
        if word in named or not key.startswith("words.")
    }


def on_page(page: Page, files: Snapshot, runnable: bool) -> set[str]:
    keys = set(page.labels.used)
    for name in page.uses("figure") + page.uses("widget"):
        keys.update(page.catalog.figure_labels[name])
    for name in page.uses("widget"):
        keys |= in_widget(name, page, files)
    if runnable:
        keys.update(key for key in page.labels.texts if key.startswith("run."))
    return keys
