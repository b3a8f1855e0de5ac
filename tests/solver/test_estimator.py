import inspect
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_diabetes
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GroupKFold, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

from elastic_net_cv import elastic_net_cv
from elastic_net_estimator import TunedElasticNet

X, Y = load_diabetes(scaled=False, return_X_y=True, as_frame=True)


# scikit-learn runs its array API check only when SCIPY_ARRAY_API is set.
@pytest.mark.filterwarnings("ignore:Skipping check check_array_api_input")
def test_passes_scikit_learns_checks():
    results = check_estimator(TunedElasticNet())
    assert sum(result["status"] == "passed" for result in results) > 40


def test_is_the_tuner_with_the_same_defaults():
    _, _, *options = inspect.signature(elastic_net_cv).parameters.values()
    assert TunedElasticNet().get_params() == {o.name: o.default for o in options}
    model, result = TunedElasticNet(seed=3).fit(X, Y), elastic_net_cv(X, Y, seed=3)
    assert_allclose(model.cv_.errors, result.errors)
    assert (model.lam_, model.alpha_) == pytest.approx((result.lam, result.alpha))
    assert_allclose(model.predict(X), X @ result.w + result.b)


def test_works_in_a_pipeline_and_pickles():
    pipeline = make_pipeline(SimpleImputer(), TunedElasticNet())
    assert cross_val_score(pipeline, X, Y).mean() == pytest.approx(0.48, abs=0.01)
    again = pickle.loads(pickle.dumps(pipeline.fit(X, Y)))
    assert_array_equal(again.predict(X), pipeline.predict(X))


@pytest.mark.parametrize(
    "splitter, groups",
    [(TimeSeriesSplit(3), None), (GroupKFold(3), np.arange(442) % 9)],
)
def test_takes_a_splitter_or_its_pairs(splitter, groups):
    pairs = list(splitter.split(X, Y, groups))
    expected = elastic_net_cv(X, Y, folds=pairs).fold_errors
    split = TunedElasticNet(folds=splitter).fit(X, Y, groups)
    assert_allclose(split.cv_.fold_errors, expected)
    assert_allclose(TunedElasticNet(folds=pairs).fit(X, Y).cv_.fold_errors, expected)


def test_refuses_what_would_be_silently_wrong():
    with pytest.raises(ValueError, match="another order"):
        TunedElasticNet().fit(X, Y.sort_values())
    with pytest.raises(ValueError, match="groups need a splitter"):
        TunedElasticNet().fit(X, Y, groups=np.arange(442) % 9)
    with pytest.raises(ValueError, match="same order"):
        TunedElasticNet().fit(X, Y).predict(X[X.columns[::-1]])
