"""What the tokenizer knows of each character, in tables that fill as characters are met."""

import re
import unicodedata
import zlib

import numpy as np
from numpy.typing import NDArray

# The bits of a character's kind.
_KNOWN = 1
LETTER = 2  # or digit: part of a word
MARK = 4  # belongs to the letter before it
INVISIBLE = 8
VARIANT = 16  # another form of plain characters
STYLED = 32  # a variant that ordinary writing has no need of
ALPHABET = 64  # a letter of Latin, or of a script with letters that look Latin
NON_LATIN = 128  # of those
UNSPACED = 256  # of a script that leaves no spaces between words
SYMBOL = 512  # could be an emoji

HAN = range(0x3400, 0xA000)
_HANGUL = range(0xAC00, 0xD7A4)
_TRAILING_JAMO = range(0x1161, 0x1200)  # the vowels and finals of decomposed Korean

_ALPHABETS = {"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE", "COPTIC", "LISU", "CANADIAN"}
_UNSPACED = {"CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR"}
# Unicode's default ignorable characters, besides those of category Cf.
_IGNORABLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
_STYLES = {"<font>", "<circle>", "<square>", "<super>", "<sub>"}
_FORMS = {"<wide>", "<narrow>", "<isolated>", "<initial>", "<medial>", "<final>"}
# Unicode gives these no decomposition.
_ROUNDED = {"ɑ": "a", "ɩ": "i"}
_STYLED_NAME = re.compile(
    r"(?:LATIN LETTER SMALL CAPITAL|LATIN SMALL LETTER SCRIPT"
    r"|(?:NEGATIVE \w+|PARENTHESIZED) LATIN (?:CAPITAL|SMALL) LETTER) ([A-Z])"
)

# Pages of zeros take no memory or time until they are written.
_kinds = np.zeros(0x110000, np.uint16)
SCRIPTS, PLAIN, IN_PROSE, IN_NAMES = (np.zeros(0x110000, np.uint32) for _ in range(4))
"""By code point, for the characters that `kinds_of` has met.

SCRIPTS has a number for the script. PLAIN has a variant's plain form, or 0 if that is longer.
IN_PROSE and IN_NAMES have the lower case, or 0 for what stands between words.
"""


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def text_of(points: NDArray[np.uint32]) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def kinds_of(points: NDArray[np.uint32]) -> NDArray[np.uint16]:
    kinds = _kinds.take(points, mode="clip")
    if not kinds.all():
        for point in set(points[kinds == 0].tolist()):
            _describe(point)
        kinds = _kinds.take(points)
    return kinds


def are_han(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return points - np.uint32(HAN.start) < len(HAN)


def script_of(character: str) -> str:
    """The first word of a letter's Unicode name is its script."""
    return unicodedata.name(character, "").replace("-", " ").partition(" ")[0]


def script_number(script: str) -> int:
    return zlib.crc32(script.encode())


def lower_case(character: str) -> str:
    return "σ" if character == "ς" else character.lower()[0]  # only İ has a longer one


def plain_form(character: str) -> tuple[str, bool]:
    """What a character is a form of, or else itself, and whether the form is mere styling.

    NFKC alone goes too far: it takes apart Thai vowels, fractions and signs such as ™.
    """
    if character <= "ÿ":
        return character, False
    lower = lower_case(character)
    if lower in _ROUNDED:
        return _ROUNDED[lower], True
    name = unicodedata.name(lower, "")
    if letter := _STYLED_NAME.fullmatch(name):
        return letter[1].lower(), True
    tag = unicodedata.decomposition(character).partition(" ")[0]
    plain = unicodedata.normalize("NFKC", character)
    if tag in _STYLES:
        is_letter = plain.isalpha() and script_of(plain[0]) in _ALPHABETS
        if len(plain) == 1 and (is_letter or tag == "<font>"):
            return plain_form(plain)[0], True
    elif tag in _FORMS:
        if " " not in plain:
            return plain, False
    elif tag == "<compat>":
        is_latin = character.isalnum() and plain.isascii()  # such as ſ and Ⅻ, but not №
        if plain.isalpha() and (is_latin or "LIGATURE" in name or "RADICAL" in name):
            return plain, False
    return unicodedata.normalize("NFC", character), False


def _describe(point: int) -> None:
    character = chr(point)
    category, script = unicodedata.category(character), script_of(character)
    plain, is_styled = plain_form(character)
    kind = _KNOWN
    if category == "Cf" or _IGNORABLE.match(character):
        kind |= INVISIBLE
    elif plain != character:
        kind |= VARIANT | STYLED * is_styled
        PLAIN[point] = ord(plain) if len(plain) == 1 else 0
    elif (category[0] == "M" and character != "\u20e3") or point in _TRAILING_JAMO:  # not a keycap
        kind |= LETTER | MARK | UNSPACED * (script in _UNSPACED)
    elif character.isalpha():
        kind |= LETTER | UNSPACED * (script in _UNSPACED)
        if script in _ALPHABETS:
            kind |= ALPHABET | NON_LATIN * (script != "LATIN")
    elif character.isalnum() or character == "_":
        kind |= LETTER
    if category in ("So", "Sm", "Cn") or character == "ℹ":  # emoji newer than Python are Cn
        kind |= SYMBOL
    if kind & LETTER:
        IN_PROSE[point] = IN_NAMES[point] = ord(lower_case(character))
    elif character > " " and not character.isspace():
        IN_NAMES[point] = point
    SCRIPTS[point] = script_number(script)
    _kinds[point] = kind  # last, as another thread may be reading


def _describe_letters(letters: range, kind: int) -> None:
    block = slice(letters.start, letters.stop)
    IN_PROSE[block] = IN_NAMES[block] = np.arange(letters.start, letters.stop)
    SCRIPTS[block] = script_number(script_of(chr(letters.start)))
    _kinds[block] = _KNOWN | LETTER | kind


kinds_of(np.arange(128, dtype=np.uint32))
_describe_letters(range(HAN.start, 0x4DC0), UNSPACED)  # then come 64 hexagrams
_describe_letters(range(0x4E00, HAN.stop), UNSPACED)
_describe_letters(_HANGUL, 0)
