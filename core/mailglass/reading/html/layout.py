"""Walks an HTML document and sets down the text that a reader sees."""

import re
from contextlib import suppress
from math import inf
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from mailglass.reading.characters import one_line
from mailglass.reading.html.css_values import legacy_colour
from mailglass.reading.html.defaults import LINK_COLOUR, STYLING
from mailglass.reading.html.parsing import Document, parse_html
from mailglass.reading.html.selectors import Matcher, TooComplex
from mailglass.reading.html.structure import Structure
from mailglass.reading.html.style import (
    BLANK_LINE,
    MIN_LEGIBLE_PIXELS,
    NEW_LINE,
    OFF_SCREEN_PIXELS,
    REMOVED,
    SPACE,
    Attributes,
    Context,
    Style,
    Styles,
)
from mailglass.reading.html.style_sheet import StyleSheet, sheets_in
from mailglass.reading.html.writer import Writer
from mailglass.reading.message import LINKED_PICTURE, HiddenText, Link, Markup, Picture

_STYLES = Styles()
_STYLING = STYLING | {"style"}
_NO_TEXT = frozenset({
    "-comment", "head", "title", "style", "script", "template", "iframe", "noframes", "noembed",
    "video", "audio",
})  # fmt: skip
_ENCLOSING = frozenset({"a", "ul", "ol", "li", "blockquote"})
_NOTABLE = _ENCLOSING | {"img", "area", "input", "details"}
_TEXTLESS_INPUTS = ("hidden", "password", "checkbox", "radio", "image", "file", "range", "color")
_FRAME_TAG = r"(?i)(</?(?:frameset|noframes))\b"
_MAX_BASE_LENGTH = 300  # every relative link holds a copy
_MAX_GENERATED_LENGTH = 100_000
_LETTER_PIXELS = 7
_SPECK_SIZES = frozenset(range(MIN_LEGIBLE_PIXELS))


class Page(NamedTuple):
    text: str
    links: list[Link]
    hidden: list[HiddenText]
    markup: list[Markup]
    pictures: list[Picture]
    tricks: set[str]


def lay_out(html: str, for_display: bool) -> Page:
    """Only a page for display has `hidden`, `markup` and `pictures`. The rest is the same."""
    page = _Layout(html, for_display).page()
    if page.text:
        return page
    # Neither frames nor a comment that is never closed may swallow the whole message.
    closed, ending, rest = html.rpartition("-->")
    mended = re.sub(_FRAME_TAG, r"\1x", closed + ending + rest.replace("<!--", "<!"))
    return page if mended == html else _Layout(mended, for_display).page()


