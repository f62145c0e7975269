"""A corpus tokenised once into scratch files, which the trainers then stream."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.cells import as_text
from lexrank.files.formats import string_bytes
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.parallel import ordered_map
from lexrank.text.counting import count_words
from lexrank.text.language import Language
from lexrank.text.matching import Matcher
from lexrank.text.tokens import tokenise


@dataclass(frozen=True)
class Prepared:
    """`text_file` has one document a line. Document `d` is also `ids[bounds[d]:bounds[d + 1]]`."""

    keys: list[str]
    counts: np.ndarray
    text_file: Path
    ids: np.ndarray
    bounds: np.ndarray
    polarity: np.ndarray


def prepare(
    documents: LabelledCorpus,
    language: Language,
    phrases: Sequence[str],
    min_count: int,
    folder: Path,
) -> Prepared:
    """Keep the frequent words, and join each of `phrases` into one token with underscores."""
    counted = count_words(documents.corpus, language).most_common()
    words = [(word,) for word, count in counted if count >= min_count and word[0] != "#"]
    joined = (tuple(tokenise(phrase, language)) for phrase in phrases)
    entries = words + [tokens for tokens in dict.fromkeys(joined) if len(tokens) > 1]
    if len(words) < 2:
        raise LexrankError(f"too few words occur {min_count} times: lower --min-count, or add text")
    matcher = Matcher(entries, language, inflections=False)
    keys = ["_".join(tokens) for tokens in entries]
    key_array, counts = pa.array(keys), np.zeros(len(keys), np.int64)
    lengths, labels = [np.zeros(1, np.int32)], []
    batches = documents.batches("Tokenising")
    with (folder / "text").open("wb") as text_file, (folder / "ids").open("wb") as id_file:
        for batch, reading in ordered_map(matcher.read, batches, lambda rows: as_text(rows[0])):
            known = reading.entries >= 0
            ids = reading.entries[known]
            bounds = np.append(0, np.cumsum(known))[reading.bounds].astype(np.int32)
            lines = pc.binary_join(pa.ListArray.from_arrays(bounds, key_array.take(ids)), " ")
            text_file.write(string_bytes(pc.binary_join_element_wise(lines, "", "\n")))
            id_file.write(ids.tobytes())
            counts += np.bincount(ids, minlength=len(keys))
            lengths.append(np.diff(bounds))
            labels += [column.to_numpy() for column in batch.columns[1:]]
    polarity = (
        documents.labels(np.concatenate(labels)[:, None]).polarity() if labels else np.empty(0)
    )
    ids = np.asarray(np.memmap(folder / "ids", np.int32, "r"))
    return Prepared(
        keys, counts, folder / "text", ids, np.cumsum(np.concatenate(lengths)), polarity
    )
