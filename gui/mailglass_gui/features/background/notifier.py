"""Decides what is worth a notification: mail that needs a decision, and a failed sign-in."""

import time
from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from mailglass.imap import State, Status
from mailglass.session import Preference, Query, Row
from mailglass.util import printable
from mailglass.watching import Kind, Report
from mailglass_gui.base.i18n import tr, tr_count
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.widgets.plain import in_reading_order, shortened

NOTIFY = Preference("notify", True)
NOTIFY_WITH_TEXT = Preference("notify_with_text", False)

GATHER_SECONDS = 60.0
QUIET_SECONDS = 1800.0  # after a notification of mail
_MAX_LINES = 3
_LINE_LENGTH = 80
# Some desktops read a notification as markup and others do not, so no escaping suits them all.
_LOOKALIKES = str.maketrans("<>&", "\u2039\u203a\uff06")


class Notifier(QObject):
    due = Signal(str, str, object)  # a title, a text, and the content keys that it is about

    def __init__(self, controller: SessionController, is_attended: Callable[[], bool]) -> None:
        super().__init__(controller)
        self._controller, self._is_attended = controller, is_attended
        self._executor = controller.executor()
        self._waiting: dict[int, None] = {}
        self._refused: set[str] = set()  # the accounts that the user has been told of
        self._quiet_until = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look_again)

    def take(self, report: Report) -> None:
        for entry in report.entries:
            if entry.kind is Kind.SIGN_IN_FAILED and entry.mailbox not in self._refused:
                self._refused.add(entry.mailbox)
                text = tr("New mail of {name} is not sorted until you sign in.", name=entry.mailbox)
                self._notify(tr("Mailglass cannot sign in"), _plain(text), ())
        self._waiting |= dict.fromkeys(report.needs_decision)
        if self._waiting and not self._timer.isActive():
            seconds = max(GATHER_SECONDS, self._quiet_until - time.monotonic())
            self._timer.start(int(1000 * seconds))

    def follow(self, statuses: Mapping[str, Status | None]) -> None:
        """Once an account has signed in, its next failure is news again."""
        self._refused -= {n for n, s in statuses.items() if s and s.state is State.UP_TO_DATE}

    def _look_again(self) -> None:
        """Leave out what has been decided meanwhile, here or in another program."""
        snapshot, keys = self._controller.snapshot, list(self._waiting)
        self._waiting.clear()

        def undecided() -> list[Row]:
            listing = snapshot.select(Query(keys=keys))
            rows = map(listing.row, range(len(listing)))
            return [row for row in rows if not row.label and row.verdict not in snapshot.names]

        self._executor.submit(undecided, self._tell_of)

    def _tell_of(self, rows: list[Row]) -> None:
        if not rows or self._is_attended() or not self._controller.preference(NOTIFY):
            return
        self._quiet_until = time.monotonic() + QUIET_SECONDS
        title = tr_count(
            "{count} new message needs your decision",
            "{count} new messages need your decision",
            len(rows),
        )
        lines = [tr("Mailglass was unsure, and left the mail in your inbox.")]
        if self._controller.preference(NOTIFY_WITH_TEXT):
            told = (f"{shortened(row.sender, 30)}: {row.subject}" for row in rows[:_MAX_LINES])
            lines = [_plain(shortened(line, _LINE_LENGTH)) for line in told]
        self._notify(title, "\n".join(lines), tuple(row.key for row in rows))

    def _notify(self, title: str, text: str, keys: tuple[int, ...]) -> None:
        if not self._is_attended():
            self.due.emit(title, text, keys)


def _plain(line: str) -> str:
    return in_reading_order(printable(" ".join(line.split()))).translate(_LOOKALIKES)
