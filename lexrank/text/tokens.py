"""Text to normalised tokens.

No token spans white space, so a text's tokens are those of its chunks, end to end. The document
scorers rely on that to tokenise each distinct chunk once.
"""

import html
import re
import unicodedata

import regex

from lexrank.text.language import Language
from lexrank.text.scope import Role
from lexrank.text.spelling import ELONGATED, shorten, split_hashtag
from lexrank.text.symbols import EMOJI, EMOTICON, symbol_name

# A hashtag is its words between two marks. An entry for the whole tag then matches as a phrase,
# and any other tag is read word by word.
TAG_START, TAG_END = "<#", "#>"
LINK, MENTION = "<link>", "<mention>"
MARKS = {
    **dict.fromkeys((".", ",", "!", "?", TAG_START, TAG_END), Role.BOUNDARY),
    **dict.fromkeys((LINK, MENTION), Role.FILLER),
}
_STOPS = dict.fromkeys(".。।۔…\n", ".") | {"!": "!", "?": "?", "؟": "?"}

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}\p{{Extended_Pictographic}}]]"
_SYMBOL = regex.compile(f"{EMOTICON}|{EMOJI}", regex.VERBOSE)
_EMOJI = regex.compile(EMOJI, regex.VERBOSE)
_TOKEN = regex.compile(
    rf"""
      ( (?i:https?://|www\.)[!-~]+ | @\w+ )
    | ( {EMOTICON} | {EMOJI} )
    | \#(\w+)
    | ( \d+(?:[.,:]\d+)+ | {_LETTER}+(?:'\p{{L}}{_LETTER}*)* | [{_UNSPACED}] )
    | ( [.,;:!?()\[\]。、।۔…،؛؟—–] | --+ )
    """,
    regex.VERBOSE | regex.VERSION1,
)
# Most chunks are one plain word, perhaps with a comma or a full stop.
_PLAIN = re.compile(r"([A-Za-z]{3,}(?:'[a-z]+)?)([.,!?])?\2*")
_TRIPLE = re.compile(r"(.)\1\1")
_MARKUP = re.compile(r"</?(?:br|p|div|span|b|i|em|strong)/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")
_REPEATED_MARK = re.compile(r"(.)\1+")
_GAP = regex.compile(rf"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])")
# Variation selectors, skin tones, the soft hyphen and marks of direction do not change meaning.
_IGNORED = [0xFE0E, 0xFE0F, 0xAD, 0xFEFF, 0x200C, 0x200E, 0x200F, *range(0x1F3FB, 0x1F400)]
_CHARACTERS = str.maketrans("’‘ʼ´`", "'''''") | dict.fromkeys(_IGNORED)


def _clean(text: str) -> str:
    if text.isascii():
        return text.replace("`", "'")
    return unicodedata.normalize("NFKC", text.translate(_CHARACTERS))


def fold(text: str, language: Language) -> str:
    """A term with its case, spacing and variant characters evened out, and nothing else."""
    return " ".join(_clean(text).lower().translate(language.spelling).split())


def _word(word: str, language: Language) -> str:
    word = word.lower()
    if language.spelling:
        word = word.translate(language.spelling)
    return shorten(word, language) if _TRIPLE.search(word) and ELONGATED.search(word) else word


def tokenise(text: str, language: Language) -> list[str]:
    if (plain := _PLAIN.fullmatch(text)) and text[:2] not in ("xD", "XD"):
        word, mark = plain.groups()
        return [_word(word, language), mark] if mark else [_word(word, language)]
    return [token for chunk in text.split() for token in _tokenise_chunk(chunk, language)]


def _tokenise_chunk(chunk: str, language: Language) -> list[str]:
    if "&" in chunk:
        chunk = _ENTITY.sub(lambda entity: html.unescape(entity[0]), chunk)
    if "<" in chunk:
        chunk = _MARKUP.sub(" , ", chunk)
    tokens: list[str] = []
    for address, symbol, hashtag, word, mark in _TOKEN.findall(_clean(chunk)):
        if word:
            tokens += filter(None, [_word(word, language)])
        elif mark:
            if not tokens or tokens[-1] != _STOPS.get(mark, ","):
                tokens.append(_STOPS.get(mark, ","))
        elif hashtag:
            tokens += [TAG_START, *split_hashtag(hashtag, language), TAG_END]
        elif symbol:
            tokens.append(_REPEATED_MARK.sub(r"\1", symbol.lower()) if symbol.isascii() else symbol)
        else:
            tokens.append(MENTION if address[0] == "@" else LINK)
    return tokens


def detokenise(tokens: list[str] | tuple[str, ...]) -> str:
    """A term that tokenises back to these tokens."""
    if tokens and tokens[0] == TAG_START:
        return "#" + "".join(tokens[1:-1])
    text = " ".join(tokens)
    return text if text.isascii() else _GAP.sub("", text)


def is_symbol(token: str) -> bool:
    return token == "xd" or (not token.isalpha() and bool(_SYMBOL.fullmatch(token.upper())))


def is_mark(token: str) -> bool:
    """Punctuation, the edge of a hashtag, a link or a mention."""
    return token in MARKS


def is_number(token: str) -> bool:
    return token[0].isdigit() and not token.strip("0123456789.,:")


def role_of(token: str, language: Language) -> Role:
    if is_number(token):
        return Role.FILLER
    return MARKS.get(token) or language.roles.get(token, Role.WORD)


def name_symbols(text: str) -> str:
    """Running text for an encoder: as written, but with each emoji named."""
    return _EMOJI.sub(lambda match: f" {symbol_name(match[0])} ", " ".join(_clean(text).split()))
