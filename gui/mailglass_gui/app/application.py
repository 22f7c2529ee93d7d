"""Runs the window inside a started Qt application."""

import ctypes
import gc
import signal
import sys
import threading
from contextlib import ExitStack

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from mailglass.session import Profile, Session
from mailglass.util import MailglassError
from mailglass_gui.app.crash_report import CrashReporter
from mailglass_gui.app.launch import tell
from mailglass_gui.app.single_instance import SingleInstance
from mailglass_gui.app.window import MainWindow
from mailglass_gui.base import language, theme
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.base.icons import app_icon
from mailglass_gui.shell.jobs import sharing_with_workers
from mailglass_gui.widgets.plain import message_box


def run(
    application: QApplication, directory: str | None, paths: list[str], in_background: bool = False
) -> int:
    application.setApplicationName("Mailglass")
    application.setDesktopFileName("mailglass")
    application.setWindowIcon(app_icon())
    application.setQuitOnLastWindowClosed(False)  # the window may be in the tray
    if sys.platform == "win32":  # or the taskbar and notifications would name Python
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Mailglass")
    theme.install()
    with sharing_with_workers(), ExitStack() as stack:
        try:
            profile = Profile(directory, tell)
            instance = SingleInstance(profile.directory)
            if not instance.claim(None if in_background else paths):
                return 0
            stack.callback(instance.release)
            reporter = CrashReporter(profile.directory)
            stack.enter_context(reporter.log.attached())
            window = MainWindow(Session(profile), paths)
        except MailglassError as error:
            language.use(language.SYSTEM)
            return _refuse(tr_phrase(error.reason))
        reporter.directory = lambda: window.profile.directory  # the user can switch profiles
        sys.excepthook = lambda _kind, error, _trace: reporter.report(error)
        threading.excepthook = lambda raised: reporter.report(raised.exc_value or raised.exc_type())

        def leave() -> None:
            application.closeAllWindows()
            if window.isHidden():
                window.close()

        for number in (signal.SIGINT, signal.SIGTERM):
            # Through the event loop, since a handler can interrupt any Python code.
            signal.signal(number, lambda *_: QTimer.singleShot(0, leave))
        application.aboutToQuit.connect(window.close)
        window.ended.connect(application.quit, Qt.ConnectionType.QueuedConnection)
        window.ending.connect(instance.stop_listening)
        instance.wanted.connect(window.come_forward)
        if in_background:
            window.tray.start_hidden()
        else:
            window.show_when_listed()
        gc.freeze()  # or each full collection stalls the window for 16 ms more
        return application.exec()


def _refuse(reason: str) -> int:
    tell(reason)
    advice = tr("To use another profile, start Mailglass with --profile and a folder.")
    message_box(None, tr("Mailglass cannot open your profile"), f"{reason}\n\n{advice}").exec()
    return 1
