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
NEGATED, MODIFIES, STRENGTHENED, WEAKENED, CONTRASTED = 1, 2, 4, 8, 16
RISING, FALLING, UNASSERTED, EXCESSIVE, CONCEDED, NAMED, STRESSED = (32 << n for n in range(7))

NEGATION_REACH = 3
DEGREE_REACH = 2
FARTHEST = 12  # units of any kind, which keeps the time linear in any text
AFTER_CONTRAST = 1.4
SHOUTED_MODIFIER = 1.1  # "NOT good" and "VERY good"
DEGREE_LIMITS = (0.4, 1.7)
CLEAR = 0.07  # a weight past this carries sentiment
# "Not good" is clearly bad, while "not bad" is only mildly good.
NEGATED_POSITIVE = -0.7
NEGATED_NEGATIVE = -0.35


class Units(NamedTuple):
    """Words and matched phrases, end to end, as lists or arrays.

    `degrees` are the degree words' own. `factors` start at 1, and end as each weight's multiple.
    `effects` says why, and `constants` is what a unit adds whatever its weight.
    """

    roles: Any
    traits: Any
    degrees: Any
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
def is_article(role: int, traits: int) -> bool:
    """A filler such as "the" or "my", which opens a noun phrase."""
    return role == FILLER and not traits & (cues.PART_OF_SPEECH | cues.PREPOSITION | cues.JOINER)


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
        before = traits[place - 1]
        is_tag = trait & (cues.HASHTAG | cues.OPENS_TEXT) == cues.HASHTAG
        if is_tag and (words == 0 or (before & cues.CARRIER and first_clear == 0)):
            continue  # "not #happy", "don't feel #blessed"
        if opens_clause(role, trait) or role == NEGATOR:
            return place
        if trait & cues.SUBJECT and not carried and (words or not before & cues.PREPOSITION):
            return place  # "no I love it", but "don't think it is good" and "none of it was good"
        if traits[negator] & cues.DETERMINER and before & cues.NOUN and trait & cues.ADJECTIVE:
            return place  # "no apology just rude comments"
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
        if negator - place > FARTHEST:
            break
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
        if trait & cues.SHOUTED:
            units.factors[place] *= SHOUTED_MODIFIER
        found |= units.roles[place] == WORD and abs(units.weights[place]) > CLEAR
    if not found and trait & cues.LATE_NEGATOR:
        found = _negate_back(units, negator, NEGATION_REACH)
    if found:
        units.effects[negator] |= MODIFIES


@loop_part
def _scale_by_degree(units: Units, word: int) -> None:
    roles, traits, degrees, weights, factors, effects, _ = units
    degree, words = float(degrees[word]), 0
    if traits[word] & cues.SHOUTED and degree > 1:
        degree *= SHOUTED_MODIFIER
    if traits[word] & cues.LATE_DEGREE:
        if not traits[word] & cues.OPENS_TEXT and roles[word - 1] == WORD:
            factors[word - 1] *= degree
            effects[word - 1] |= STRENGTHENED
            effects[word] |= MODIFIES
        return
    if effects[word] & NEGATED and degree > 1:
        degree = 1 / degree  # "not very good" is milder than "not good"
    for place in range(word + 1, min(word + FARTHEST, len(roles))):
        role, trait = roles[place], traits[place]
        is_tag = trait & (cues.HASHTAG | cues.OPENS_TEXT) == cues.HASHTAG
        if words == DEGREE_REACH or (opens_clause(role, trait) and not is_tag):
            return
        factors[place] = min(max(factors[place] * degree, DEGREE_LIMITS[0]), DEGREE_LIMITS[1])
        if role == WORD:
            words += 1
            effects[place] |= STRENGTHENED if degree > 1 else WEAKENED
        # It speaks only with nothing to modify: "pretty dress", but not "pretty bad".
        is_described = trait & (cues.ADJECTIVE | cues.VERB) or abs(weights[place]) > CLEAR
        if place == word + 1 and (role != WORD or is_described):
            effects[word] |= MODIFIES


@loop_part
def _stress_after_contrast(units: Units, word: int) -> None:
    for place in range(word + 1, len(units.roles)):
        role, trait = units.roles[place], units.traits[place]
        if place == word + 1 and role == BOUNDARY and not trait & (cues.STOP | cues.OPENS_TEXT):
            continue  # "however, it broke"
        if role in (CONTRAST, BOUNDARY) or trait & cues.OPENS_TEXT:
            return
        units.factors[place] *= AFTER_CONTRAST
        units.effects[place] |= CONTRASTED


@loop_part
def mark_scopes(units: Units) -> None:
    """Mark what is negated, and give each unit the factor of its degree words and its clause.

    A scope counts content words only, and ends where a new clause opens.
    """
    roles, traits, _, weights, _, effects, _ = units
    for place in range(len(roles)):
        if roles[place] == NEGATOR:
            _negate(units, place)
        elif roles[place] == DEGREE:
            _scale_by_degree(units, place)
        elif traits[place] & cues.SUFFIX and not traits[place] & cues.OPENS_TEXT:
            before = place - 1  # "pain free"
            if (
                roles[before] == WORD
                and not traits[before] & cues.ADJECTIVE
                and weights[before] < 0
            ):
                effects[before] |= NEGATED
    for place in range(len(roles)):
        if roles[place] == CONTRAST:
            _stress_after_contrast(units, place)
