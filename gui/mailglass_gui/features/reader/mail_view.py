"""Read-only mail, laid out a little at a time, that knows where each of its characters is."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QTimer, QUrl, Signal
from PySide6.QtGui import QTextCursor, QTextLine, QTextOption
from PySide6.QtWidgets import QTextEdit

from mailglass_gui.base import theme
from mailglass_gui.features.reader.composition import MAX_COLUMNS, Block, Composer, Content, Figure
from mailglass_gui.features.reader.document import DocumentWriter
from mailglass_gui.features.reader.paging import Parts, overlapping
from mailglass_gui.features.reader.paragraphs import Paragraph, Style
from mailglass_gui.features.reader.text_view import make_read_only
from mailglass_gui.widgets import MARGIN

_TURN_SECONDS = 0.008
_CHARACTERS_AT_ONCE = 1_000


class Strip(NamedTuple):
    """One row of text on the screen: a paragraph, or a wrapped piece of one."""

    paragraph: Paragraph
    layout: QTextLine
    origin: QPointF
    start: int  # in the message's text
    end: int

    def rect(self) -> QRectF:
        return self.layout.naturalTextRect().translated(self.origin)

    def boxes(self) -> Sequence[tuple[int, int, Style]]:
        first = self.layout.textStart()
        return overlapping(self.paragraph.boxes, first, first + self.layout.textLength())

    def rect_of(self, start: int, end: int) -> QRectF:
        return self.rect_between(self.paragraph.to_qt(start), self.paragraph.to_qt(end))

    def rect_between(self, *offsets: int) -> QRectF:
        """For two of Qt's offsets in the paragraph, as far as they are in this row."""
        first = self.layout.textStart()
        inside = (min(max(offset, first), first + self.layout.textLength()) for offset in offsets)
        left, right = sorted(self.layout.cursorToX(offset)[0] for offset in inside)  # type: ignore[index]
        return QRectF(left, self.layout.y(), right - left, self.layout.height()).translated(
            self.origin
        )


