"""Paints one line of a list's row, piece by piece from both ends, so that none overprints."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter

from mailglass_gui.base import theme
from mailglass_gui.widgets.painting import fill_rounded

ICON = 16
GAP = 6
_TAG_PADDING = 7
_MIN_TEXT_WIDTH = 30  # less would show only an ellipsis
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Line:
    """Each piece takes its room from the left end, or with `right` from the right end."""

    def __init__(self, painter: QPainter, room: QRect) -> None:
        self._painter = painter
        self._left, self._top, self._height = room.left(), room.top(), room.height()
        self.width = room.width()  # that is still free

    def take(self, width: int, *, right: bool = False) -> QRect:
        left = self._left + self.width - width if right else self._left
        self._left += 0 if right else width + GAP
        self.width -= width + GAP
        return QRect(left, self._top, width, self._height)

    def icon(self, picture: QIcon, *, right: bool = False) -> None:
        if self.width >= ICON:
            left = self.take(ICON, right=right).left()
            top = self._top + (self._height - ICON) // 2
            picture.paint(self._painter, QRect(left, top, ICON, ICON))

    def text(
        self, text: str, color: QColor, font: QFont, *, right: bool = False, spare: int = 0
    ) -> None:
        """Shorten the text as needed to leave `spare` pixels free."""
        if not text:
            return
        self._painter.setFont(font)
        text, width = self._fitted(text, self.width - spare)
        if text:
            self._painter.setPen(color)
            self._painter.drawText(self.take(width, right=right), _MIDDLE, text)

    def tag(self, text: str, color: QColor, font: QFont, *, right: bool = False) -> None:
        """A word on a solid, rounded ground."""
        self._painter.setFont(font)
        text, width = self._fitted(text, self.width - 2 * _TAG_PADDING)
        if text:
            room = self.take(width + 2 * _TAG_PADDING, right=right)
            height = self._painter.fontMetrics().height()
            ground = QRectF(
                room.left(), room.top() + (room.height() - height) / 2, room.width(), height
            )
            self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(self._painter, ground, color, height / 2)
            self._painter.setPen(theme.colors().base)
            self._painter.drawText(room.adjusted(_TAG_PADDING, 0, 0, 0), _MIDDLE, text)

    def _fitted(self, text: str, room: int) -> tuple[str, int]:
        metrics = self._painter.fontMetrics()
        text = text[: max(0, room) // 2]  # eliding would lay out all of an endless subject
        if (width := metrics.horizontalAdvance(text) + 1) <= room:
            return text, width
        if room < _MIN_TEXT_WIDTH:
            return "", 0
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, room), room
