"""Emoticons and emoji: what they look like, and names that an encoder can read."""

import functools

# Patterns for the `regex` module. A letter as a mouth must end the token, or ":Done" would smile.
EMOTICON = r"""
    (?: </?3+(?![\w%]|[.,]\d)
      | >?[:;=]['"]?[-^]?(?: [)\]]+ | [(\[]+(?![(\[]*\w)
                           | [|*/\\@$]+(?![\w/]) | [DPpd]+(?!\w) | [OoSs3](?!\w) )
      | (?<!\w)(?: [xX]-?D+ | D: | 8-\) | \^[_.]*\^ | -[_.]+- | [tT]_+[tT] | [oO0][_.][oO] )(?!\w)
      | (?<!\S)(?: [()]+-?[:;=](?!\S) | >[_.]+< )
    )"""
EMOJI = r"""
    (?: \p{Regional_Indicator}{2}
      | \p{Extended_Pictographic}(?:\u200d\p{Extended_Pictographic})*
      | [\u2600-\u2767\u2794-\u27bf]  # stars, hearts, notes and ticks that are typed as emoji are
    )"""

_FACES = {
    "</3": "sad heartbroken face", "<3": "love heart", "d:": "horrified face",
    "xd": "laughing face", "x-d": "laughing face",
    "8-)": "cool smiling face",
    "(:": "happy smiling face", "(-:": "happy smiling face", "(;": "winking face",
    "(=": "happy smiling face", "):": "sad frowning face", ")-:": "sad frowning face",
    ")=": "sad frowning face", ";)": "winking face", ";-)": "winking face",
    ":'(": "sad crying face",
}  # fmt: skip
_MOUTHS = {
    ")": "happy smiling face", "]": "happy smiling face", "3": "happy smiling face",
    "(": "sad frowning face", "[": "sad frowning face", "d": "happy laughing face",
    "p": "playful face", "o": "surprised face", "s": "confused face", "/": "annoyed face",
    "\\": "annoyed face", "|": "blank face", "*": "kiss", "@": "angry face",
    "$": "embarrassed face", "^": "happy smiling face", "-": "annoyed face",
    "t": "sad crying face", "<": "frustrated face",
}  # fmt: skip


@functools.lru_cache(maxsize=1 << 14)
def symbol_name(token: str) -> str:
    """An emoticon's or emoji's English name."""
    if token.isascii():
        return _FACES.get(token) or _MOUTHS.get(token[-1], token)
    import unicodedata

    import emoji

    name = emoji.demojize(token, delimiters=(" ", " ")).replace("_", " ").strip()
    return (name if name.isascii() or len(token) > 1 else unicodedata.name(token, token)).lower()


def common_symbols() -> list[str]:
    """The usual emoticons, and every emoji that is one character."""
    import emoji

    faces = [
        eyes + nose + mouth
        for eyes in ":;="
        for nose in ("", "-", "'")
        for mouth in ")(][DPOS/\\|*@$3"
    ]
    others = [
        "<3",
        "</3",
        "xD",
        "D:",
        "8-)",
        "(:",
        "(-:",
        "(;",
        "(=",
        "):",
        ")-:",
        ")=",
        ">:(",
        ">:)",
    ]
    eastern = ["^^", "^_^", "^.^", "-_-", "-.-", "T_T", "o_O", "o.O", ">_<", ">.<"]
    return faces + others + eastern + [symbol for symbol in emoji.EMOJI_DATA if len(symbol) == 1]
