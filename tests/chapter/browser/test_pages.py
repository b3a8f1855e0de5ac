"""What must hold on every page, in every language."""

import re
from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from elastic_net_chapter.benchmarks.site import first_load_kb, script_kb, scripts_of
from elastic_net_chapter.project import DOCS, LANGUAGES
from elastic_net_chapter.running.svg import COLORS

NAMES = sorted(f"{path.stem}/".replace("index/", "") for path in DOCS.glob("en/*.md"))
PAGES = [f"{code}/{name}".removeprefix("en/") for code in LANGUAGES for name in NAMES]
# The editions share their markup, so the translations take turns at the slow audit.
AUDITED = dict.fromkeys(NAMES, (1280, "light")) | {
    f"{code}/{name}": (360, "dark")
    for code, name in zip(cycle(LANGUAGES[1:]), NAMES, strict=False)
}
UNFOLD = (
    "document.querySelectorAll('article details').forEach((fold) => (fold.open = true))"
)
SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Labels that are cut off, too small to read, or on top of each other.
BAD_LABELS = """[...document.querySelectorAll('article svg')].flatMap((svg) => {
  const frame = svg.getBoundingClientRect();
  if (!frame.width) return [];
  const zoom = frame.width / svg.viewBox.baseVal.width;
  const labels = [...svg.querySelectorAll('text')].filter((t) => t.textContent.trim());
  const boxes = labels.map((label) => label.getBoundingClientRect());
  // A line's box is taller than its letters, so take only the middle of it.
  const ink = boxes.map(({ x, y, width, height }, i) => {
    const { a, b } = labels[i].getCTM();
    if (Math.abs(b) < 0.01) return new DOMRect(x, y + height / 5, width, 0.6 * height);
    if (Math.abs(a) < 0.01) return new DOMRect(x + width / 5, y, 0.6 * width, height);
    return new DOMRect(x + width / 2, y + height / 2, 0, 0);
  });
  const touch = (p, q) => p.left < q.right + 1 && q.left < p.right + 1
    && p.top < q.bottom && q.top < p.bottom;
  return labels.flatMap((label, i) => {
    const box = boxes[i];
    const clipped = box.left < frame.left - 1 || box.right > frame.right + 1
      || box.top < frame.top - 2 || box.bottom > frame.bottom + 2;
    const size = parseFloat(getComputedStyle(label).fontSize) * zoom;
    const other = labels.find((_, j) => j > i && touch(ink[i], ink[j]));
    const faults = [
      clipped && 'is cut off',
      size < Math.min(10, innerWidth / 36) && 'is too small',
      other && `touches "${other.textContent}"`,
    ];
    const place = `${innerWidth} px, ${svg.closest('figure')?.id}`;
    return faults.filter(Boolean).map((f) => `${place}: "${label.textContent}" ${f}`);
  });
})"""
BROKEN_WORDS = """[...document.querySelectorAll('article :is(h1, h2, dt, dd, th, td)')]
  .flatMap((cell) => {
    const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), broken = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.data.matchAll(/\\p{sc=Latin}{4,}/gu)) {
        const range = new Range();
        range.setStart(text, index), range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  })"""


def serious_findings(page):
    # A still is one picture to a screen reader, and highlighted code repeats a few
    # colors, which a test of their own covers. Both would take most of the time.
    page.locator(".still svg, .plot svg").evaluate_all(
        "all => all.forEach((svg) => svg.replaceChildren())"
    )
    page.locator("pre > code").evaluate_all(
        "all => all.forEach((code) => code.replaceChildren(code.textContent))"
    )
    options = {"resultTypes": ["violations"]}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]


def resize(page, width, height=800):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SETTLE)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_sound_and_accessible(tab, site, path):
    audited_width, scheme = AUDITED.get(path, (None, "light"))
    page = tab(path, color_scheme=scheme)
    assert script_kb(site, path) <= 30
    page.evaluate(UNFOLD)
    prose = page.evaluate(
        """() => { const copy = document.querySelector('article').cloneNode(true);
          copy.querySelectorAll('pre').forEach((listing) => listing.remove());
          return copy.textContent; }"""
    )
    assert not re.findall(r"\[\[|\*\*|\{[#.\w]|\$|undefined|NaN|[\ue000-\ue002]", prose)
    widgets = page.eval_on_selector_all(
        "[data-widget]", "all => all.map(w => w.dataset.widget)"
    )
    fetched = re.findall(r"assets/data/(\w+)", " ".join(page.requests))
    assert sorted(fetched) == sorted(widgets)

    faults = []
    for width in (1280, 360, 320):
        resize(page, width)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        faults += page.evaluate(BAD_LABELS) + page.evaluate(BROKEN_WORDS)
    if widgets:
        resize(page, 667, 335)  # a phone held sideways
        faults += page.evaluate(BAD_LABELS)

    page.emulate_media(media="print")
    resize(page, 718)  # A4, less its margins
    assert page.locator(".live:visible").count() == 0
    assert page.locator(".still svg:visible").count() == page.locator(".still").count()
    faults += page.evaluate(BAD_LABELS)
    assert not faults, "\n".join(faults)

    if audited_width:
        page.emulate_media(media="screen")
        resize(page, audited_width)
        assert not serious_findings(page)
    assert not page.trouble


