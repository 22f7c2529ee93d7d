"""The tray icon, and what closing the window means while mail is being watched."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QMessageBox, QSystemTrayIcon, QWidget

from mailglass_gui.base.i18n import tr
from mailglass_gui.base.icons import app_icon
from mailglass_gui.widgets import OutlinedMenu
from mailglass_gui.widgets.plain import message_box

_LOOK_FOR_TRAY_MS = 2500
_PATIENCE_SECONDS = 15  # at login, the panel may come up after Mailglass
_SIDES = (16, 22, 24, 32, 48, 64)


class Tray(QObject):
    """It belongs to the window, and outlives the sessions."""

    check_requested = Signal()
    notification_clicked = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.icon: QSystemTrayIcon | None = None  # while mail is watched and there is a tray
        self._window = window
        self._is_wanted = False
        self._status = ""
        self._homeless_since = 0.0
        self._menu = OutlinedMenu(window)
        self._menu.aboutToShow.connect(self.translate)
        self._actions = [self._menu.addAction("") for _ in range(3)]
        self._menu.insertSeparator(self._actions[2])
        runs: list[Callable[[], object]] = [self.show_window, self._check, window.close]
        for action, run in zip(self._actions, runs, strict=True):
            action.triggered.connect(lambda _=False, run=run: run())
        self._timer = QTimer(self, interval=_LOOK_FOR_TRAY_MS)
        self._timer.timeout.connect(self._follow_tray)
        self._was_active = False
        application = QGuiApplication.instance()
        if sys.platform == "darwin" and isinstance(application, QGuiApplication):
            application.applicationStateChanged.connect(self._follow_dock)

    def translate(self) -> None:
        texts = (tr("Open Mailglass"), tr("Check now"), tr("Quit"))
        for action, text in zip(self._actions, texts, strict=True):
            action.setText(text)

    def set_wanted(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._follow_tray()

    def set_status(self, status: str) -> None:
        self._status = status
        if self.icon:
            self.icon.setToolTip("\n".join(filter(None, ["Mailglass", status])))

    def start_hidden(self) -> None:
        """Leave the window closed. It is shown minimised if no tray turns up."""
        self._homeless_since = time.monotonic()
        self._timer.start()

    def hide_window(self) -> None:
        self._window.hide()
        self.start_hidden()

    def show_window(self) -> None:
        window = self._window
        if window.isMinimized():
            (window.showMaximized if window.isMaximized() else window.showNormal)()
        window.show()
        window.raise_()
        window.activateWindow()

    def notify(self, title: str, text: str) -> None:
        if self.icon:
            self.icon.showMessage(title, text, self.icon.icon())

    def ask_before_quitting(self) -> None:
        """Say what will stop, where there is no tray to go to."""
        text = tr(
            "This desktop has no tray, so closing the window quits Mailglass. New mail is then "
            "not checked, and spam stays in your inbox until you start it again. What you move "
            "in other programs meanwhile is learned then."
        )
        box = message_box(self._window, tr("Stop watching?"), text, "", QMessageBox.Icon.Question)
        stay = box.addButton(tr("Minimise and keep watching"), QMessageBox.ButtonRole.AcceptRole)
        leave = box.addButton(tr("Quit"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(stay)
        # Once the box has gone, which would otherwise hold the window.
        stay.clicked.connect(lambda: QTimer.singleShot(0, self._window.showMinimized))
        leave.clicked.connect(lambda: QTimer.singleShot(0, self._window.close))
        box.open()

    def is_usable(self) -> bool:
        self._follow_tray()
        return self.icon is not None

    def stop(self) -> None:
        self._timer.stop()
        self.set_wanted(False)

    def _check(self) -> None:
        self.check_requested.emit()

    def _follow_dock(self, state: Qt.ApplicationState) -> None:
        """A click on the Dock's icon only activates the program, as its start does too."""
        if state == Qt.ApplicationState.ApplicationActive:
            if self._was_active and self._timer.isActive() and self._window.isHidden():
                self.show_window()
            self._was_active = True

    def _follow_tray(self) -> None:
        """Keep the icon while it can be had, and never leave Mailglass running out of reach."""
        can_show = self._is_wanted and QSystemTrayIcon.isSystemTrayAvailable()
        if can_show and not self.icon:
            self.icon = self._make_icon()
            self.set_status(self._status)
        elif self.icon and not can_show:
            self.icon.hide()
            self.icon.deleteLater()
            self.icon = None
        if self._window.isVisible():
            self._timer.stop()
        elif self.icon:
            self._homeless_since = time.monotonic()
        elif self._timer.isActive() and time.monotonic() > self._homeless_since + _PATIENCE_SECONDS:
            self._window.showMinimized()

    def _make_icon(self) -> QSystemTrayIcon:
        picture = QIcon()
        for side in _SIDES:  # some trays are sent only the sizes that an icon lists
            picture.addPixmap(app_icon().pixmap(QSize(side, side)))
        made = QSystemTrayIcon(picture, self)
        self.translate()
        made.setContextMenu(self._menu)
        made.activated.connect(self._activate)
        made.messageClicked.connect(self.show_window)
        made.messageClicked.connect(self.notification_clicked)
        made.show()
        return made

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On macOS the same click opens the menu.
        if reason == QSystemTrayIcon.ActivationReason.Trigger and sys.platform != "darwin":
            self.show_window()
