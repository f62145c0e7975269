"""How far a negator, a degree word or a contrast reaches, and what it does to a score.

Terms run these functions as they are. Documents run the same ones compiled by Numba.
"""

from enum import IntEnum
from typing import Any

import numpy as np


class Role(IntEnum):
    WORD = 0
    FILLER = 1
    NEGATOR = 2
    DEGREE = 3
    CONTRAST = 4
    BOUNDARY = 5
    SYMBOL = 6  # an emoticon or emoji comments on a clause, so "can't go :(" stays sad


def is_content(role: Role) -> bool:
    return role == Role.WORD or role == Role.SYMBOL


NEGATION_REACH = 3
DEGREE_REACH = 2
AFTER_CONTRAST = 1.4
DEGREE_LIMITS = (0.4, 1.7)
# "Not good" is clearly bad, while "not bad" is only mildly good.
NEGATED_POSITIVE = -0.7
NEGATED_NEGATIVE = -0.35


def mark_scopes(
    roles: list[Role] | np.ndarray,
    factors: list[float] | np.ndarray,
    negated: list[bool] | np.ndarray,
) -> None:
    """Fill in `negated`, and turn the degree words' own `factors` into those that words get.

    A scope looks forward only, counts content words only, and ends at punctuation or a symbol.
    """
    negation_left = degree_left = 0
    degree = clause = 1.0
    for place in range(len(roles)):
        role, own_factor = roles[place], factors[place]
        if role == Role.SYMBOL:
            negation_left = degree_left = 0
        negated[place] = negation_left > 0 and role != Role.NEGATOR
        factors[place] = clause * (degree if degree_left > 0 else 1.0)
        if role == Role.NEGATOR:
            negation_left = NEGATION_REACH
        elif role == Role.DEGREE:
            if negation_left > 0 and own_factor > 1:
                own_factor = 1 / own_factor  # "not very good" is milder than "not good"
            degree = own_factor * (degree if degree_left > 0 else 1.0)
            degree, degree_left = min(max(degree, DEGREE_LIMITS[0]), DEGREE_LIMITS[1]), DEGREE_REACH
        elif role == Role.WORD:
            negation_left, degree_left = negation_left - 1, degree_left - 1
        elif role == Role.CONTRAST or role == Role.BOUNDARY:
            negation_left = degree_left = 0
            clause = AFTER_CONTRAST if role == Role.CONTRAST else 1.0


def negation_factor(score: Any) -> Any:
    """What a negated score, or each of an array of them, is multiplied by."""
    return NEGATED_NEGATIVE + (score > 0) * (NEGATED_POSITIVE - NEGATED_NEGATIVE)
