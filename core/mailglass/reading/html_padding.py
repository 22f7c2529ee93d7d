"""Finds the text that a tag plainly hides, quickly enough to do it for every message.

Such text is not evidence, or spam could hide innocent words at no cost. html_hidden finds more,
for display, but takes several times as long as all the rest of reading.
"""

import re
from functools import lru_cache

from mailglass.reading.html_tags import Tags

_WRAPPERS = frozenset({"div", "span", "font", "p", "table"})
_REMOVED = re.compile(r"""[;"'\s]display\s*+:\s*+none""")
_ILLEGIBLE = re.compile(
    r"""[;"'\s](?:visibility\s*+:\s*+hidden|(?:opacity\s*+:\s*+0|font-size\s*+:\s*+[012](?:px|pt)?)"""
    r"""\s*+[;"'!])"""
)
_WHITE = re.compile(r"""[;"'\s]color\s*+[:=][\s"']*+(?:white|#fff|#?ffffff)\b""")
_MAX_ATTRIBUTES_LENGTH = 1000
_NO_SIGN, _IS_REMOVED, _IS_ILLEGIBLE, _IS_WHITE = range(4)


@lru_cache(maxsize=1024)
def _sign(attributes: str) -> int:
    source = f" {attributes.lower()}"
    if "none" in source and _REMOVED.search(source):
        return _IS_REMOVED
    if ("hidden" in source or "opacity" in source or "font-size" in source) and _ILLEGIBLE.search(
        source
    ):
        return _IS_ILLEGIBLE
    if ("fff" in source or "white" in source) and _WHITE.search(source):
        return _IS_WHITE
    return _NO_SIGN


def padding_after_each(tags: Tags, html: str) -> list[bool]:
    """For each tag, whether the text after it is padding."""
    names, attributes, _ = tags
    signs = [
        (at, sign)
        for at, source in enumerate(attributes)
        if source and names[at] in _WRAPPERS and (sign := _sign(source[:_MAX_ATTRIBUTES_LENGTH]))
    ]
    if any(sign == _IS_WHITE for _, sign in signs) and _has_backgrounds(html.lower()):
        signs = [(at, sign) for at, sign in signs if sign != _IS_WHITE]
    flags = [False] * len(names)
    for start, sign in signs:
        if not flags[start]:
            end = _end(tags, start, can_be_undone=sign != _IS_REMOVED)
            flags[start:end] = [True] * (end - start)
    return flags


def _has_backgrounds(html: str) -> bool:
    return "background" in html or "bgcolor" in html


def _end(tags: Tags, start: int, can_be_undone: bool) -> int:
    """Where the element closes, or an inner tag may make its text legible again."""
    name = tags.names[start]
    closing, depth = f"/{name}", 1
    for at in range(start + 1, len(tags.names)):
        inner = tags.names[at]
        depth += (inner == name) - (inner == closing)
        if not depth or inner == name == "p" or (can_be_undone and tags.attributes[at]):
            return at
    return len(tags.names)
