"""Notes headings, emphasis, lists, buttons, tables and pictures as spans over the text."""

from typing import NamedTuple

from mailglass.reading.characters import one_line
from mailglass.reading.html.style import Style
from mailglass.reading.html.writer import Writer
from mailglass.reading.message import Markup, Picture

_KINDS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    **dict.fromkeys(("code", "tt", "kbd", "samp"), "code"),
    "pre": "preformatted",
    "ul": "list",
    "ol": "list",
    "li": "item",
    "blockquote": "quote",
    "button": "button",
    "tr": "row",
    "td": "cell",
    "th": "cell",
}
_MAX_BUTTON_LENGTH = 60
_MAX_SPANS = 50_000


class _Open(NamedTuple):
    tag: str
    is_filled: bool
    piece: int  # the first that it may write
    length: int  # of the text before it
    cells: list[Markup]


class Structure:
    """Follows the elements as the writer is given their text."""

    def __init__(self, writer: Writer) -> None:
        self.pictures: list[Picture] = []
        self._writer = writer
        self._spans: list[Markup] = []
        self._open: list[_Open] = []
        self._runs: dict[str, int] = {}  # each emphasis's latest span
        self._last_link = self._last_button = (0, 0)
        self._seen = self._last_break = 0  # in pieces

    def enter(self, tag: str, attributes: dict[str, str | None], style: Style) -> None:
        if tag == "input" and (attributes.get("type") or "").lower() in ("submit", "button"):
            tag = "button"
        writer = self._writer
        self._open.append(_Open(tag, style.is_filled, len(writer.pieces), writer.length, []))

    def leave(self) -> None:
        element, writer = self._open.pop(), self._writer
        if element.piece == len(writer.pieces) or len(self._spans) > _MAX_SPANS:
            return
        span = element.length + len(writer.pieces[element.piece]), writer.length
        kind = _KINDS.get(element.tag, "")
        if element.tag == "a":
            self._last_link = span
        if (
            element.is_filled
            and span == self._last_link
            and span[1] - span[0] <= _MAX_BUTTON_LENGTH
        ):
            kind = "button"  # a link that alone fills a coloured box
        if kind == "cell":
            self._open[-1].cells.append(Markup(*span, kind))
        elif kind == "row":
            if len(element.cells) > 1 and self._is_one_line(element.piece):
                self._spans += [Markup(*span, kind), *element.cells]
        elif kind == "button":
            if span != self._last_button:
                self._last_button = span
                self._spans.append(Markup(*span, kind))
        elif kind:
            self._spans.append(Markup(*span, kind, self._level(kind, element.tag)))

    def _level(self, kind: str, tag: str) -> int:
        if kind == "heading":
            return int(tag[1])
        if kind in ("list", "item"):
            return len(self._writer.lists) + (kind == "list")
        return self._writer.quotes + 1 if kind == "quote" else 0

    def _is_one_line(self, piece: int) -> bool:
        """Rows that hold paragraphs lay a page out, and are no table to the reader."""
        pieces = self._writer.pieces
        for at in range(self._seen, len(pieces)):
            if "\n" in pieces[at]:
                self._last_break = at
        self._seen = len(pieces)
        return self._last_break <= piece

    def emphasise(self, start: int, kinds: tuple[str, ...]) -> None:
        """Mark the words just written, joining them to the run before."""
        end, lead = self._writer.length, self._writer.pieces[-2]
        for kind in kinds:
            at = self._runs.get(kind)
            if at is not None and self._spans[at].end == start - len(lead) and "\n" not in lead:
                self._spans[at] = self._spans[at]._replace(end=end)
            elif len(self._spans) < _MAX_SPANS:
                self._runs[kind] = len(self._spans)
                self._spans.append(Markup(start, end, kind))

    def add_picture(
        self, piece: int, attributes: dict[str, str | None], width: int | None, height: int | None
    ) -> None:
        writer = self._writer
        start = writer.length - (len(writer.pieces[-1]) if len(writer.pieces) > piece else 0)
        source, description = (one_line(attributes.get(name) or "") for name in ("src", "alt"))
        if len(self.pictures) < _MAX_SPANS:
            self.pictures.append(Picture(start, writer.length, source, description, width, height))

    def markup(self) -> list[Markup]:
        return sorted(self._spans, key=lambda span: (-span.start, span.end))[::-1]  # outer first
