"""Dialogs around a short table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mailglass_gui.base.i18n import tr
from mailglass_gui.widgets.plain import PlainLabel, tooltip
from mailglass_gui.widgets.tab_order import Dialog


class TableDialog(Dialog):
    """A sentence, a short table and a Close button. It deletes itself when closed."""

    def __init__(self, parent: QWidget, title: str, text: str, columns: list[str]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.resize(640, 420)
        self.table = QTreeWidget()
        self.table.setAccessibleName(title)
        self.table.setHeaderLabels(columns)
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setStyleSheet("QTreeView::item { padding: 3px 6px }")
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.rejected.connect(self.reject)
        self.text = PlainLabel(text, wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setSpacing(10)
        for part in (self.text, self.table, self.buttons):
            self.column.addWidget(part)

    def add_row(self, *cells: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.table, list(cells))
        for column, cell in enumerate(cells):
            item.setToolTip(column, tooltip(cell))
        return item


class Checklist(TableDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        choices: Sequence[tuple[str, bool]],
        save: Callable[[list[bool]], object],
    ) -> None:
        super().__init__(parent, title, text, [title])
        self.resize(520, 380)
        self.table.setHeaderHidden(True)
        self.rows = [self.add_row(name) for name, _ in choices]
        for row, (_, ticked) in zip(self.rows, choices, strict=True):
            row.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.buttons.buttons()[0].setText(tr("Cancel"))
        self.save = self.buttons.addButton(tr("Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.accepted.connect(self.accept)
        self.accepted.connect(
            lambda: save([row.checkState(0) == Qt.CheckState.Checked for row in self.rows])
        )
