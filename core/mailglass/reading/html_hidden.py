"""Works out which text an HTML message keeps out of sight."""

from collections.abc import Iterator
from typing import NamedTuple

from mailglass.reading.css import Colour, StyleSheet, colour_in, declarations, pixels
from mailglass.reading.html_tags import Tags, attribute_values

_VOID = frozenset({
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr",
})  # fmt: skip
# Tags that end an element whose end tag was left out, and the elements that shield it from them.
_CELL_ENDS = (("td", "th"), ("table",))
_IMPLIED_ENDS = {
    "td": _CELL_ENDS,
    "th": _CELL_ENDS,
    "tr": (("tr",), ("table",)),
    "li": (("li",), ("ul", "ol", "table")),
    "a": (("a",), ("table",)),
    **dict.fromkeys(("p", "div", "ul", "ol", "h1", "h2", "h3"), (("p",), ("table",))),
}
_SMALLEST_LEGIBLE_PIXELS = 3
_FAINTEST_OPACITY = 0.05
_OFF_SCREEN_PIXELS = -500
_SAME_COLOUR_DISTANCE = 16  # of 255, in each of red, green and blue


class _Look(NamedTuple):
    """What an element hands down to its content. A colour is None where it cannot be known."""

    is_removed: bool = False
    is_invisible: bool = False
    is_tiny: bool = False
    ink: Colour | None = (0, 0, 0)
    paper: Colour | None = (255, 255, 255)

    def hides_text(self) -> bool:
        if self.is_removed or self.is_invisible or self.is_tiny:
            return True
        if self.ink is None or self.paper is None:
            return False
        distance = max(abs(ink - paper) for ink, paper in zip(self.ink, self.paper, strict=True))
        return distance <= _SAME_COLOUR_DISTANCE


class _OpenElements:
    """A stack in which an element is found by name at once, however deep the nesting."""

    def __init__(self) -> None:
        self.looks = [_Look()]
        self._names = [""]
        self._depths: dict[str, list[int]] = {}

    def open(self, name: str, look: _Look) -> None:
        self._depths.setdefault(name, []).append(len(self._names))
        self._names.append(name)
        self.looks.append(look)

    def close(self, names: tuple[str, ...], shields: tuple[str, ...]) -> None:
        depth = self._innermost(names)
        if depth > self._innermost(shields):
            while len(self._names) > depth:
                self._depths[self._names.pop()].pop()
                self.looks.pop()

    def _innermost(self, names: tuple[str, ...]) -> int:
        return max((self._depths[name][-1] for name in names if self._depths.get(name)), default=0)


def hidden_after_each(tags: Tags, html: str) -> Iterator[bool]:
    """For each tag, whether the text after it is hidden."""
    sheet = StyleSheet(html)
    elements = _OpenElements()
    for name, attributes, text in zip(*tags, strict=True):
        if name.startswith("/"):
            if name not in ("/body", "/html"):  # what trails them is still part of the body
                elements.close((name[1:],), () if name == "/table" else ("table",))
        elif name == "img" and not text.strip():
            # Its description stands for a picture, which no font size or colour hides.
            look = _restyled(elements.looks[-1], _style_of(name, attributes, sheet))
            yield look.is_removed or look.is_invisible
            continue
        elif name and name not in _VOID:
            if name in _IMPLIED_ENDS:
                elements.close(*_IMPLIED_ENDS[name])
            elements.open(name, _restyled(elements.looks[-1], _style_of(name, attributes, sheet)))
        yield elements.looks[-1].hides_text()


def _style_of(name: str, source: str | None, sheet: StyleSheet) -> dict[str, str]:
    """Old-style attributes, then the style sheet, then the element's own style."""
    attributes = attribute_values(source)
    style = {}
    if "hidden" in attributes or name == "template":
        style["display"] = "none"
    if name == "a" and "href" in attributes:
        style["color"] = "linktext"
    if ink := attributes.get({"font": "color", "body": "text"}.get(name, "")):
        style["color"] = ink.lower()
    if name in ("body", "table", "tr", "td", "th"):
        if paper := attributes.get("bgcolor"):
            style["background-color"] = paper.lower()
        if attributes.get("background"):
            style["background-image"] = "url("
    style |= sheet.style_of(name, attributes.get("class", ""), attributes.get("id", ""))
    return style | declarations(attributes.get("style", ""))


def _restyled(look: _Look, style: dict[str, str]) -> _Look:
    if not style:
        return look
    is_removed, is_invisible, is_tiny, ink, paper = look
    if "visibility" in style:
        is_invisible = style["visibility"] in ("hidden", "collapse")
    size = style.get("font-size", "inherit")
    is_relative = size.endswith(("%", "em", "inherit")) and not size.endswith("rem")
    if not (is_relative and is_tiny) and size != "inherit":
        is_tiny = _is_below(size, _SMALLEST_LEGIBLE_PIXELS)
    background = " ".join(style.get(f"background{end}", "") for end in ("-color", "", "-image"))
    if "url(" in background or "gradient(" in background:
        paper = None
    elif background.strip():
        paper = colour_in(background, behind=paper)
    if style.get("color", "inherit") != "inherit":
        ink = colour_in(style["color"], behind=paper)
    return _Look(is_removed or _is_removed(style), is_invisible, is_tiny, ink, paper)


def _is_removed(style: dict[str, str]) -> bool:
    if style.get("display") == "none" or _is_below(style.get("opacity"), _FAINTEST_OPACITY):
        return True
    if style.get("overflow") == "hidden" and any(
        _is_below(style.get(side), _SMALLEST_LEGIBLE_PIXELS)
        for side in ("height", "max-height", "width", "max-width")
    ):
        return True
    shifts = ["text-indent", "margin-left"]
    if style.get("position") in ("absolute", "fixed", "relative"):
        shifts += ["left", "top"]
    return any(_is_below(style.get(shift), _OFF_SCREEN_PIXELS) for shift in shifts)


def _is_below(length: str | None, threshold: float) -> bool:
    size = pixels(length) if length else None
    return size is not None and size < threshold
