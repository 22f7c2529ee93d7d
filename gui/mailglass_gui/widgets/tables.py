"""What the window's tables have in common."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from mailglass_gui.widgets.controls import is_enter

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class FlatModel(QAbstractTableModel):
    """Rows without children, under titled columns. Change either only within `resetting`."""

    count = 0
    titles: Sequence[str] = ()

    @contextmanager
    def resetting(self) -> Iterator[None]:
        self.beginResetModel()
        yield
        self.endResetModel()

    def announce_new_values(self) -> None:
        if self.count:
            last = self.index(self.count - 1, len(self.titles) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(
        self, section: int, side: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if side != Qt.Orientation.Horizontal or not 0 <= section < len(self.titles):
            return None
        return self.heading(section, role)

    def heading(self, column: int, role: int) -> object:
        return self.titles[column] if role == Qt.ItemDataRole.DisplayRole else None


def aligned(*, right: bool) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


class PlainTable(QTableView):
    """Whole rows without a grid. Tab leaves it."""

    row_opened = Signal(int)  # by double click or Enter; `activated` differs between platforms

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.doubleClicked.connect(lambda index: self.row_opened.emit(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.currentIndex().isValid():
            self.row_opened.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


def detach_headers(table: QTableView) -> None:
    """Give the headers their own selection, or they would ask every row for its state."""
    for header in (table.verticalHeader(), table.horizontalHeader()):
        header.setSelectionModel(QItemSelectionModel(table.model(), table))
        header.setHighlightSections(False)
    table.horizontalHeader().sectionPressed.disconnect()  # or a click would select a whole column
    table.horizontalHeader().sectionEntered.disconnect()
