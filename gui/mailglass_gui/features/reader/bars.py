"""Diverging bars for the terms of a score, as many as there is room for."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from mailglass.session import Explanation
from mailglass_gui.base import theme
from mailglass_gui.base.figures import signed
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.reader import pulls
from mailglass_gui.features.reader.terms import OTHER_WORDS, SUMMARY_TERMS, Term, terms_of
from mailglass_gui.features.reader.word_menu import add_word_actions
from mailglass_gui.widgets import MARGIN, ContextMenu, draw_elided, fill_rounded, is_enter, plain

_PADDING = 6
_MIN_WORDS = 3
_MAX_SUM_TERMS = 3  # times the strongest word; a longer bar is drawn broken, to keep words legible
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Bars(QWidget):
    word_chosen = Signal(int)
    word_opened = Signal(str)
    all_words_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Strongest words"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.terms: list[Term] = []
        self._explanation: Explanation | None = None
        self._chosen = -1

    def show_explanation(self, explanation: Explanation, chosen: int) -> None:
        self._explanation = explanation
        self.choose(chosen)

    def choose(self, word: int) -> None:
        self._chosen = word
        if self._explanation:
            room = (self.height() - 2 * _PADDING) // self._row_height()
            self.terms = terms_of(self._explanation, room, word)
            spoken = (f"{term.name} {signed(term.value)}" for term in self.terms)
            self.setAccessibleDescription(", ".join(spoken))
        self.update()

    def row_rect(self, row: int) -> QRectF:
        height = self._row_height()
        return QRectF(MARGIN, _PADDING + row * height, self.width() - 2 * MARGIN, height)

    def minimumSizeHint(self) -> QSize:
        return QSize(220, (_MIN_WORDS + SUMMARY_TERMS) * self._row_height() + 2 * _PADDING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.choose(self._chosen)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            term = self._term_at(event.y())
            QToolTip.showText(
                event.globalPos(), plain.tooltip(term.description if term else ""), self
            )
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        term = self._term_at(event.position().y())
        if term and term.word == OTHER_WORDS:
            self.all_words_requested.emit()
        else:
            self.word_chosen.emit(term.word if term else -1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if word := self._chosen_word():
            self.word_opened.emit(word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS and self._explanation and self._explanation.words:
            last = len(self._explanation.words) - 1
            self.word_chosen.emit(min(max(self._chosen + _STEPS[key], 0), last))
        elif is_enter(event) and (word := self._chosen_word()):
            self.word_opened.emit(word)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if word := self._chosen_word():
            add_word_actions(ContextMenu(self), word, self.word_opened).popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (explanation := self._explanation):
            return
        colors = theme.colors()
        names = (self.width() - 2 * MARGIN) * 0.42
        figures = self.fontMetrics().horizontalAdvance(f"{signed(self._longest())}00")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, term in enumerate(self.terms):
                rect, is_total = self.row_rect(row), row == len(self.terms) - 1
                if term.word == self._chosen >= 0:
                    fill_rounded(painter, rect.adjusted(-6, 0, 6, 0), colors.selection, 4)
                if is_total:
                    painter.fillRect(
                        QRectF(rect.topLeft(), QSize(int(rect.width()), 1)), colors.border
                    )
                painter.setFont(theme.scaled_font(self.font(), bold=is_total))
                painter.setPen(colors.text if term.word >= 0 or is_total else colors.muted)
                name = rect.adjusted(0, 0, names - rect.width() - 6, 0)
                draw_elided(painter, name, Qt.AlignmentFlag.AlignLeft, term.name)
                painter.setPen(pulls.ink(explanation, term.value) if term.value else colors.muted)
                draw_elided(painter, rect, Qt.AlignmentFlag.AlignRight, signed(term.value))
            self._paint_bars(painter, explanation, MARGIN + names, self.width() - MARGIN - figures)
            if self.hasFocus() and self._chosen < 0:
                painter.setPen(QPen(colors.accent, 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.row_rect(0).adjusted(-5.5, 0.5, 5.5, -0.5), 4, 4)

    def _paint_bars(
        self, painter: QPainter, explanation: Explanation, left: float, right: float
    ) -> None:
        colors = theme.colors()
        strongest = abs(self.terms[0].value) if self.terms[0].word >= 0 else 0
        limit = _MAX_SUM_TERMS * strongest or self._longest()
        lengths = [min(max(term.value, -limit), limit) for term in self.terms]
        low, high = min(0, *lengths), max(0, *lengths)
        scale = (right - left) / (high - low or 1)
        axis = round(left - low * scale)
        for row, (term, length) in enumerate(zip(self.terms, lengths, strict=True)):
            middle = self.row_rect(row).center().y()
            bar = QRectF(axis, round(middle) - 5, length * scale, 11).normalized()
            is_part = term.word < 0 and row < len(self.terms) - 1
            color = theme.blend(
                pulls.fill(explanation, length), colors.base, 0.55 if is_part else 1
            )
            fill_rounded(painter, bar, color, 2)
            if length != term.value:
                painter.setPen(QPen(colors.base, 2))
                for x in axis + length * scale * 0.8 - 2, axis + length * scale * 0.8 + 3:
                    painter.drawLine(QPointF(x + 2, bar.top()), QPointF(x - 2, bar.bottom()))
        height = len(self.terms) * self._row_height()
        painter.fillRect(
            QRectF(axis, _PADDING, 1, height), theme.blend(colors.muted, colors.base, 0.6)
        )

    def _longest(self) -> float:
        return max(abs(term.value) for term in self.terms)

    def _row_height(self) -> int:
        return self.fontMetrics().height() + 7

    def _term_at(self, y: float) -> Term | None:
        row = int((y - _PADDING) // self._row_height())
        return self.terms[row] if 0 <= row < len(self.terms) else None

    def _chosen_word(self) -> str:
        return next((term.name for term in self.terms if term.word == self._chosen >= 0), "")
