"""The page stays where the reader left it."""

import pytest

# Where an element is in each frame that is drawn, from the first on.
FILM = """window.film = [];
  const shoot = () => {
    const watched = document.querySelector(%r);
    film.push(watched ? Math.round(watched.getBoundingClientRect().y) : null);
    requestAnimationFrame(() => setTimeout(shoot));
  };
  requestAnimationFrame(() => setTimeout(shoot));"""


def scroll_to(page, selector, y):
    page.locator(selector).evaluate(
        "(it, y) => scrollBy(0, it.getBoundingClientRect().y - y)", y
    )


def top_of(page, selector):
    return page.locator(selector).bounding_box()["y"]


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize(
    "path, name",
    [("why/", "overfit"), ("solver/", "descent"), ("grouping/", "spectra")],
)
def test_a_reload_near_a_widget_returns_to_the_same_pixel(
    tab, settle, path, name, width
):
    page, caption = tab(path, width), f"#figure-{name} figcaption"
    page.evaluate("document.querySelector('article details')?.toggleAttribute('open')")
    for y in (700, 100):
        scroll_to(page, caption, y)
        page.reload()
        settle(page)
        assert top_of(page, caption) == pytest.approx(y, abs=2)


def test_no_frame_of_a_reload_is_out_of_place(visit, settle):
    page, waiting = visit("why/", 390), []
    scroll_to(page, "#bias-variance", 700)
    page.add_init_script(FILM % "#bias-variance")
    page.route("**/data/*", lambda route: waiting.append(route))
    page.reload()
    page.wait_for_function("film.length > 3")
    waiting[0].continue_()
    settle(page)
    film = page.evaluate("film")
    assert film == pytest.approx([700] * len(film), abs=2)


def test_a_step_back_returns_to_the_place_and_a_new_visit_to_the_top(tab, root, settle):
    page = tab("why/", 390)
    scroll_to(page, "#bias-variance", 500)
    page.goto(root + "glossary/")
    page.go_back()
    settle(page)
    assert top_of(page, "#bias-variance") == pytest.approx(500, abs=2)
    page.goto(root + "glossary/")
    page.goto(root + "why/")
    settle(page)
    assert page.evaluate("scrollY") == 0


def test_a_reader_who_has_scrolled_on_is_not_pulled_back(tab, settle):
    page = tab("why/#mend", 390)
    settle(page)
    page.evaluate("scrollTo(0, 0)")  # as by a scroll bar, with no wheel or key
    settle(page)
    page.set_viewport_size({"width": 360, "height": 800})
    settle(page)
    assert page.evaluate("scrollY") == 0
