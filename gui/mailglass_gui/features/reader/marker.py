"""Paints behind rows of mail text: tints, quote bars, rules, buttons and underlines."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QApplication

from mailglass.reading import ShownLink
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.reader.composition import looks_like_link
from mailglass_gui.features.reader.document import LINE_GAP, PARAGRAPH_GAP, QUOTE_INDENT
from mailglass_gui.features.reader.mail_view import Strip
from mailglass_gui.features.reader.paging import overlapping
from mailglass_gui.features.reader.paragraphs import Role, Style
from mailglass_gui.widgets import MARGIN, fill_rounded

_FIRST_UNSPACED = "\u2e80"  # Chinese has no spaces, so there a hairline must part the tints
_ICON_SIDE = 14


class Marker:
    """Paints the marks on a message's text, for the length of one repaint."""

    def __init__(self, painter: QPainter, text: str, warns_of_links: bool) -> None:
        self._warns_of_links = warns_of_links
        self._painter = painter
        self._text = text
        self._width = painter.window().width()
        self._colors = theme.colors()
        self._quote_above = 0
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def ground(self, strip: Strip) -> None:
        paragraph, row, colors = strip.paragraph, strip.rect().toAlignedRect(), self._colors
        for depth in range(paragraph.quote):
            gap = PARAGRAPH_GAP if depth < self._quote_above else 0
            left = MARGIN + depth * QUOTE_INDENT
            bar = QRect(left, row.top() - gap, 3, row.height() + gap + LINE_GAP)
            self._painter.fillRect(bar, colors.border)
        self._quote_above = paragraph.quote
        if paragraph.role is Role.RULE:
            length = self._width - MARGIN - row.left()
            self._painter.fillRect(row.left(), row.center().y(), length, 1, colors.border)
        if paragraph.is_hidden or paragraph.role is Role.CAPTION:
            band = QRect(MARGIN // 2, row.top() - LINE_GAP, self._width - MARGIN, row.height())
            self._painter.fillRect(band.adjusted(0, 0, 0, 2 * LINE_GAP), colors.window)
        for start, end, kind in strip.boxes():
            if (box := strip.rect_between(start, end)).width():
                self._box(box, kind, has_start=start >= strip.layout.textStart())

    def _box(self, box: QRectF, kind: Style, has_start: bool) -> None:
        if kind is Style.BUTTON:
            self._painter.setPen(QPen(theme.blend(self._colors.accent, self._colors.base, 0.5), 1))
            self._painter.setBrush(self._colors.selection)
            self._painter.drawRoundedRect(box.adjusted(0.5, -3.5, -0.5, 3.5), 6, 6)
            return
        fill_rounded(self._painter, box, self._colors.window, 4)
        if has_start:
            corner = round(box.left()) + 5, round(box.center().y() - _ICON_SIDE / 2)
            icon("picture", "muted").paint(self._painter, QRect(*corner, _ICON_SIDE, _ICON_SIDE))

    def words(
        self, strip: Strip, marks: Sequence[Sequence[int]], tints: Mapping[int, QColor], chosen: int
    ) -> None:
        painter = self._painter
        painter.setPen(Qt.PenStyle.NoPen)
        shown = [mark for mark in marks if mark[2] in tints or mark[2] == chosen]
        # The chosen word comes last, so that no neighbour covers its outline.
        for start, end, clue in sorted(shown, key=lambda mark: mark[2] == chosen):
            if clue == chosen:
                painter.setPen(QPen(self._colors.text, 1.5))
            painter.setBrush(tints.get(clue, Qt.GlobalColor.transparent))
            spread = 1 if self._text[start] < _FIRST_UNSPACED else -0.5
            painter.drawRoundedRect(strip.rect_of(start, end).adjusted(-spread, 0, spread, 0), 3, 3)

    def links(self, strip: Strip, links: Sequence[ShownLink]) -> None:
        boxes = strip.boxes()
        line = theme.blend(self._colors.accent, self._colors.base, 0.45)
        for link in links:
            start, end = map(strip.paragraph.to_qt, (link.start, link.end))
            in_a_box = overlapping(boxes, start, end)
            if start == end or (in_a_box and not link.misleading):
                continue
            rect = strip.rect_between(start, end)
            left, right = round(rect.left()), round(rect.right())
            y = round(rect.top() + strip.layout.ascent()) + 2
            if link.misleading and self._warns_of_links:
                self._painter.setPen(self._colors.warning)
                corners = enumerate(range(left, right, 3))
                self._painter.drawPolyline([QPoint(x, y + n % 2 * 2) for n, x in corners])
            elif looks_like_link(link, self._text):
                self._painter.fillRect(left, y, right - left, 1, line)
        ending = [link for link in links if link.end <= strip.end and link.host]
        if misleading := [link for link in ending if link.misleading]:
            text = tr("really leads to {host}", host=misleading[-1].host)
            self._tag(strip, text, self._warns_of_links)
        elif len(ending) == 1 and [box[2] for box in boxes] == [Style.BUTTON]:
            self._tag(strip, tr("leads to {host}", host=ending[0].host), warns=False)

    def _tag(self, strip: Strip, text: str, warns: bool) -> None:
        """Draw a link's host in the row's free room, whole or not at all: a part could mislead."""
        self._painter.setFont(theme.scaled_font(QApplication.font(), 0.95))
        row, width = strip.rect(), self._painter.fontMetrics().horizontalAdvance(text) + 14
        tag = QRectF(row.right() + 6, row.top(), width, row.height())
        if tag.right() < self._width and not strip.paragraph.is_cell:
            if warns:
                fill_rounded(self._painter, tag, self._colors.notice, 4)
            self._painter.setPen(self._colors.warning if warns else self._colors.muted)
            self._painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
