"""Draws the message list: a row as cells side by side or, with less room, as stacked lines."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from mailglass.session import Flags, Row
from mailglass_gui.base import theme
from mailglass_gui.base.figures import short_date
from mailglass_gui.base.icons import icon, label_icon
from mailglass_gui.widgets import Index, fill_rounded
from mailglass_gui.widgets.line import GAP, ICON, Line
from mailglass_gui.widgets.messages import wording
from mailglass_gui.widgets.messages.model import Column, MessageModel, cell_text

PADDING = 8
_GUTTER = 20  # for the unread dot
_DOT = 7
_A_LONG_DATE = 975_412_800  # 28 November 2000
_MAX_FOLDER_WIDTH = 110


class RowPainter(QStyledItemDelegate):
    def __init__(self, model: MessageModel, table: QWidget) -> None:
        super().__init__(table)
        self._model, self._table = model, table
        self.headings: dict[int, str] = {}  # by the row that is taller to make room for each
        self.is_brief = False  # no snippet, folder or confidence
        self._font = table.font()
        self._bold = theme.scaled_font(self._font, bold=True)
        self._small = theme.scaled_font(self._font, 0.92)
        self._small_bold = theme.scaled_font(self._font, 0.92, bold=True)
        self._date_width = (
            QFontMetrics(self._small).horizontalAdvance(short_date(_A_LONG_DATE)) + GAP
        )
        self.line_height = table.fontMetrics().height() + 2
        self.heading_height = self.line_height + 6

    def row_height(self, lines: int) -> int:
        return lines * self.line_height + PADDING

    def body(self, rect: QRect, position: int) -> QRect:
        """A row's or a cell's room below any heading."""
        return rect.adjusted(0, self.heading_height if position in self.headings else 0, 0, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        position, column = index.row(), Column(index.column())
        row, rect = self._model.row(position), self.body(option.rect, position)
        is_first = rect.left() == 0
        painter.save()
        self._ground(painter, rect, bool(option.state & QStyle.StateFlag.State_Selected), is_first)
        line = Line(painter, rect.adjusted(_GUTTER if is_first else PADDING, 0, -PADDING // 2, 0))
        if is_first:
            self._dot(painter, rect, row)
        if column == Column.SENDER:
            self._sender(line, row, wording.is_unread(row))
        elif column == Column.SUBJECT:
            self._folder(line, position, line.width * 2 // 3)
            self._marks(line, row)
            self._subject(line, row)
            self._snippet(line, position)
        elif column == Column.VERDICT:
            self._verdict(line, row, right=False)
        else:
            line.text(cell_text(row, column), theme.colors().muted, self._small)
        painter.restore()

    def paint_stacked(
        self, painter: QPainter, rect: QRect, position: int, lines: int, is_selected: bool
    ) -> None:
        row, rect = self._model.row(position), self.body(rect, position)
        self._ground(painter, rect, is_selected, is_first=True)
        room = QRect(
            _GUTTER, rect.top() + PADDING // 2, rect.width() - _GUTTER - PADDING, self.line_height
        )
        first, second, third = (
            Line(painter, room.translated(0, at * self.line_height)) for at in range(3)
        )
        last = third if lines == 3 else second
        self._dot(painter, room, row)
        date, muted = cell_text(row, Column.DATE), theme.colors().muted
        if lines == 2:  # in a column, so that the verdicts before it line up
            Line(painter, first.take(self._date_width, right=True)).text(
                date, muted, self._small, right=True
            )
        else:
            first.text(date, muted, self._small, right=True)
        self._verdict(third if lines == 3 else first, row, right=True)
        self._marks(first, row)
        self._sender(first, row, is_bold=row.flags is None or wording.is_unread(row))
        self._folder(first, position, 0)
        self._subject(second, row)
        self._snippet(last, position)
        colors = theme.colors()
        rule = QRect(_GUTTER, rect.bottom(), rect.width() - _GUTTER, 1)
        painter.fillRect(rule, colors.selection if is_selected else colors.window)

    def stacked_column(self, rect: QRect, x: int, y: int, lines: int) -> Column:
        """What a stacked row shows at a point."""
        at = (y - rect.top() - PADDING // 2) // self.line_height
        is_right = x > rect.width() - min(rect.width() // 3, 2 * _MAX_FOLDER_WIDTH)
        if at <= 0 and lines == 2 and is_right and x < rect.width() - self._date_width:
            return Column.VERDICT
        if at <= 0:
            return Column.DATE if is_right else Column.SENDER
        return Column.VERDICT if is_right and at >= 2 else Column.SUBJECT

    def paint_heading(self, painter: QPainter, rect: QRect, position: int) -> None:
        colors = theme.colors()
        strip = QRect(0, rect.top(), rect.width(), self.heading_height)
        painter.fillRect(strip, theme.blend(colors.window, colors.base, 0.7))
        line = Line(painter, strip.adjusted(_GUTTER, 0, 0, 0))
        line.text(self.headings[position], colors.muted, self._small_bold)

    def _ground(self, painter: QPainter, rect: QRect, is_selected: bool, is_first: bool) -> None:
        if is_selected:
            painter.fillRect(rect, theme.colors().selection)
            if is_first and self._table.hasFocus():
                painter.fillRect(QRect(0, rect.top(), 3, rect.height()), theme.colors().accent)

    def _dot(self, painter: QPainter, room: QRect, row: Row) -> None:
        if wording.is_unread(row):
            dot = QRectF(PADDING, room.top() + (room.height() - _DOT) / 2, _DOT, _DOT)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, dot, theme.colors().accent, _DOT / 2)

    def _sender(self, line: Line, row: Row, is_bold: bool) -> None:
        colors = theme.colors()
        if row.warning:
            line.icon(icon("warning", "warning"))
        ink = colors.text if row.sender else colors.muted
        line.text(
            cell_text(row, Column.SENDER), ink, self._bold if is_bold and row.sender else self._font
        )

    def _marks(self, line: Line, row: Row) -> None:
        flags = row.flags or Flags(0)
        if self._model.is_new(row):
            line.tag(
                wording.marks(row, is_new=True)[0], theme.colors().accent, self._small, right=True
            )
        if row.has_attachment:
            line.icon(icon("attachment", "muted"), right=True)
        if Flags.FLAGGED in flags:
            line.icon(icon("flag", "accent"), right=True)
        if Flags.ANSWERED in flags:
            line.icon(icon("answered", "muted"), right=True)

    def _folder(self, line: Line, position: int, spare: int) -> None:
        spare = max(spare, line.width - _MAX_FOLDER_WIDTH, ICON + 2 * GAP)
        if (
            not self.is_brief
            and line.width - spare > _MAX_FOLDER_WIDTH // 2
            and (name := self._model.folder(position))
        ):
            line.take(0, right=True)
            line.text(name, theme.colors().muted, self._small, right=True, spare=spare)
            line.icon(icon("folder", "outline"), right=True)

    def _subject(self, line: Line, row: Row) -> None:
        colors = theme.colors()
        if row.group_size > 1:
            line.tag(f"×{row.group_size:,}", colors.accent, self._small)
        line.text(wording.subject(row), colors.text if row.subject else colors.muted, self._font)

    def _snippet(self, line: Line, position: int) -> None:
        if not self.is_brief:
            line.text(self._model.snippet(position), theme.colors().muted, self._small)

    def _verdict(self, line: Line, row: Row, *, right: bool) -> None:
        """Draw a verdict as a sign and a coloured word, and the user's own label as a solid tag."""
        colors, name = theme.colors(), row.label or row.verdict
        color = colors.warning if row.problem else theme.label_color(name)
        sign = icon("warning", "warning") if row.problem else label_icon(name)
        if not right:
            line.icon(sign)
        if row.label:
            line.tag(wording.verdict(row), color, self._small, right=right)
        else:
            line.text(wording.verdict(row), color, self._small, right=right)
        if right:
            line.icon(sign, right=True)
        if row.changed and not row.label:
            line.icon(icon("changed", "accent"), right=right)
        ink = colors.accent if row.held or row.spot_check else colors.muted
        if not self.is_brief:
            line.text(wording.telling_confidence(row), ink, self._small, right=right)
        line.take(0, right=right)
