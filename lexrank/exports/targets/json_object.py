"""One JSON object of term to score, which holds every term."""

import json

from lexrank.exports.targets.target import Files, Scores, Target


def _render(scores: Scores, merge: bool) -> Files:
    return {"": json.dumps(scores, ensure_ascii=False, indent=0) + "\n"}


TARGET = Target(
    refuses=lambda term: "",
    render=_render,
    usage="json.load gives the dict that shifterator and asent take",
)
