"""The document model: HCNN with the bridge, fitted on labelled texts."""

from collections.abc import Sequence
from typing import Any, Self, cast

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError, require_extra
from lexrank.files.folders import DOCUMENT_MODEL, Contents, load_folder, save_folder
from lexrank.files.places import DEFAULT_MODEL, PathLike
from lexrank.hcnn.folded import Folded, folded_shares
from lexrank.hcnn.inputs import Reader
from lexrank.lexicon.cards import DocumentModelCard, scale_of
from lexrank.lexicon.labels import as_labels
from lexrank.lexicon.migration import upgrade_model
from lexrank.lexicon.scale import Scale, ValueRange
from lexrank.scoring.scorer import Scorer
from lexrank.text.entries import expanded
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
        value_range: ValueRange | None = None,
        validation: tuple[Any, Any] | None = None,
    ) -> Self:
        """`labels` is one column of ratings or classes, or a table of strengths.

        Training stops on `validation`, a pair of texts and labels, or else on a random 15%.
        """
        require_extra("torch", "fitting a document model", "torch")
        from lexrank.files.inputs import as_strings
        from lexrank.hcnn.fitting import DocumentFit, Settings, training_rows

        strings = as_strings(texts)
        given = as_labels(labels, len(strings), label_order, value_range)
        training = training_rows(len(strings), self.seed)
        if validation is not None:
            training, others = np.arange(len(strings)), as_strings(validation[0])
            given = given.followed_by(as_labels(validation[1], len(others), label_order))
            strings += others
        settings = Settings(**self.get_params())
        return self._adopt(DocumentFit(settings, strings, training).contents(given))

    def _adopt(self, contents: Contents) -> Self:
        words, lines = (contents.texts[name].split("\n") for name in ("words.txt", "entries.txt"))
        language = get_language(contents.card["language"])
        # Tokens that an earlier release saved may now be read as several.
        entries = [expanded(line.split(" "), language) for line in lines if line]
        bridged = contents.arrays["scores"], contents.arrays["opinions"]
        self._reader = Reader(words, entries, *bridged, language)
        folded = Folded(*(contents.arrays[name] for name in Folded._fields))
        # A later release may list more function words. The network reads those as unknown.
        rows = np.arange(len(self._reader.matcher.vocabulary))
        rows[len(words) :] = 0
        self._folded = folded._replace(
            table=folded.table[rows], parts_of_speech=folded.parts_of_speech[rows]
        )
        self.contents_ = contents
        return self

    @property
    def card(self) -> DocumentModelCard:
        """The settings, sources, licences and validation figures."""
        if not hasattr(self, "contents_"):
            raise LexrankError(
                "this model is not fitted: call fit(), or DocumentModel.load(folder)"
            )
        return cast(DocumentModelCard, self.contents_.card)

    @property
    def label_scale(self) -> Scale | None:
        return scale_of(self.card) if len(self.card["labels"]) == 1 else None

    @property
    def names(self) -> list[str]:
        labels = self.card["labels"]
        shares = [f"p_{name}" for name in labels] if len(labels) > 1 else []
        return ["score", *shares] if len(labels) <= 2 else shares

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        card, reading = self.card, self._reader.matcher.read(texts)
        inputs = self._reader.inputs(reading)
        shares = folded_shares(self._folded, *inputs[:4])
        if card["encoders"] and len(texts):
            from lexrank.hcnn.whole_text import text_vectors, vote
            from lexrank.sources.locations import Sources

            strings = [texts] if isinstance(texts, str) else texts.to_pylist()
            vectors = text_vectors(strings, card["encoders"], Sources(card["sources"]))
            shares = vote(
                np.hstack([vectors, inputs.summary]), shares, self.contents_.arrays["vote"]
            )
        shares[~inputs.known] = np.nan
        if card["checks_language"]:
            shares[self._reader.foreign(reading)] = np.nan
        if len(card["labels"]) > 2:
            return shares
        score = shares[:, :1] - shares[:, 1:]
        return score if len(card["labels"]) == 1 else np.concatenate([score, shares], axis=1)

    def count_foreign(self, texts: pa.Array) -> int:
        reader = self._reader
        return (
            int(reader.foreign(reader.matcher.read(texts)).sum())
            if self.card["checks_language"]
            else 0
        )

    def save(self, folder: PathLike) -> None:
        save_folder(
            folder,
            DOCUMENT_MODEL,
            Contents(dict(self.card), self.contents_.arrays, self.contents_.texts),
        )

    @classmethod
    def load(cls, folder: PathLike) -> Self:
        contents = upgrade_model(load_folder(folder, DOCUMENT_MODEL), DOCUMENT_MODEL)
        settings = {key: contents.card[key] for key in ("bridge", "without", "language", "seed")}
        return cls(encoder=bool(contents.card["encoders"]), **settings)._adopt(contents)
