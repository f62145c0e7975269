import pandas as pd
from conftest import RATED

import lexrank
from lexrank import TermModel


def test_inside_scikit_learn(model, reviews):
    from sklearn.base import clone
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline

    pipeline = make_pipeline(lexrank.LexiconScorer(model), LogisticRegression())
    pipeline.set_output(transform="pandas")
    assert cross_val_score(pipeline[0], reviews["text"], reviews["stars"], cv=2).min() > 0.3
    liked = reviews["stars"] > 3
    # Judged by rank: "warm" and "quiet" mislead a general lexicon here, by design.
    assert cross_val_score(pipeline, reviews["text"], liked, cv=2, scoring="roc_auc").min() > 0.65
    terms = pd.Series(list(RATED), index=range(100, 124))
    fitted = clone(make_pipeline(TermModel(recipe="offline"))).fit(terms, list(RATED.values()))
    assert list(fitted.predict(terms).index) == list(terms.index)


def test_fit_transform_is_fit_and_then_transform():
    texts = ["good", "awful"]
    both = lexrank.LexiconScorer(RATED).fit_transform(iter(texts))
    assert both.equals(lexrank.LexiconScorer(RATED).fit(texts).transform(texts))
    assert both["score"][0] > 0 > both["score"][1]
