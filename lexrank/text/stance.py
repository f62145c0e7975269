"""How far a writer means a word: wishes, conditions, questions, concessions, names and stress.

These serve documents only. A term has no sentence around it.
"""

from lexrank.compiled_loops import loop_part
from lexrank.text import cues
from lexrank.text.direction import apply_direction
from lexrank.text.scope import (
    BOUNDARY,
    CLEAR,
    CONCEDED,
    CONTRAST,
    DEGREE,
    EXCESSIVE,
    FARTHEST,
    FILLER,
    MODIFIES,
    NAMED,
    NEGATED,
    NEGATED_POSITIVE,
    NEGATOR,
    STRESSED,
    SYMBOL,
    UNASSERTED,
    WORD,
    Units,
    is_article,
    negation_factor,
    opens_clause,
)

# What praise, and what blame, is multiplied by where it is not asserted.
WISHED = (-0.5, 0.5)
CONDITIONAL = (-0.1, 0.6)
ASKED = (0.3, 0.9)
CONCEDED_FACTOR = 0.25
SHOUTED_FACTOR, EXCLAIMED_FACTOR = 1.3, 1.2
EXCESS_WEIGHT = -0.18
WISH_WEIGHT = -0.2  # "I wish it had a handle"
BARE_NEGATION_WEIGHT = -0.1  # "it did not arrive"
SIMILE_WEIGHT = -0.03  # a thing is more often likened to another in blame than in praise
_UNASSERTED_REACH = 5


@loop_part
def _unassert(units: Units, place: int, shares: tuple[float, float]) -> None:
    if units.roles[place] != SYMBOL and not units.effects[place] & UNASSERTED:
        factor = units.factors[place]
        units.factors[place] *= shares[0] if factor * units.weights[place] > 0 else shares[1]
        units.constants[place] *= shares[0] if units.constants[place] > 0 else shares[1]
        units.effects[place] |= UNASSERTED


@loop_part
def _unassert_clause(units: Units, cue: int, shares: tuple[float, float]) -> None:
    words = 0
    for place in range(cue + 1, min(cue + FARTHEST, len(units.roles))):
        role, trait = units.roles[place], units.traits[place]
        if role >= CONTRAST or trait & cues.OPENS_TEXT or words == _UNASSERTED_REACH:
            return
        if words and trait & cues.SUBJECT and units.traits[cue] & cues.CONDITION:
            return  # "if you read thrillers you will love it"
        _unassert(units, place, shares)
        words += role == WORD


@loop_part
def _precedes_comparative(units: Units, cue: int) -> bool:
    for place in range(cue + 1, min(cue + 1 + _UNASSERTED_REACH, len(units.roles))):
        if opens_clause(units.roles[place], units.traits[place]):
            return False
        if units.traits[place] & cues.COMPARATIVE:
            return True
    return False


@loop_part
def _wish(units: Units, cue: int) -> None:
    if units.traits[cue] & cues.NEEDS_COMPARATIVE and not _precedes_comparative(units, cue):
        return
    if units.weights[cue] > -CLEAR:  # "too much to ask" is a complaint in itself
        units.factors[cue] = 0.0
    after = units.traits[cue + 1] if cue + 1 < len(units.traits) else 0
    if after & cues.SUBJECT and not after & cues.OPENS_TEXT:
        units.constants[cue] = WISH_WEIGHT
    _unassert_clause(units, cue, WISHED)


@loop_part
def _concede(units: Units, cue: int) -> None:
    """Up to the main clause, which a comma or a new subject opens."""
    is_first = units.traits[cue] & cues.OPENS_TEXT or units.traits[cue - 1] & cues.STOP
    if units.traits[cue] & cues.OPENS_SENTENCE and not is_first:
        return
    has_word = False
    for place in range(cue + 1, len(units.roles)):
        role, trait = units.roles[place], units.traits[place]
        if role >= CONTRAST or trait & cues.OPENS_TEXT or (has_word and trait & cues.SUBJECT):
            return
        if units.effects[place] & CONCEDED:
            return
        may_end = has_word and units.traits[place - 1] & (cues.NOUN | cues.ADJECTIVE)
        if may_end and units.roles[place - 1] == WORD and is_article(role, trait):
            return  # "despite the fine cast the film is dull"
        units.factors[place] *= CONCEDED_FACTOR
        units.constants[place] *= CONCEDED_FACTOR
        units.effects[place] |= CONCEDED
        has_word |= role == WORD


@loop_part
def _exceed(units: Units, cue: int) -> None:
    """ "Too sweet" is a complaint, while "not too sweet" and "me too" are none."""
    after = cue + 1
    if after == len(units.roles) or opens_clause(units.roles[after], units.traits[after]):
        return
    if units.roles[after] == FILLER or units.effects[cue] & NEGATED:
        return
    is_predicate = units.roles[cue - 1] == FILLER and units.traits[cue - 1] & cues.VERB
    if units.traits[after] & cues.NOUN and (
        units.traits[cue] & cues.OPENS_TEXT or not is_predicate
    ):
        return  # "you too mate", but "is too firm"
    units.constants[cue] = EXCESS_WEIGHT
    units.effects[cue] |= EXCESSIVE | MODIFIES
    if units.weights[after] > 0:
        units.factors[after] *= NEGATED_POSITIVE
        units.effects[after] |= EXCESSIVE


