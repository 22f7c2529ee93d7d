"""What a browser gives an element before any CSS: its own style sheet and the old attributes."""

import re

from mailglass.reading.html.css_properties import FONT_SIZES, Values, parse_declarations
from mailglass.reading.html.css_values import Length, legacy_colour

# The attributes besides `style` that bear on an element's style.
STYLING = frozenset({"hidden", "color", "size", "bgcolor", "background", "text", "open", "popover"})
LINK_COLOUR = (0, 0, 0.93, 1)

_BROWSER_SHEET = {
    "html body div p center form address section article header footer nav aside main figure "
    "figcaption fieldset legend details summary dl dt dd ul ol menu dir li blockquote hr hgroup "
    "h1 h2 h3 h4 h5 h6 pre xmp listing plaintext dialog caption optgroup": "display:block",
    "table": "display:table",
    "tr": "display:table-row",
    "thead tbody tfoot": "display:table-row-group",
    "td th": "display:table-cell",
    "head title style script datalist rp": "display:none",
    "button select textarea input": "display:inline-block;font-size:13px;color:#000;padding:4px;"
    "background:#efefef",
    "option": "display:inline-block;padding:4px",
    "marquee": "display:inline-block",
    "b strong th h1 h2 h3 h4 h5 h6": "font-weight:bold",
    "i em cite var dfn address": "font-style:italic",
    "s strike del": "text-decoration:line-through",
    "pre xmp listing plaintext textarea": "white-space:pre",
    "small sub sup": "font-size:smaller",
    "big": "font-size:larger",
    "h1": "font-size:2em",
    "h2": "font-size:1.5em",
    "h3": "font-size:1.17em",
    "mark": "color:#000;background:#ff0",
}
_DEFAULTS: dict[str, Values] = {}
for _tags, _block in _BROWSER_SHEET.items():
    for _tag in _tags.split():
        _DEFAULTS.setdefault(_tag, {}).update(parse_declarations(_block, False).normal)
_HAS_BACKGROUND = frozenset(
    {"body", "table", "thead", "tbody", "tfoot", "tr", "td", "th", "marquee"}
)
_LEGACY_SIZES = list(FONT_SIZES.values())[1:]
_MAX_COLOUR_LENGTH = 128


def default_values(tag: str, attributes: dict[str, str | None]) -> Values:
    values = dict(_DEFAULTS.get(tag, ()))
    if "open" not in attributes and (tag == "dialog" or "popover" in attributes):
        values["display"] = "none"
    if not attributes:
        return values
    if "hidden" in attributes:
        values["display"] = "none"
    colours = {}
    if tag == "font":
        colours["color"] = attributes.get("color")
        if size := re.match(r"\s*+([+-]?)0*([0-9]{1,9})", attributes.get("size") or ""):
            step = int(size[1] + size[2]) + (3 if size[1] else 0)
            values["font-size"] = Length(_LEGACY_SIZES[min(max(step, 1), 7) - 1])
    elif tag in _HAS_BACKGROUND:
        colours["background-color"] = attributes.get("bgcolor")
        if tag == "body":
            colours["color"] = attributes.get("text")
        if attributes.get("background"):
            values["background-image"] = True
    for name, text in colours.items():
        if text and (found := legacy_colour(text[:_MAX_COLOUR_LENGTH])):
            values[name] = found
    return values
