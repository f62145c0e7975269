"""What each tool that consumes a lexicon can hold, and how its file is written."""

from lexrank.exports.targets import afinn, json_object, nltk, r, sentistrength, textblob, vader
from lexrank.exports.targets.target import Scores, Target

__all__ = ["TARGETS", "Scores", "Target"]

TARGETS = {
    "vader": vader.TARGET,
    "nltk": nltk.TARGET,
    "afinn": afinn.TARGET,
    "textblob": textblob.TARGET,
    "sentistrength": sentistrength.TARGET,
    "r": r.TARGET,
    "json": json_object.TARGET,
}
