"""The CSS properties that decide whether text is seen and how it is set apart.

A declaration that a browser would reject is dropped, so that an earlier one still holds.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from mailglass.reading.html.css_syntax import unmasked
from mailglass.reading.html.css_values import NUMBER, UNKNOWN, Length, colour, length

Values = dict[str, Any]  # longhand property to its parsed value
_Parser = Callable[[str, bool], Any]  # takes a value's text and whether there are quirks

CSS_WIDE = ("inherit", "initial", "unset", "revert", "revert-layer")
FONT_SIZES = {
    "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24,
    "xx-large": 32, "xxx-large": 48,
}  # fmt: skip
MAX_VALUE_LENGTH = 400
_SIDES = ("top", "right", "bottom", "left")
_WORD = re.compile(r"(?:[^\s(,/]++|\((?:[^()]++|\([^()]*+\))*+\)?)++|/")
_DISPLAY = (
    r"none|contents|list-item|(?:(?:inline|block) )?(?:flow|flow-root|flex|grid|table|ruby)"
    r"|inline|(?:inline-)?(?:block|flex|grid|table)|-webkit-(?:inline-)?(?:box|flex)"
    r"|table-(?:row|cell|caption|column|(?:row|header|footer|column)-group)|ruby-text|math"
)
_BACKGROUND_WORD = (
    r"/|none|(?:no-)?repeat(?:-[xy])?|space|round|scroll|fixed|local|top|left|right|bottom|center"
    r"|cover|contain|auto|(?:border|padding|content)-box"
)


class Declarations(NamedTuple):
    normal: Values
    important: Values


class Pending(NamedTuple):
    """A value with `var()` in it, to be parsed once the element's variables are known."""

    name: str
    text: str


def _one_of(pattern: str) -> _Parser:
    return lambda text, _: text if re.fullmatch(pattern, text) else None


def _is_set(text: str, _: bool) -> bool:
    return text not in ("none", "0", "0px")


def _colour(text: str, has_quirks: bool) -> Any:
    is_bare = has_quirks and re.fullmatch("(?:[0-9a-f]{3}){1,2}", text)
    return colour(f"#{text}" if is_bare else text)


def _offset(text: str, has_quirks: bool) -> Any:
    return text if text == "auto" else length(text, has_quirks)


def _size(text: str, has_quirks: bool) -> Any:
    if text in ("auto", "none", "stretch") or text.endswith(("-content", "-available")):
        return UNKNOWN
    return None if text[0] == "-" else length(text, has_quirks)


def _font_size(text: str, has_quirks: bool) -> Any:
    if text in FONT_SIZES:
        return Length(FONT_SIZES[text])
    if text in ("smaller", "larger"):
        return Length(ems=1.2 if text == "larger" else 1 / 1.2)
    return None if text[0] == "-" else length(text, has_quirks)


def _is_bold(text: str, _: bool) -> bool | None:
    if text.isdecimal():
        return int(text) >= 600
    return {"bold": True, "bolder": True, "normal": False, "lighter": False}.get(text)


def _opacity(text: str, _: bool) -> Any:
    found = length(text, has_quirks=True)
    if not isinstance(found, Length):
        return found
    return None if text[-1].isalpha() else min(max(found.resolve(0, 1), 0), 1)


def _filter_opacity(text: str, _: bool) -> Any:
    found = re.search(rf"(?<![\w=])opacity\(\s*({NUMBER}%?)\s*\)", text)
    return _opacity(found[1], False) if found else 1.0


def _has_picture(text: str, _: bool) -> bool:
    return bool(re.search(r'url\((?!\)|""\))|gradient\(|image-set\(', text))


def _clips_all(text: str, has_quirks: bool) -> bool:
    """For `clip` and `clip-path`."""
    shape, _, inside = text.removesuffix(")").partition("(")
    sizes = [length(word, has_quirks) for word in inside.replace(",", " ").split()]
    known = [size.resolve(16, 100) for size in sizes if isinstance(size, Length)]
    if not known or len(known) != len(sizes):
        return False
    if shape == "rect" and len(known) == 4:
        return min(known[2] - known[0], known[1] - known[3]) <= 1
    if shape == "inset":
        return inside.count("%") == len(known) and min(known) >= 50
    return shape in ("circle", "ellipse", "polygon") and not any(known)


def _transform(text: str, _: bool) -> tuple[float, float, float]:
    """The scale, and the shifts to the right and down."""
    scale, shifts = 1.0, [0.0, 0.0]
    for name, axis, inside in re.findall(r"(scale|translate)([xy]?)\(([^()]*)\)", text):
        sizes = [length(word.strip(), name == "scale") for word in inside.split(",")[:2]]
        known = [size.resolve(16, 1) for size in sizes if isinstance(size, Length)]
        if name == "scale":
            scale *= min(map(abs, known), default=1)
        else:
            for at, shift in zip((1,) if axis == "y" else (0, 1), known, strict=False):
                shifts[at] += shift
    return scale, shifts[0], shifts[1]


def _content(text: str, _: bool) -> str:
    return unmasked("".join(re.findall('"([^"]*)"', re.sub(r"\([^()]*\)", "", text))))