@loop_part
def _mute_unless_verb(units: Units, word: int) -> None:
    """ "Like" shows liking after a subject, a negator or an adverb. Elsewhere it compares."""
    before = word - 1
    if units.traits[word] & cues.OPENS_TEXT:
        return
    role, trait = units.roles[before], units.traits[before]
    if not (trait & cues.SUBJECT or role in (NEGATOR, DEGREE)):
        units.factors[word] = 0.0
        units.constants[word] = SIMILE_WEIGHT


@loop_part
def _is_plain_word(units: Units, place: int) -> bool:
    return units.roles[place] == WORD and not units.traits[place] & (cues.CAPITAL | cues.SHOUTED)


@loop_part
def _follows_plain_word(units: Units, start: int) -> bool:
    for place in range(start, max(start - FARTHEST, 0), -1):
        if units.traits[place] & cues.OPENS_TEXT or units.roles[place - 1] >= BOUNDARY:
            return False
        if _is_plain_word(units, place - 1):
            return True
    return False


@loop_part
def _has_plain_verb(units: Units, start: int) -> bool:
    """Whether a verb in lower case follows, as in a sentence and not in "Great Value for kids"."""
    for place in range(start, min(start + FARTHEST, len(units.roles))):
        role, trait = units.roles[place], units.traits[place]
        if opens_clause(role, trait) or trait & cues.SUBJECT:
            return False
        # A phrase has no part of speech, and one that comes straight after is mostly a verb.
        is_untagged = not trait & (cues.PART_OF_SPEECH | cues.FOREIGN)
        is_phrase = place == start and role in (WORD, NEGATOR) and is_untagged
        if (trait & cues.VERB or is_phrase) and not trait & (cues.CAPITAL | cues.SHOUTED):
            return True
    return False


@loop_part
def _mute_name(units: Units, start: int) -> int:
    """A name is a run of capitalised words, or one such noun in a sentence. Gives the run's end."""
    roles, traits, _, weights, factors, effects, _ = units
    end = start + 1
    while end < len(roles) and roles[end] == WORD:
        if traits[end] & (cues.CAPITAL | cues.OPENS_TEXT) != cues.CAPITAL:
            break
        end += 1
    if roles[start] == DEGREE and (end == start + 1 or traits[start + 1] & cues.ADJECTIVE):
        return start + 1  # "Very Good", but "Super Mario"
    if end - start == 1:
        if traits[start] & cues.OPENS_TEXT or not traits[start] & cues.NOUN:
            return end
        if traits[start - 1] & cues.SUBJECT or roles[start - 1] >= BOUNDARY:
            return end
    is_name = _follows_plain_word(units, start) or _has_plain_verb(units, end)
    for word in range(start, end if is_name else start):
        weights[word], factors[word] = 0.0, 0.0
        effects[word] |= NAMED
    return end


@loop_part
def _end_sentence(units: Units, stop: int) -> None:
    """A question mark or an exclamation mark reaches back over its clause or sentence."""
    is_question, place = units.traits[stop] & cues.QUESTION != 0, stop
    while not units.traits[place] & cues.OPENS_TEXT:
        place -= 1
        if units.traits[place] & cues.STOP or (is_question and units.roles[place] >= CONTRAST):
            return
        if is_question:
            _unassert(units, place, ASKED)
        else:
            units.factors[place] *= EXCLAIMED_FACTOR
            units.constants[place] *= EXCLAIMED_FACTOR
            units.effects[place] |= STRESSED


@loop_part
def _negates_next(units: Units, place: int) -> bool:
    return place + 1 < len(units.effects) and units.effects[place + 1] & NEGATED != 0


_WORD_CUES = cues.RISE | cues.FALL | cues.EXCESS | cues.VERB_ONLY
_STANCE_CUES = cues.WISH | cues.CONDITION | cues.CONCESSION | cues.QUESTION | cues.EXCLAMATION


@loop_part
def mark_stance(units: Units) -> None:
    """After `mark_scopes`, bring each unit's factor and constant to their final values."""
    roles, traits, _, weights, factors, effects, constants = units
    name_end = 0
    for place in range(len(roles)):
        if traits[place] & cues.CAPITAL and roles[place] in (WORD, DEGREE) and place >= name_end:
            name_end = _mute_name(units, place)
    for place in range(len(roles)):
        trait = traits[place]
        if not trait & _WORD_CUES:
            continue
        if trait & (cues.RISE | cues.FALL) and not effects[place] & NAMED:
            apply_direction(units, place)
        elif trait & cues.EXCESS:
            _exceed(units, place)
        elif trait & cues.VERB_ONLY:
            _mute_unless_verb(units, place)
    for place in range(len(roles)):
        effect = effects[place]
        if effect & MODIFIES:
            factors[place] = 0.0
        elif effect & NEGATED:
            factors[place] *= negation_factor(weights[place])
        elif roles[place] == NEGATOR and weights[place] == 0 and _negates_next(units, place):
            constants[place] = BARE_NEGATION_WEIGHT
        if traits[place] & cues.SHOUTED:
            factors[place] *= SHOUTED_FACTOR
            effects[place] |= STRESSED
    for place in range(len(roles)):
        trait = traits[place]
        if not trait & _STANCE_CUES:
            continue
        if trait & cues.WISH and not effects[place] & NEGATED:
            _wish(units, place)
        elif trait & cues.CONDITION:
            _unassert_clause(units, place, CONDITIONAL)
        elif trait & cues.CONCESSION:
            _concede(units, place)
        elif trait & (cues.QUESTION | cues.EXCLAMATION):
            _end_sentence(units, place)
