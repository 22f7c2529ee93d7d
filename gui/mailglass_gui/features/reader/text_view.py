"""Read-only plain text that shows one part of a long text at a time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTextEdit

from mailglass_gui.features.reader.paging import Parts
from mailglass_gui.widgets import MARGIN


def make_read_only(view: QPlainTextEdit | QTextEdit, name: str) -> None:
    view.setAccessibleName(name)
    view.setReadOnly(True)
    view.setUndoRedoEnabled(False)
    view.setTabChangesFocus(True)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse
        | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    view.document().setDocumentMargin(MARGIN)


class TextView(QPlainTextEdit):
    part_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        make_read_only(self, name)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.parts = Parts("")
        self.part = 0

    def show_text(self, text: str) -> None:
        """Show a text. The same one again keeps its scroll position and selection."""
        if text != self.parts.text:
            self.parts = Parts(text)
            self.show_part(0)

    def show_part(self, number: int) -> None:
        self.part = number
        self.setPlainText("\n".join(line.text for line in self.parts.lines(number)))
        self.part_changed.emit()
