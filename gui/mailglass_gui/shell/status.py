"""The status bar: what the last step did, what is running, and what has been learned."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QStatusBar, QToolButton, QWidget

from mailglass.util import printable
from mailglass_gui.base import theme
from mailglass_gui.base.i18n import tr, tr_count, tr_label, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import Job
from mailglass_gui.shell.open_folders import OpenFolders, Problems
from mailglass_gui.widgets import STRETCH, TableDialog, flat_button, row
from mailglass_gui.widgets.plain import ElidedLabel, PlainLabel

_POLL_MS = 150  # quicker jobs end before their progress would show
_STEPS = 1000
_MAX_PROBLEMS_LISTED = 500
_MAX_LABELS_NAMED = 3


class StatusBar(QStatusBar):
    def __init__(
        self,
        controller: SessionController,
        folders: OpenFolders,
        show_changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self._controller = controller
        self._folders = folders
        self._shown_job: Job | None = None
        self.message = ElidedLabel()
        self.changes = _hidden_button(icon("changed", "accent"), show_changed)
        self.problems = _hidden_button(icon("warning", "warning"), self._list_problems)
        self.learned = ElidedLabel(muted=True)
        self.job_title = PlainLabel()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedSize(140, 8)
        self.bar.setAccessibleName(tr("Progress"))
        self.cancel = _hidden_button(icon("close"), self._cancel)
        self.cancel.setText(tr("Cancel"))
        self._lay_out()
        self._poller = QTimer(self, interval=_POLL_MS)
        self._poller.timeout.connect(self._show_progress)
        controller.announced.connect(self._announce)
        controller.retrained.connect(self._show_changes)
        controller.changed.connect(self._show_learned)
        controller.jobs_changed.connect(self._follow_jobs)
        folders.problems_changed.connect(self._show_problems)
        self._show_learned()
        self._show_progress()
        self._follow_jobs()

    def _lay_out(self) -> None:
        content = QWidget()
        content.setMinimumHeight(self.cancel.sizeHint().height())
        content.setLayout(
            row(
                self.message,
                self.changes,
                STRETCH,
                self.job_title,
                self.bar,
                self.cancel,
                self.problems,
                self.learned,
                spacing=10,
                inset=10,
            )
        )
        self.addPermanentWidget(content, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, theme.colors().border)

    def _announce(self, text: str) -> None:
        self.message.setText(text)
        self.changes.hide()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _show_changes(self) -> None:
        count = self._controller.snapshot.changed_count
        self.changes.setText(
            tr_count("{count} verdict changed", "{count} verdicts changed", count)
            if count
            else tr("Retrained: no verdict changed")
        )
        self.changes.show()

    def _show_learned(self) -> None:
        snapshot = self._controller.snapshot
        known = snapshot.label_counts
        counts = {name: known[name] for name, *_ in snapshot.categories if name in known}
        if not counts:
            text = tr("No labels yet")
        elif len(counts) > _MAX_LABELS_NAMED:
            text = tr(
                "Your labels: {total} in {count} categories",
                total=f"{sum(counts.values()):,}",
                count=len(counts),
            )
        else:
            listed = " · ".join(
                tr("{count:,} {label}", count=count, label=tr_label(name))
                for name, count in counts.items()
            )
            text = tr("Your labels: {counts}", counts=listed)
        self.learned.setText(text)

    def _show_problems(self) -> None:
        count = len(self._folders.problems)
        self.problems.setText(tr_count("{count} problem", "{count} problems", count))
        self.problems.setVisible(count > 0)

    def _list_problems(self) -> None:
        text = tr("These could not be read. The rest of the mail is in the list.")
        show_problems(self, text, self._folders.problems)

    def _follow_jobs(self) -> None:
        if self._shown_job and self._shown_job not in self._controller.jobs:
            self._show_progress()
        if not self._controller.jobs:
            self._poller.stop()
        elif not self._poller.isActive():
            self._poller.start()

    def _show_progress(self) -> None:
        due = time.monotonic() - _POLL_MS / 1000
        running = [job for job in self._controller.jobs if job.began and job.began < due]
        job = self._shown_job = running[-1] if running else None
        self.job_title.setVisible(job is not None)
        self.bar.setVisible(job is not None)
        self.cancel.setVisible(job is not None and job.cancellable)
        if job:
            counted = job.done and not job.total
            self.job_title.setText(f"{job.title} · {job.done:,}" if counted else job.title)
            self.bar.setMaximum(_STEPS if job.total else 0)
            self.bar.setValue(_STEPS * job.done // job.total if job.total else 0)

    def _cancel(self) -> None:
        if self._shown_job:
            self._shown_job.progress.cancel()


def show_problems(parent: QWidget, text: str, problems: Problems) -> None:
    if (more := len(problems) - _MAX_PROBLEMS_LISTED) > 0:
        text += " " + tr_count("{count} more is not listed.", "{count} more are not listed.", more)
    dialog = TableDialog(parent, tr("Problems"), text, [tr("File"), tr("Reason")])
    dialog.table.setTextElideMode(Qt.TextElideMode.ElideLeft)
    for path, reason in problems[:_MAX_PROBLEMS_LISTED]:
        dialog.add_row(printable(path), tr_phrase(reason))
    dialog.resize(860, 360)
    dialog.open()


def _hidden_button(picture: QIcon, run: Callable[[], object]) -> QToolButton:
    made = flat_button("", run, picture)
    made.hide()
    return made
