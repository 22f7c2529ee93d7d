"""The little of CSS that decides whether text can be seen."""

import re

Colour = tuple[int, int, int]

_NAMED_COLOURS = {
    "white": "ffffff", "black": "000000", "red": "ff0000", "green": "008000", "blue": "0000ff",
    "yellow": "ffff00", "gray": "808080", "grey": "808080", "silver": "c0c0c0", "navy": "000080",
    "maroon": "800000", "purple": "800080", "teal": "008080", "olive": "808000", "lime": "00ff00",
    "aqua": "00ffff", "fuchsia": "ff00ff", "orange": "ffa500", "snow": "fffafa", "ivory": "fffff0",
    "whitesmoke": "f5f5f5", "ghostwhite": "f8f8ff",
}  # fmt: skip
_SEE_THROUGH = ("transparent", "none", "inherit", "initial", "unset")
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "em": 16, "rem": 16, "%": 0.16}
# Only these are kept, so that an element costs the same however long the style sheet is.
_PROPERTIES = frozenset({
    "display", "visibility", "opacity", "font-size", "color", "background", "background-color",
    "background-image", "overflow", "height", "max-height", "width", "max-width", "position",
    "left", "top", "text-indent", "margin-left",
})  # fmt: skip
_MAX_VALUE_LENGTH = 200

_NUMBER = r"-?(?:[0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9})"
_LENGTH = re.compile(rf"({_NUMBER})\s*([a-z%]*)")
_HEX_COLOUR = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")
_RGB_COLOUR = re.compile(
    rf"rgba?\(\s*([0-9]++)[\s,]+([0-9]++)[\s,]+([0-9]++)(?:[\s,/]+({_NUMBER}))?\s*\)"
)
_STYLE_ELEMENT = re.compile(r"<style\b[^>]*+>?(.*?)(?:</style|\Z)", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_SIMPLE_SELECTOR = re.compile(r"\w*+(?:[.#][\w-]++)?")


def declarations(style: str) -> dict[str, str]:
    found = {}
    for declaration in _COMMENT.sub("", style).lower().split(";"):
        name, _, value = declaration.partition(":")
        name, value = name.strip(), value.partition("!")[0].strip()[:_MAX_VALUE_LENGTH]
        if name == "font" and (size := re.search(rf"{_NUMBER}(?:px|pt|em|%)|^0\b", value)):
            found["font-size"] = size[0]
        elif name in _PROPERTIES and value:
            found[name] = value
    return found


def pixels(length: str) -> float | None:
    match = _LENGTH.fullmatch(length)
    if not match or match[2] not in _PIXELS_PER_UNIT:
        return None
    return float(match[1]) * _PIXELS_PER_UNIT[match[2]]


def colour_in(value: str, behind: Colour | None) -> Colour | None:
    """The colour that `value` paints over `behind`, or None if it is not understood."""
    value = value[:_MAX_VALUE_LENGTH]
    if rgb := _RGB_COLOUR.search(value):
        opacity = float(rgb[4] or 1)
        if opacity < 1:
            return behind if opacity <= 0 else None
        return int(rgb[1]), int(rgb[2]), int(rgb[3])
    words = value.split()
    for word in words:
        if digits := _HEX_COLOUR.fullmatch(_NAMED_COLOURS.get(word, word)):
            red, green, blue = bytes.fromhex(digits[1] or "".join(2 * half for half in digits[2]))
            return red, green, blue
    return behind if words and words[0] in _SEE_THROUGH else None


class StyleSheet:
    """The unconditional rules for a tag, a class or an id. Rules inside @media are left out."""

    def __init__(self, html: str) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        for sheet in _STYLE_ELEMENT.findall(html):
            self._add_rules(_COMMENT.sub("", sheet))

    def _add_rules(self, sheet: str) -> None:
        depth = 0
        selectors = ""
        pieces = re.split("([{}])", sheet)
        for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
            if brace == "{":
                selectors = "" if depth else text.rpartition(";")[2]
                depth += 1
                continue
            style = declarations(text)
            for selector in map(str.strip, selectors.lower().split(",")):
                if selector and _SIMPLE_SELECTOR.fullmatch(selector):
                    self._rules.setdefault(selector, {}).update(style)
            selectors, depth = "", max(0, depth - 1)

    def style_of(self, tag: str, classes: str, identifier: str) -> dict[str, str]:
        marks = [f".{name}" for name in classes.lower().split()] + [f"#{identifier.lower()}"]
        style = dict(self._rules.get(tag, {}))
        for mark in marks:
            style |= self._rules.get(mark, {}) | self._rules.get(tag[:_MAX_VALUE_LENGTH] + mark, {})
        return style