class MailView(QTextEdit):
    part_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        make_read_only(self, name)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.content, self.parts, self.part = Content(""), Parts(""), 0
        self._folds_quotes = True
        self._when_written: Callable[[], object] | None = None
        self._turns = QTimer(self, interval=0)
        self._turns.timeout.connect(self._write_some)
        self._begin()
        theme.notifier().changed.connect(self._rewrite)

    @property
    def is_writing(self) -> bool:
        return self._turns.isActive()

    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """Nothing is ever loaded. The pictures that show were handed to the document."""

    def show_content(self, content: Content, keep_place: bool = False) -> None:
        earlier, self.content = self.content, content
        if not keep_place:
            self.parts, self._folds_quotes = Parts(content.text), True
            self.show_part(0)
        elif (content.text, content.figures) != (earlier.text, earlier.figures):
            start, self.parts = self.parts.span(self.part)[0], Parts(content.text)
            self.part = self.parts.number_at(start)
            self._rewrite()

    def show_part(self, number: int) -> None:
        self.part = number
        self._begin()
        self.part_changed.emit()

    def unfold(self) -> None:
        self._folds_quotes = False
        self._rewrite()

    def reveal(self, position: int) -> None:
        """Put the caret at a character of the text and scroll to it, wherever it is."""
        if (number := self.parts.number_at(position)) != self.part:
            self.show_part(number)
        if self.is_writing:
            self._when_written = lambda: self.reveal(position)
            return
        if overlapping(self._composer.folded, position, position + 1):
            self.unfold()
            self.reveal(position)
            return
        earlier = [item for item in self._writer.paragraphs.items() if item[1].start <= position]
        for number, paragraph in earlier[-1:]:
            cursor = QTextCursor(self.document().findBlockByNumber(number))
            cursor.setPosition(cursor.position() + paragraph.to_qt(position))
            place, scroll = self.cursorRect(cursor), self.verticalScrollBar()
            if not self.viewport().rect().contains(place):
                scroll.setValue(scroll.value() + place.top() - self.viewport().height() // 3)
            self.setTextCursor(cursor)

    def reveal_figure(self, figure: Figure) -> None:
        """Scroll to a picture of the part that shows."""
        if self.is_writing:
            self._when_written = lambda: self.reveal_figure(figure)
        elif (number := self._writer.figures.get(figure.image.cacheKey())) is not None:
            block = self.document().findBlockByNumber(number)
            top = round(self.document().documentLayout().blockBoundingRect(block).top())
            scroll = self.verticalScrollBar()
            if not 0 <= top - scroll.value() < self.viewport().height() // 2:
                scroll.setValue(top - MARGIN)

    def caret(self) -> tuple[Paragraph, int] | None:
        """The paragraph and the character of the text that the caret is at."""
        cursor = self.textCursor()
        paragraph = self._writer.paragraphs.get(cursor.blockNumber())
        return (paragraph, paragraph.from_qt(cursor.positionInBlock())) if paragraph else None

    def under(self, point: QPoint) -> tuple[Paragraph, int] | None:
        """As `caret`, for a point of the viewport."""
        for strip in self.strips(QRect(point, point)):
            if strip.rect().contains(point):
                on_character = QTextLine.CursorPosition.CursorOnCharacter
                offset = strip.layout.xToCursor(point.x() - strip.origin.x(), on_character)
                return strip.paragraph, strip.paragraph.from_qt(offset)
        return None

    def strips(self, area: QRect) -> Iterator[Strip]:
        """The rows that reach into an area of the viewport."""
        document, paragraphs = self.document(), self._writer.paragraphs
        scrolled = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        # A table's cells stand side by side, so blocks go down the page only roughly.
        first = self.cursorForPosition(QPoint(0, area.top())).blockNumber() - 2 * MAX_COLUMNS
        block = document.findBlockByNumber(max(first, 0))
        while block.isValid():
            box = document.documentLayout().blockBoundingRect(block).translated(-scrolled)
            paragraph = paragraphs.get(block.blockNumber())
            if paragraph and box.top() > area.bottom():
                return
            if paragraph and box.bottom() >= area.top():
                layout = block.layout()
                origin = box.topLeft()
                for row in map(layout.lineAt, range(layout.lineCount())):
                    if area.top() - row.height() < origin.y() + row.y() <= area.bottom():
                        start, end = row.textStart(), row.textStart() + row.textLength()
                        span = paragraph.from_qt(start), paragraph.from_qt(max(end - 1, 0)) + 1
                        yield Strip(paragraph, row, origin, *span)
            block = block.next()

    def _rewrite(self) -> None:
        scroll, caret = self.verticalScrollBar(), self.textCursor().position()
        place = scroll.value()

        def go_back() -> None:
            cursor = self.textCursor()
            cursor.setPosition(min(caret, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            scroll.setValue(place)

        self.show_part(self.part)
        if self.is_writing:
            self._when_written = go_back
        else:
            go_back()

    def _begin(self) -> None:
        self._when_written = None
        self.document().clear()
        self._composer = Composer(self.content, self.parts.lines(self.part), self._folds_quotes)
        self._blocks: Iterator[Block] = self._composer.blocks()
        is_html = bool(self.content.message and self.content.message.is_html)
        self._writer = DocumentWriter(self.document(), self.font(), is_html)
        self._turns.start()
        self._write_some()
        self.moveCursor(QTextCursor.MoveOperation.Start)  # the writing has pushed it along

    def _write_some(self) -> None:
        deadline = time.monotonic() + _TURN_SECONDS
        while self._write_batch():
            if time.monotonic() > deadline:
                return
        self._turns.stop()
        if then := self._when_written:
            self._when_written = None
            then()

    def _write_batch(self) -> bool:
        """Qt lays the batch out as its edit block ends. Returns whether there may be more."""
        work = 0
        self._writer.cursor.beginEditBlock()
        while work < _CHARACTERS_AT_ONCE and (block := next(self._blocks, None)):
            work += self._writer.write(block)
        self._writer.cursor.endEditBlock()
        return work >= _CHARACTERS_AT_ONCE
