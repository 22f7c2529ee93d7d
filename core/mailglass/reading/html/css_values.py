"""CSS lengths, colours and media queries, as they come out in a desktop mail reader."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

from tinycss2.color4 import parse_color

from mailglass.reading.html.css_syntax import comma_separated

Colour = tuple[float, float, float, float]  # red, green, blue and alpha, each from 0 to 1

WINDOW_WIDTH, WINDOW_HEIGHT = 1024, 768
FONT_PIXELS = 16.0
UNKNOWN = "unknown"  # a value that is valid but not worked out; it never hides anything

NUMBER = r"[+-]?(?:[0-9]*\.[0-9]+|[0-9]+)(?:e[+-]?[0-9]{1,2})?"
_LENGTH = re.compile(rf"({NUMBER})([a-z]*|%)")
_PIXELS = {
    "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6,
    "rem": FONT_PIXELS, "vw": WINDOW_WIDTH / 100, "vmax": WINDOW_WIDTH / 100,
    "vh": WINDOW_HEIGHT / 100, "vmin": WINDOW_HEIGHT / 100,
}  # fmt: skip
_EMS = {"em": 1, "ex": 0.5, "ch": 0.5, "cap": 0.7, "ic": 1, "lh": 1.2}
_OTHER_UNIT = r"r(?:ex|ch|cap|ic|lh)|(?:[sld]?v|cq)(?:[whib]|min|max)"
_OTHER_COLOUR = (
    r"(?:color-mix|light-dark)\(.*|.*(?:calc\(|\(from ).*|"
    r"canvas|field|window|menu|mark|highlight|(?:button|threed)[a-z]+|-webkit-link"
    r"|(?:canvas|field|window|menu|mark|highlight|link|visited|active|gray|caption|info)text"
)
_MEDIA_SIZES = {
    "width": WINDOW_WIDTH, "device-width": WINDOW_WIDTH, "height": WINDOW_HEIGHT,
    "device-height": WINDOW_HEIGHT, "device-pixel-ratio": 1, "color": 8, "monochrome": 0,
    "resolution": 1,
}  # fmt: skip
_MEDIA_WORDS = {
    "orientation": "landscape", "prefers-color-scheme": "light", "hover": "hover",
    "any-hover": "hover", "pointer": "fine", "any-pointer": "fine", "scripting": "none",
    "prefers-reduced-motion": "no-preference", "forced-colors": "none",
}  # fmt: skip
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq,
}  # fmt: skip
_MAX_QUERY_LENGTH = 300


class Length(NamedTuple):
    pixels: float = 0
    ems: float = 0
    share: float = 0  # of the whole that a percentage refers to

    def resolve(self, font: float, whole: float) -> float:
        return self.pixels + self.ems * font + self.share * whole


def length(text: str, has_quirks: bool = False) -> Length | str | None:
    """None if the text is no length. In quirks mode a bare number is in pixels."""
    if match := _LENGTH.fullmatch(text):
        number, unit = float(match[1]), match[2]
        if unit in _PIXELS or (not unit and (has_quirks or not number)):
            return Length(number * _PIXELS.get(unit, 1))
        if unit in _EMS:
            return Length(ems=number * _EMS[unit])
        if unit == "%":
            return Length(share=number / 100)
        return UNKNOWN if re.fullmatch(_OTHER_UNIT, unit) else None
    if text.startswith("calc("):
        terms = [length(term.strip()) for term in text[5:-1].replace(" - ", " + -").split(" + ")]
        known = [term for term in terms if isinstance(term, Length)]
        return Length(*map(sum, zip(*known, strict=True))) if known == terms else UNKNOWN
    return UNKNOWN if text.startswith(("min(", "max(", "clamp(", "env(")) else None


@lru_cache(maxsize=2048)
def colour(text: str) -> Colour | str | None:
    """A colour, "currentcolor" or UNKNOWN; None if the text is no colour."""
    try:
        found = parse_color(text)
    except ValueError:  # tinycss2 stumbles on an empty "color()"
        return None
    if found is None:
        return UNKNOWN if re.fullmatch(_OTHER_COLOUR, text) else None
    if isinstance(found, str):
        return found
    if found.space not in ("srgb", "hsl", "hwb"):
        return UNKNOWN if found.alpha else (0, 0, 0, 0)
    red, green, blue = (min(max(part, 0), 1) for part in found.to("srgb").coordinates)
    return red, green, blue, found.alpha


@lru_cache(maxsize=512)
def legacy_colour(text: str) -> Colour | str | None:
    """The colour of an attribute such as `bgcolor`, where any text at all stands for one."""
    text = text.strip().lower()
    if text in ("", "transparent"):
        return None
    if re.fullmatch("[a-z]+|#[0-9a-f]{3}", text) and isinstance(named := colour(text), tuple):
        return named
    digits = re.sub("[^0-9a-f]", "0", text.removeprefix("#"))
    size = max(1, -(-len(digits) // 3))
    parts = [digits.ljust(3 * size, "0")[at * size :][:size][-8:] for at in range(3)]
    while len(parts[0]) > 2 and all(part[0] == "0" for part in parts):
        parts = [part[1:] for part in parts]
    red, green, blue = (int(part[:2], 16) / 255 for part in parts)
    return red, green, blue, 1


def media_matches(queries: str) -> bool:
    return any(
        len(query) <= _MAX_QUERY_LENGTH and _query_matches(query)
        for query in comma_separated(queries.lower() or "all")
    )


@lru_cache(maxsize=256)
def _query_matches(query: str) -> bool:
    query = query.removeprefix("only ")
    while (simpler := re.sub(r"(?<!\w)\(([^()]*)\)", _condition, query)) != query:
        query = simpler
    return _holds(query.split())


def _condition(match: re.Match[str]) -> str:
    words = match[1].split()
    is_nested = "all" in words or "print" in words
    return " all " if (_holds(words) if is_nested else _has_feature(match[1])) else " print "


def _holds(words: list[str]) -> bool:
    """Each condition in brackets has become a media type that is true or false."""
    is_negated = words[:1] == ["not"]
    words = words[is_negated:]
    if not len(words) % 2 or not {"and", "or"}.issuperset(words[1::2]):
        return False
    truths = [word in ("all", "screen") for word in words[::2]]
    return (any(truths) if "or" in words else all(truths)) != is_negated


def _has_feature(feature: str) -> bool:
    name, colon, value = (part.strip() for part in feature.replace("-webkit-", "").partition(":"))
    if name in _MEDIA_WORDS:
        return value == _MEDIA_WORDS[name] if colon else not _MEDIA_WORDS[name].startswith("no")
    if colon:
        sign = {"min-": ">=", "max-": "<="}.get(name[:4], "=")
        feature = f"{name if sign == '=' else name[4:]}{sign}{value}"
    parts = re.split("([<>]=?|=)", feature)
    sizes = [size for part in parts[::2] if (size := _media_size(part.strip())) is not None]
    if len(sizes) != len(parts[::2]):
        return False
    compared = zip(parts[1::2], sizes, sizes[1:], strict=False)
    return all(_COMPARISONS[sign](*pair) for sign, *pair in compared) if parts[1:] else sizes[0] > 0


def _media_size(text: str) -> float | None:
    size = length(text.removesuffix("dppx"), has_quirks=True)
    return size.resolve(FONT_PIXELS, 0) if isinstance(size, Length) else _MEDIA_SIZES.get(text)