_LONGHANDS: dict[str, _Parser] = {
    "display": _one_of(_DISPLAY),
    "visibility": _one_of("visible|hidden|collapse"),
    "content-visibility": _one_of("visible|hidden|auto"),
    "position": _one_of("static|relative|absolute|fixed|sticky"),
    "float": _one_of("none|left|right"),
    "white-space": _one_of("normal|nowrap|pre|pre-wrap|pre-line|break-spaces"),
    "font-style": _one_of("normal|italic|oblique"),
    "font-size": _font_size,
    "font-weight": _is_bold,
    "text-decoration": lambda text, _: "line-through" in text,
    "text-indent": length,
    "opacity": _opacity,
    "filter": _filter_opacity,
    "transform": _transform,
    "content": _content,
    "background-image": _has_picture,
    **dict.fromkeys(("background-clip", "-webkit-background-clip"), lambda text, _: text == "text"),
    **dict.fromkeys(("color", "background-color", "-webkit-text-fill-color"), _colour),
    **dict.fromkeys(("overflow-x", "overflow-y"), _one_of("visible|hidden|clip|scroll|auto")),
    **dict.fromkeys(("clip", "clip-path"), _clips_all),
    **dict.fromkeys(("text-shadow", "-webkit-text-stroke", "animation", "animation-name"), _is_set),
    **{f"{end}{side}": _size for end in ("", "min-", "max-") for side in ("width", "height")},
    **{f"{kind}{side}": _offset for kind in ("", "margin-") for side in _SIDES},
    **{f"padding-{side}": _size for side in _SIDES},
}
_SHORTHANDS = {
    "margin": tuple(f"margin-{side}" for side in _SIDES),
    "padding": tuple(f"padding-{side}" for side in _SIDES),
    "inset": _SIDES,
    "overflow": ("overflow-x", "overflow-y"),
    "background": ("background-color", "background-image"),
    "font": ("font-size", "font-weight", "font-style"),
    "all": tuple(_LONGHANDS),
}
_KNOWN = frozenset(_LONGHANDS) | frozenset(_SHORTHANDS)


def parse_declarations(block: str, has_quirks: bool) -> Declarations:
    """Parse the masked text of a style attribute or of a rule's block."""
    found = Declarations({}, {})
    for declaration in block.split(";"):
        if ":" in declaration:
            is_short = len(declaration) <= MAX_VALUE_LENGTH
            parse = _cached_declaration if is_short else _declaration
            is_important, values = parse(declaration, has_quirks)
            if values:
                found[is_important].update(values)
    return found


def _declaration(declaration: str, has_quirks: bool) -> tuple[bool, Values]:
    """Whether it is important, and what it sets."""
    name, _, text = declaration.partition(":")
    name = name.strip(" \t\n")
    if not name.startswith("--") and (name := name.lower()) not in _KNOWN:
        return False, {}
    if len(text) > MAX_VALUE_LENGTH:
        text = " ".join(filter(None, text.replace("\t", " ").replace("\n", " ").split(" ")))
        if "0" * 9 in text:
            text = re.sub(r"(?<![\d.])0{9,}", "0", text)
    text, mark, flag = text.partition("!")
    if mark and flag.strip().lower() != "important":
        return False, {}
    return bool(mark), parse_value(name, text[:MAX_VALUE_LENGTH], has_quirks)


_cached_declaration = lru_cache(maxsize=16384)(_declaration)


@lru_cache(maxsize=4096)
def parse_value(name: str, text: str, has_quirks: bool) -> Values:
    """The longhands that one declaration sets; none if it is invalid."""
    text = text.strip(" \t\n")
    if name.startswith("--"):
        return {name: text}
    names = _SHORTHANDS.get(name, (name,))
    lower = text.lower()
    if "var(" in lower:
        return dict.fromkeys(names, Pending(name, text))
    if lower in CSS_WIDE:
        return dict.fromkeys(names, lower)
    if not text or name == "all":
        return {}
    if name in _LONGHANDS:
        values = [_LONGHANDS[name](text if name == "content" else lower, has_quirks)]
    elif name == "background":
        values = _background(lower, has_quirks)
    elif name == "font":
        values = _font(_WORD.findall(lower))
    else:
        values = [_LONGHANDS[names[0]](word, has_quirks) for word in _WORD.findall(lower)]
        if len(values) <= len(names):
            values = [*values, values[1]] if len(values) == 3 else (values * 4)[: len(names)]
    is_valid = len(values) == len(names) and None not in values
    return dict(zip(names, values, strict=True)) if is_valid else {}


def _background(text: str, has_quirks: bool) -> list[Any]:
    if _has_picture(text, has_quirks):
        return [UNKNOWN, True]
    colours = [
        colour(word)
        for word in _WORD.findall(text)
        if not (re.fullmatch(_BACKGROUND_WORD, word) or word.startswith("url(") or length(word))
    ]
    return [*(colours or [(0, 0, 0, 0)]), False]


def _font(words: list[str]) -> list[Any]:
    if words and re.fullmatch("caption|icon|menu|message-box|small-caption|status-bar", words[0]):
        return [Length(13), False, "normal"]
    for at, word in enumerate(words):
        family = words[at + 3 :] if words[at + 1 : at + 2] == ["/"] else words[at + 1 :]
        if family and (size := _font_size(word, False)):
            is_bold = any(_is_bold(word, False) for word in words[:at])
            return [size, is_bold, "italic" if "italic" in words[:at] else "normal"]
    return []
