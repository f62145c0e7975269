"""How far a negator, a degree word or a contrast reaches, and what it does to a score.

Terms, documents and the bridge all go through `mark_scopes`.
"""

from enum import IntEnum
from typing import Any, NamedTuple

from lexrank.compiled_loops import loop_part
from lexrank.text import cues


class Role(IntEnum):
    WORD = 0
    FILLER = 1
    NEGATOR = 2
    DEGREE = 3
    CONTRAST = 4
    BOUNDARY = 5
    SYMBOL = 6  # an emoticon or emoji comments on a clause, so "can't go :(" stays sad


# Plain integers, which the interpreter compares many times faster.
WORD, FILLER, NEGATOR, DEGREE, CONTRAST, BOUNDARY, SYMBOL = map(int, Role)

# What was done to a unit, as bits.
NEGATED, MODIFIES, STRENGTHENED, WEAKENED = 1, 2, 4, 8
RISING, FALLING, UNASSERTED, EXCESSIVE, CONCEDED, NAMED, STRESSED = (16 << n for n in range(7))

NEGATION_REACH = 3
DEGREE_REACH = 2
AFTER_CONTRAST = 1.4
DEGREE_LIMITS = (0.4, 1.7)
CLEAR = 0.07  # a weight past this carries sentiment
# "Not good" is clearly bad, while "not bad" is only mildly good.
NEGATED_POSITIVE = -0.7
NEGATED_NEGATIVE = -0.35


class Units(NamedTuple):
    """Words and matched phrases, end to end, as lists or arrays.

    `factors` come in as the degree words' own, and leave as what each weight is multiplied by.
    `effects` says why, and `constants` is what a unit adds whatever its weight.
    """

    roles: Any
    traits: Any
    weights: Any
    factors: Any
    effects: Any
    constants: Any


@loop_part
def is_content(role: int) -> bool:
    return role in (WORD, SYMBOL)


@loop_part
def opens_clause(role: int, traits: int) -> bool:
    return role >= CONTRAST or traits & (cues.JOINER | cues.OPENS_TEXT) != 0


@loop_part
def negation_factor(score: Any) -> Any:
    """What a negated score, or each of an array of them, is multiplied by."""
    return NEGATED_NEGATIVE + (score > 0) * (NEGATED_POSITIVE - NEGATED_NEGATIVE)


@loop_part
def _negation_end(units: Units, negator: int) -> int:
    """The unit after the last one that a negator covers."""
    roles, traits, weights = units.roles, units.traits, units.weights
    words, first_clear, carried = 0, 0.0, False
    for place in range(negator + 1, len(roles)):
        role, trait, weight = roles[place], traits[place], weights[place]
        if trait & cues.HASHTAG and words == 0 and not trait & cues.OPENS_TEXT:
            continue  # "not #happy"
        if opens_clause(role, trait) or role == NEGATOR:
            return place
        if trait & cues.SUBJECT and not carried:  # "no I love it", but "don't think it is good"
            return place
        if trait & cues.CARRIER:
            carried = True
        if role == WORD:
            is_clear = abs(weight) > CLEAR
            if words == NEGATION_REACH or (is_clear and weight * first_clear < 0):
                return place  # in "no fuss great coffee", the change of sign opens a clause
            words += 1
            if is_clear and first_clear == 0:
                first_clear = weight
    return len(roles)


@loop_part
def _is_superlative(units: Units, negator: int) -> bool:
    """ "Could not be happier" and "cannot thank you enough" mean the utmost of their word."""
    for place in range(negator + 1, min(negator + 3 * NEGATION_REACH, len(units.roles))):
        trait = units.traits[place]
        if opens_clause(units.roles[place], trait) or units.roles[place] == NEGATOR:
            return False
        if trait & (cues.COMPARATIVE | cues.UTMOST) and place > negator + 1:
            return True
    return False


@loop_part
def _negate_back(units: Units, negator: int, reach: int) -> bool:
    """Negate the nearest clear word before this one, in its clause, if there is one."""
    place = negator
    while reach > 0 and not opens_clause(units.roles[place], units.traits[place]):
        place -= 1
        if units.roles[place] == WORD:
            if abs(units.weights[place]) > CLEAR:
                units.effects[place] |= NEGATED
                return True
            reach -= 1
    return False


@loop_part
def _negate(units: Units, negator: int) -> None:
    trait, found = units.traits[negator], False
    if trait & cues.ABSOLUTE and _is_superlative(units, negator):
        units.effects[negator] |= MODIFIES
        return
    for place in range(negator + 1, _negation_end(units, negator)):
        units.effects[place] |= NEGATED
        found |= units.roles[place] == WORD and abs(units.weights[place]) > CLEAR
    if not found and trait & cues.LATE_NEGATOR:
        found = _negate_back(units, negator, NEGATION_REACH)
    if found:
        units.effects[negator] |= MODIFIES


@loop_part
def _scale_by_degree(units: Units) -> None:
    roles, traits, weights, factors, effects, _ = units
    words_left, degree, clause = 0, 1.0, 1.0
    for place in range(len(roles)):
        role, own_factor = roles[place], factors[place]
        if opens_clause(role, traits[place]) and not traits[place] & cues.HASHTAG:
            words_left = 0
        if role == BOUNDARY or traits[place] & cues.OPENS_TEXT:
            clause = 1.0
        factors[place] = clause * degree if words_left > 0 else clause
        if role == WORD:
            words_left -= 1
            if factors[place] != 1:
                effects[place] |= STRENGTHENED if factors[place] > 1 else WEAKENED
        elif role == CONTRAST:
            clause = AFTER_CONTRAST
        elif role == DEGREE:
            if effects[place] & NEGATED and own_factor > 1:
                own_factor = 1 / own_factor  # "not very good" is milder than "not good"
            degree = own_factor * degree if words_left > 0 else own_factor
            degree, words_left = min(max(degree, DEGREE_LIMITS[0]), DEGREE_LIMITS[1]), DEGREE_REACH
            # It speaks only with nothing to modify: "pretty dress", but not "pretty bad".
            after = place + 1
            if after < len(roles) and not opens_clause(roles[after], traits[after]):
                is_described = traits[after] & (cues.ADJECTIVE | cues.VERB) != 0
                if roles[after] != WORD or is_described or abs(weights[after]) > CLEAR:
                    effects[place] |= MODIFIES


@loop_part
def mark_scopes(units: Units) -> None:
    """Mark what is negated, and give each unit the factor of its degree words and its clause.

    A scope counts content words only, and ends where a new clause opens.
    """
    roles, traits, weights, _, effects, _ = units
    for place in range(len(roles)):
        if roles[place] == NEGATOR:
            _negate(units, place)
        elif traits[place] & cues.SUFFIX and not traits[place] & cues.OPENS_TEXT:
            before = place - 1  # "pain free"
            if roles[before] == WORD and traits[before] & cues.NOUN and weights[before] < 0:
                effects[before] |= NEGATED
    _scale_by_degree(units)
