"""The figures and charts of each part of the report."""

from typing import Any

import numpy as np
import pandas as pd

from lexrank.building.changes import ADAPTED, most_changed
from lexrank.building.examples import MOST_TEXTS
from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.layout import fold_name
from lexrank.lexicon.lexicon import Lexicon
from lexrank.metrics import rank_figures
from lexrank.ranking.explanation import family_contributions
from lexrank.ranking.model import TermModel
from lexrank.reports import plots
from lexrank.reports.word_shift import WordShift
from lexrank.sources.catalogue import catalogue
from lexrank.sources.opening import open_ratings
from lexrank.sources.scaling import with_scale

Section = dict[str, Any]
_ROWS, _CHANGES, _SAMPLED_TERMS = 14, 40, 400


def changes(lexicon: Lexicon, corpus: Corpus | None) -> Section | None:
    """The terms that mean something else in a built lexicon, with examples if there is a corpus."""
    if not {"source", "model_score", "count"} <= lexicon.details.keys():
        return None
    if not (total := int((lexicon.details["source"] == ADAPTED).sum())):
        return None
    texts = corpus.sample(MOST_TEXTS) if corpus else text_array([])
    rows = most_changed(lexicon, texts, _CHANGES).to_dict("records")
    return {"total": total, "rows": rows, "has_examples": corpus is not None}


def held_names(lexicon: Lexicon) -> list[tuple[str, float]]:
    """The group names with what they would have scored: the corpus's first, then the strongest."""
    counts = dict(zip(lexicon.terms, lexicon.details.get("count", ()), strict=False))
    held = lexicon.card.get("groups", {}).items()
    return sorted(held, key=lambda item: (not counts.get(item[0]), -abs(item[1])))


def gold_table(gold: Any, like: Lexicon) -> pd.DataFrame:
    ratings = open_ratings(gold).distinct(strict=False)
    ratings = with_scale(ratings, like.language.code, like.scale.name)
    return pd.DataFrame({"term": ratings.terms, "score": ratings.unit_scores()})


def agreement(pairs: pd.DataFrame, theirs: str, ours: str) -> Section:
    """`pairs` has a `term`, our `score` and the `other` one."""
    if len(pairs) < 2:
        raise LexrankError(f"fewer than two terms are shared with {theirs}")
    xs, ys = pairs["other"].to_numpy(), pairs["score"].to_numpy()
    widest = pairs.iloc[np.argsort(-np.abs(xs - ys))[:_ROWS]]
    return {
        **rank_figures(ys, xs),
        "theirs": theirs,
        "ours": ours,
        "opposed": int(((xs * ys < 0) & (np.minimum(abs(xs), abs(ys)) > 0.2)).sum()),
        "chart": plots.scatter(pairs["term"].tolist(), xs, ys, theirs, ours),
        "widest": widest[["term", "score", "other"]].to_numpy().tolist(),
    }


def shared_terms(table: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    scores = other.groupby(other["term"].map(fold_name))["score"].mean()
    return table.assign(other=table["term"].map(fold_name).map(scores)).dropna(subset="other")


def held_out_pairs(model: TermModel) -> pd.DataFrame:
    """The training terms that people rated, each scored by a fold that had not seen it."""
    rated, known = model.rated, catalogue()
    by_model = rated["list"].map(lambda name: name in known and known[name].model_labelled)
    rated = rated if by_model.all() else rated[~by_model]
    return rated.rename(columns={"held_out": "score", "rating": "other"})


def importance(model: TermModel) -> Section:
    rated, ranker = model.rated, model.fitted.ranker
    batch = next(
        model.batches(
            rated["term"].sample(min(len(rated), _SAMPLED_TERMS), random_state=0).tolist()
        )
    )
    shares = family_contributions(model, batch, model.features.extract(batch))
    del shares["baseline"]
    families = pd.Series(
        {name: np.abs(values).mean() for name, values in shares.items()}
    ).sort_values(ascending=False)
    gains = pd.Series(ranker.trees.gains(), ranker.names)
    top = (100 * gains / max(gains.sum(), 1e-12)).nlargest(10)
    short = [name.removeprefix("lexicons.") for name in top.index]
    return {
        "families": plots.bars(families.index, families.to_numpy(), "Contribution by family"),
        "columns": plots.bars(short, top.to_numpy(), "Gain by column", 1) if gains.any() else None,
    }


def shift(result: WordShift) -> Section:
    sides = [side[side.abs().nlargest(_ROWS).index] for side in result.terms]
    charts = [
        plots.bars(side.index, side.to_numpy(), "Terms behind the difference", 4) for side in sides
    ]
    return {"result": result, "charts": charts}