@pytest.mark.parametrize("width, scheme", [(1280, "light"), (360, "dark")])
def test_code_the_menu_and_the_search_are_accessible(tab, width, scheme):
    page = tab("solver/", width, color_scheme=scheme)
    colors = {"runOnly": ["color-contrast"]}
    assert not Axe().run(page, "pre", colors).response["violations"]
    page.click(".languages summary")
    assert not Axe().run(page, ".languages").response["violations"]
    page.click("button.search")
    page.keyboard.type("threshold")
    page.wait_for_selector("dialog mark")
    assert not Axe().run(page, "dialog").response["violations"]


def test_the_404_page_is_accessible(tab):
    assert not serious_findings(tab("es/no/such/page/", 360))


@pytest.mark.parametrize(
    "path", ["", "mathematics/", "solver/", "logistic/", "es/solver/", "es/"]
)
def test_a_widgets_labels_stay_apart_at_every_setting(tab, path):
    page = tab(path, 320)
    page.evaluate("document.querySelectorAll('.still').forEach((s) => s.remove())")
    every_setting = f"""[...document.querySelectorAll('.live input')].flatMap((input) =>
      Array.from({{ length: Number(input.max) + 1 }}, (_, position) => {{
        input.value = position;
        input.dispatchEvent(new Event('input'));
        return {BAD_LABELS};
      }}).flat())"""
    assert not page.evaluate(every_setting)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_glossary_prints_in_ink_with_no_blank_sheet(tab, code, paper):
    page = tab(f"{code}/glossary/".removeprefix("en/"), color_scheme="dark")
    sheets = re.findall(rb"(?s)/Type /Page\b.*?endobj", page.pdf(format=paper))
    assert sheets and all(b"/Font" in sheet for sheet in sheets)
    page.emulate_media(media="print")
    expect(page.locator("dd").first).to_have_css("color", "rgb(31, 33, 40)")


@pytest.mark.parametrize("width", [360, 1280])
def test_the_copy_button_is_plain_to_see_and_copies(visit, width):
    page = visit("solver/", width, permissions=["clipboard-read"], has_touch=True)
    listing = page.locator(".highlight").first
    button = listing.locator(".md-code__button")
    expect(button).to_have_css("color", "rgb(85, 90, 102)")  # as dark as a caption
    button.tap()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == listing.locator("code").inner_text().strip()


@pytest.mark.parametrize("path", ["zh/", "zh/grouping/"])
def test_the_heaviest_pages_are_within_budget(browser, root, path):
    assert 100 < first_load_kb(browser, root + path) <= 500


def test_the_script_budget_counts_what_a_page_can_load_and_no_more(tab, site):
    page = tab("solver/")
    loaded = re.findall(r"assets/js/\S+", " ".join(page.requests))
    counted = {
        path.relative_to(site).as_posix() for path in scripts_of(site, "solver/")
    }
    assert counted > set(loaded) and "assets/js/run/worker.js" in counted
    assert "assets/js/explorer.js" not in counted


def test_the_footer_links_to_the_licenses_of_the_runtime(tab, site):
    if not (site / "runtime").exists():
        pytest.skip("the site was built without its runtime")
    for path in ["", "zh/solver/"]:
        page = tab(path)
        page.locator("footer a.licenses").scroll_into_view_if_needed()
        address = page.locator("footer a.licenses").evaluate("link => link.href")
        assert "Pyodide" in page.request.get(address).text()


def test_the_math_font_has_every_character_in_use(site):
    known = TTFont(DOCS / "assets/fonts/stix-two-math.woff2").getBestCmap()
    pages = (
        BeautifulSoup((site / n / "index.html").read_bytes(), "html.parser")
        for n in NAMES
    )
    used = {char for page in pages for math in page("math") for char in math.get_text()}
    assert "λ" in used and not {char for char in used if ord(char) not in known}


def test_figures_and_styles_share_one_palette():
    light = (DOCS / "assets/css/chapter.css").read_text().partition("@media")[0]
    for name in COLORS.keys() - {"ink"}:  # matplotlib's black stands in for the ink
        assert f"--{name}: {COLORS[name]};" in light


@pytest.mark.parametrize("path", ["mathematics/", "es/mathematics/", "zh/mathematics/"])
def test_punctuation_stays_on_the_line_of_its_formula(tab, path):
    page = tab(path, 360)
    for width in range(320, 420, 10):
        page.set_viewport_size({"width": width, "height": 800})
        stranded = page.evaluate(
            """[...document.querySelectorAll('article math')].flatMap((math) => {
              const text = math.nextSibling, mark = new Range();
              if (!/^[,.，。]/.test(text?.data) || !math.checkVisibility()) return [];
              mark.setStart(text, 0), mark.setEnd(text, 1);
              const [formula, comma] = [math, mark].map(x => x.getBoundingClientRect());
              return [comma.left < formula.right - 1];
            })"""
        )
        assert stranded and not any(stranded)
