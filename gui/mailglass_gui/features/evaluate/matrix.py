"""The confusion matrix, with each label's precision and recall."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView

from mailglass.evaluation import ConfusionMatrix
from mailglass.util import share
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import label_icon
from mailglass_gui.widgets import Index
from mailglass_gui.widgets.charts.table import Column, Figures, FigureTable
from mailglass_gui.widgets.plain import tooltip

_Role = Qt.ItemDataRole
_FEW_LABELS = 4  # whose columns are so wide that Unsure should match them
_ROOM_FOR_TITLES = 600  # pixels, in the smallest window that is comfortable
_MIN_TINT, _MAX_TINT = 0.1, 0.38  # text stays readable on both


def cell_title(labels: Sequence[str], truth: int, called: int) -> str:
    verdict = (*labels, "unsure")[called]
    return tr("{label}, called {verdict}", label=tr_label(labels[truth]), verdict=tr_label(verdict))


class _Cells(Figures):
    labels: Sequence[str] = ()
    shares: Any = None

    def called(self, index: Index) -> int | None:
        """The column of the tally, if this cell has any messages."""
        column = index.column() - 1
        is_count = index.isValid() and 0 <= column <= len(self.labels)
        return column if is_count and self.rows[index.row()][index.column()] else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        called, truth, colors = self.called(index), index.row(), theme.colors()
        if role == _Role.DecorationRole and index.column() == 0:
            return label_icon(self.labels[truth])
        if role == _Role.ForegroundRole and 0 < index.column() <= len(self.labels) + 1:
            return colors.muted if called is None else colors.text
        if called is None:
            return super().data(index, role)
        if role == _Role.BackgroundRole:
            ink = colors.unsure if called == len(self.labels) else colors.warning
            tint = _MIN_TINT + (_MAX_TINT - _MIN_TINT) * self.shares[truth, called] ** 0.5
            return theme.blend(colors.blue_fill if called == truth else ink, colors.base, tint)
        if role in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            text = f"{cell_title(self.labels, truth, called)}: {share(self.shares[truth, called])}"
            return tooltip(text) if role == _Role.ToolTipRole else text
        return super().data(index, role)


class Matrix(FigureTable):
    cell_opened = Signal(int, int)  # the true label, and the column of the tally

    def __init__(self) -> None:
        self._cells = _Cells()
        super().__init__(tr("Confusion matrix"), self._cells)
        self.setAlternatingRowColors(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        self.setMouseTracking(True)
        self.entered.connect(self._point)
        self.clicked.connect(self._open)
        self.row_opened.connect(lambda: self._open(self.currentIndex()))

    def show_tally(self, labels: Sequence[str], tally: ConfusionMatrix) -> None:
        self._cells.labels, self._cells.shares = labels, tally.row_shares
        names = [tr_label(label) for label in (*labels, "unsure")]
        called = [tr("Called {name}", name=name) for name in names]
        titles = [*(called if self._fit(called[:-1]) else names)[:-1], names[-1]]
        if not self._fit(titles[:-1]):  # numbers stand for the names, as in the first column
            titles[:-1] = (str(number) for number in range(1, len(names)))
            names = [f"{number}  {name}" for number, name in enumerate(names, 1)]
        columns = [
            Column(tr("Your label")),
            *(Column(t, "{:,}".format, c, True) for t, c in zip(titles, called, strict=True)),
            Column(tr("Precision"), share, tr("Of the mail called this, how much really is")),
            Column(tr("Recall"), share, tr("Of the mail that really is this, how much was found")),
        ]
        rates = zip(tally.precision.tolist(), tally.recall.tolist(), strict=True)
        rows = zip(names, tally.confusion.tolist(), rates, strict=False)
        self.show_rows(columns, [(name, *counts, *rate) for name, counts, rate in rows])
        header = self.horizontalHeader()
        widest = self.fontMetrics().horizontalAdvance(f"{tally.confusion.max():,}")
        header.setMinimumSectionSize(widest + 8)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)
        header.resizeSection(0, min(max(self.sizeHintForColumn(0) + 12, 100), 180))
        for section in range(1, len(labels) + 1):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        if len(labels) <= _FEW_LABELS:
            header.setSectionResizeMode(len(labels) + 1, QHeaderView.ResizeMode.Stretch)

    def _fit(self, titles: Sequence[str]) -> bool:
        widest = max(map(self.fontMetrics().horizontalAdvance, titles))
        return len(titles) * (widest + 16) <= _ROOM_FOR_TITLES

    def _point(self, index: Index) -> None:
        shapes = Qt.CursorShape
        opens = self._cells.called(index) is not None
        self.viewport().setCursor(shapes.PointingHandCursor if opens else shapes.ArrowCursor)

    def _open(self, index: Index) -> None:
        if (called := self._cells.called(index)) is not None:
            self.cell_opened.emit(index.row(), called)
