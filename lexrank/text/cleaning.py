"""What is not the writer's text: markup, mis-decoded characters and placeholders."""

import html
import re
import unicodedata

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.writers import string_bytes

# These patterns are written so that `re` and Arrow's engine read them alike.
_ATTRIBUTES = r"(?: [^<>\n]{0,500})?/?>"
_INLINE_TAG = rf"(?i)</?(?:a|b|i|u|em|strong|span|font|mark|small|big|sub|sup|code){_ATTRIBUTES}"
_BLOCKS = "br|p|div|hr|li|ul|ol|h[1-6]|img|table|tr|td|th|blockquote|pre|html|body"
_BLOCK_TAG = rf"(?i)</?(?:{_BLOCKS}){_ATTRIBUTES}"
_TAGS = ((_INLINE_TAG, ""), (_BLOCK_TAG, " , "))
# A line break ends a clause, unless the next line goes on in lower case, as wrapped text does.
_NEW_CLAUSE, _WITH_COMMA = r"\n[ \t]*([^ \ta-zß-öø-ÿα-ωа-џ])", r" , \1"
_PLACEHOLDER = (
    r"(?i)\A[ \t\r\n\x{200e}]*"
    r"(?:[\[<(](?:deleted|removed(?: by \w+)?|redacted|blank|empty|no text)[\]>)]"
    r"|<?(?:media|image|video|audio|sticker|gif|document) omitted>?"
    r"|(?:this message was deleted|you deleted this message|no comments?|no answer)\.?"
    r"|#?n/a|<?na>?|nan|null|none|undefined)[ \t\r\n]*\z"
)
_IS_PLACEHOLDER = re.compile(
    _PLACEHOLDER.replace(r"\x{200e}", "\u200e").replace(r"\z", r"\Z"), re.ASCII
).match

_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")
# UTF-8 that was read as Windows-1252 or Latin-1: a lead byte, then a continuation byte.
_MISREAD = re.compile("[Â-ß][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â[€\x80œ\x9d˜\x98]|ð[Ÿ\x9f]")
_CHUNK = re.compile(r"[^ \n]+")
# Variation selectors, skin tones, the soft hyphen and marks of direction do not change meaning.
_IGNORED = [0xFE0E, 0xFE0F, 0xAD, 0xFEFF, 0x200C, 0x200E, 0x200F, *range(0x1F3FB, 0x1F400)]
_CHARACTERS = str.maketrans("’‘ʼ´`", "'''''") | dict.fromkeys(_IGNORED)


def _without_tags(text: str) -> str:
    if "<" in text:
        for pattern, replacement in _TAGS:
            text = re.sub(pattern, replacement, text)
    return text


def clean_text(text: str) -> str:
    """One document on one line, without tags. A placeholder for a missing text becomes empty."""
    if _IS_PLACEHOLDER(text):
        return ""
    text = _without_tags(text)
    return re.sub(_NEW_CLAUSE, _WITH_COMMA, text).replace("\n", " ") if "\n" in text else text


def clean_texts(texts: pa.Array) -> pa.Array:
    """`clean_text` for a whole array, but that line breaks may stay, as white space."""
    if pc.any(pc.match_substring_regex(texts, _PLACEHOLDER)).as_py():
        texts = pc.replace_substring_regex(texts, _PLACEHOLDER, "")
    content = bytes(string_bytes(texts))
    if b"<" in content:
        for pattern, replacement in _TAGS:
            texts = pc.replace_substring_regex(texts, pattern, replacement)
    if b"\n" in content:
        texts = pc.replace_substring_regex(texts, _NEW_CLAUSE, _WITH_COMMA)
    return texts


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
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
    if "<" in text:  # tags that were escaped
        text = _CHUNK.sub(lambda chunk: _without_tags(chunk[0]), text)
    if not text.isascii() and _MISREAD.search(text):
        text = _CHUNK.sub(_decode_again, text)
    return even_out(text)
