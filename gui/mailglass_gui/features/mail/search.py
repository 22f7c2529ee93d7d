"""The search box."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.widgets import is_enter

_TYPING_PAUSE_MS = 150
_MAX_SEARCH_LENGTH = 500


class SearchBox(QLineEdit):
    searched = Signal(str)
    left = Signal()  # the user wants to go on to the list

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Search"))
        self.setPlaceholderText(tr("Search sender, subject and text"))
        self.setClearButtonEnabled(True)
        self.setMaxLength(_MAX_SEARCH_LENGTH)
        self.setMaximumWidth(380)
        self.setTextMargins(0, 2, 0, 2)
        self.addAction(icon("search", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self._pause = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._search)
        self.textChanged.connect(self._typed)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.left.emit()
        elif is_enter(event) or event.key() == Qt.Key.Key_Down:
            self._search()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _typed(self, text: str) -> None:
        if text:
            self._pause.start()
        else:
            self._search()

    def _search(self) -> None:
        self._pause.stop()
        self.searched.emit(self.text())
