"""Tells the search which words are forms of one word, and which mean the same."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from urllib.parse import urljoin

import snowballstemmer
from bs4 import BeautifulSoup

# A language without endings, such as Chinese, still quotes English words.
STEMMERS = defaultdict(lambda: "english", es="spanish")
WORD = re.compile("[a-zß-öø-ÿ]+")
BETWEEN_NAMES = re.compile("[,()，、（）]")


@cache  # a live preview meets the same words at every edit
def stem(word: str, language: str) -> str:
    return snowballstemmer.stemmer(STEMMERS[language]).stemWord(word)


def families(text: str, language: str) -> dict[str, list[str]]:
    """Each stem in the text, with the forms that it takes there."""
    found = defaultdict(list)
    for word in sorted(set(WORD.findall(text.lower()))):
        found[stem(word, language)].append(word)
    return found


@lru_cache
def glossary(html: str, url: str) -> list[dict[str, list[str]]]:
    """Each entry's names, from its term and its italics, and where it is explained."""
    entries = []
    for term in BeautifulSoup(html, "html.parser").select("dt[id]"):
        meaning = term.find_next_sibling("dd")
        italics = meaning.select("em") if meaning else []
        written = [*BETWEEN_NAMES.split(term.text), *(name.text for name in italics)]
        names = [" ".join(name.split()) for name in written if name.strip()]
        links = [f"#{term['id']}", *(str(link["href"]) for link in term.select("a"))]
        addresses = [urljoin(f"/{url}", link).removeprefix("/") for link in links]
        entries.append({"names": names, "explainedAt": addresses})
    return entries
