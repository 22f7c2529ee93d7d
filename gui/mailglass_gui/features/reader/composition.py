"""Sets a message out as paragraphs, tables and pictures, from its text and structure spans.

The sender's HTML never gets this far, so nothing of it can load, run or stall the layout.
"""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from mailglass.reading import LINKED_PICTURE, Markup, Message, ShownLink
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.features.reader.paging import Line, overlapping
from mailglass_gui.features.reader.paragraphs import Paragraph, Role, Run, Style, box_of

# Past these, text is set plain, so that Qt never takes long over it.
MAX_SPANS = 2_000  # of each sort in a part
_MAX_RUNS = 80  # in a paragraph
_MAX_CELLS = 600  # in a part
MAX_COLUMNS, _MAX_ROW_LENGTH = 8, 600
_CELLS_AT_ONCE = 48  # a longer table goes on in another, to be laid out in a later turn
MAX_UNFOLDED_LINES, _MAX_UNFOLDED_CHARACTERS, _LINES_ABOVE_FOLD = 12, 1_200, 2

_STYLES = {
    "bold": Style.BOLD,
    "italic": Style.ITALIC,
    "struck": Style.STRUCK,
    "large": Style.LARGE,
    "code": Style.CODE,
    "preformatted": Style.CODE,
    "button": Style.BUTTON,
}
_BLANKS = "\xad\u034f\u115f\u1160\u17b4\u17b5\u180e\u200b-\u200f\u2060-\u2064\u2800\u3164\uffa0"
_BLANK_LINE = re.compile(rf"[\s{_BLANKS}]*+")
_FILLER = re.compile(rf"[\s{_BLANKS}]{{40,}}|(?:\s*+[{_BLANKS}]){{3,}}\s*+|(?<=\ufffd)\ufffd++")
_QUOTE_PREFIX = re.compile(r"(?: {0,3}>| ?:(?= |$)){1,8} ?")
_EARLIER_MESSAGE = re.compile(r"(?i) *-{3,} ?(?:original message|原始邮件|原邮件) ?-{3,} *")
_ITEM = re.compile(r"((?:   ){0,8})(• |\d{1,9}\. )?")
_RULE = re.compile(r"\s*+(?:[-_=*~─━—] ?){16,}+\s*+")
_SAME_STYLE = re.compile(rb"(?s)(.)\1*+")
_MAX_LINK_LENGTH = 120
_NO_BREAK = "\xa0"
_PADDING = {Style.BUTTON: (3, 3), Style.PICTURE: (7, 2)}  # spaces; a picture's hold its icon


class Figure(NamedTuple):
    start: int
    image: QImage


class Table(NamedTuple):
    rows: list[list[Paragraph]]


Block = Paragraph | Table | Figure


class Content(NamedTuple):
    """What a view shows."""

    text: str
    message: Message | None = None  # whose text it starts with; None for a bare line
    links: Sequence[ShownLink] = ()
    figures: Sequence[Figure] = ()  # in order
    hidden_from: int | None = None  # where the sender's hidden text follows the message


class _Line(NamedTuple):
    start: int  # after its quote marks
    end: int
    quote: int
    is_spaced: bool


def looks_like_link(link: ShownLink, text: str) -> bool:
    """Spam puts whole pages into one link. They still act as one, but are set as text."""
    return link.end - link.start <= _MAX_LINK_LENGTH or text.find(" ", link.start, link.end) < 0


