"""What will be asked of a language model, in which order, and how that is told to the user."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from lexrank.rating.checks import CHECK_TERMS, REPEATED_TERMS
from lexrank.rating.questions import Question
from lexrank.rating.rater import Rater
from lexrank.rating.server import KEY_VARIABLE
from lexrank.rating.uses import LONGEST_USE

Item = TypeVar("Item")


def _shuffled(items: list[Item], random: np.random.Generator) -> list[Item]:
    return [items[row] for row in random.permutation(len(items))]


@dataclass(frozen=True)
class Plan:
    """The `trial` mixes the checks with a few of the terms. The `rest` has the repeats."""

    terms: list[Question]
    checks: list[Question]
    repeats: list[Question]
    trial: list[Question]
    rest: list[Question]


def make_plan(terms: list[Question], check_terms: list[str], seed: int) -> Plan:
    """Shuffled, since a sorted list would put like terms together and hide the scale's range."""
    random = np.random.default_rng(seed)
    checks = [Question(term) for term in check_terms]
    order = _shuffled(terms, random)
    trial = list(dict.fromkeys(checks + order[:CHECK_TERMS]))
    asked = set(trial)
    repeats = [question._replace(is_repeat=True) for question in order[:REPEATED_TERMS]]
    rest = repeats + [question for question in order if question not in asked]
    return Plan(terms, checks, repeats, _shuffled(trial, random), _shuffled(rest, random))


def describe(plan: Plan, rater: Rater) -> str:
    batches = rater.batches(plan.trial) + rater.batches(plan.rest)
    left = {question for batch in batches for question in batch}
    if not left:
        return f"Nothing to send: {rater.journal.path} has every answer."
    terms, checks, repeats = (
        len(left.intersection(part)) for part in (plan.terms, plan.checks, plan.repeats)
    )
    uses = len({use for question in left for use in question.uses})
    parts = [
        (True, f"the prompt and {terms:,} terms"),
        (uses, f"{uses:,} sentences of the corpus, of up to {LONGEST_USE} characters each"),
        (checks, f"{checks} terms with known ratings, to check the model"),
        (repeats, f"{repeats} terms a second time, to check its consistency"),
        (rater.server.has_key, f"the key in {KEY_VARIABLE}"),
    ]
    server = rater.server
    lines = [f"To be sent to {server.model} at {server.api}, in {len(batches):,} requests:"]
    lines += [f"  {text}" for is_sent, text in parts if is_sent]
    if kept := len(plan.trial) + len(plan.rest) - len(left):
        lines.append(f"{kept:,} earlier answers are taken from {rater.journal.path}.")
    return "\n".join(lines)
