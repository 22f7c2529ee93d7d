"""Unexpected errors: a dialog, and an entry in the profile's log. Neither holds mail text."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from mailglass import __version__
from mailglass.util import ErrorLog, format_frames, log_fault
from mailglass_gui.base.i18n import tr


class CrashReporter(QObject):
    _reported = Signal(str, bool)

    def __init__(self, directory: str) -> None:
        super().__init__()
        self.directory: Callable[[], str] = lambda: directory
        self.log = ErrorLog(lambda: self.directory(), f"Mailglass {__version__}, Qt {qVersion()}")
        self.dialog: QMessageBox | None = None
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, error: BaseException) -> None:
        """Log the error and show the dialog. Any thread may call it."""
        log_fault("Unexpected error", error)
        self._reported.emit(f"{self.log.heading()}\n{format_frames(error)}\n", not self.log.failed)

    def _show(self, text: str, logged: bool) -> None:
        if self.dialog and self.dialog.isVisible():
            return  # a fault in a paint or timer handler repeats without end
        self.dialog = QMessageBox(
            QMessageBox.Icon.Critical,
            tr("Unexpected error"),
            tr(
                "Mailglass ran into a fault of its own and could not finish the last step. "
                "The labels that it had confirmed are saved. If it goes on, restart Mailglass."
            )
            + "\n\n"
            + tr("Please include the details when you report this. They hold no mail text.")
            + ("\n" + tr("They are also in {path}.", path=self.log.path) if logged else ""),
        )
        self.dialog.setTextFormat(Qt.TextFormat.PlainText)
        self.dialog.setDetailedText(text)
        self.dialog.setWindowIcon(QApplication.windowIcon())
        self.dialog.open()