class Composer:
    """Composes one part of a text, a block at a time."""

    def __init__(self, content: Content, lines: Sequence[Line], folds_quotes: bool) -> None:
        self.folded: list[tuple[int, int]] = []
        self._content, self._source_lines, self._folds_quotes = content, lines, folds_quotes
        self._start, self._end = lines[0].start, lines[-1].end
        self._text = "".join(
            line.text.ljust(following - line.start, "\n")
            for line, following in zip(
                lines, [*(line.start for line in lines[1:]), self._end], strict=True
            )
        )
        self._markup: Sequence[Markup] = ()
        if message := content.message:
            first = bisect_left(message.markup, self._start, key=lambda span: span.start)
            some = message.markup[first : first + MAX_SPANS]
            self._markup = [span for span in some if span.start < self._end]
        self._headings = [span for span in self._markup if span.kind == "heading"]
        self._lists = [span for span in self._markup if span.kind == "list" and span.level == 1]
        self._cells = self._simple_rows()
        self._cells_left = _MAX_CELLS
        self._styles = self._character_styles()
        self._named_pictures: set[str] = set()

    def blocks(self) -> Iterator[Block]:
        content = self._content
        is_last = self._end >= len(content.text.rstrip("\n"))
        figures = deque(f for f in content.figures if f.start >= self._start)
        for block in self._with_tables(self._folded(self._lines())):
            last = block.rows[-1][-1] if isinstance(block, Table) else block
            while figures and figures[0].start < last.from_qt(2 * len(last.text)):
                yield figures.popleft()
            yield block
        yield from (figure for figure in figures if is_last or figure.start <= self._end)

    def _slice(self, start: int, end: int) -> str:
        return self._text[start - self._start : end - self._start]

    def _character_styles(self) -> bytes:
        content = self._content
        links = overlapping(content.links, self._start, self._end)[:MAX_SPANS]
        spans = [(s.start, s.end, _STYLES[s.kind]) for s in self._markup if s.kind in _STYLES]
        spans += [
            (link.start, link.end, Style.LINK)
            for link in links
            if looks_like_link(link, content.text)
        ]
        if (message := content.message) and message.headers:
            pictures = overlapping(message.pictures, self._start, self._end)[:MAX_SPANS]
            spans += [(picture.start, picture.end, Style.PICTURE) for picture in pictures]
        elif message:  # the profile keeps only the text of mail whose file has gone
            found = zip(range(MAX_SPANS), re.finditer(LINKED_PICTURE, self._text), strict=False)
            spans += [
                (self._start + m.start(), self._start + m.end(), Style.PICTURE) for _, m in found
            ]
        styles = np.zeros(len(self._text), np.uint8)
        for start, end, style in spans:
            styles[max(start - self._start, 0) : end - self._start] |= style.value
        return styles.tobytes()

    def _simple_rows(self) -> dict[int, list[Markup]]:
        """The cells of each outermost row, by its start."""
        rows: dict[int, list[Markup]] = {}
        cells: list[Markup] = []
        row_end = cell_end = 0
        for span in self._markup:
            if span.kind == "row" and span.start >= row_end:
                cells, row_end = rows.setdefault(span.start, []), span.end
            elif span.kind == "cell" and cell_end <= span.start < row_end:
                cells.append(span)
                cell_end = span.end
        return rows

    def _lines(self) -> list[_Line]:
        """The lines that have anything to show."""
        lines: list[_Line] = []
        is_spaced = is_earlier = False
        for line in self._source_lines:
            is_body = self._content.message is not None and not self._is_hidden(line.start)
            prefix = _QUOTE_PREFIX.match(line.text) if is_body else None
            cut = prefix.end() if prefix else 0
            if _BLANK_LINE.fullmatch(line.text, cut):
                is_spaced = bool(lines)
                continue
            is_earlier = is_body and (is_earlier or bool(_EARLIER_MESSAGE.fullmatch(line.text)))
            quote = cut - line.text.count(" ", 0, cut) + is_earlier
            lines.append(_Line(line.start + cut, line.end, quote, is_spaced))
            is_spaced = False
        return lines

    def _is_hidden(self, position: int) -> bool:
        return self._content.hidden_from is not None and position >= self._content.hidden_from

    def _folded(self, lines: list[_Line]) -> Iterator[_Line | Paragraph]:
        """A message that is all quotation has nothing else to show, and is left open."""
        may_fold = self._folds_quotes and not all(line.quote for line in lines)
        for is_quoted, some in groupby(lines, lambda line: line.quote > 0):
            run = list(some)
            rest = run[_LINES_ABOVE_FOLD:]
            is_long = len(run) > MAX_UNFOLDED_LINES or (
                len(rest) > 1 and rest[-1].end - rest[0].start > _MAX_UNFOLDED_CHARACTERS
            )
            if not (may_fold and is_quoted and is_long):
                yield from run
                continue
            yield from run[:_LINES_ABOVE_FOLD]
            start = rest[0].start
            self.folded.append((start, rest[-1].end))
            text = tr_count(
                "Show {count} more quoted line", "Show {count} more quoted lines", len(rest)
            )
            yield Paragraph(start, [Run(start, text, Style.LINK, False)], Role.FOLD, quote=1)

    def _with_tables(self, lines: Iterator[_Line | Paragraph]) -> Iterator[Paragraph | Table]:
        for is_row, some in groupby(lines, self._is_row):
            if is_row:
                yield from self._tables([line for line in some if isinstance(line, _Line)])
                continue
            for line in some:
                if isinstance(line, Paragraph):
                    yield line
                    continue
                if line.start == self._content.hidden_from:
                    caption = Run(line.start - 1, tr("The sender hid this text"), Style.BOLD, False)
                    yield Paragraph(caption.start, [caption], Role.CAPTION, is_spaced=True)
                    line = line._replace(is_spaced=False)
                if (paragraph := self._paragraph(line)).text.strip() or paragraph.role is Role.RULE:
                    yield paragraph

    def _is_row(self, line: _Line | Paragraph) -> bool:
        """Whether its cells hold all of its text. Rows of pictures only lay a page out."""
        cells = self._cells.get(line.start, ())
        if isinstance(line, Paragraph) or line.quote or not 2 <= len(cells) <= MAX_COLUMNS:
            return False
        if line.end - line.start > _MAX_ROW_LENGTH:
            return False
        texts = [self._slice(cell.start, cell.end) for cell in cells]
        is_whole = "".join("".join(texts).split()) == "".join(self._slice(*line[:2]).split())
        return is_whole and LINKED_PICTURE not in texts

    def _tables(self, lines: list[_Line]) -> Iterator[Paragraph | Table]:
        step = _CELLS_AT_ONCE // max(len(self._cells[line.start]) for line in lines)
        for first in range(0, len(lines), step):
            some = lines[first : first + step]
            rows = [self._cells[line.start] for line in some]
            # A lone row is a menu or a footer more often than a table.
            if len(lines) == 1 or self._cells_left < 0:
                yield from map(self._flat_row, some, rows)
            else:
                self._cells_left -= sum(map(len, rows))
                yield Table([list(map(self._cell, row)) for row in rows])

    def _cell(self, cell: Markup) -> Paragraph:
        return Paragraph(cell.start, self._runs(cell.start, cell.end), is_cell=True)

    def _flat_row(self, line: _Line, cells: list[Markup]) -> Paragraph:
        runs: list[Run] = []
        for cell in cells:
            runs += [*self._runs(cell.start, cell.end), Run(cell.end, "   ", is_literal=False)]
        return Paragraph(line.start, runs[:-1], is_spaced=line.is_spaced)

    def _paragraph(self, line: _Line) -> Paragraph:
        start, end, quote, is_spaced = line
        paragraph = Paragraph(start, quote=quote, is_spaced=is_spaced)
        paragraph.is_hidden = self._is_hidden(start)
        text = self._slice(start, end)
        if self._content.message and _RULE.fullmatch(text):
            paragraph.role = Role.RULE
            return paragraph
        if overlapping(self._lists, start, end) and (item := _ITEM.match(text)):
            paragraph.marker = item[2] or ""
            paragraph.indent = len(item[1]) // 3 + bool(item[2])
            paragraph.start = start = start + item.end(1)
        for heading in overlapping(self._headings, start, end)[:1]:
            paragraph.role, paragraph.level = Role.HEADING, heading.level
        paragraph.runs = self._runs(start, end)
        return paragraph

    def _runs(self, start: int, end: int) -> list[Run]:
        runs: list[Run] = []
        for same in _SAME_STYLE.finditer(self._styles, start - self._start, end - self._start):
            if len(runs) >= _MAX_RUNS:
                rest = self._start + same.start()
                runs.append(Run(rest, self._slice(rest, end).replace(LINKED_PICTURE, " ")))
                break
            runs += self._styled(self._start + same.start(), self._start + same.end(), same[1][0])
        if (
            runs and runs[0].start > start and runs[0].text.startswith(" ")
        ):  # after a dropped picture
            runs[0] = runs[0]._replace(start=runs[0].start + 1, text=runs[0].text[1:])
        padded: list[Run] = []
        for kind, some in groupby(runs, lambda run: box_of(run.style)):
            inner = list(some)
            if kind:
                first, last, (left, right) = inner[0], inner[-1], _PADDING[kind]
                after = last.start + (len(last.text) if last.is_literal else 1)
                inner.insert(0, Run(first.start - 1, _NO_BREAK * left, kind, False))
                inner.append(Run(after, _NO_BREAK * right, kind, False))
            padded += inner
        return padded

    def _styled(self, start: int, end: int, style: int) -> Iterator[Run]:
        text = self._slice(start, end)
        if style & Style.PICTURE and text == LINKED_PICTURE:
            yield from self._undescribed_picture(start, style)
            return
        if style & Style.BUTTON:
            text = text.replace(" ", _NO_BREAK)
        done = 0
        for filler in _FILLER.finditer(text):
            yield Run(start + done, text[done : filler.start()], style)
            yield Run(start + filler.start(), " " * (filler[0][0] != "\ufffd"), style, False)
            done = filler.end()
        yield Run(start + done, text[done:], style)

    def _undescribed_picture(self, start: int, style: int) -> Iterator[Run]:
        """Say where it leads. More that lead to the same site would only be noise."""
        hosts = [link.host for link in overlapping(self._content.links, start, start + 1)]
        text = tr("Picture linked to {host}", host=hosts[0]) if any(hosts) else tr("Picture")
        if text not in self._named_pictures:
            self._named_pictures.add(text)
            yield Run(start, text.replace(" ", _NO_BREAK), style, False)
