"""Lays HTML out as plain text with readable paragraphs, lists and quotes."""

import re
from collections.abc import Iterable
from itertools import repeat

from mailglass.reading.characters import single_spaced
from mailglass.reading.html_padding import padding_after_each
from mailglass.reading.html_tags import (
    attribute_finder,
    decode_address,
    decode_entities,
    split_tags,
)
from mailglass.reading.message import Link, Span

LINKED_PICTURE = "▣"  # stands for a picture with no description, so that its link can be seen

# What separates two runs of text. The widest gap asked for wins.
_NO_GAP, _SPACE, _NEW_LINE, _BLANK_LINE = range(4)
_GAP_TEXT = ("", " ", "\n", "\n\n")
_BLOCKS = {
    _SPACE: "td th button option select textarea input",
    _NEW_LINE: "div tr table li dt dd center form address caption section article header footer "
    "nav aside main figure figcaption fieldset legend details summary body",
    _BLANK_LINE: "p h1 h2 h3 h4 h5 h6 hr dl blockquote pre",
}
_GAPS = {
    slash + name: gap
    for gap, names in _BLOCKS.items()
    for name in names.split()
    for slash in ("", "/")
}
_STRUCTURE = frozenset({"ul", "/ul", "ol", "/ol", "li", "blockquote", "/blockquote", "pre", "/pre"})
_NOTABLE = _STRUCTURE | {"br", "/br", "a", "/a", "img", "area", "base"}
_href, _alt, _start = map(attribute_finder, ("href", "alt", "start"))
_DEEPEST_INDENT = 8
_MAX_BASE_LENGTH = 300  # every relative link holds a copy
# Spacers that pad previews and break up words. The joiners are spelling, between letters.
_INVISIBLE = re.compile(
    "[\xad\u034f\u200b\u2060\ufeff]|[\u200c\u200d](?![^\\s\0-\u05ff\u200b-\u200d])"
)


def lay_out(html: str, mark_hidden: bool) -> tuple[str, list[Link], list[Span], list[Span]]:
    """The text, its links, its hidden spans and its padding."""
    tags = split_tags(html)
    hidden_flags: Iterable[bool] = repeat(False)
    if mark_hidden:
        from mailglass.reading.html_hidden import hidden_after_each

        hidden_flags = hidden_after_each(tags, html)
    outline = _Outline()
    pieces: list[str] = []
    links: list[Link] = []
    hidden: list[Span] = []
    padding: list[Span] = []
    length = gap = 0
    target = base = ""
    link_start = -1
    was_hidden = was_padding = False
    flagged = zip(*tags, hidden_flags, padding_after_each(tags, html), strict=False)
    for name, attributes, text, is_hidden, is_padding in flagged:
        if name in _GAPS and _GAPS[name] > gap:
            gap = _GAPS[name]
        if name in _NOTABLE:
            if name == "br" or name == "/br":
                gap = _NEW_LINE if gap < _NEW_LINE else _BLANK_LINE
            elif name == "img":
                description = _alt(attributes).strip()
                if description or (target and link_start < 0):
                    text = f" {description or LINKED_PICTURE} {text}"
            elif name in _STRUCTURE:
                gap = max(gap, outline.follow(name, attributes))
            elif name == "base":
                base = _address_in(attributes)[:_MAX_BASE_LENGTH]
            else:
                if link_start >= 0:
                    links.append(Link(link_start, length, target))
                target, link_start = "" if name == "/a" else _address_in(attributes, base), -1
                if name == "area" and target:
                    links.append(Link(length, length, target))
                    target = ""
        if not text:
            continue
        if text.isspace() and not outline.in_pre:
            gap = gap or _SPACE
            continue
        if "&" in text:
            text = decode_entities(text)
        if not text.isascii():
            text = _INVISIBLE.sub("", text)
        if outline.in_pre:
            words, gap, gap_after = outline.preformatted(text, gap)
        else:
            words = single_spaced(text)
            if not gap and text[:1].isspace():
                gap = _SPACE
            gap_after = _SPACE if text[-1:].isspace() else _NO_GAP
        if not words:
            continue
        lead = _GAP_TEXT[gap] if length else ""
        if outline.is_indented and (gap > _SPACE or not length):
            lead = outline.line_opening(lead)
        pieces += (lead, words)
        start = length + len(lead)
        length = start + len(words)
        if target and link_start < 0:
            link_start = start
        if is_hidden:
            hidden.append((hidden.pop()[0] if was_hidden else start, length))
        if is_padding:
            padding.append((padding.pop()[0] if was_padding else start, length))
        was_hidden, was_padding = is_hidden, is_padding
        gap = gap_after
    if link_start >= 0:
        links.append(Link(link_start, length, target))
    return "".join(pieces), links, hidden, padding


def _address_in(attributes: str | None, base: str = "") -> str:
    address = decode_address(_href(attributes))
    if base and address and ":" not in address and address[0] != "#":
        from urllib.parse import urljoin

        try:
            return urljoin(base, address)
        except ValueError:
            return address
    return address


def _gap_opening(text: str) -> int:
    if not text.startswith("\n"):
        return _NO_GAP
    return _BLANK_LINE if text.startswith("\n\n") else _NEW_LINE


class _Outline:
    """The lists and quotes that are open, and what they put at the start of a line."""

    def __init__(self) -> None:
        self.in_pre = False
        self.is_indented = False
        self._quotes = 0
        self._next_numbers: list[int | None] = []  # None for a list with bullets
        self._marker = ""

    def follow(self, name: str, attributes: str | None) -> int:
        """Returns the gap that the tag asks for."""
        lists = self._next_numbers
        gap = _NO_GAP
        if name == "li":
            number = lists[-1] if lists else None
            self._marker = "• " if number is None else f"{number}. "
            if number is not None:
                lists[-1] = number + 1
        elif name.endswith("pre"):
            self.in_pre = name == "pre"
        elif name.endswith("blockquote"):
            self._quotes = max(0, self._quotes + (1 if name == "blockquote" else -1))
        elif name.startswith("/"):
            del lists[-1:]
            self._marker = ""
            gap = _NEW_LINE if lists else _BLANK_LINE
        else:
            gap = _NEW_LINE if lists else _BLANK_LINE
            first = _start(attributes)[:9]
            lists.append(None if name == "ul" else int(first) if first.isdecimal() else 1)
        self.is_indented = bool(self._quotes or lists or self._marker)
        return gap

    def line_opening(self, line_ends: str) -> str:
        marker, self._marker = self._marker, ""
        return line_ends + self._indent(len(self._next_numbers) - bool(marker)) + marker

    def preformatted(self, text: str, gap: int) -> tuple[str, int, int]:
        """The text with its spacing, and the line ends around it as gaps."""
        lines = text.strip("\n")
        if self._quotes:
            lines = lines.replace("\n", "\n" + self._indent(0))
        return lines, max(gap, _gap_opening(text)), _gap_opening(text[:-3:-1])

    def _indent(self, lists: int) -> str:
        return "> " * min(self._quotes, _DEEPEST_INDENT) + "   " * min(lists, _DEEPEST_INDENT)
