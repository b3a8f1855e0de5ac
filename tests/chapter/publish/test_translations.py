import pytest

from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.publish.translations import label_faults, structure_faults

ENGLISH = """# A {#a}

$x$ is [[num:n|.2f]].[[claim:c]] [See](b.md) `f`

## B {#b}

[[figure:f]]"""


def faults(text):
    return structure_faults(Source("en", ENGLISH), Source("docs/es/a.md", text))


def test_words_inside_a_formula_may_be_translated():
    english = Source("en", r"$\text{bias}^2$")
    assert not structure_faults(english, Source("es", r"$\text{sesgo}^2$"))
    assert structure_faults(english, Source("es", r"$\text{sesgo}$"))


def test_words_and_their_order_are_free():
    assert not faults(ENGLISH.replace("$x$ is [[num:n|.2f]]", "[[num:n|.2f]] es $x$"))


@pytest.mark.parametrize(
    "old, new, named",
    [
        ("{#b}", "{#c}", "has ## {#c} where the English has ## {#b}"),
        ("## B", "### B", "has ### {#b}"),
        ("$x$", "$y$", "under {#a}, $x$ is missing"),
        ("|.2f", "|.3f", "[[num:n|.2f]] is missing"),
        ("[[claim:c]]", "", "[[claim:c]] is missing"),
        ("b.md", "c.md", "(b.md) is missing"),
        ("`f`", "`f` `g`", "`g` is not in the English"),
        ("[[figure:f]]", "", "where the English has [[figure:f]]"),
    ],
)
def test_drift_names_the_page_and_the_item(old, new, named):
    fault = faults(ENGLISH.replace(old, new))[0]
    assert fault.startswith("docs/es/a.md: ") and named in fault


def test_labels_need_the_same_keys_and_fields():
    assert label_faults("es", {"a": "x", "b": "{n} x"}, {"b": "{m}", "c": "y"}) == [
        "es: label 'c' is not in the English",
        "es: label 'a' is missing",
        "es: label 'b' must have the fields ['{n}']",
    ]
