"""Follows the activity record, for the sidebar's count and the page."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from mailglass.watching import Activity, Entry
from mailglass_gui.shell.controller import SessionController

_REFRESH_MS = 2000


class Feed(QObject):
    changed = Signal()

    def __init__(self, controller: SessionController) -> None:
        super().__init__(controller)
        self.activity = Activity(controller.session.profile)  # for use on workers
        self.count = 0  # of unseen messages and failed sign-ins
        self.seen = 0  # the id of the last entry that the user has seen
        self._executor = controller.executor()
        self._controller = controller
        self._unseen: set[int | str] = set()
        self._unseen_after = self._read_up_to = 0
        timer = QTimer(self, interval=_REFRESH_MS)  # another process may be the one that watches
        timer.timeout.connect(lambda: None if self._executor.busy else self.refresh())
        timer.start()
        self.refresh()

    def refresh(self) -> None:
        def take(found: tuple[int, int]) -> None:
            if found != (self.seen, self.count):
                self.seen, self.count = found
                self.changed.emit()

        self._executor.replace(self._read, take, lambda _: None)  # others report a failing store

    def _read(self) -> tuple[int, int]:
        """On the worker, which alone uses `_unseen`. It reads each entry only once."""
        seen = self.activity.last_seen()
        if seen != self._unseen_after:
            self._unseen, self._unseen_after, self._read_up_to = set(), seen, seen
        if newer := self.activity.entries(self._read_up_to):
            self._unseen.update(
                entry.mailbox if entry.key is None else entry.key for entry in newer
            )
            self._read_up_to = newer[0].id
        return seen, len(self._unseen)

    def mark_seen(self, newest: Entry) -> None:
        if newest.id > self.seen and not self._controller.session.profile.store.read_only:
            mark = partial(self.activity.mark_seen, newest.id)
            self._controller.in_order(mark, lambda _: self.refresh())
