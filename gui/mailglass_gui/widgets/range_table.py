"""A table of any length. Its selection is handled as ranges, however many rows they hold."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTableView

from mailglass_gui.widgets.tables import FlatModel, aligned, detach_headers

Ranges = list[tuple[int, int]]  # first and last row
Positions = NDArray[np.intp]

_MAX_RANGES = 1000  # Qt's selection model is quadratic in its ranges
_Flag = QItemSelectionModel.SelectionFlag


class RangeTable(QTableView):
    selection_changed = Signal()

    def __init__(self, rows: FlatModel, name: str, focus_column: int) -> None:
        super().__init__()
        self._ranges: Ranges | None = None
        self._rows, self._focus_column = rows, focus_column
        rows.setParent(self)
        self.setModel(rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        detach_headers(self)
        self.horizontalHeader().setSortIndicatorShown(True)
        self.horizontalHeader().setDefaultAlignment(aligned(right=False))

    def ranges(self) -> Ranges:
        if self._ranges is None:  # every command asks, at every step
            self._ranges = self._selected_ranges()
        return self._ranges

    def _selected_ranges(self) -> Ranges:
        merged: Ranges = []
        selection = self.selectionModel().selection()
        parts = (selection.at(at) for at in range(selection.count()))
        for first, last in sorted((part.top(), part.bottom()) for part in parts):
            if merged and first <= merged[-1][1] + 1:
                merged[-1] = merged[-1][0], max(last, merged[-1][1])
            else:
                merged.append((first, last))
        return merged

    def selected_count(self) -> int:
        return sum(last - first + 1 for first, last in self.ranges())

    def go_to(self, position: int) -> None:
        if 0 <= position < self._rows.count:
            index = self._rows.index(position, self._focus_column)
            self.selectionModel().setCurrentIndex(index, _Flag.ClearAndSelect | _Flag.Rows)
            self.scrollTo(index)

    def step(self, by: int) -> None:
        self.go_to(max(0, self.currentIndex().row() + by))

    @contextmanager
    def keeping_place(self, moved: Positions) -> Iterator[None]:
        """Reset the model within this. `moved` has each old row's new position, or -1."""
        current, top = self.currentIndex().row(), self.verticalScrollBar().value()
        in_sight = self.viewport().rect().intersects(self.visualRect(self.currentIndex()))
        selected = self.ranges()
        yield
        self.updateGeometries()
        if (
            selected and current >= 0 and self._rows.count
        ):  # taking the focus sets only a current row
            now = _nearest(moved, current)
            ranges = _moved_ranges(selected, moved, self._rows.count)
            self._select(ranges or [(now, now)], now)
            if in_sight:
                self.verticalScrollBar().setValue(now - (current - top) if top else 0)
                self.scrollTo(self.currentIndex())
                return
        self.verticalScrollBar().setValue(_nearest(moved, top) if top else 0)

    def _select(self, ranges: Ranges, current: int) -> None:
        index = self._rows.index
        selection = QItemSelection()
        for first, last in ranges:
            selection.select(index(first, 0), index(last, len(self._rows.titles) - 1))
        self.selectionModel().setCurrentIndex(index(current, self._focus_column), _Flag.NoUpdate)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)

    def reset(self) -> None:
        super().reset()
        self._ranges = None

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self._ranges = None
        if self.selected_count() == 1 and not _is_large(deselected):
            super().selectionChanged(selected, deselected)  # tells screen readers, cell by cell
        self.viewport().update()
        self.selection_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Home and End go to the first and last row, where a table would change column."""
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            keys = event.modifiers() | Qt.KeyboardModifier.ControlModifier
            at_end = event.key() == Qt.Key.Key_End
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.go_to(self._rows.count - 1 if at_end else 0)
                return
            event = QKeyEvent(event.type(), event.key(), keys)
        super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: letters are commands here, and Qt's search would read every row."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()


def _is_large(selection: QItemSelection) -> bool:
    return selection.count() > 1 or (selection.count() == 1 and selection.at(0).height() > 1)


def _nearest(moved: Positions, old: int) -> int:
    """Where a row went or, if it is gone, the next one that remains, or else the one before."""
    for side in (moved[old:], moved[:old][::-1]):
        if (remains := side >= 0).any():
            return int(side[remains.argmax()])
    return 0


def _moved_ranges(ranges: Ranges, moved: Positions, count: int) -> Ranges:
    chosen = np.zeros(count + 1, bool)  # the last takes the rows that are gone
    for first, last in ranges:
        chosen[moved[first : last + 1]] = True
    edges = np.flatnonzero(np.diff(chosen[:count], prepend=False, append=False))
    if len(edges) > 2 * _MAX_RANGES:
        return []
    return list(zip(edges[::2].tolist(), (edges[1::2] - 1).tolist(), strict=True))
