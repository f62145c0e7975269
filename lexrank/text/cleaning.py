"""What is not the writer's text: markup, mis-decoded characters and placeholders."""

import html
import re
import unicodedata

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.formats import holds_any, number_array, string_bytes, text_array

# These patterns are written so that `re` and Arrow's engine read them alike.
_INLINE_TAGS = "a|b|i|u|em|strong|span|font|mark|small|big|sub|sup|code"
_BLOCK_TAGS = "br|p|div|hr|li|ul|ol|h[1-6]|img|table|tr|td|th|blockquote|pre|html|body"
_TAG_TEXTS = {_INLINE_TAGS: "", _BLOCK_TAGS: " , "}
_TAGS = {rf"(?i)</?(?:{names})(?: [^<>\n]{{0,500}})?/?>": to for names, to in _TAG_TEXTS.items()}
_BARE_TAGS = {rf"(?i)</?(?:{names})/?>": to for names, to in _TAG_TEXTS.items()}
# A line break ends a clause, unless the next line goes on in lower case, as wrapped text does.
_NEW_CLAUSE, _WITH_COMMA = r"\n[ \t]*([^ \ta-zß-öø-ÿα-ωа-џ])", r" , \1"
# What forums, chat exports, surveys and spreadsheets write where a text is missing.
_MEDIA = ("media", "image", "photo", "video", "audio", "sticker", "gif", "document")
_MISSING = (
    *(f"{kind} omitted" for kind in _MEDIA),
    *("this message was deleted", "you deleted this message", "this tweet is unavailable"),
    *("no comment", "no comments", "no answer", "no text"),
    *("n/a", "#n/a", "na", "nan", "nil", "null", "none", "undefined"),
)
_LABELS = (  # these are placeholders only in brackets
    *_MEDIA,
    *("deleted", "removed", "redacted", "blank", "empty", "unavailable", "inaudible", "missing"),
    *("removed by reddit", "removed by moderator", "deleted by user", "this message was edited"),
)
_PLACEHOLDERS = {
    *_MISSING,
    *(f"{left}{text}{right}" for left, right in ("[]", "<>", "()") for text in _MISSING + _LABELS),
}
_PADDING = " \t\r\n.\u200e"
_LONGEST_PLACEHOLDER = 32  # in bytes, with its padding

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")
# UTF-8 that was read as Windows-1252 or Latin-1: a lead byte, then a continuation byte.
_MISREAD = re.compile("[Â-ß][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â[€\x80œ\x9d˜\x98]|ð[Ÿ\x9f]")
# An apostrophe that was read as Mac Roman, or replaced for good, and a quote that lost a byte.
_LOST_APOSTROPHE = re.compile(r"‚Äô|(?<=[a-zA-Z])(?:\ufffd{1,3}|ï¿½)(?=(?:[tsmd]|ll|re|ve)\b)")
_CUT_QUOTE = re.compile("â€œ?")
_CHUNK = re.compile(r"[^ \n]+")
# Variation selectors, skin tones, the soft hyphen and marks of direction do not change meaning.
_IGNORED = [0xFE0E, 0xFE0F, 0xAD, 0xFEFF, 0x200C, 0x200E, 0x200F, *range(0x1F3FB, 0x1F400)]
_CHARACTERS = str.maketrans("’‘ʼ´`", "'''''") | dict.fromkeys(_IGNORED)


def _without(tags: dict[str, str], text: str) -> str:
    if "<" in text:
        for pattern, replacement in tags.items():
            text = re.sub(pattern, replacement, text)
    return text


def clean_text(text: str) -> str:
    """One document on one line, without tags. A placeholder for a missing text becomes empty."""
    is_short = (
        len(text) <= _LONGEST_PLACEHOLDER
        and len(text.encode(errors="replace")) <= _LONGEST_PLACEHOLDER
    )
    if is_short and text.strip(_PADDING).lower() in _PLACEHOLDERS:
        return ""
    text = _without(_TAGS, text)
    return re.sub(_NEW_CLAUSE, _WITH_COMMA, text).replace("\n", " ") if "\n" in text else text


def clean_texts(texts: pa.Array) -> pa.Array:
    """`clean_text` for a whole array, but that line breaks may stay, as white space."""
    texts = _replace_in(texts, _placeholder_rows(texts), {"(?s).+": ""})
    for character in holds_any(texts, "<\n"):
        replacements = _TAGS if character == "<" else {_NEW_CLAUSE: _WITH_COMMA}
        texts = _replace_in(texts, _rows_holding(texts, character), replacements)
    return texts


def _placeholder_rows(texts: pa.Array) -> np.ndarray:
    short = np.flatnonzero(np.from_dlpack(pc.binary_length(texts)) <= _LONGEST_PLACEHOLDER)
    bare = pc.ascii_lower(pc.utf8_trim(texts.take(number_array(short)), _PADDING))
    found = pc.is_in(bare, text_array(list(_PLACEHOLDERS)))
    return short[np.from_dlpack(pc.indices_nonzero(found)).astype(int)]


def _rows_holding(texts: pa.Array, character: str) -> np.ndarray:
    places = np.flatnonzero(np.frombuffer(string_bytes(texts), np.uint8) == ord(character))
    ends = np.cumsum(np.from_dlpack(pc.binary_length(texts)))
    return np.unique(np.searchsorted(ends, places, "right"))


def _replace_in(texts: pa.Array, rows: np.ndarray, replacements: dict[str, str]) -> pa.Array:
    """Only these rows are searched, since a pattern costs far more than a look at the bytes."""
    if not len(rows):
        return texts
    before = after = texts.take(number_array(rows))
    for pattern, replacement in replacements.items():
        after = pc.replace_substring_regex(after, pattern, replacement)
    if after.equals(before):
        return texts
    order = np.arange(len(texts))
    order[rows] = len(texts) + np.arange(len(rows))
    return pa.concat_arrays([texts, after]).take(number_array(order))


def _decode_again(chunk: re.Match[str]) -> str:
    if not _MISREAD.search(chunk[0]):
        return chunk[0]
    import ftfy

    return ftfy.fix_encoding(chunk[0]).replace("\n", " ")


def even_out(text: str) -> str:
    """One form for characters that people and programs write in several."""
    if text.isascii():
        return text.replace("`", "'")
    return unicodedata.normalize("NFKC", text.translate(_CHARACTERS))


def clean_chunks(text: str) -> str:
    """The cleaning that never reaches across white space, so each distinct chunk needs it once."""
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
        text = _without(_BARE_TAGS, text)  # those that were escaped
    if not text.isascii():
        text = _LOST_APOSTROPHE.sub("'", text)
        if _MISREAD.search(text):
            text = _CUT_QUOTE.sub('"', _CHUNK.sub(_decode_again, text))
    return even_out(text)
