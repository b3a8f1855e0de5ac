"""Python in the page. It is slow to start, so a test that starts it does a lot."""

import inspect
import json
import os
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from elastic_net_chapter.benchmarks.site_python import download_mb
from elastic_net_chapter.experiments import exercises_mistakes
from elastic_net_chapter.labels import Labels
from elastic_net_chapter.project import DOCS, LANGUAGES

PROGRAMS = [
    f"{path.stem}/".replace("index/", "")
    for path in sorted(DOCS.glob("en/*.md"))
    if "[[region:" in path.read_text(encoding="utf-8")
]
WORDS = Labels.of("en").within("run")
PATIENCE = 120_000  # milliseconds, for a busy machine
OUTPUTS = """Object.fromEntries([...document.querySelectorAll('.printed')]
  .map((box) => [box.dataset.name, box.querySelector('pre').textContent]))"""
NO_STORAGE = """Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('refused', 'SecurityError'); } })"""
KEY = "elastic-net-chapter/v1/solver/"
MINE = "def soft_threshold(z, gamma):\n    return np.maximum(z - gamma, 0)"

expect.set_options(timeout=PATIENCE)


@pytest.fixture(autouse=True)
def runtime(site):
    if not (site / "runtime").is_dir():
        stop = pytest.fail if os.environ.get("REQUIRE_RUNTIME") else pytest.skip
        stop("the site was built without its runtime, which needs npm")


class Listing:
    """One listing, used as a reader would."""

    def __init__(self, page, name):
        page.set_default_timeout(PATIENCE)
        self.page = page
        self.root = page.locator(f'.listing[data-name="{name}"]')
        self.printed = page.locator(f'.printed[data-name="{name}"]')
        self.editor = self.root.get_by_role("textbox")
        self.status = self.root.locator(".tools [role=status]")
        self.verdict = self.root.locator(".verdict")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    @property
    def code(self):
        return self.root.locator("pre > code").text_content()

    @property
    def output(self):
        return "".join(self.printed.locator("pre").all_text_contents())

    def write(self, text):
        self.root.locator(".edit").dispatch_event("click")
        expect(self.editor).to_be_focused()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        expect(self.root.locator("pre > code")).to_have_js_property("textContent", text)

    def finish(self):
        expect(self.button("Stop")).to_be_hidden()
        return self.status.text_content()

    def press(self, name="Run"):
        self.button(name).click()
        return self.finish()

    def run(self, text):
        self.write(text)
        self.press()
        return self.output


