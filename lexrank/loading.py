"""Opening whichever kind of model a folder holds, as a document scorer."""

from lexrank.files.folders import DOCUMENT_MODEL, read_card
from lexrank.files.places import DEFAULT_MODEL, PathLike
from lexrank.scoring.lexicon_scorer import LexiconScorer
from lexrank.scoring.scorer import Scorer


def load_scorer(folder: PathLike = DEFAULT_MODEL) -> Scorer:
    """A document model as it is, or a term model as a `LexiconScorer`."""
    if read_card(folder)["kind"] == DOCUMENT_MODEL:
        from lexrank.hcnn.model import DocumentModel

        return DocumentModel.load(folder)
    from lexrank.ranking.model import TermModel

    return LexiconScorer(TermModel.load(folder))
