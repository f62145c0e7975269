"""Text to normalised tokens.

No token spans white space, so a text's tokens are those of its chunks, end to end. The document
scorers rely on that to tokenise each distinct chunk of a batch once.
"""

import re

import regex

from lexrank.text import cues
from lexrank.text.cleaning import clean_chunks, even_out
from lexrank.text.language import Language
from lexrank.text.scope import Role
from lexrank.text.spelling import ELONGATED, shorten, split_hashtag
from lexrank.text.symbols import EMOJI, EMOTICON, symbol_name

# A hashtag is its words between two marks. An entry for the whole tag then matches as a phrase,
# and any other tag is read word by word.
TAG_START, TAG_END = "<#", "#>"
LONGEST_WORD = 60  # a longer one never joins a vocabulary
LINK, MENTION = "<link>", "<mention>"
MARKS = {
    **dict.fromkeys((".", ",", "!", "?", TAG_START, TAG_END), Role.BOUNDARY),
    **dict.fromkeys((LINK, MENTION), Role.FILLER),
}
MARK_CUES: dict[tuple[str, ...], int] = {
    (".",): cues.STOP,
    ("!",): cues.STOP | cues.EXCLAMATION,
    ("?",): cues.STOP | cues.QUESTION,
    (TAG_START,): cues.HASHTAG,
}
_STOPS = dict.fromkeys(".。।۔", ".") | {"!": "!", "?": "?", "؟": "?"}
_PUNCTUATION = _STOPS | dict.fromkeys(",;:()[]、،؛—–-", ",")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"


def _piece_pattern(letter: str, alphabetic: str, others: str = "") -> str:
    # A link or a mention is given by its opening alone, since the rest never matters.
    return rf"""(
        \n | [a-gi-np-suvyzA-CE-GI-NP-SUVYZ]{letter}*+(?!')  # a short cut for most words
      | (?=[hHwW@])(?: (?i:https?://)(?=[!-~]) | (?i:www)\.[!-~]+ | @(?=\w) )
      | (?![a-nq-su-wyzA-CE-NP-SU-WYZ]){EMOTICON}
      | (?=\d)\d+(?:[.,:]\d+)+ | {letter}+(?:'{alphabetic}{letter}*)* | \#\w+
      | \.+ | !+ | \?+ | --+ | (?<!\S)-(?!\S) | [,;:()\[\]] {others}
    )(?: (?<=@)\w+ | (?<=/)(?<=(?i:ttp|tps)://)[!-~]+ )?"""


# One pattern for two engines: `re` is several times quicker, and `regex` knows Unicode's classes.
_ASCII_PIECES = re.compile(_piece_pattern("[A-Za-z0-9]", "[A-Za-z]"), re.VERBOSE | re.ASCII).findall
_ANY_PIECES = regex.compile(
    _piece_pattern(
        rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}\p{{Extended_Pictographic}}]]",
        r"\p{L}",
        f"| {EMOJI} | [{_UNSPACED}。।۔؟、،؛—–]",
    ),
    regex.VERBOSE | regex.VERSION1,
).findall
_EMOTICON = re.compile(EMOTICON, re.VERBOSE)
_EMOJI = regex.compile(EMOJI, regex.VERBOSE)
_REPEATED_MARK = re.compile(r"(?<=.)(.)\1+")
_GAP = regex.compile(rf"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])")


def fold(text: str, language: Language) -> str:
    """A term with its case, spacing and variant characters evened out, and nothing else."""
    return " ".join(even_out(text).lower().translate(language.spelling).split())


def split_pieces(text: str) -> list[str]:
    """Words, hashtags, symbols, links, punctuation and line ends, as they are written."""
    text = clean_chunks(text)
    return _ASCII_PIECES(text) if text.isascii() else _ANY_PIECES(text)


def normalise_piece(piece: str, language: Language) -> list[str]:
    """One token, or several for a hashtag, a contraction or an elision."""
    if not piece.isalpha() or piece[0] in "xX":
        if _EMOTICON.fullmatch(piece):
            return [_REPEATED_MARK.sub(r"\1", piece.lower())]
        if piece[0] in _PUNCTUATION:
            return [_PUNCTUATION[piece[0]]]
        if piece[0] == "#":
            return [TAG_START, *split_hashtag(piece[1:], language), TAG_END]
        if piece[0] == "@":
            return [MENTION]
        if "://" in piece or piece[:4].lower() == "www.":
            return [LINK]
    word = piece.lower().translate(language.spelling) if language.spelling else piece.lower()
    if language.elides and "'" in word:
        return [token for part in word.split("'") for token in normalise_piece(part, language)]
    if ELONGATED.search(word) and not _is_initials(piece, language):
        word = shorten(word, language)
    return list(language.contractions.get(word, (word,))) if word else []


def _is_initials(piece: str, language: Language) -> bool:
    """A listed word of one letter thrice, such as "III", is as it should be."""
    return len(piece) == 3 and piece.lower() in language.rarity


def tokenise(text: str, language: Language) -> list[str]:
    pieces = (piece for chunk in text.split() for piece in split_pieces(chunk))
    return [token for piece in pieces for token in normalise_piece(piece, language)]


def detokenise(tokens: list[str] | tuple[str, ...]) -> str:
    """A term that tokenises back to these tokens."""
    if tokens and tokens[0] == TAG_START:
        return "#" + "".join(tokens[1:-1])
    text = " ".join(tokens)
    return text if text.isascii() else _GAP.sub("", text)


def is_symbol(token: str) -> bool:
    """An emoticon or an emoji."""
    if token.isalpha():
        return token == "xd"
    return bool(_EMOTICON.fullmatch(token.upper())) if token.isascii() else is_emoji(token)


def is_emoji(token: str) -> bool:
    return not token.isascii() and _EMOJI.fullmatch(token) is not None


def is_mark(token: str) -> bool:
    """Punctuation, the edge of a hashtag, a link or a mention."""
    return token in MARKS


def is_number(token: str) -> bool:
    return token[0].isdigit() and not token.strip("0123456789.,:")


def role_of(token: str, language: Language) -> Role:
    if is_number(token):
        return Role.FILLER
    if is_symbol(token):
        return Role.SYMBOL
    return MARKS.get(token) or language.roles.get(token, Role.WORD)


def name_symbols(text: str) -> str:
    """Running text for an encoder: as written, but with each emoji named."""
    return _EMOJI.sub(lambda match: f" {symbol_name(match[0])} ", " ".join(even_out(text).split()))
