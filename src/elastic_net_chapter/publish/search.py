"""Writes the text of every section to one file, which the reader's browser searches."""

import json
import unicodedata
from functools import lru_cache
from html.parser import HTMLParser
from typing import Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation

from elastic_net_chapter.publish.search_words import families, glossary

INDEX = "assets/search.json"
GLOSSARY = "glossary/"
TITLES = {"h1", "h2", "h3", "h4", "dt"}  # a glossary's terms are titles too
UNREAD = {"svg", "script", "style", "button"}
INLINE = {"a", "code", "em", "span", "strong", "sub", "sup"}


def empty_section(anchor: str) -> dict[str, str]:
    return {"id": anchor, "title": "", "text": "", "code": ""}


class Sections(HTMLParser):
    """Cuts a page's text at every title that has an id to link to."""

    def __init__(self) -> None:
        super().__init__()
        self.found = [empty_section("")]
        self.part = "text"
        self.unread = 0
        self.in_formula = False
        self.in_notice = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in TITLES and (anchor := dict(attrs).get("id")):
            self.found.append(empty_section(anchor))
            self.part = "title"
        if tag == "pre":
            self.part = "code"
        self.unread += tag in UNREAD
        self.in_formula |= tag == "math"
        self.in_notice |= tag == "p" and dict(attrs).get("role") == "note"
        self.separate(tag)

    def handle_endtag(self, tag: str) -> None:
        self.separate(tag)
        if tag in TITLES or tag == "pre":
            self.part = "text"
        self.unread -= tag in UNREAD
        self.in_formula &= tag != "math"
        self.in_notice &= tag != "p"

    def separate(self, tag: str) -> None:
        """Keep the words of neighboring cells, symbols and paragraphs apart."""
        if tag not in INLINE:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self.in_formula:  # its italic letters are characters that nobody types
            data = unicodedata.normalize("NFKC", data)
        if not (self.unread or self.in_notice):
            self.found[-1][self.part] += data


@lru_cache  # a live preview meets the same pages at every edit
def sections(html: str) -> list[dict[str, str]]:
    parser = Sections()
    parser.feed(html)
    parser.close()
    tidy = [
        {part: " ".join(words.split()) for part, words in section.items()}
        for section in parser.found
    ]
    return [section for section in tidy if any(section.values())]


def index(pages: dict[str, str], language: str, ignored: str) -> dict[str, Any]:
    """`pages` has the HTML at each address, and `ignored` the words that say little."""
    cut = {url: sections(html) for url, html in pages.items()}
    texts = [
        section[part]
        for page in cut.values()
        for section in page
        for part in ("title", "text", "code")
    ]
    return {
        "pages": [{"url": url, "sections": page} for url, page in cut.items()],
        "stems": families(" ".join(texts), language),
        "glossary": glossary(pages.get(GLOSSARY, ""), GLOSSARY),
        "ignored": ignored.split(),
    }


class Search(BasePlugin[LegacyConfig]):
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.pages = nav.pages

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        """By now every page is rendered, and no file is written yet."""
        pages = {page.url: page.content or "" for page in self.pages}
        ignored = config.extra["words"]["search_ignored"]
        found = index(pages, config.theme["language"], ignored)
        text = json.dumps(found, ensure_ascii=False)
        files.append(File.generated(config, INDEX, content=text))
