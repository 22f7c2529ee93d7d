"""Unexpected errors: a dialog, and a log that holds no mail.

An exception's message, its locals and its notes can all quote mail, so only its type and the
places in the code are recorded.
"""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from mailglass import __version__
from mailglass_gui.base.i18n import tr

LOG_NAME = "errors.log"
_LOG_LIMIT = 1_000_000


def describe(error: BaseException) -> str:
    lines = [
        f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} Mailglass {__version__}, "
        f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
    ]
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    for link in chain:
        lines.append(("" if link is error else "caused by ") + type(link).__qualname__)
        lines += [
            f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(link.__traceback__)
        ]
    return "\n".join(lines) + "\n"


class CrashReporter(QObject):
    _reported = Signal(str, bool)

    def __init__(self, directory: str) -> None:
        super().__init__()
        self._log = Path(directory, LOG_NAME)
        self.dialog: QMessageBox | None = None
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, error: BaseException) -> None:
        """May be called on any thread."""
        text = describe(error)
        self._reported.emit(text, self._write(text))

    def _write(self, text: str) -> bool:
        try:
            with self._log.open("a", encoding="utf-8") as log:
                if log.tell() > _LOG_LIMIT:
                    log.truncate(0)
                log.write(text + "\n")
        except OSError:
            return False
        return True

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
            + ("\n" + tr("They are also in {path}.", path=self._log) if logged else ""),
        )
        self.dialog.setTextFormat(Qt.TextFormat.PlainText)
        self.dialog.setDetailedText(text)
        self.dialog.setWindowIcon(QApplication.windowIcon())
        self.dialog.open()
