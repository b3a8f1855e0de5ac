import os

import pytest
from playwright.sync_api import expect

from elastic_net_chapter.benchmarks.harness import CHROMIUM, chromium, hosted

READY = """[...document.querySelectorAll('[data-widget]')]
  .every((figure) => figure.querySelector('.live svg *'))
  && document.fonts.status === 'loaded'"""

expect.set_options(timeout=30_000)  # as patient as every other wait, on a busy machine


@pytest.fixture(scope="session")
def settle():
    """Waits until a page has its widgets and fonts, and has drawn them."""

    def wait(page):
        page.wait_for_load_state()
        page.wait_for_function(READY)
        page.evaluate(
            "new Promise((go) => requestAnimationFrame(() => setTimeout(go)))"
        )

    return wait


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("browser tests need Chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def root(site):
    with hosted(site) as url:
        yield url


def is_outside(url, root):
    return url.startswith("http") and not url.startswith(root.split("/some")[0])


def watched_page(context, root):
    """A page that notes in `page.trouble` whatever should not have happened."""
    page = context.new_page()
    trouble = page.trouble = []
    requests = page.requests = []

    def note(request):
        requests.append(request.url)
        if is_outside(request.url, root):
            trouble.append(f"outside request: {request.url}")

    page.on("request", note)
    page.on("response", lambda r: r.status >= 400 and trouble.append(r.url))
    page.on("console", lambda m: m.type == "error" and trouble.append(m.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    return page


@pytest.fixture
def visit(browser, root):
    """Opens a page as a new visitor, in a browser profile of its own."""
    contexts = []

    def open_page(path, width=1280, height=800, block=None, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, **options))
        contexts[-1].route(lambda url: is_outside(url, root), lambda it: it.abort())
        page = watched_page(contexts[-1], root)
        if block:
            page.route(block, lambda route: route.abort())
        page.goto(root + path)
        if options.get("java_script_enabled", True) and not block:
            page.wait_for_function(READY)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="module")
def tab(browser, root):
    """Opens each page in the same tab, at a fraction of the cost of `visit`.

    It has no routes, since any route turns the browser's cache off.
    """
    with browser.new_context(has_touch=True, reduced_motion="reduce") as context:
        page = watched_page(context, root)

        def open_page(path, width=1280, height=800, color_scheme="light"):
            page.goto(root + "root.txt")  # leave the last page, even for the same one
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(media="null", color_scheme=color_scheme)
            page.trouble.clear()
            page.requests.clear()
            page.goto(root + path)
            page.wait_for_function(READY)
            return page

        yield open_page
