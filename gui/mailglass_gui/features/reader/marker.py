"""Paints behind rows of mail text: tints, quote bars, hatching and underlines."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen
from PySide6.QtWidgets import QApplication

from mailglass.reading import ShownLink
from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.reader import pulls
from mailglass_gui.features.reader.text_view import Strip
from mailglass_gui.widgets import MARGIN, fill_rounded

_QUOTED = re.compile(r" {0,3}>")
_FIRST_UNSPACED = "\u2e80"  # Chinese has no spaces, so there a hairline must part the tints


class Marker:
    """Paints the marks on a message's text, for the length of one repaint."""

    def __init__(self, painter: QPainter, explanation: Explanation, chosen: int) -> None:
        self._painter = painter
        self._explanation = explanation
        self._chosen = chosen
        self._width = painter.window().width()
        self._colors = theme.colors()
        self._tints: dict[int, QBrush] = {}

    def quote(self, strip: Strip) -> None:
        if _QUOTED.match(strip.line.text):
            row, colors = strip.rect().toAlignedRect(), self._colors
            band = QRect(MARGIN // 2, row.top(), self._width - MARGIN, row.height())
            self._painter.fillRect(band, theme.blend(colors.window, colors.base, 0.7))
            band.setWidth(3)
            self._painter.fillRect(band, colors.border)

    def words(self, strip: Strip, marks: Sequence[Sequence[int]]) -> None:
        painter, outline, no_outline = (
            self._painter,
            QPen(self._colors.text, 1.5),
            Qt.PenStyle.NoPen,
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(no_outline)
        # The chosen word comes last, so that no neighbour covers its outline.
        for start, end, index in sorted(marks, key=lambda mark: mark[2] == self._chosen):
            if index not in self._tints:
                word = self._explanation.words[index]
                self._tints[index] = QBrush(pulls.tint(self._explanation, word))
            if index == self._chosen:
                painter.setPen(outline)
            painter.setBrush(self._tints[index])
            spaced = strip.line.text[max(start, strip.start) - strip.line.start] < _FIRST_UNSPACED
            spread = 1 if spaced else -0.5
            painter.drawRoundedRect(
                strip.rect_of(start, end).adjusted(-spread, 1, spread, -1), 3, 3
            )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def hidden(self, strip: Strip, spans: Sequence[tuple[int, int]]) -> None:
        if spans:
            hatching = theme.blend(self._colors.muted, self._colors.base, 0.4)
            self._painter.setPen(QPen(self._colors.muted, 1, Qt.PenStyle.DotLine))
            self._painter.setBrush(QBrush(hatching, Qt.BrushStyle.BDiagPattern))
        for start, end in spans:
            self._painter.drawRect(strip.rect_of(start, end).toRect().adjusted(-2, 0, 1, -1))

    def links(self, strip: Strip, links: Sequence[ShownLink]) -> None:
        for link in links:
            rect = strip.rect_of(link.start, link.end).toRect()
            y = rect.top() + round(strip.layout.ascent()) + 2
            if link.misleading:
                self._painter.setPen(self._colors.warning)
                corners = enumerate(range(rect.left(), rect.right(), 3))
                self._painter.drawPolyline([QPoint(x, y + n % 2 * 2) for n, x in corners])
            else:
                self._painter.fillRect(rect.left(), y, rect.width(), 1, self._colors.accent)
        ending = [link for link in links if link.misleading and link.end <= strip.end]
        if ending:
            self._name_host(strip, ending[-1].host)

    def _name_host(self, strip: Strip, host: str) -> None:
        """Draw a link's host in the row's free room, whole or not at all: a part could mislead."""
        text = tr("really leads to {host}", host=host)
        self._painter.setFont(theme.scaled_font(QApplication.font(), 0.95))
        row, width = strip.rect(), self._painter.fontMetrics().horizontalAdvance(text) + 14
        tag = QRectF(row.right() + 10, row.top(), width, row.height())
        if tag.right() < self._width:
            fill_rounded(self._painter, tag, self._colors.notice, 4)
            self._painter.setPen(self._colors.warning)
            self._painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
