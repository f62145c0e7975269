"""The document model: HCNN with the bridge, fitted on labelled texts."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pyarrow as pa

from lexrank.documents.folded import Folded, folded_shares
from lexrank.documents.inputs import Reader
from lexrank.documents.scorer import Scorer
from lexrank.errors import LexrankError, require_extra
from lexrank.files.folders import DOCUMENT_MODEL, Contents, load_folder, save_folder
from lexrank.files.labels import LabelScale
from lexrank.files.places import DEFAULT_MODEL, PathLike
from lexrank.text.language import get_language


class DocumentModel(Scorer):
    """Fitting needs the torch extra. Scoring does not, unless a torch encoder reads the texts.

    `terms` is a `TermModel` or its folder. It feeds the bridge, and its encoder gives the word
    vectors unless `vectors` names a file. `without` drops "pos", "one-hot" or "vectors".
    """

    def __init__(
        self,
        terms: Any = DEFAULT_MODEL,
        bridge: bool = True,
        encoder: bool = False,
        vectors: PathLike | None = None,
        without: Sequence[str] = (),
        language: str = "en",
        seed: int = 0,
    ) -> None:
        self.terms, self.bridge, self.encoder, self.vectors = terms, bridge, encoder, vectors
        self.without, self.language, self.seed = without, language, seed

    def fit(
        self,
        texts: Any,
        labels: Any,
        *,
        label_order: Sequence[str] | None = None,
        validation: tuple[Any, Any] | None = None,
    ) -> Self:
        """`labels` is one column of ratings or classes, or a table of strengths.

        Training stops on `validation`, a pair of texts and labels, or else on a random 15%.
        """
        require_extra("torch", "fitting a document model", "torch")
        from lexrank.documents.fitting import DocumentFit, training_rows
        from lexrank.files.inputs import as_labels, as_strings

        strings = as_strings(texts)
        names, values = as_labels(labels, len(strings), label_order)
        training = training_rows(len(strings), self.seed)
        if validation is not None:
            training, others = np.arange(len(strings)), as_strings(validation[0])
            values = np.vstack([values, as_labels(validation[1], len(others), label_order)[1]])
            strings += others
        return self._adopt(DocumentFit(self, strings, training).contents(names, values))

    def _adopt(self, contents: Contents) -> Self:
        words, lines = (contents.texts[name].split("\n") for name in ("words.txt", "entries.txt"))
        entries = [tuple(line.split(" ")) for line in lines if line]
        language = get_language(contents.card["language"])
        self._reader = Reader(words, entries, contents.arrays["scores"], language)
        folded = Folded(*(contents.arrays[name] for name in Folded._fields))
        # A later release may list more function words. The network reads those as unknown.
        rows = np.arange(len(self._reader.matcher.vocabulary))
        rows[len(words) :] = 0
        self._folded = folded._replace(table=folded.table[rows], groups=folded.groups[rows])
        self.contents_ = contents
        return self

    @property
    def card(self) -> dict[str, Any]:
        """The settings, sources, licences and validation figures."""
        if not hasattr(self, "contents_"):
            raise LexrankError(
                "this model is not fitted: call fit(), or DocumentModel.load(folder)"
            )
        return self.contents_.card

    @property
    def label_scale(self) -> LabelScale | None:
        return LabelScale(*self.card["label_scale"]) if self.card["label_scale"] else None

    @property
    def names(self) -> list[str]:
        labels = self.card["labels"]
        return ["score"] * (len(labels) <= 2) + [f"p_{name}" for name in labels if len(labels) > 1]

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        card, inputs = self.card, self._reader.read(texts)
        shares = folded_shares(self._folded, *inputs[:4])
        if card["encoders"] and len(texts):
            from lexrank.documents.whole_text import text_vectors, vote
            from lexrank.sources.locations import Sources

            strings = [texts] if isinstance(texts, str) else texts.to_pylist()
            vectors = text_vectors(strings, card["encoders"], Sources(card["sources"]))
            shares = vote(
                np.hstack([vectors, inputs.summary]), shares, self.contents_.arrays["vote"]
            )
        shares[~inputs.known] = np.nan
        if len(card["labels"]) > 2:
            return shares
        score = shares[:, :1] - shares[:, 1:]
        return score if len(card["labels"]) == 1 else np.concatenate([score, shares], axis=1)

    def save(self, folder: PathLike) -> None:
        save_folder(
            folder, DOCUMENT_MODEL, Contents(self.card, self.contents_.arrays, self.contents_.texts)
        )

    @classmethod
    def load(cls, folder: PathLike) -> Self:
        contents = load_folder(folder, DOCUMENT_MODEL)
        settings = {key: contents.card[key] for key in ("bridge", "without", "language", "seed")}
        return cls(encoder=bool(contents.card["encoders"]), **settings)._adopt(contents)
