"""Mail with its words' tints painted behind it, and words and links that answer to a click."""

from collections.abc import Mapping, Sequence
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
from PySide6.QtWidgets import QToolTip

from mailglass.reading import ShownLink
from mailglass.session import Explanation
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.reader import links, pulls
from mailglass_gui.features.reader.mail_view import MailView, Strip
from mailglass_gui.features.reader.marker import Marker
from mailglass_gui.features.reader.paging import overlapping
from mailglass_gui.features.reader.paragraphs import Paragraph, Role, Style
from mailglass_gui.features.reader.word_menu import add_clue_actions
from mailglass_gui.widgets import is_enter, plain

_Spot = tuple[Paragraph, int] | None


class TintedText(MailView):
    """Only the rows in sight are painted."""

    clue_chosen = Signal(int)
    word_opened = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.viewport().setMouseTracking(True)
        self._explanation: Explanation | None = None
        self._marks: Sequence[Sequence[int]] = ()
        self._tints: Mapping[int, float] = {}
        self._chosen = -1

    def mark(
        self, explanation: Explanation, marks: NDArray[np.intp], tints: Mapping[int, float]
    ) -> None:
        """`marks` are (start, end, clue), in the text's order. `tints` has each clue's depth."""
        self._explanation, self._marks = explanation, cast(Sequence[Sequence[int]], marks)
        self._tints = tints
        self.viewport().update()

    def choose(self, clue: int) -> None:
        self._chosen = clue
        self.viewport().update()

    def reveal_clue(self, clue: int) -> None:
        """Scroll to the clue, unless it is already in sight somewhere."""
        in_sight = self.strips(self.viewport().rect())
        if any(mark[2] == clue for strip in in_sight for mark in self._marks_in(strip)):
            return
        marks = np.reshape(self._marks, (-1, 3))
        if len(starts := marks[marks[:, 2] == clue, 0]):
            self.reveal(int(starts[0]))

    def paintEvent(self, event: QPaintEvent) -> None:
        if explanation := self._explanation:
            strips = list(self.strips(event.rect().adjusted(0, -16, 0, 16)))  # marks overhang
            marks = list(map(self._marks_in, strips))
            tinted = {mark[2] for some in marks for mark in some} & self._tints.keys()
            tints = {clue: pulls.tint(explanation, clue, self._tints[clue]) for clue in tinted}
            with QPainter(self.viewport()) as painter:
                marker = Marker(painter, self.content.text, links.are_suspect(explanation))
                for strip in strips:
                    marker.ground(strip)
                for strip, some in zip(strips, marks, strict=True):
                    marker.words(strip, some, tints, self._chosen)
                    marker.links(strip, self._links_in(strip.paragraph, strip.start, strip.end))
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self._describe(self.under(event.pos()))
            QToolTip.showText(event.globalPos(), plain.tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        spot = self.under(event.position().toPoint())
        acts = self._link_at(spot) or _is_fold(spot)
        shape = Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.IBeamCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._activate(self.under(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._activate(self.caret())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        spot = self.under(event.pos()) if by_mouse else self.caret()
        menu = self.createStandardContextMenu(QPoint())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        if link := self._link_at(spot):
            menu.addAction(tr("Open link…"), lambda: links.ask_to_open(self, link))
            clipboard = QGuiApplication.clipboard()
            menu.addAction(tr("Copy link address"), lambda: clipboard.setText(link.target))
        if self._explanation and (clue := self._clue_at(spot)) >= 0:
            self.clue_chosen.emit(clue)
            add_clue_actions(menu, self._explanation, clue, self.word_opened)
        menu.popup(event.globalPos())

    def _activate(self, spot: _Spot) -> None:
        if _is_fold(spot):
            self.unfold()
            return
        self.clue_chosen.emit(self._clue_at(spot))
        if link := self._link_at(spot):
            links.ask_to_open(self, link)

    def _marks_in(self, strip: Strip) -> Sequence[Sequence[int]]:
        if not _is_mail(strip.paragraph):
            return ()
        marks = np.asarray(overlapping(self._marks, strip.start, strip.end))
        return cast(list[list[int]], marks.tolist())

    def _links_in(self, paragraph: Paragraph, start: int, end: int) -> Sequence[ShownLink]:
        return overlapping(self.content.links, start, end) if _is_mail(paragraph) else ()

    def _clue_at(self, spot: _Spot) -> int:
        if not spot or not _is_mail(spot[0]):
            return -1
        marks = overlapping(self._marks, spot[1], spot[1] + 1)
        return int(marks[0][2]) if len(marks) else -1

    def _link_at(self, spot: _Spot) -> ShownLink | None:
        found = self._links_in(spot[0], spot[1], spot[1] + 1) if spot else ()
        return found[0] if found else None

    def _describe(self, spot: _Spot) -> str:
        if not spot or not _is_mail(spot[0]) or self._explanation is None:
            return ""
        (paragraph, position), notes = spot, []
        boxes = overlapping(paragraph.boxes, (offset := paragraph.to_qt(position)), offset + 1)
        if boxes and boxes[0][2] is Style.PICTURE:
            notes.append(tr("This stands for a picture. Pictures from the web are never loaded."))
        if link := self._link_at(spot):
            notes.append(links.describe(link))
        if paragraph.is_hidden:
            notes.append(tr("The sender hid this text, so it does not count."))
        if (clue := self._clue_at(spot)) >= 0:
            notes.append(pulls.describe_clue(self._explanation, self._explanation.clues[clue]))
        elif not notes and self.content.text[position : position + 1].isalnum():
            notes.append(tr("This word does not count: it is new or ignored."))
        return "\n\n".join(notes)


def _is_mail(paragraph: Paragraph) -> bool:
    return paragraph.role in (Role.TEXT, Role.HEADING)


def _is_fold(spot: _Spot) -> bool:
    return spot is not None and spot[0].role is Role.FOLD
