"""Every counted word of a message with its numbers: the bars' equivalent as a table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QItemSelection, Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QHeaderView

from mailglass.session import Explanation
from mailglass_gui.base.figures import log_p_name, log_p_text, signed
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.features.reader import pulls
from mailglass_gui.features.reader.listings import Listing
from mailglass_gui.features.reader.word_menu import add_word_actions
from mailglass_gui.widgets import ContextMenu, Index, PlainTable, aligned, plain

WORD, FIRST, SECOND, PULL = range(4)
_STRONGEST_FIRST = -1
_MAX_LABEL_WIDTH = 8  # characters


class _Words(Listing):
    """The word table's model, whose items are indices into the explanation's words."""

    explanation: Explanation

    def cells(self, index: int) -> Sequence[str]:
        word = self.explanation.words[index]
        log_ps = (log_p_text(word.log_p[label]) for label in self.explanation.compared)
        return word.word, *log_ps, signed(word.contribution, 3)

    def describe(self, index: int) -> str:
        return pulls.describe(self.explanation, self.explanation.words[index])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() > WORD:
            return aligned(right=True)
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == PULL:
            word = self.explanation.words[self.items[index.row()]]
            return pulls.ink(self.explanation, word.contribution)
        return super().data(index, role)

    def heading(self, column: int, role: int) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return aligned(right=column > WORD)
        if role == Qt.ItemDataRole.ToolTipRole and column in (FIRST, SECOND) and self.items:
            return plain.tooltip(log_p_name(self.explanation.compared[column - FIRST]))
        return super().heading(column, role)

    def ordered(self, column: int, descending: bool) -> Sequence[int]:
        words = self.explanation.words
        if column == _STRONGEST_FIRST:
            return range(len(words))
        keys: list[str] | list[float]
        if column == WORD:
            keys = [word.word for word in words]
        elif column == PULL:
            keys = [word.contribution for word in words]
        else:
            label = self.explanation.compared[column - FIRST]
            keys = [word.log_p[label] for word in words]
        return sorted(range(len(words)), key=keys.__getitem__, reverse=descending)


class WordTable(PlainTable):
    """A message's words, strongest first. A third click on a heading restores that order."""

    word_chosen = Signal(int)
    word_opened = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("All words"))
        self.chosen = -1
        self._words = _Words("", "", "", "")
        self._words.setParent(self)
        self.setModel(self._words)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideLeft)  # a tag tells less than its word
        header = self.horizontalHeader()
        header.setSectionResizeMode(WORD, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(_STRONGEST_FIRST, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.row_opened.connect(self._open)

    def show_explanation(self, explanation: Explanation) -> None:
        self.chosen = -1
        names = [
            plain.shortened(tr_label(label), _MAX_LABEL_WIDTH) for label in explanation.compared
        ]
        self._words.explanation = explanation
        self._words.titles = (tr("Word"), *(f"log P\n{name}" for name in names), tr("Pull"))
        self._sort()
        metrics = self.fontMetrics()
        for column, widest in zip((FIRST, SECOND, PULL), (*names, "−00.000"), strict=True):
            width = max(map(metrics.horizontalAdvance, (widest, "−00.00")))
            self.setColumnWidth(column, width + 12)

    def choose(self, word: int) -> None:
        self.chosen = word
        if word < 0:
            self.clearSelection()
        else:
            self.setCurrentIndex(self._words.index(self._words.items.index(word), WORD))

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if selected.count() and (word := self._words.items[selected.first().top()]) != self.chosen:
            self.word_chosen.emit(word)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = ContextMenu(self)
        if self.chosen >= 0:
            word = self._words.explanation.words[self.chosen].word
            add_word_actions(menu, word, word, self.word_opened)
        # Headings cannot be reached by keyboard.
        orders = menu.addMenu(tr("Sort by"))
        for column, title in enumerate((tr("Strength"), *self._words.titles), _STRONGEST_FIRST):
            text = plain.menu_text(title.replace("\n", " "))
            orders.addAction(text, partial(self._sort_by, column))
        menu.popup(event.globalPos())

    def _sort_by(self, column: int) -> None:
        header, up = self.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, up)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if again else up)

    def _sort(self) -> None:
        header = self.horizontalHeader()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._words.replace(self._words.ordered(header.sortIndicatorSection(), descending))
        self.choose(self.chosen)

    def _open(self, row: int) -> None:
        self.word_opened.emit(self._words.cells(self._words.items[row])[WORD])
