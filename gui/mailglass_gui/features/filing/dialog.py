"""Asks for the folder that the selected mail is to go to."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from mailglass.moving import checked_folder
from mailglass.util import MailglassError
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.base.icons import icon
from mailglass_gui.widgets import TableDialog

_FOLDER = Qt.ItemDataRole.UserRole


class MoveToDialog(TableDialog):
    def __init__(
        self,
        parent: QWidget,
        count: int,
        folders: Sequence[str],
        last: str,
        move: Callable[[str], object],
    ) -> None:
        text = tr_count(
            "Move {count} message to a folder. The filter learns nothing from it.",
            "Move {count} messages to a folder. The filter learns nothing from it.",
            count,
        )
        if not folders:
            text = tr("Only mail in accounts and in folders can be moved. Export this instead.")
        super().__init__(parent, tr("Move to"), text, [tr("Folder")])
        self.resize(440, 420)
        self._folders, self._last = folders, last
        self.name = QLineEdit(placeholderText=tr("Find a folder, or name a new one"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.setEnabled(bool(folders))
        self.column.insertWidget(1, self.name)
        self.table.setHeaderHidden(True)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.SingleSelection)
        self.buttons.buttons()[0].setText(tr("Cancel"))
        self.go = self.buttons.addButton(tr("Move"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.go.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.table.itemDoubleClicked.connect(self.accept)
        self.name.textChanged.connect(self._list)
        self.accepted.connect(lambda: move(self.table.currentIndex().data(_FOLDER)))
        self._list()
        self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows choose a folder while the focus stays in the box."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.name.hasFocus():
            self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _list(self) -> None:
        typed = self.name.text().strip()
        sought = typed.casefold()
        found = [folder for folder in self._folders if sought in folder.casefold()]
        same = [folder for folder in found if folder.casefold() == sought]
        self.table.clear()
        rows = {folder: self._add(folder, folder, "folder") for folder in found}
        try:
            if not same and (new := checked_folder(typed)) not in rows:
                rows[new] = self._add(new, tr("New folder “{name}”", name=new), "add")
        except MailglassError:
            pass  # nothing is typed, or no folder can have that name
        if rows:
            best = next(name for name in (*same, self._last, *rows) if name in rows)
            self.table.setCurrentItem(rows[best])
        self.go.setEnabled(bool(rows))

    def _add(self, folder: str, text: str, picture: str) -> QTreeWidgetItem:
        item = self.add_row(text)
        item.setData(0, _FOLDER, folder)
        item.setIcon(0, icon(picture))
        return item