class _Layout:
    def __init__(self, html: str, for_display: bool) -> None:
        self._document: Document = parse_html(html)
        self._writer = Writer()
        self._structure = Structure(self._writer) if for_display else None
        self._links: list[Link] = []
        self._targets = [""]
        self._link_start = -1
        self._first_line: float = 0  # pixels of it that are filled
        self._generated = 0
        self._is_tangled = not self._document.is_exact
        self._sheet: StyleSheet | None = None
        sheets = sheets_in(self._document)
        if sheets and not self._is_tangled:
            try:
                matcher = Matcher(self._document, len(html), html.count("<"))
                sheet = StyleSheet(self._document, sheets, matcher)
                self._sheet = None if sheet.is_empty else sheet
            except TooComplex:
                self._is_tangled = True
        self._may_be_overruled = self._is_tangled and any("display" in s.lower() for s in sheets)
        bases = (base.attributes.get("href") for base in self._document.tree.tags("base"))
        self._base = (next(filter(None, bases), "")).strip()[:_MAX_BASE_LENGTH]

    def page(self) -> Page:
        tree, writer, structure = self._document.tree, self._writer, self._structure
        link = (tree.body and tree.body.attributes.get("link")) or ""
        context = Context(self._document.has_quirks, legacy_colour(link[:128]) or LINK_COLOUR)
        self._walk(tree.root, _STYLES.root(context))
        tricks = {
            "hidden-text": bool(writer.hidden),
            "invisible-characters": writer.has_broken_word,
            "tangled-html": self._is_tangled,  # too complex to judge, so nearly all is shown
        }
        return Page(
            "".join(writer.pieces),
            self._links,
            writer.hidden_texts() if structure else [],
            structure.markup() if structure else [],
            structure.pictures if structure else [],
            {trick for trick, is_used in tricks.items() if is_used},
        )

    def _walk(self, node: LexborNode | None, style: Style) -> None:
        writer, sheet, structure = self._writer, self._sheet, self._structure
        generates_text = sheet is not None and sheet.generates_text
        is_simple = not (sheet or self._is_tangled)
        has_no_styling = _STYLING.isdisjoint
        parents: list[tuple[LexborNode, str, Style]] = []
        while True:
            if node is None:
                if not parents:
                    return
                node, tag, outer = parents.pop()
                if generates_text:
                    self._generate(node, "after", style)
                if tag in _ENCLOSING and style is not REMOVED:
                    self._leave(tag)
                if structure:
                    structure.leave()
                if style.gap > writer.gap:
                    writer.gap = style.gap
                style = outer
            elif (text := node.text_content) is not None:
                if text.isspace() and not style.context.keeps_spaces:
                    if not writer.gap and style.takes_room:
                        writer.gap = SPACE
                elif style.hides_text or style.context.indent:
                    self._text(text, style)
                else:
                    self._write(text, style)
            elif (name := node.tag) == "br":
                self._break_line(node, style)
            elif name and name not in _NO_TEXT:
                attributes = node.attributes
                parents.append((node, name, style))
                is_plain = is_simple and name != "a" and has_no_styling(attributes)
                style = (is_plain and style.children.get(name)) or self._style(
                    node, name, attributes, style
                )
                if style.gap:
                    if style.gap > writer.gap:
                        writer.gap = style.gap
                    self._first_line = 0
                if structure:
                    structure.enter(name, attributes, style)
                if name in _NOTABLE:
                    self._enter(node, name, attributes, style)
                if generates_text:
                    self._generate(node, "before", style)
                node = node.first_child
                continue
            node = node.next

    def _style(self, node: LexborNode, tag: str, attributes: Attributes, parent: Style) -> Style:
        matched = self._sheet.matched(node, tag, attributes) if self._sheet else ()
        if tag == "a" and "href" in attributes:
            tag = "a:link"
        key: object = tag
        if not STYLING.isdisjoint(attributes):
            key = tag, matched, *[item for item in attributes.items() if item[0] in _STYLING]
        elif matched or "style" in attributes:
            key = tag, matched, attributes.get("style")
        style = parent.children.get(key) or _STYLES.child(parent, key, tag, attributes, matched)
        if self._is_tangled and (self._may_be_overruled or style is not REMOVED):
            return parent.children.get(tag) or _STYLES.child(parent, tag, tag, {})
        return style

    def _break_line(self, node: LexborNode, parent: Style) -> None:
        attributes, writer = node.attributes, self._writer
        if (self._style(node, "br", attributes, parent) if attributes else parent) is not REMOVED:
            writer.gap = NEW_LINE if writer.gap < NEW_LINE else BLANK_LINE
            self._first_line = inf

    def _text(self, text: str, style: Style) -> None:
        context = style.context
        if style.hides_text or (context.indent and self._is_indented_away(text, context)):
            self._writer.hide(text)
            if style.takes_room and not self._writer.gap and " " in text:
                self._writer.gap = SPACE
        else:
            self._write(text, style)

    def _write(self, text: str, style: Style) -> None:
        start = self._writer.write(text, style.context.keeps_spaces)
        if start >= 0:
            if self._link_start < 0:
                self._link_start = start
            if self._structure and (emphasis := style.emphasis):
                self._structure.emphasise(start, emphasis)

    def _is_indented_away(self, text: str, context: Context) -> bool:
        """`text-indent` moves only a block's first line."""
        start = self._first_line + context.indent
        self._first_line += len(text) * _LETTER_PIXELS
        has_lines = context.keeps_spaces and "\n" in text
        end = self._first_line + context.indent
        return start < -OFF_SCREEN_PIXELS and end < 0 and not has_lines

    def _generate(self, node: LexborNode, pseudo: str, parent: Style) -> None:
        matched = self._sheet.generated(node, pseudo) if self._sheet else ()
        if matched and self._generated < _MAX_GENERATED_LENGTH:
            style = parent.children.get(matched) or _STYLES.child(parent, matched, "", {}, matched)
            self._generated += len(style.content)
            self._text(style.content, style)

    def _enter(self, node: LexborNode, tag: str, attributes: Attributes, style: Style) -> None:
        writer = self._writer
        if tag == "img":
            self._picture(attributes, style)
        elif style is REMOVED:
            return
        elif tag == "a":
            self._end_link()
            self._targets.append(self._target(attributes))
        elif tag == "area":
            if target := self._target(attributes):
                self._end_link()
                self._links.append(Link(writer.length, writer.length, target))
        elif tag == "input":
            if (attributes.get("type") or "").lower() not in _TEXTLESS_INPUTS:
                self._text(attributes.get("value") or attributes.get("placeholder") or "", style)
        elif tag == "li":
            if style.gap > SPACE:
                writer.start_item()
        elif tag == "blockquote":
            writer.quotes += 1
        elif tag == "details":
            if "open" not in attributes:
                self._fold(node)
        elif tag in ("ul", "ol"):
            writer.gap = max(writer.gap, NEW_LINE if writer.lists else BLANK_LINE)
            first = (attributes.get("start") or "")[:9]
            writer.lists.append(None if tag == "ul" else int(first) if first.isdecimal() else 1)

    def _leave(self, tag: str) -> None:
        writer = self._writer
        if tag == "a":
            self._end_link()
            self._targets.pop()
        elif tag == "li":
            writer.marker = ""
        elif tag == "blockquote":
            writer.quotes -= 1
        elif tag in ("ul", "ol"):
            writer.lists.pop()
            writer.gap = max(writer.gap, NEW_LINE if writer.lists else BLANK_LINE)

    def _fold(self, details: LexborNode) -> None:
        """Closed details show only their first summary."""
        children = list(details.iter(include_text=True))
        summary = next((child for child in children if child.tag == "summary"), None)
        for child in children:
            if child is not summary:
                if child.tag not in _NO_TEXT:
                    self._writer.hide(child.text())
                child.decompose(recursive=False)

    def _picture(self, attributes: Attributes, style: Style) -> None:
        """Its description stands for a picture, which no font size or colour hides."""
        description = (attributes.get("alt") or "").strip()
        stands_for_link = self._targets[-1] and self._link_start < 0
        if not (description or stands_for_link or self._structure):
            return
        width, height = _number(attributes.get("width")), _number(attributes.get("height"))
        if style.hides_box or width in _SPECK_SIZES or height in _SPECK_SIZES:
            if description:
                self._writer.hide(description)
            return
        before = len(self._writer.pieces)
        if description or stands_for_link:
            self._writer.gap = self._writer.gap or SPACE
            self._write(one_line(description) or LINKED_PICTURE, style)
            self._writer.gap = self._writer.gap or SPACE
        if self._structure:
            self._structure.add_picture(before, attributes, width, height)

    def _end_link(self) -> None:
        if self._link_start >= 0 and self._targets[-1]:
            self._links.append(Link(self._link_start, self._writer.length, self._targets[-1]))
        self._link_start = -1

    def _target(self, attributes: Attributes) -> str:
        address = (attributes.get("href") or "").strip()
        if not address.isprintable():
            address = one_line(address.replace("\n", "").replace("\t", "").replace("\r", ""))
        if self._base and address and ":" not in address and address[0] != "#":
            from urllib.parse import urljoin

            with suppress(ValueError):
                return urljoin(self._base, address)
        return address


def _number(text: str | None) -> int | None:
    text = (text or "").removesuffix("px")
    return int(text) if text.isdecimal() and len(text) < 9 else None
