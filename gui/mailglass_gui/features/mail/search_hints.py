"""The list of hints under the search box."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from mailglass.session import Hint
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.widgets.plain import shortened

_MAX_TERM_LENGTH = 48
_EDGE = 8  # kept free at the window's side


class HintList(QTreeWidget):
    """It lies over the window and takes no focus: a popup would interrupt an input method."""

    taken = Signal(str)

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        self._box = box
        self.hints: Sequence[Hint] = ()
        self.setAccessibleName(tr("Search hints"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self.take)
        box.destroyed.connect(self.deleteLater)
        self.hide()

    def offer(self, hints: Sequence[Hint]) -> None:
        self.hints = hints
        self.clear()
        if not hints:
            self.hide()
            return
        window, colors = self._box.window(), theme.colors()
        self.setParent(window)
        self.setStyleSheet(
            f"QTreeView {{ border: 1px solid {colors.outline.name()}; padding: 3px;"
            f" background: {colors.base.name()} }}"
            "QTreeView::item { padding: 3px 8px }"
        )
        for term, meaning, _ in hints:
            item = QTreeWidgetItem(self, [shortened(term, _MAX_TERM_LENGTH), tr_phrase(meaning)])
            item.setForeground(1, colors.muted)
        self.ensurePolished()
        corner = self._box.mapTo(window, QPoint(0, self._box.height() + 2))
        frame = 2 * self.frameWidth()
        wanted = self.sizeHintForColumn(0) + self.sizeHintForColumn(1) + frame + _EDGE
        width = min(max(wanted, self._box.width()), window.width() - 2 * _EDGE)
        height = min(self.sizeHintForRow(0) * len(hints) + frame, window.height() - corner.y())
        self.setGeometry(min(corner.x(), window.width() - _EDGE - width), corner.y(), width, height)
        self.show()
        self.raise_()

    def step(self, by: int) -> None:
        """Move the highlight. Past either end, no hint has it."""
        row = (self.currentIndex().row() + 1 + by) % (len(self.hints) + 1) - 1
        self.setCurrentIndex(self.model().index(row, 0))

    def take(self) -> None:
        self.taken.emit(self.hints[self.currentIndex().row()].completed)
