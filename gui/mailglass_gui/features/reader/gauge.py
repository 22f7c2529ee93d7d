"""Where a message's score stands between the two compared labels."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.figures import signed
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.features.reader import pulls
from mailglass_gui.widgets import draw_elided, fill_rounded, plain

_KNOB = 7
_TRACK = 6
_HALFWAY_SCORE = 5  # scores have no bound, so the scale narrows toward its ends


class Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Score"))
        self.setFont(theme.scaled_font(self.font(), 0.92))
        self.setFixedHeight(2 * _KNOB + 4 + self.fontMetrics().height())
        self._explanation: Explanation | None = None

    def show_explanation(self, explanation: Explanation) -> None:
        self._explanation = explanation
        first, second = map(tr_label, explanation.compared)
        description = tr(
            "Score {score}: the natural log-odds of {first} over {second}.",
            score=signed(explanation.score),
            first=first,
            second=second,
        )
        self.setAccessibleDescription(description)
        self.setToolTip(plain.tooltip(description))
        self.update()

    def x_of(self, score: float) -> float:
        reach = self.width() / 2 - _KNOB - 1
        return self.width() / 2 + reach * score / (abs(score) + _HALFWAY_SCORE)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (explanation := self._explanation):
            return
        colors, middle = theme.colors(), _KNOB + 1
        low, high = explanation.unsure_band or (0.0, 0.0)
        left, right = self.x_of(low), self.x_of(high)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end, color in (
                (0, left - 1, pulls.fill(explanation, -1)),
                (left + 1, right - 1, theme.blend(colors.muted, colors.base, 0.4)),
                (right + 1, self.width(), pulls.fill(explanation, 1)),
            ):
                if end > start:
                    track = QRectF(start, middle - _TRACK / 2, end - start, _TRACK)
                    fill_rounded(painter, track, color, _TRACK / 2)
            knob = QPointF(self.x_of(explanation.score), middle)
            painter.setPen(QPen(colors.base, 2))
            painter.setBrush(colors.text)
            painter.drawEllipse(knob, _KNOB, _KNOB)
            self._paint_captions(painter, explanation, left, right)

    def _paint_captions(
        self, painter: QPainter, explanation: Explanation, left: float, right: float
    ) -> None:
        top, height = 2 * _KNOB + 3, self.fontMetrics().height()
        first, second = map(tr_label, explanation.compared)
        if left < right:
            width = self.fontMetrics().horizontalAdvance(tr_label("unsure")) + 8
            middle = QRectF((left + right - width) / 2, top, width, height)
            painter.setPen(theme.colors().muted)
            draw_elided(painter, middle, Qt.AlignmentFlag.AlignHCenter, tr_label("unsure"))
            left, right = middle.left(), middle.right()
        painter.setPen(pulls.ink(explanation, -1))
        draw_elided(painter, QRectF(0, top, left - 4, height), Qt.AlignmentFlag.AlignLeft, second)
        painter.setPen(pulls.ink(explanation, 1))
        end = QRectF(right + 4, top, self.width() - right - 4, height)
        draw_elided(painter, end, Qt.AlignmentFlag.AlignRight, first)
