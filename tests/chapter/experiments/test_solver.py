"""Reference values for "Build it", and its promise to stand alone."""

from elastic_net_chapter.project import DOCS


def test_no_fold_hides_a_listing_that_the_visible_ones_need(runs):
    lines = (DOCS / "en" / "solver.md").read_text("utf-8").splitlines()
    unfolded = [line for line in lines if line.startswith("[[region:")]
    assert unfolded == [f"[[region:{name}]]" for name in runs["solver"].listings]


def test_the_plain_loop_prints_the_reference_weights(runs):
    _, *lines = runs["solver"].printed["first_fit"].splitlines()
    net, lasso = {}, {}
    for name, *weights in map(str.split, lines):
        net[name], lasso[name] = map(float, weights)
    assert (net["bmi"], net["s2"]) == (18.10, -2.37)
    assert (lasso["bmi"], lasso["s1"]) == (24.83, -4.84)
    assert [name for name in lasso if lasso[name] == 0] == ["age", "s2", "s4"]


def test_it_imports_nothing_of_ours(runs):
    code = "\n".join(listing.code for listing in runs["solver"].listings.values())
    imports = [line for line in code.splitlines() if "import " in line]
    assert {line.split()[1] for line in imports} == {
        "numpy",
        "typing",
        "collections.abc",
    }
