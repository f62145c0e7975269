"""TextBlob: XML with a `<word>` for each term."""

from xml.etree import ElementTree

from lexrank.exports.targets.target import (
    Files,
    Scores,
    Target,
    refuse_modifiers,
    refuse_symbols,
    stock_record,
)
from lexrank.files.places import package_path


def _stock() -> ElementTree.Element:
    return ElementTree.parse(package_path("textblob/en/en-sentiment.xml")).getroot()


def _form(word: ElementTree.Element) -> str:
    return word.get("form", "").lower()


def _refuses(term: str) -> str:
    return refuse_modifiers(term) or ("phrases" if " " in term else refuse_symbols(term))


def _render(scores: Scores, merge: bool) -> Files:
    root = _stock()
    root[:] = [word for word in root if merge and _form(word) not in scores]
    for term, score in scores.items():
        if score:
            values = {
                "polarity": f"{score:.6g}",
                "subjectivity": f"{abs(score):.6g}",
                "intensity": "1.0",
            }
            # An adjective would also overwrite its "-ly" form, and an adverb would modify.
            ElementTree.SubElement(root, "word", values, form=term, pos="NN").tail = "\n"
    return {"": ElementTree.tostring(root, encoding="unicode") + "\n"}


TARGET = Target(
    _refuses,
    _render,
    usage="textblob.en.Sentiment(path={path})",
    faintest=0.1,
    stock=stock_record("TextBlob's adjectives", "De Smedt and Daelemans 2012", "PDDL", True),
    stock_terms=lambda: set(map(_form, _stock())),
)
