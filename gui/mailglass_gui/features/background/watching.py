"""Connects one session to the tray icon."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mailglass.session import AUTOMATIC_MOVING, Preference
from mailglass_gui.base.i18n import tr
from mailglass_gui.features.background.notifier import Notifier
from mailglass_gui.features.background.tray import Tray
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.open_folders import OpenFolders

# "yes" or "no" once the user has chosen. Until then it goes with automatic moving.
KEEP_WATCHING = Preference("keep_watching", "")
_TOLD_OF_TRAY = Preference("told_of_tray", False)


class Background(QObject):
    def __init__(
        self, controller: SessionController, folders: OpenFolders, window: QWidget, tray: Tray
    ) -> None:
        super().__init__(controller)
        self.tray = tray
        self.notifier = Notifier(controller, window.isActiveWindow)
        self._controller, self._folders = controller, folders
        self._executor = controller.executor()
        self._notified_keys: tuple[int, ...] = ()
        self.notifier.due.connect(self._notify)
        tray.check_requested.connect(self._check)
        tray.notification_clicked.connect(self._show_notified)
        tray.translate()
        self.show_unseen(0)
        # Choosing mailboxes for automatic moving is announced, and makes no snapshot.
        for signal in (folders.loaded, controller.announced):
            signal.connect(self.follow_choice)

    def is_on(self) -> bool:
        """Whether watching goes on when the window is closed. It may wait for the store."""
        if self._controller.session.is_sample:
            return False
        choice = self._controller.preference(KEEP_WATCHING)
        return choice == "yes" if choice else bool(self._controller.preference(AUTOMATIC_MOVING))

    def follow_choice(self) -> None:
        self._executor.replace(self.is_on, self.tray.set_wanted, lambda _: None)

    def keeps_running(self, is_watched_elsewhere: bool) -> bool:
        """The user closes the window: go to the tray, or say what will stop, or let it quit."""
        self.tray.set_wanted(is_on := self.is_on())
        if self.tray.is_usable():
            self.tray.hide_window()
            if not self._controller.preference(_TOLD_OF_TRAY):
                self._controller.remember(_TOLD_OF_TRAY, True)
                text = tr("Click its icon in the tray to open it, or right-click it to quit.")
                self._notify(tr("Mailglass keeps watching your mail"), text, ())
        elif is_on and not is_watched_elsewhere:
            self.tray.ask_before_quitting()
        else:
            return False
        return True

    def show_unseen(self, count: int) -> None:
        self.tray.set_status(tr("{count} new in Activity", count=f"{count:,}") if count else "")

    def _check(self) -> None:
        self._folders.scan(self._controller.snapshot.roots)
        self._folders.fetch_requested.emit()

    def _notify(self, title: str, text: str, keys: tuple[int, ...]) -> None:
        self._notified_keys = keys
        self.tray.notify(title, text)

    def _show_notified(self) -> None:
        if self._notified_keys:
            self._controller.show_messages(self._notified_keys, tr("New and unsure"))
