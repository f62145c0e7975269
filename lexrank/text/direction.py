"""Words of direction act on their noun's sign: "costs fell" is good, and "profits fell" is bad."""

from lexrank.compiled_loops import loop_part
from lexrank.text import cues
from lexrank.text.scope import (
    CLEAR,
    FALLING,
    FARTHEST,
    NEGATED,
    RISING,
    WORD,
    Units,
    is_article,
    opens_clause,
)

DIRECTION_WEIGHT = 0.3
OWN_STRENGTH = 1.5  # how much the size of its own weight adds, which a domain lexicon learns
NEGATED_DIRECTION = -0.6  # "did not ease the pain"
_REACH_AHEAD = 3
_MISHAP = -0.2  # a verb this bad is bad news of a bad thing too
_AMOUNT = cues.WANTED | cues.UNWANTED


@loop_part
def _sign(role: int, traits: int, weight: float) -> int:
    """1 for a thing of which more is better, -1 for the reverse, and 0 for any other word."""
    if role != WORD:
        return 0
    if traits & _AMOUNT:
        return 1 if traits & cues.WANTED else -1
    if traits & cues.NOUN and abs(weight) > CLEAR and not traits & (cues.RISE | cues.FALL):
        return 1 if weight > 0 else -1
    return 0


@loop_part
def _describes_noun(units: Units, place: int) -> bool:
    """Whether this is praise of a noun. Blame is no guide, as "lost my stupid phone" shows."""
    roles, traits = units.roles, units.traits
    if place + 1 == len(roles) or traits[place + 1] & (cues.NOUN | cues.OPENS_TEXT) != cues.NOUN:
        return False
    is_praise = traits[place] & cues.ADJECTIVE and units.weights[place] > CLEAR
    return bool(is_praise) and is_article(roles[place - 1], traits[place - 1])


@loop_part
def _noun_ahead(units: Units, word: int) -> int:
    """The noun with a sign that follows, or -1."""
    roles, traits = units.roles, units.traits
    found, described, words = -1, -1, 0
    for place in range(word + 1, len(roles)):
        ends_object = traits[place] & (cues.PREPOSITION | cues.VERB) and not traits[place] & _AMOUNT
        if opens_clause(roles[place], traits[place]) or ends_object or words == _REACH_AHEAD:
            break
        if _sign(roles[place], traits[place], units.weights[place]):
            found = place  # the last one is the head: "higher production costs"
        elif found >= 0:
            break
        elif _describes_noun(units, place):
            described = place  # "lost a great teacher"
        words += roles[place] == WORD
    return found if found >= 0 else described


@loop_part
def _noun_behind(units: Units, word: int) -> int:
    """The subject: a listed amount if the clause has one, else the nearest noun with a sign."""
    roles, traits = units.roles, units.traits
    found, place = -1, word
    while word - place < FARTHEST and not opens_clause(roles[place], traits[place]):
        place -= 1
        if traits[place] & cues.SUBJECT:
            break
        if _sign(roles[place], traits[place], units.weights[place]):
            if not traits[place] & _AMOUNT:
                found = place if found < 0 else found
            elif traits[place] & cues.OPENS_TEXT or not traits[place - 1] & cues.PREPOSITION:
                return place
            else:
                found = place  # unless an earlier one is the head: "profit before taxes"
    return found


@loop_part
def _has_object(units: Units, word: int) -> bool:
    for place in range(word + 1, min(word + _REACH_AHEAD, len(units.roles))):
        trait = units.traits[place]
        if trait & cues.OPENS_TEXT or not is_article(units.roles[place], trait):
            return trait & (cues.NOUN | cues.OPENS_TEXT) == cues.NOUN
    return False


@loop_part
def apply_direction(units: Units, word: int) -> None:
    """The word then adds the product of the two signs: the more, the stronger a word it is."""
    roles, traits, _, weights, factors, effects, constants = units
    noun = -1 if traits[word] & cues.INTRANSITIVE else _noun_ahead(units, word)
    if noun < 0:
        noun = _noun_behind(units, word)
        # In "the crash stopped traffic" it acts on its object, but not in "sales rose 5 percent".
        if noun >= 0 and not traits[noun] & _AMOUNT:
            is_mishap = max(weights[word], weights[noun]) < _MISHAP  # "the victim collapsed"
            if is_mishap or _has_object(units, word):
                return
    if noun < 0:
        return
    direction = 1.0 if traits[word] & cues.RISE else -1.0
    own_sign = direction if weights[word] == 0 else 1.0 if weights[word] > 0 else -1.0
    if effects[word] & NEGATED:
        direction *= NEGATED_DIRECTION
    sign = _sign(roles[noun], traits[noun], weights[noun]) or 1  # praise stands for its noun
    constants[word] = direction * sign * DIRECTION_WEIGHT
    effect = RISING if traits[word] & cues.RISE else FALLING
    factors[word] *= direction * sign * own_sign * OWN_STRENGTH
    effects[word] = (effects[word] | effect) - (effects[word] & NEGATED)
    if not effects[noun] & (RISING | FALLING):
        factors[noun] *= direction if weights[noun] * sign > 0 else 0.0
        effects[noun] = (effects[noun] | effect) - (effects[noun] & NEGATED)