def names(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(it => it.dataset.name)")


def unfold(page):
    page.eval_on_selector_all("article details", "all => all.map(it => it.open = true)")


def serious_findings(page):
    found = Axe().run(page).response["violations"]
    return [
        (violation["id"], violation["nodes"][0]["html"])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("path", PROGRAMS)
def test_every_listing_prints_in_the_page_what_the_build_printed(visit, path):
    page = visit(path)
    unfold(page)
    built, runnable = page.evaluate(OUTPUTS), names(page, ".listing:not([data-needs])")
    assert names(page, ".listing:has(.run)") == runnable
    # An idle edit at the top makes every output stale, so that none passes unrun.
    first = Listing(page, runnable[0])
    first.write(f"{first.code}# mine")
    assert set(names(page, ".printed.stale")) == built.keys() & runnable
    for name in [runnable[-1], *names(page, "[data-exercise]")]:
        assert Listing(page, name).press().startswith("Done")
    assert page.evaluate(OUTPUTS) == built
    assert not names(page, ".printed.stale")
    assert not page.trouble


def test_an_edit_reaches_the_listings_below_and_can_be_taken_back(visit, site):
    page = visit("solver/")
    built = page.evaluate(OUTPUTS)
    assert not [url for url in page.requests if re.search("runtime/|zip$|py$", url)]
    threshold, fit = Listing(page, "soft_threshold"), Listing(page, "first_fit")
    threshold.write(MINE)
    expect(fit.printed).to_contain_text(WORDS("stale"))
    expect(threshold.root).to_contain_text(WORDS("edited"))
    assert "diabetes" not in names(page, ".printed.stale")

    # The first download fails, the second is held up and stopped, the third arrives.
    page.route("**/pyodide.asm.wasm*", lambda route: route.abort())
    assert threshold.press() == WORDS("no_python")
    page.trouble.clear()
    held = []
    page.route("**/pyodide.asm.wasm*", lambda route: held.append(route))
    threshold.button("Run").click()
    expect(threshold.status).to_have_text(WORDS("fetching", size=12))
    expect(threshold.root.get_by_role("progressbar")).to_be_visible()
    assert download_mb(site) <= 13
    assert threshold.press("Stop") == WORDS("stopped")
    page.unroute("**/pyodide.asm.wasm*")
    threshold.editor.press("Control+Enter")
    threshold.finish()
    assert fit.output != built["first_fit"] and "-" not in fit.output
    expect(fit.printed).to_contain_text(WORDS("yours"))

    # An error above is the reader's to find, from wherever Run was pressed.
    threshold.write("def soft_threshold(z, gamma:\n    return z")
    assert fit.press().startswith(WORDS("failed_above"))
    assert "SyntaxError" in threshold.output
    fit.button("Show it").click()
    expect(threshold.button("Run")).to_be_focused()

    threshold.button("Start over").click()
    assert page.evaluate(OUTPUTS) == built
    assert not page.locator(".edited, .stale").count()
    threshold.editor.press("ControlOrMeta+z")
    assert "gamma:\n" in threshold.code
    assert not page.trouble


def test_no_code_can_break_the_page_or_the_next_run(visit):
    page = visit("solver/")
    last = Listing(page, names(page, ".listing")[-1])

    markup = "<img src=x onerror=alert(1)><b>&amp;</b>"
    assert last.run(f"print({markup!r}, end='')") == markup
    assert not last.printed.locator("img, b").count()

    trace = last.run(
        "import elastic_net\n"
        "try:\n"
        "    elastic_net.coordinate_descent(X, y, -1, 0.5)\n"
        "except ValueError as error:\n"
        "    raise KeyError('mine') from error"
    )
    assert "line 3" in trace and "coordinate_descent(X, y, -1, 0.5)" in trace
    assert "must not be negative" in trace and "KeyError: 'mine'" in trace
    assert set(re.findall('File "(.*?)"', trace)) == {
        f"<{names(page, '.listing')[-1]}>"
    }

    for code, said in [
        ("input()", "EOFError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("def f(): f()\nf()", "RecursionError"),
        ("np.mean([])", "RuntimeWarning"),
        ("np.mean([])  # again", "RuntimeWarning"),
        ("import scipy", WORDS("no_module")),
        ("while True: print('and on' * 99)", WORDS("cut")),
    ]:
        assert said in last.run(code)
        assert len(last.output) < 21_000 and "micropip" not in last.output

    last.run(
        "import builtins, elastic_net\n"
        "print(mine := 1)\n"
        "elastic_net.soft_threshold = np.loadtxt = builtins.abs = None\n"
        "np.set_printoptions(precision=1)\n"
        "open('data/diabetes.csv', 'w').close()"
    )
    afresh = last.run(
        "from elastic_net import soft_threshold\n"
        "print('mine' in dir(), len(y), soft_threshold(np.array([3.125]), abs(1)))"
    )
    assert afresh == "False 442 [2.125]\n"

    last.write("print('looping')\nwhile True: pass")
    last.button("Run").click()
    expect(last.printed.locator("pre")).to_have_text("looping")
    other = Listing(page, "diabetes")
    other.button("Run").click()
    expect(other.status).to_have_text(WORDS("waiting"))
    assert other.press("Stop") == last.finish() == WORDS("stopped")
    assert last.output == f"looping\n{WORDS('unfinished')}"
    assert last.run("print(6 * 7)") == "42\n"
    assert not page.trouble


def test_check_passes_solutions_and_says_what_is_off(visit):
    page = visit("exercises/", 360, color_scheme="dark")
    ticks = page.locator("h2").get_by_role("img", name="Solved")
    starters = names(page, "[data-exercise]")
    first, name = Listing(page, starters[0]), starters[0].removesuffix("_starter")

    for code in [
        first.code,
        f"def {name}(*given): return 1.0",
        inspect.getsource(getattr(exercises_mistakes, name)).replace("Array", "list"),
    ]:
        first.write(f"{code}# mine")
        first.press("Check")
        expect(first.verdict).to_contain_text(WORDS("wrong"))
        expect(first.verdict.locator("dt")).to_have_text(["Input", "Expected", "Got"])
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    first.write("answer = 3")
    first.press("Check")
    expect(first.verdict).to_have_text(WORDS("missing", function=name))
    first.write(f"def {name}(x, *rest):\n    return x[99]")
    first.press("Check")
    expect(first.verdict).to_contain_text(f"{WORDS('raised')}Inputx = [")
    assert "return x[99]" in first.output and "exercises.py" not in first.output

    # The first answer is broken, and must not stand in the way of the others.
    for starter in starters[1:]:
        listing = Listing(page, starter)
        listing.write(Listing(page, starter.replace("_starter", "_solution")).code)
        listing.press("Check")
        assert listing.verdict.text_content() == WORDS("solved")
    page.reload()
    expect(ticks).to_have_count(len(starters) - 1)
    listing.button("Start over").click()
    expect(ticks).to_have_count(len(starters) - 2)
    assert not page.trouble


@pytest.mark.parametrize("scheme, width", [("light", 1280), ("dark", 360)])
def test_the_editor_serves_a_keyboard(visit, scheme, width):
    page = visit("solver/", width, color_scheme=scheme, reduced_motion="reduce")
    listing = Listing(page, "soft_threshold")
    height = listing.root.bounding_box()["height"]
    listing.root.locator("pre > code").click()
    expect(listing.editor).to_be_focused()
    assert listing.root.bounding_box()["height"] == pytest.approx(height, abs=2)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("if s/f:\nn = len\n")  # these letters are the theme's shortcuts
    page.keyboard.press("Tab")
    assert listing.code == "if s/f:\n    n = len\n        "
    assert listing.editor.locator(".k").all_text_contents() == ["if"]
    assert listing.editor.locator(".nb").all_text_contents() == ["len"]
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(listing.editor).not_to_be_focused()
    assert not [url for url in page.requests if "pyodide" in url]
    assert not page.trouble


def test_an_editor_that_failed_to_arrive_can_be_asked_for_again(visit):
    page = visit("solver/")
    listing = Listing(page, "soft_threshold")
    page.route("**/runtime/editor*", lambda route: route.abort(), times=1)
    listing.button("Edit").click()
    expect(listing.status).to_have_text(WORDS("no_editor"))
    listing.button("Edit").click()
    expect(listing.editor).to_be_focused()


def test_edits_survive_a_reload_and_a_change_of_language(visit, root):
    page = visit("solver/")
    listing = Listing(page, "soft_threshold")
    listing.write(MINE)
    for code in LANGUAGES:
        words = Labels.of(code).within("run")
        page.goto(root + f"{code}/solver/".removeprefix("en/"))
        name = words("editor", listing="soft_threshold")
        expect(page.get_by_role("textbox", name=name)).to_contain_text("np.maximum(z -")
        expect(listing.button(words("run"))).to_be_visible()
        expect(Listing(page, "first_fit").printed).to_contain_text(words("stale"))
    assert len({url for url in page.requests if "runtime/editor" in url}) == 1
    assert not page.trouble


def test_a_second_tab_follows_the_first(visit, root):
    page = visit("solver/")
    other = page.context.new_page()
    other.goto(root + "solver/")
    Listing(page, "soft_threshold").write(MINE)
    expect(Listing(other, "soft_threshold").editor).to_contain_text("np.maximum(z -")


def test_a_readers_text_outlives_the_listing_it_was_made_from(visit):
    page = visit("solver/")
    record = json.dumps({"version": 1, "text": "<b>mine</b>", "original": "older"})
    stored = {"soft_threshold": record, "gone": record, "predict": "{not json"}
    for name, value in stored.items():
        page.evaluate("pair => localStorage.setItem(...pair)", [KEY + name, value])
    page.reload()
    listing = Listing(page, "soft_threshold")
    expect(listing.editor).to_have_text("<b>mine</b>")
    expect(listing.root).to_contain_text(WORDS("revised"))
    assert names(page, ".listing.edited") == ["soft_threshold"]
    page.get_by_text(WORDS("leftover", listing="gone")).click()
    expect(page.locator(".leftover code")).to_have_text("<b>mine</b>")
    page.get_by_role("button", name="Discard it").click()
    assert page.evaluate("key => localStorage.getItem(key)", KEY + "gone") is None
    assert not page.trouble


def test_it_all_works_when_storage_is_refused(visit):
    page = visit("solver/")
    page.add_init_script(NO_STORAGE)
    page.reload()
    listing = Listing(page, "diabetes")
    assert listing.run("print(6 * 7)") == "42\n"
    expect(listing.root).to_contain_text(WORDS("not_kept"))
