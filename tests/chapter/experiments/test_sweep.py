"""Values computed independently, with scikit-learn."""


def test_the_three_fits(runs):
    printed = runs["sweep"].printed["every_mix"].splitlines()
    ridge, net, lasso = (
        {row.split()[0]: row.split()[column] for row in printed[1:]}
        for column in (1, 2, 3)
    )
    assert (ridge["s1"], ridge["bmi"], net["s2"]) == ("0.28", "14.57", "-2.37")
    assert (lasso["s1"], lasso["bmi"]) == ("-4.84", "24.83")


def test_where_s1_is_zero(runs):
    assert "s1  is zero from 0.13 to 0.32" in runs["sweep"].printed["zeros"]
