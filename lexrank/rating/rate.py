"""Ratings from a language model, which is tried on a few terms before it is given the rest."""

import os
from collections.abc import Mapping
from contextlib import closing
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.corpus import Corpus
from lexrank.files.places import PathLike
from lexrank.progress import log
from lexrank.rating.checks import Correlation, check_terms, correlate, find_reference
from lexrank.rating.plan import Plan, describe, make_plan
from lexrank.rating.questions import Question, as_message
from lexrank.rating.rated import RatedTerms, count_reasons, rater_card
from lexrank.rating.rater import Rater
from lexrank.rating.rubrics import find_rubric
from lexrank.rating.server import Server
from lexrank.rating.wanted import questions_for

_LEAST_CONSISTENCY = 0.6
_MOST_A_REQUEST, _MOST_WORKERS = 200, 64


def _ratings(rater: Rater, questions: list[Question]) -> dict[str, float]:
    found = ((question.term, rater.journal.rating(question)) for question in questions)
    return {term: rating for term, rating in found if rating is not None}


def _trial_fault(
    plan: Plan, rater: Rater, agreement: Correlation | None, least_agreement: float
) -> str | None:
    """Why the model should not be given the rest, if it should not."""
    # The user's terms may be jargon that no model knows. The checks are plain words.
    tried = plan.checks or plan.trial
    faults = {each.term: rater.faults[each] for each in tried if each in rater.faults}
    if 2 * len(faults) > len(tried):
        return (
            f"gave no rating for {len(faults)} of {len(tried)} trial terms "
            f"({count_reasons(faults)}), in replies such as {rater.faulty_reply}"
        )
    if plan.checks and agreement is None:
        return "rated too few of the known terms to be checked"
    if agreement and agreement.spearman < least_agreement:
        return f"agrees poorly with the known ratings ({agreement}; {least_agreement} is needed)"
    return None


def _collect(plan: Plan, rater: Rater, language: str, agreement: Correlation | None) -> RatedTerms:
    first, second = _ratings(rater, plan.terms), _ratings(rater, plan.repeats)
    scores, unrated = {}, {}
    for question in plan.terms:
        if given := [each[question.term] for each in (first, second) if question.term in each]:
            scores[question.term] = round(float(np.mean(given)), 6)
        else:
            unrated[question.term] = rater.faults[question]
    if not scores:
        raise LexrankError(
            f"{rater.server.model} rated no term ({count_reasons(unrated)}), "
            f"in replies such as {rater.faulty_reply}"
        )
    consistency = correlate(first, second)
    figures = {"agreement": agreement, "consistency": consistency}
    about = rater.identity | {name: each and each._asdict() for name, each in figures.items()}
    about |= {"with_uses": sum(bool(each.uses) for each in plan.terms), "unrated": unrated}
    table = pd.DataFrame({"term": list(scores), "score": list(scores.values())})
    return RatedTerms(table, rater_card(language, rater.scale, about), unrated, **figures)


def _report(rated: RatedTerms) -> None:
    log.info("Consistency with itself: %s.", rated.consistency or "too few terms to tell")
    if rated.consistency and rated.consistency.spearman < _LEAST_CONSISTENCY:
        log.warning("Asked twice, the model seldom gives the same order. Try a larger one.")
    log.info("Rated %s terms.", f"{len(rated.table):,}")
    if rated.unrated:
        log.warning(
            "Left %s unrated (%s), such as %r. The same command asks again for only those, "
            "and --batch-size 1 asks for each alone.",
            f"{len(rated.unrated):,}",
            count_reasons(rated.unrated),
            next(iter(rated.unrated)),
        )


def rate_terms(
    terms: Any,
    api: str,
    api_model: str,
    *,
    scale: str = "sentiment",
    output: PathLike | None = None,
    corpus: Any = None,
    text_column: str | None = None,
    count: int | None = None,
    language: str | None = None,
    check: Any = None,
    force: bool = False,
    dry_run: bool = False,
    api_options: Mapping[str, Any] | None = None,
    batch_size: int = 20,
    workers: int = 4,
    seed: int = 0,
    encoding: str | None = None,
) -> RatedTerms:
    """Have the model `api_model`, on the OpenAI-style server at `api`, rate the terms.

    `terms` is a list, a file, or a built lexicon, of which the `count` most worth rating are taken.
    `scale` is sentiment, arousal, dominance or a question. With a `corpus`, terms go with uses.
    A model that agrees poorly with people, or with the list `check`, is an error unless `force`.
    Answers are kept beside `output`, or else in the cache, so the same call resumes.
    A `dry_run` logs what would be sent, and rates nothing.
    """
    if not (1 <= batch_size <= _MOST_A_REQUEST and 1 <= workers <= _MOST_WORKERS):
        raise LexrankError(
            f"the batch size is 1 to {_MOST_A_REQUEST}, and the workers are 1 to {_MOST_WORKERS}"
        )
    rubric = find_rubric(scale)
    inputs = [terms, check, *(corpus if isinstance(corpus, list | tuple) else [corpus])]
    refuse_overwriting(output, [each for each in inputs if isinstance(each, str | os.PathLike)])
    if output is not None and os.path.isdir(output):
        raise LexrankError(f"{output} is a folder; name a file to write")
    with closing(Server(api, api_model, api_options)) as server:
        texts = None if corpus is None else Corpus(corpus, text_column, encoding=encoding)
        questions, language = questions_for(terms, texts, count, language, seed, encoding)
        reference = find_reference(rubric, language, check)
        known = check_terms(reference, seed) if reference else {}
        plan = make_plan(questions, list(known), seed)
        rater = Rater(server, rubric.prompt(language), rubric.scale, output, batch_size, workers)
        log.warning("%s", describe(plan, rater))
        if dry_run:
            for batch in rater.batches(plan.trial + plan.rest)[:1]:
                log.warning("\nThe first request:\n\n%s\n\n%s", rater.prompt, as_message(batch))
            card = rater_card(language, rubric.scale, rater.identity)
            return RatedTerms(pd.DataFrame(columns=["term", "score"]), card, {}, None, None)
        rater.ask(plan.trial, "Checking")
        agreement = correlate(known, _ratings(rater, plan.checks))
        if reference is None:
            log.info("No known ratings to check this scale against: --check takes a list of yours.")
        elif agreement:
            log.info("Agreement with the ratings in %s: %s.", reference.name, agreement)
        fault = _trial_fault(plan, rater, agreement, rubric.least_agreement)
        if fault and not force:
            raise LexrankError(
                f"stopped early, since {api_model} {fault}. Use a larger model, or --force to go on"
            )
        if fault:
            log.warning("Going on, though %s %s.", api_model, fault)
        rater.ask(plan.rest, "Rating")
    rated = _collect(plan, rater, language, agreement)
    if output is not None:
        rated.save(output)
    _report(rated)
    return rated
