"""Draws the cells of the message list."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from mailglass.session import Row
from mailglass_gui.base import theme
from mailglass_gui.base.icons import icon, label_icon
from mailglass_gui.widgets import Index
from mailglass_gui.widgets.messages.model import Column, MessageModel, cell_text

PADDING = 8
_ICON = 16
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class CellPainter(QStyledItemDelegate):
    def __init__(self, model: MessageModel, table: QWidget) -> None:
        super().__init__(table)
        self._model = model
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors = theme.colors()
        row, column = self._model.row(index.row()), Column(index.column())
        text = cell_text(row, column)
        room = option.rect.adjusted(PADDING, 0, -PADDING // 2, 0)
        painter.save()
        painter.setFont(option.font)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, colors.selection)
            if column == Column.VERDICT and self._table.hasFocus():
                painter.fillRect(
                    option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), colors.accent
                )
        if column == Column.VERDICT:
            _verdict(painter, room, row, text)
        elif column == Column.SUBJECT:
            if row.group_size > 1:
                badge = _pill(painter, room, f"×{row.group_size:,}", colors.accent)
                room.setLeft(badge.right() + PADDING)
            _text(painter, room, text, colors.text if row.subject else colors.muted)
        elif column == Column.SENDER:
            if row.warning:
                _icon(painter, room, icon("warning", "warning"))
                room.setLeft(room.left() + _ICON + 4)
            _text(painter, room, text, colors.text)
        else:
            has_reason = column == Column.CONFIDENCE and (row.held or row.spot_check)
            stands_out = has_reason and not row.label
            _text(painter, room, text, colors.accent if stands_out else colors.muted)
            if column == Column.CONFIDENCE and row.changed and not (row.label or has_reason):
                room.setLeft(room.right() - _ICON - PADDING)
                _icon(painter, room, icon("changed", "accent"))
        painter.restore()


def _verdict(painter: QPainter, room: QRect, row: Row, text: str) -> None:
    """Draw a verdict as a coloured word, and the user's own label as a solid tag."""
    name = row.label or row.verdict
    color = theme.colors().warning if row.problem else theme.label_color(name)
    if row.problem:
        _icon(painter, room, icon("warning", "warning"))
    else:
        _icon(painter, room, label_icon(name))
    room.setLeft(room.left() + _ICON + 6)
    if row.label:
        _pill(painter, room, text, color)
    else:
        _text(painter, room, text, color)


def _icon(painter: QPainter, room: QRect, picture: QIcon) -> None:
    picture.paint(painter, QRect(room.left(), room.center().y() - _ICON // 2 + 1, _ICON, _ICON))


def _text(painter: QPainter, room: QRect, text: str, color: QColor) -> None:
    fitting = text[: room.width()]  # eliding would lay out all of an endless subject
    fitting = painter.fontMetrics().elidedText(fitting, Qt.TextElideMode.ElideRight, room.width())
    painter.setPen(color)
    painter.drawText(room, _MIDDLE, fitting)


def _pill(painter: QPainter, room: QRect, text: str, color: QColor) -> QRect:
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    width = min(room.width(), metrics.horizontalAdvance(text) + 2 * PADDING)
    pill = QRect(room.left(), room.top() + (room.height() - height) // 2, width, height)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(pill, height / 2, height / 2)
    _text(painter, pill.adjusted(PADDING, 0, 2 - PADDING, 0), text, theme.colors().base)
    return pill
