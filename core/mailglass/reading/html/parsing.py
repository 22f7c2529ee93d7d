"""Parses HTML by the HTML5 rules, in time and memory that grow no faster than its length.

The rules themselves take quadratic time on deep nesting and on long lists of attributes, and copy
each unclosed formatting tag into every later paragraph. Such HTML is simplified first.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from mailglass.reading.limits import MAX_HTML_DEPTH, MAX_HTML_TAGS

_ALWAYS_SAFE_TAGS, _ALWAYS_SAFE_LENGTH = 600, 60_000
_SAFE_TAGS = 4_000
_MAX_ATTRIBUTES = 60
_MAX_ROOT_TAGS = 20  # each adds its attributes to the one root
_NODE_BYTES = 200
_MAX_COPIED_BYTES = 100_000_000
_MAX_UNCLOSED_BYTES = 1_000
_MAX_REOPENED = 32

_FORMATTING = "a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u"
_ATTRIBUTE = r"""[\s/]*+([^\s/>][^\s/>=]*+)(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?+"""
_ANY_ATTRIBUTE = _ATTRIBUTE.replace("([", "(?:[", 1)
_RAW_TEXT = "|".join(
    rf"<{name}(?=[\s/>])(?:{_ANY_ATTRIBUTE}){{0,9}}+[\s/]*+>(?:[^<]++|<(?!/{name}[\s/>]))*+"
    for name in ("style", "script", "title", "textarea", "xmp", "iframe", "noframes", "noembed")
)
_COMMENT = r"<!--(?:-?>|(?:[^-]++|-(?!-!?>))*+)|<[!?][^>]*+"
_TAG = rf"(?ai)({_COMMENT}|{_RAW_TEXT})|<(/?)([a-z][^\s/>]*+)((?:{_ANY_ATTRIBUTE})*+)[\s/]*+>?"
_TAG_IN_DRAWING = _TAG.replace(f"|{_RAW_TEXT}", "")
_FEW_ATTRIBUTES = (
    rf"(?ai)(?:[^<]++|{_COMMENT}|{_RAW_TEXT}|<(?!/?[a-z])"
    rf"|</?[^\s/>]++(?:{_ANY_ATTRIBUTE}){{0,{_MAX_ATTRIBUTES}}}+[\s/]*+(?:>|\Z))*+"
)
_COPIED_TAG = rf"(?ai)<(?:{_FORMATTING}|html|body)[\s/](?:{_ANY_ATTRIBUTE})*+"
_STYLING = r"(?i)style|class|hidden|color|size"
_KEPT_ATTRIBUTE = rf"{_STYLING}|id|href|src|alt|bgcolor|background|text"
_DOCTYPE = re.compile(r"(?:\s++|<!--.*?-->|<\?[^>]*+>)*+(<!doctype[^>]{0,300}+>)", re.I | re.S)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split("|"))


_FORMATTING_NAMES = _names(_FORMATTING)
_NEVER_OPEN = _names("area|base|br|col|embed|hr|img|input|link|meta|source|wbr|html|head|body")
_SELF_ENDING = _names("p|li|dd|dt|td|th|tr|option")
_BLOCKS = _SELF_ENDING | _names("div|ul|ol|dl|blockquote|center|section|pre|h1|h2|h3|h4|h5|h6")
_BARRIERS = _names("table|object|marquee|applet|template|select|svg|math|button|ul|ol")


class Document(NamedTuple):
    tree: LexborHTMLParser
    has_quirks: bool  # it lacks a modern doctype, so browsers apply their old rules
    is_exact: bool  # simplifying it has cost no element its style


def parse_html(html: str) -> Document:
    is_exact = True
    if not _is_safe(html):
        simplifier = _Simplifier()
        html = re.sub(_TAG, simplifier.rewrite, html)
        is_exact = simplifier.is_exact
    doctype = _DOCTYPE.match(html)
    tree = LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)
    return Document(tree, not doctype or _has_quirks(doctype[1]), is_exact)


@lru_cache(maxsize=64)
def _has_quirks(doctype: str) -> bool:
    """Only in quirks mode does a table stay inside a paragraph."""
    return bool(LexborHTMLParser(f"{doctype}<p><table>").css("p table"))


def _is_safe(html: str) -> bool:
    tags = html.count("<")
    if tags <= _ALWAYS_SAFE_TAGS and len(html) <= _ALWAYS_SAFE_LENGTH:
        return True
    if tags > _SAFE_TAGS or not re.fullmatch(_FEW_ATTRIBUTES, html):
        return False
    roots = link = others = 0
    for tag, count in Counter(re.findall(_COPIED_TAG, html)).items():
        size = len(tag) + _NODE_BYTES * tag.count("<")
        if tag[1:5].lower() in ("html", "body"):
            roots += count
        elif tag[1] in "aA":  # a link ends the one before it
            link = max(link, size)
        else:  # the parser keeps three of a kind
            others += size * min(count, 3)
    return roots <= _MAX_ROOT_TAGS and (link + others) * tags <= _MAX_COPIED_BYTES


class _Element:
    __slots__ = ("is_open", "name", "tag")

    def __init__(self, name: str, tag: str) -> None:
        self.name, self.tag, self.is_open = name, tag, True


class _Simplifier:
    """Rewrites tags so that the parser meets bounded depth. All text is kept."""

    def __init__(self) -> None:
        self.is_exact = True
        self._written: list[_Element] = []  # open in the sender's HTML
        self._open: list[_Element] = []  # those of them that are open in ours
        self._counts: Counter[str] = Counter()
        self._unclosed: dict[str, list[str]] = {}  # formatting tags
        self._unclosed_bytes = self._copied_bytes = self._tags = self._roots = 0

    def rewrite(self, match: re.Match[str]) -> str:
        tag, (other, slash, name, attributes) = match[0], match.groups("")
        if other:
            if tag[1].isalpha() and (self._counts["svg"] or self._counts["math"]):
                return re.sub(_TAG_IN_DRAWING, self.rewrite, tag)  # where no text is raw
            return tag
        name = name.lower()
        if name in ("td", "th", "tr") and not self._counts["table"]:
            return ""  # as the parser would
        self._tags += 1
        if self._tags > MAX_HTML_TAGS:
            if re.search(_STYLING, attributes):
                self.is_exact = False
            return " " if name in _BLOCKS or name == "br" else ""
        before = self._end_formatting(name)
        if slash:
            return before + self._end(name)
        self._roots += name in ("html", "body")
        is_extra_root = self._roots > _MAX_ROOT_TAGS and name in ("html", "body")
        if is_extra_root or len(attributes) > 2 * _MAX_ATTRIBUTES:
            found = list(re.finditer(_ATTRIBUTE, attributes, re.ASCII))
            if is_extra_root or len(found) > _MAX_ATTRIBUTES:
                kept = [one[0] for one in found if re.fullmatch(_KEPT_ATTRIBUTE, one[1])]
                tag = f"<{name} {' '.join(kept)}>"
        return before + (tag if name in _NEVER_OPEN else self._start(name, tag))

    def _start(self, name: str, tag: str) -> str:
        if name in _SELF_ENDING and self._written and self._written[-1].name == name:
            self._pop()
        before = self._make_room() if len(self._open) >= MAX_HTML_DEPTH else ""
        element = _Element(name, tag)
        self._written.append(element)
        self._open.append(element)
        self._counts[name] += 1
        if name in _FORMATTING_NAMES:
            self._unclosed.setdefault(name, []).append(tag)
            self._unclosed_bytes += len(tag) + _NODE_BYTES
        return before + tag

    def _end(self, name: str) -> str:
        """An end tag that the parser might ignore is taken to close nothing."""
        closed = 0
        for element in reversed(self._written[-_MAX_REOPENED:] if self._counts[name] else ()):
            closed += 1
            if element.name == name:
                break
            is_barrier = element.name in _BARRIERS or (name == "p" and element.name in _BLOCKS)
            if name != "table" and (name not in _BLOCKS or is_barrier):
                return f"</{name}>"
        else:
            closed = 0
        elements = [self._pop() for _ in range(closed)]
        if elements and not elements[-1].is_open:
            return "".join(f"</{element.name}>" for element in elements if element.is_open)
        if self._unclosed.get(name) and (elements or not self._counts[name]):
            self._unclosed_bytes -= len(self._unclosed[name].pop()) + _NODE_BYTES
        # Spelled out, they are closed even if the parser sees the nesting otherwise.
        inner = [one.name for one in elements[:-1] if one.is_open and one.name != "p"]
        return "".join(f"</{one}>" for one in inner if one not in _FORMATTING_NAMES) + f"</{name}>"

    def _pop(self) -> _Element:
        element = self._written.pop()
        self._counts[element.name] -= 1
        if element.is_open:
            self._open.pop()
        return element

    def _make_room(self) -> str:
        """Close the inner half of the open elements, and open again those that have a style."""
        inner = self._open[MAX_HTML_DEPTH // 2 :]
        styled = {one.tag: one for one in inner if re.search(_STYLING, one.tag)}
        kept = [one for one in styled.values() if len(one.tag) <= _MAX_UNCLOSED_BYTES]
        kept = kept[-_MAX_REOPENED:]
        self.is_exact &= len(kept) == len(styled)
        for element in inner:
            element.is_open = element in kept
        self._open[MAX_HTML_DEPTH // 2 :] = kept = [one for one in inner if one.is_open]
        return "".join([*(f"</{one.name}>" for one in inner[::-1]), *(one.tag for one in kept)])

    def _end_formatting(self, name: str) -> str:
        """Close the formatting tags once copying them may have cost too much."""
        self._copied_bytes += self._unclosed_bytes
        allowed = _MAX_UNCLOSED_BYTES * (2 if name in _FORMATTING_NAMES else 1)  # best at a block
        if self._copied_bytes < _MAX_COPIED_BYTES or self._unclosed_bytes < allowed:
            return ""
        unclosed, self._unclosed, self._unclosed_bytes = self._unclosed, {}, 0
        if any(re.search(_STYLING, tag) for tags in unclosed.values() for tag in tags):
            self.is_exact = False
        return "".join(f"</{name}>" * len(tags) for name, tags in unclosed.items())
