"""Read-only text that shows one part of a long text at a time and knows where its spans are."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QTextCursor, QTextLine
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from mailglass_gui.features.reader.parts import Line, Parts


class Strip(NamedTuple):
    """One row of text on the screen: a line, or a wrapped piece of one."""

    line: Line
    layout: QTextLine
    origin: QPointF
    start: int
    end: int

    def rect(self) -> QRectF:
        return self.layout.naturalTextRect().translated(self.origin)

    def rect_of(self, start: int, end: int) -> QRectF:
        edges = [
            self.origin.x() + self.layout.cursorToX(self.line.to_qt(position))[0]  # type: ignore[index]
            for position in (max(start, self.start), min(end, self.end))
        ]
        top = self.origin.y() + self.layout.y()
        return QRectF(min(edges), top, abs(edges[1] - edges[0]), self.layout.height())


class TextView(QPlainTextEdit):
    """A read-only view of plain text, so that nothing in it could load or run."""

    part_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.parts = Parts("")
        self.part = 0
        self._lines = self.parts.lines(0)

    def show_text(self, text: str) -> None:
        """Show a text. The same one again keeps its scroll position and selection."""
        if text != self.parts.text:
            self.parts = Parts(text)
            self.show_part(0)

    def show_part(self, number: int) -> None:
        self.part = number
        self._lines = self.parts.lines(number)
        self.setPlainText("\n".join(line.text for line in self._lines))
        self.part_changed.emit()

    def reveal(self, position: int) -> None:
        if (number := self.parts.number_at(position)) != self.part:
            self.show_part(number)
        index = bisect_right(self._lines, position, key=lambda line: line.start) - 1
        cursor = QTextCursor(self.document().findBlockByNumber(index))
        cursor.setPosition(cursor.position() + self._lines[index].to_qt(position))
        in_sight = self.viewport().rect().contains(self.cursorRect(cursor))
        self.setTextCursor(cursor)
        if not in_sight:
            self.centerCursor()

    def caret_position(self) -> int:
        cursor = self.textCursor()
        return self._lines[cursor.blockNumber()].from_qt(cursor.positionInBlock())

    def position_at(self, point: QPoint) -> int | None:
        """The character under a point of the viewport, if there is one."""
        for strip in self.strips(QRect(point, point)):
            if strip.rect().contains(point):
                on_character = QTextLine.CursorPosition.CursorOnCharacter
                offset = strip.layout.xToCursor(point.x() - strip.origin.x(), on_character)
                return strip.line.from_qt(offset)
        return None

    def strips(self, area: QRect) -> Iterator[Strip]:
        """The rows that reach into an area of the viewport."""
        block = self.firstVisibleBlock()
        origin = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
        while block.isValid() and origin.y() <= area.bottom():
            height = self.blockBoundingRect(block).height()  # this lays the block out
            line = self._lines[block.blockNumber()]
            for row in map(block.layout().lineAt, range(block.layout().lineCount())):
                if area.top() - row.height() < origin.y() + row.y() <= area.bottom():
                    start = row.textStart()
                    end = start + row.textLength()
                    yield Strip(line, row, origin, line.from_qt(start), line.from_qt(end))
            origin = origin + QPointF(0, height)
            block = block.next()
