"""The search box."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from mailglass.session import Hint
from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import icon
from mailglass_gui.features.mail.search_hints import HintList
from mailglass_gui.widgets import is_enter

_TYPING_PAUSE_MS = 150
_MAX_SEARCH_LENGTH = 500
_ICON_ROOM = 40
_STEPS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class SearchBox(QLineEdit):
    searched = Signal(str)
    left = Signal()  # the user wants to go on to the list

    def __init__(self, hints_for: Callable[[str], list[Hint]]) -> None:
        super().__init__()
        self._hints_for = hints_for
        self.hints = HintList(self)
        self.hints.taken.connect(self._complete)
        self.textEdited.connect(self._hint)
        self.setAccessibleName(tr("Search"))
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
        self._hint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        whole = tr("Search sender, subject and text")
        fits = self.fontMetrics().horizontalAdvance(whole) <= self.width() - _ICON_ROOM
        self.setPlaceholderText(whole if fits else tr("Search"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._hint()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hints.offer(())
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self._leave()
        elif self.hints.hints and event.key() in _STEPS:
            self.hints.step(_STEPS[event.key()])
        elif is_enter(event) and self.hints.currentIndex().isValid():
            self.hints.take()
        elif is_enter(event) or event.key() == Qt.Key.Key_Down:
            self._search()
            self._leave()
        else:
            super().keyPressEvent(event)

    def _leave(self) -> None:
        self.hints.offer(())
        self.left.emit()

    def _hint(self) -> None:
        is_at_end = self.cursorPosition() == len(self.text().encode("utf-16-le", "replace")) // 2
        is_typing = self.hasFocus() and is_at_end and not self.hasSelectedText()
        self.hints.offer(self._hints_for(self.text()) if is_typing else ())

    def _complete(self, text: str) -> None:
        self.setText(text)
        self.textEdited.emit(text)

    def _typed(self, text: str) -> None:
        if text:
            self._pause.start()
        else:
            self._search()

    def _search(self) -> None:
        self._pause.stop()
        self.searched.emit(self.text())
