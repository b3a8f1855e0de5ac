"""Light and dark: the device decides until the reader does."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

SCHEMES = {"light": "default", "dark": "slate"}


def assert_shown(page, colors):
    body = page.locator("body")
    expect(body).to_have_attribute("data-md-color-scheme", SCHEMES[colors])
    other = "light" if colors == "dark" else "dark"
    expect(page.get_by_role("button", name=f"the {other} theme")).to_be_visible()


def test_the_colors_follow_the_device_at_once_and_on_the_next_visit(tab):
    page = tab("glossary/")
    for colors in ["dark", "light", "dark"]:
        page.emulate_media(color_scheme=colors)
        assert_shown(page, colors)
        page.reload()
        assert_shown(page, colors)


def test_a_choice_holds_until_the_reader_takes_it_back(tab):
    page = tab("glossary/")
    page.press("button.theme", "Enter")
    for colors in ["dark", "light"]:
        page.emulate_media(color_scheme=colors)
        page.reload()
        assert_shown(page, "dark")
    page.click("button.theme")
    assert_shown(page, "light")
    page.emulate_media(color_scheme="dark")
    assert_shown(page, "dark")


@pytest.mark.parametrize(
    "stored, device, after_the_device_changes",
    [
        ("light", "light", "dark"),
        ("dark", "dark", "light"),
        ("dark", "light", "dark"),
        ("light", "dark", "light"),
    ],
)
def test_what_version_2_stored_is_a_choice_only_if_the_device_differs(
    tab, root, stored, device, after_the_device_changes
):
    page = tab("glossary/", color_scheme=device)
    color = {"media": f"(prefers-color-scheme: {stored})", "scheme": SCHEMES[stored]}
    palette = json.dumps({"index": list(SCHEMES).index(stored), "color": color})
    entry = [f"{urlsplit(root).path}.__palette", palette]
    page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    page.reload()
    assert_shown(page, stored)
    page.emulate_media(color_scheme="light" if device == "dark" else "dark")
    page.reload()
    assert_shown(page, after_the_device_changes)
