"""Searching, as a reader does it, and for every word that a reader can see."""

import re

import pytest
from playwright.sync_api import expect

from elastic_net_chapter.project import DOCS, LANGUAGES

NAMES = sorted(f"{path.stem}/".replace("index/", "") for path in DOCS.glob("en/*.md"))
# The words come from each page as the browser lays it out, and not from the index.
UNFOUND_WORDS = """async ([home, names]) => {
  const { finder } = await import(home + "assets/js/finder.js");
  const find = finder(await (await fetch(home + "assets/search.json")).json());
  const { lang } = document.documentElement;
  const cutter = new Intl.Segmenter(lang, { granularity: "word" });
  const article = document.querySelector("article");
  const pagesWith = new Map();
  for (const name of names) {
    const html = await (await fetch(home + name)).text();
    const parsed = new DOMParser().parseFromString(html, "text/html");
    const furniture = "svg, math, .translation, .notice, script, button";
    parsed.querySelectorAll(furniture).forEach((node) => node.replaceWith(" "));
    parsed.querySelectorAll("details").forEach((fold) => (fold.open = true));
    article.replaceChildren(...parsed.querySelector("article").childNodes);
    for (const { segment } of cutter.segment(article.innerText)) {
      if (!/\\p{L}/u.test(segment)) continue;
      pagesWith.set(segment, (pagesWith.get(segment) ?? new Set()).add(name));
    }
  }
  const missed = [...pagesWith].flatMap(([word, pages]) => {
    const found = new Set(find(word).hits.map((hit) => hit.url));
    return [...pages.difference(found)].map((name) => `${word} on /${name}`);
  });
  return [pagesWith.size, missed];
}"""


def open_search(page):
    page.click("button.search")
    expect(page.locator("dialog input")).to_be_focused()


def search(page, query):
    """Text arrives as from an input method or a paste: with no key going up."""
    page.locator("dialog input").clear()
    page.keyboard.insert_text(query)
    hits = page.locator("dialog li a")
    expect(hits.first).to_be_visible()
    return hits.evaluate_all("all => all.map((hit) => hit.href)")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_word_finds_its_page(tab, root, code):
    folder = f"{code}/".removeprefix("en/")
    page = tab(folder + "glossary/")
    count, missed = page.evaluate(UNFOUND_WORDS, [root + folder, NAMES])
    assert count > 1500
    assert not missed


@pytest.mark.parametrize(
    "folder, queries",
    [
        (
            "",
            {
                "soft threshold": "mathematics/#update",
                "Kuhn": "mathematics/#certificate",
                "warm starts": "tuning/#warm-starts",
                "coordinate_descent": "solver/",
                "λmax": "mathematics/#lambda-max",
                "choosing lambda": "tuning/#tuning",
            },
        ),
        (
            "es/",
            {
                "abulón": "abalone/",
                "ABULON": "abalone/",
                "regresion": "#elastic-net",
                "validacion cruzada": "tuning/",
                "minimos": "",
            },
        ),
        (
            "zh/",
            {
                "软阈值": "mathematics/#update",
                "等高线": "mathematics/#geometry",
                "ridge": "glossary/#ridge",
                "L1惩罚": "",
                "Lasso回归": "",
                "NumPy": "",
                "交叉验证误差权重": "",
            },
        ),
    ],
)
def test_the_right_section_is_among_the_first_five(tab, root, folder, queries):
    page = tab(folder + "sweep/")
    open_search(page)
    for query, target in queries.items():
        links = [link.removeprefix(root) for link in search(page, query)]
        assert any(link.startswith(folder + target) for link in links[:5]), query
        assert {re.match("(es/|zh/)?", link)[0] for link in links} == {folder}
    assert not page.trouble


def test_each_glossary_entry_is_a_hit_of_its_own(tab, root):
    page = tab("glossary/")
    entries = page.locator("dt").evaluate_all(
        "all => all.map((dt) => [dt.id, dt.innerText, dt.nextElementSibling.innerText])"
    )
    open_search(page)
    for anchor, term, meaning in entries:
        address = f"{root}glossary/#{anchor}"
        assert address in search(page, term)[:2], term
        shown = page.locator(f'dialog a[href="{address}"] span').inner_text()
        assert shown.split() == meaning.split()


def test_the_keyboard_is_enough(tab, root):
    page = tab("sweep/")
    assert not any("search.json" in address for address in page.requests)
    open_search(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("button.search")).to_be_focused()

    page.keyboard.press("/")
    page.keyboard.type("warm start")
    hits = page.locator("dialog li a")
    expect(hits.first).to_have_attribute("href", f"{root}glossary/#warm-start")
    for key in ["ArrowDown", "ArrowDown", "n", "ArrowUp"]:  # n is "next page" outside
        page.keyboard.press(key)
    expect(hits.first).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{root}glossary/#warm-start")
    expect(page.locator("#warm-start")).to_be_in_viewport()


@pytest.mark.parametrize("start", ["sweep/", "solver/"])
def test_a_hit_opens_the_fold_that_hides_its_word(tab, start):
    page = tab(start, 360)
    open_search(page)
    search(page, "ValueError")
    page.locator('dialog a[href$="/solver/#whole-file"]').tap()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("details").get_by_text("ValueError").last).to_be_visible()
    assert page.evaluate("CSS.highlights.get('sought').size") > 0


def test_a_hit_gives_no_solution_away(tab):
    page = tab("sweep/")
    open_search(page)
    search(page, "the twins")
    page.locator('dialog a[href$="/exercises/#twins"]').click()
    page.wait_for_function("CSS.highlights.has('sought')")
    assert page.locator("article details[open]").count() == 0


def test_queries_and_excerpts_stay_text(visit):
    page = visit("sweep/")
    section = {"id": "a", "title": "<i>odd", "text": "<img src=x> odd", "code": ""}
    index = [{"url": "", "sections": [section]}]
    page.route("**/search.json", lambda route: route.fulfill(json=index))
    open_search(page)
    search(page, "<odd>")
    assert page.locator("dialog li a > *").all_inner_texts() == [
        "<i>odd",
        "<img src=x> odd",
    ]
    for query in ["(", "\\", "[a-", "constructor", "😀"]:
        page.fill("dialog input", query)
        expect(page.locator("dialog [role=status]")).to_contain_text("No section")
    assert not page.trouble


def test_a_search_that_cannot_load_says_so_and_tries_again(visit):
    page = visit("sweep/", block="**/search.json")
    open_search(page)
    expect(page.locator("dialog [role=status]")).to_contain_text("could not load")
    page.click("dialog button")
    page.unroute("**/search.json")
    open_search(page)
    assert search(page, "lasso")
