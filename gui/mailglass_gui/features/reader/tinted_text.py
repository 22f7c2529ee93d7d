"""Mail text with its words' tints, links, quotes and hidden spans painted behind it."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from mailglass.reading import ShownLink
from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.reader import links, pulls
from mailglass_gui.features.reader.marker import Marker
from mailglass_gui.features.reader.parts import overlapping
from mailglass_gui.features.reader.text_view import Strip, TextView
from mailglass_gui.features.reader.word_menu import add_word_actions
from mailglass_gui.widgets import MARGIN, is_enter, plain


class TintedText(TextView):
    """A text with its words tinted by their pull. Only the rows in sight are painted."""

    word_chosen = Signal(int)
    word_opened = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.document().setDocumentMargin(MARGIN)
        self.viewport().setMouseTracking(True)
        self._explanation: Explanation | None = None
        self._marks: Sequence[Sequence[int]] = ()
        self._links: Sequence[ShownLink] = ()
        self._hidden: Sequence[tuple[int, int]] = ()
        self._chosen = -1

    def show_marked(
        self,
        text: str,
        explanation: Explanation,
        marks: NDArray[np.intp],
        shown_links: Sequence[ShownLink] = (),
        hidden: Sequence[tuple[int, int]] = (),
    ) -> None:
        """`marks` are (start, end, index into the explanation's words), in the text's order."""
        self._explanation, self._marks = explanation, cast(Sequence[Sequence[int]], marks)
        self._links, self._hidden = shown_links, hidden
        self.show_text(text)
        self.viewport().update()

    def choose(self, word: int) -> None:
        self._chosen = word
        self.viewport().update()

    def reveal_word(self, word: int) -> None:
        """Scroll to the word, unless it is already in sight somewhere."""
        in_sight = self.strips(self.viewport().rect())
        if any(mark[2] == word for strip in in_sight for mark in self._marks_in(strip)):
            return
        marks = np.reshape(self._marks, (-1, 3))
        if len(starts := marks[marks[:, 2] == word, 0]):
            self.reveal(int(starts[0]))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._explanation:
            with QPainter(self.viewport()) as painter:
                marker = Marker(painter, self._explanation, self._chosen)
                for strip in self.strips(event.rect()):
                    marker.quote(strip)
                    marker.words(strip, self._marks_in(strip))
                    marker.hidden(strip, overlapping(self._hidden, strip.start, strip.end))
                    marker.links(strip, overlapping(self._links, strip.start, strip.end))
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self._describe(self.position_at(event.pos()))
            QToolTip.showText(event.globalPos(), plain.tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_link = self._link_at(self.position_at(event.position().toPoint()))
        shape = Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.IBeamCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._activate(self.position_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._activate(self.caret_position())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        position = self.position_at(event.pos()) if by_mouse else self.caret_position()
        menu = self.createStandardContextMenu(QPoint())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        if link := self._link_at(position):
            menu.addAction(tr("Open link…"), lambda: links.ask_to_open(self, link))
            clipboard = QGuiApplication.clipboard()
            menu.addAction(tr("Copy link address"), lambda: clipboard.setText(link.target))
        if self._explanation and (word := self._word_at(position)) >= 0:
            self.word_chosen.emit(word)
            add_word_actions(menu, self._explanation.words[word].word, self.word_opened)
        menu.popup(event.globalPos())

    def _activate(self, position: int | None) -> None:
        self.word_chosen.emit(self._word_at(position))
        if link := self._link_at(position):
            links.ask_to_open(self, link)

    def _marks_in(self, strip: Strip) -> Sequence[Sequence[int]]:
        marks = np.asarray(overlapping(self._marks, strip.start, strip.end))
        return cast(list[list[int]], marks.tolist())

    def _word_at(self, position: int | None) -> int:
        marks = () if position is None else overlapping(self._marks, position, position + 1)
        return int(marks[0][2]) if len(marks) else -1

    def _link_at(self, position: int | None) -> ShownLink | None:
        found = () if position is None else overlapping(self._links, position, position + 1)
        return found[0] if found else None

    def _describe(self, position: int | None) -> str:
        if position is None or self._explanation is None:
            return ""
        notes = []
        if link := self._link_at(position):
            notes.append(links.describe(link))
        if overlapping(self._hidden, position, position + 1):
            notes.append(tr("The sender hid this text."))
        if (word := self._word_at(position)) >= 0:
            notes.append(pulls.describe(self._explanation, self._explanation.words[word]))
        elif not notes and self.parts.text[position : position + 1].isalnum():
            notes.append(tr("This word does not count: it is new or ignored."))
        return "\n\n".join(notes)
