"""What a word tells about the words around it, as bits. Plain integers, for the compiled loops.

`lexicons/languages.toml` gives words the cues, and says what each does.
"""

JOINER = 1 << 0
SUBJECT = 1 << 1
CARRIER = 1 << 2
PREPOSITION = 1 << 3
ABSOLUTE = 1 << 4
UTMOST = 1 << 5
LATE_NEGATOR = 1 << 6
SUFFIX = 1 << 7
RISE = 1 << 8
FALL = 1 << 9
# The bits are used up, so one marks the narrower kind of whichever cue or role it stands beside.
INTRANSITIVE = DETERMINER = LATE_DEGREE = NEEDS_COMPARATIVE = OPENS_SENTENCE = 1 << 10
WANTED = 1 << 11
UNWANTED = 1 << 12
WISH = 1 << 13
CONDITION = 1 << 14
CONCESSION = 1 << 15
EXCESS = 1 << 16
VERB_ONLY = 1 << 17
# These come from punctuation and from a unit's place.
STOP = 1 << 18
QUESTION = 1 << 19
EXCLAMATION = 1 << 20
HASHTAG = 1 << 21
OPENS_TEXT = 1 << 22

# These belong to a token as it was written. They travel above its number, in one integer.
TOKEN_NUMBER = (1 << 23) - 1
CAPITAL = 1 << 23
SHOUTED = 1 << 24
NOUN = 1 << 25
VERB = 1 << 26
ADJECTIVE = 1 << 27  # or an adverb
PART_OF_SPEECH = NOUN | VERB | ADJECTIVE
COMPARATIVE = 1 << 28
NATIVE = 1 << 29
FOREIGN = 1 << 30

BY_NAME = {
    "joiners": JOINER,
    "subjects": SUBJECT,
    "carriers": CARRIER,
    "prepositions": PREPOSITION,
    "absolute": ABSOLUTE,
    "utmost": UTMOST,
    "late_negators": LATE_NEGATOR,
    "determiners": DETERMINER,
    "late_degree": LATE_DEGREE,
    "suffixes": SUFFIX,
    "raises": RISE,
    "lowers": FALL,
    "rises": RISE | INTRANSITIVE,
    "falls": FALL | INTRANSITIVE,
    "wanted": WANTED,
    "unwanted": UNWANTED,
    "wishes": WISH,
    "comparative_wishes": WISH | NEEDS_COMPARATIVE,
    "conditions": CONDITION,
    "concessions": CONCESSION,
    "opening_concessions": CONCESSION | OPENS_SENTENCE,
    "excess": EXCESS,
    "verbs_only": VERB_ONLY,
}
