"""The composition family of a model saved in format 1, whose scores must stay as they were."""

import numpy as np

from lexrank.extractors.family import Columns
from lexrank.extractors.phrase_parts import PART_SCORES, as_inputs, phrase_parts, word_scores
from lexrank.extractors.ridge import predict_ridge
from lexrank.files.cache import Arrays
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import TermBatch

_TRUST, _TRUST_IN_EMOJI = 0.4, 0.95


def apply_format_1(batch: TermBatch, earlier: Columns, state: Arrays, sentiment: bool) -> Columns:
    rows, found = find_rows(state["rated_keys"], hash_keys(batch.glosses)[batch.forms])
    trust = found * np.where(batch.is_emoji, _TRUST_IN_EMOJI, _TRUST)

    def toward_ratings(scores: np.ndarray) -> np.ndarray:
        return scores + trust * (state["rated_scores"][rows] - scores)

    blend = predict_ridge(as_inputs(earlier), state["words"])
    plain = word_scores(batch, blend, toward_ratings(blend))
    columns = phrase_parts(batch, blend, plain, earlier, sentiment)
    if "phrases" in state:
        signals = [c for name, c in earlier.items() if name.endswith((".projection", ".entry"))]
        signals += [columns[name] for name in PART_SCORES]
        shared = np.column_stack([*signals, np.ones(len(batch.rows))])
        kinds = (columns["negated"], columns["content_words"] > 1)
        inputs = [shared, *(shared * kind[:, None] * 0.5 for kind in kinds), columns["degree"]]
        correction = predict_ridge(np.column_stack(inputs), state["phrases"])
        columns["score"] += correction * (batch.lengths > 1)
    return columns | {"score": toward_ratings(columns["score"])}
