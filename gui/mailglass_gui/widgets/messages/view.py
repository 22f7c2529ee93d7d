"""Fits the list of messages to its width, and puts headings between its dates."""

from PySide6.QtCore import QDate, QEvent, QRect, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QToolTip

from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.widgets.messages.cells import RowPainter
from mailglass_gui.widgets.messages.date_groups import date_headings
from mailglass_gui.widgets.messages.model import Column, MessageModel
from mailglass_gui.widgets.range_table import RangeTable

_ORDER = (Column.SENDER, Column.SUBJECT, Column.VERDICT, Column.CONFIDENCE, Column.DATE)
# All widths are in letters.
_MIN_WIDTH_FOR_LINES = {1: 135, 2: 76, 3: 0}
_COLUMNS = {Column.SENDER: 32, Column.VERDICT: 22, Column.DATE: 13}
_BRIEF_COLUMNS = {Column.SENDER: 20, Column.VERDICT: 14, Column.DATE: 13}
_SORT_BUTTONS = dict.fromkeys(_COLUMNS, 10)  # all that the header is, above stacked rows
_AROUND_A_LABEL = 54  # pixels of icon, tag and padding


class MessageView(RangeTable):
    """A brief list keeps its columns at any width, and has no snippets or headings."""

    def __init__(self, messages: MessageModel, is_brief: bool) -> None:
        super().__init__(messages, tr("Message list"), focus_column=Column.SUBJECT)
        self.messages, self.lines = messages, 1
        self._fitted: tuple[str, ...] = ()
        self.painter = RowPainter(messages, self)
        self.painter.is_brief = is_brief
        self.setItemDelegate(self.painter)
        header = self.horizontalHeader()
        header.setSectionResizeMode(Column.SUBJECT, QHeaderView.ResizeMode.Stretch)
        for place, column in enumerate(_ORDER):
            header.moveSection(header.visualIndex(column), place)
        self.hideColumn(Column.CONFIDENCE)  # it is shown with the verdict
        self._set_lines(1)

    def fit_listing(self) -> None:
        """Follow the model's new listing."""
        if (listing := self.messages.listing) is None:
            return
        if listing.snapshot.names != self._fitted:  # otherwise the user's width stays
            self._fitted = listing.snapshot.names
            self._fit_verdicts()
        if not self.painter.is_brief:
            self._set_headings(date_headings(listing, QDate.currentDate()))

    def _widths(self) -> dict[Column, int]:
        letters = _BRIEF_COLUMNS if self.painter.is_brief else _COLUMNS
        letters = letters if self.lines == 1 else _SORT_BUTTONS
        return {column: self._width_of(count) for column, count in letters.items()}

    def _width_of(self, letters: int) -> int:
        return self.fontMetrics().horizontalAdvance("n" * letters)

    def _fit_verdicts(self) -> None:
        if self.lines == 1:
            widths = map(self.fontMetrics().horizontalAdvance, map(tr_label, self._fitted))
            longest, usual = (
                max(widths, default=0) + _AROUND_A_LABEL,
                self._widths()[Column.VERDICT],
            )
            self.setColumnWidth(Column.VERDICT, max(usual, min(longest, usual * 3 // 2)))

    def _set_lines(self, lines: int) -> None:
        self.lines, headings = lines, self.painter.headings
        self._set_headings({})
        self.verticalHeader().setDefaultSectionSize(self.painter.row_height(lines))
        self._set_headings(headings)
        for column, width in self._widths().items():
            self.setColumnWidth(column, width)
        self._fit_verdicts()

    def _set_headings(self, headings: dict[int, str]) -> None:
        rows, usual = self.verticalHeader(), self.painter.row_height(self.lines)
        rows.setUpdatesEnabled(False)  # or each change would add up the heights of all rows
        for position in self.painter.headings.keys() | headings.keys():
            rows.resizeSection(
                position, usual + self.painter.heading_height * (position in headings)
            )
        rows.setUpdatesEnabled(True)
        self.painter.headings = headings

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (
            n for n, least in _MIN_WIDTH_FOR_LINES.items() if self.width() >= self._width_of(least)
        )
        if not self.painter.is_brief and (lines := next(fitting)) != self.lines:
            self._set_lines(lines)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lines == 1:
            super().paintEvent(event)
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        if first < 0:
            return
        selection = self.selectionModel()
        with QPainter(self.viewport()) as painter:
            for position in range(first, self.messages.count if last < 0 else last + 1):
                rect = self._row_rect(position)
                if self.lines > 1:
                    is_selected = selection.isSelected(
                        self.messages.index(position, Column.SUBJECT)
                    )
                    self.painter.paint_stacked(painter, rect, position, self.lines, is_selected)
                if position in self.painter.headings:
                    self.painter.paint_heading(painter, rect, position)

    def viewportEvent(self, event: QEvent) -> bool:
        """Give a stacked row the tooltip of what is under the mouse, not of the column above."""
        is_for_tooltip = isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip
        if not (is_for_tooltip and self.lines > 1):
            return super().viewportEvent(event)
        assert isinstance(event, QHelpEvent)
        position = self.rowAt(event.y())
        rect = self.painter.body(self._row_rect(position), position)
        column = self.painter.stacked_column(rect, event.x(), event.y(), self.lines)
        hint = self.messages.index(position, column).data(Qt.ItemDataRole.ToolTipRole)
        QToolTip.showText(event.globalPos(), hint or "", self)
        return True

    def _row_rect(self, position: int) -> QRect:
        top = self.rowViewportPosition(position)
        return QRect(0, top, self.viewport().width(), self.rowHeight(position))
