"""What every page works on: the session, its newest snapshot and the ways to change it."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from mailglass.model import SETTINGS_CHANGED, Settings
from mailglass.session import Preference, Session, Step
from mailglass.util import Cancelled, MailglassError, Progress, UnreadableMail
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.shell.jobs import Job, SerialExecutor, gui_priority
from mailglass_gui.shell.preferences import RETRAIN_AUTOMATICALLY

T = TypeVar("T")


class UndoAction(NamedTuple):
    """How to take back something that the profile's history does not hold, such as a move."""

    description: str
    run: Callable[[], object]


class Teacher(Protocol):
    """What labels, undoes and redoes: the session, or something that also moves the mail."""

    def label(self, ids: Any, name: str | None, progress: Progress | None = None) -> Step: ...
    def undo(self) -> Step: ...
    def redo(self) -> Step: ...


class SessionController(QObject):
    """Runs the session's work off the GUI thread. Use `session` only within that work."""

    changed = Signal()  # `snapshot` is new
    jobs_changed = Signal()
    announced = Signal(str)
    retrained = Signal()
    skipped = Signal(object)  # a step's list of paths that it passed over, with the reasons
    failed = Signal(str)
    messages_requested = Signal(object, str)
    word_requested = Signal(str)
    _published = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.teacher: Teacher = session
        self.snapshot = session.snapshot
        self.is_closing = False
        self.jobs: list[Job] = []
        self.undo_action: UndoAction | None = None  # what Undo does, until the next change
        self.retrains_automatically = self.preference(RETRAIN_AUTOMATICALLY)
        self._executors: list[SerialExecutor] = []
        self._teaching = self.executor()
        self._training = self.executor()
        self._training.keeps_thread = True
        self._general = self.executor()
        self._train_again = False
        self._in_burst = False  # the next retraining's changed verdicts count with the last one's
        self._published.connect(self._take_snapshot, Qt.ConnectionType.QueuedConnection)
        session.on_snapshot = lambda: self._published.emit()

    @property
    def busy(self) -> bool:
        return (
            any(executor.busy for executor in self._executors)
            or self.snapshot is not self.session.snapshot
        )

    @property
    def changing(self) -> bool:
        return self._teaching.busy

    def executor(self) -> SerialExecutor:
        """Make a worker thread of your own, which ends with the controller."""
        self._executors.append(SerialExecutor(self, self._report))
        return self._executors[-1]

    def start(
        self,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object] | None = None,
        executor: SerialExecutor | None = None,
    ) -> Job:
        """Run long work with a progress bar and a Cancel button. `done` follows a success."""
        job = Job(title, executor or self._general)

        def end(handler: Callable[[Any], object] | None, outcome: object) -> None:
            self._take_snapshot()
            self.jobs.remove(job)
            if handler:
                handler(outcome)
            self.jobs_changed.emit()

        def begin() -> T:
            job.progress.check()
            job.began = time.monotonic()
            return work(job.progress)

        self.jobs.append(job)
        job.executor.submit(begin, lambda result: end(done, result), lambda e: end(self._report, e))
        self.jobs_changed.emit()
        return job

    def run(
        self,
        title: str,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        executor: SerialExecutor | None = None,
    ) -> Job:
        """Like `start`, for work that cannot stop halfway."""
        job = self.start(title, lambda _: work(), done, executor)
        job.cancellable = False
        return job

    def change(self, title: str, work: Callable[[Progress], Step]) -> None:
        """Make an undoable change, after those before it. Then say what it did, and retrain."""
        self.undo_action = None
        self.start(title, work, self._confirm, self._teaching)

    def in_order(self, work: Callable[[], T], done: Callable[[T], object] | None = None) -> None:
        """Do short work after the changes before it. It is finished even if the window closes."""
        self._teaching.submit(work, done)

    def apply_settings(self, settings: Settings) -> None:
        self.change(tr("Saving"), lambda _: self.session.teach(SETTINGS_CHANGED, settings=settings))

    def has_mail(self) -> bool:
        return bool(self.snapshot.roots)

    def next_undo(self) -> str:
        if self.undo_action:
            return self.undo_action.description
        return tr_phrase(step) if (step := self.snapshot.undo_text) else ""

    def next_redo(self) -> str:
        return tr_phrase(step) if (step := self.snapshot.redo_text) else ""

    def undo(self) -> None:
        if undo_action := self.undo_action:
            self.undo_action = None
            undo_action.run()
            return
        self._travel(
            lambda: self.teacher.undo() if self.session.snapshot.undo_text else None,
            lambda step: tr("Undone: {step}", step=step),
        )

    def redo(self) -> None:
        self._travel(
            lambda: self.teacher.redo() if self.session.snapshot.redo_text else None,
            lambda step: tr("Redone: {step}", step=step),
        )

    def retrain(self) -> None:
        """Retrain in the background. One more run serves all changes made meanwhile."""
        self._train_again = self._training.busy
        if not self._train_again:
            work = partial(self.session.retrain, self._in_burst)
            self._in_burst = False
            self.run(tr("Retraining"), work, self._trained, self._training)

    def retrain_if_due(self) -> None:
        if self.retrains_automatically and self.snapshot.stale:
            self.retrain()

    def set_retrains_automatically(self, on: bool) -> None:
        self.retrains_automatically = on
        self.remember(RETRAIN_AUTOMATICALLY, on)
        self.retrain_if_due()
        self.changed.emit()

    def show_messages(self, keys: Sequence[int], title: str) -> None:
        """List the open messages that have these content keys."""
        self.messages_requested.emit(tuple(keys), title)

    def show_word(self, word: str) -> None:
        self.word_requested.emit(word)

    def preference(self, preference: Preference[T]) -> T:
        return self.session.profile.preference(preference)

    def remember(self, preference: Preference[T], value: T) -> None:
        def save() -> None:
            with suppress(MailglassError):  # a read-only profile should not nag about a preference
                self.session.profile.set_preference(preference, value)

        self._teaching.submit(save)

    def close(self) -> list[str]:
        """Finish the user's changes, call off other work, and say why any change failed."""
        self.is_closing = True
        self.blockSignals(True)
        for job in self.jobs:
            if job.executor is not self._teaching:
                job.progress.cancel()
        failures = self._teaching.close()
        for executor in self._executors:
            executor.drop()
            executor.close()
        return [text for error in failures if (text := _explain(error))]

    def _travel(self, move: Callable[[], Step | None], wording: Callable[[str], str]) -> None:
        def moved(step: Step | None) -> None:
            if step:
                self.announced.emit(wording(tr_phrase(step.description)))
                self._follow_change()

        self.undo_action = None
        self.run(tr("Saving"), move, moved, self._teaching)

    def _confirm(self, step: Step) -> None:
        self.announced.emit(tr_phrase(step.description))
        if step.skipped:
            self.skipped.emit(step.skipped)
        self._follow_change()

    def _follow_change(self) -> None:
        """Retrain if that is automatic: even a rule needs its changed verdicts counted."""
        if self.retrains_automatically:
            self.retrain()

    def _trained(self, _: object) -> None:
        self._in_burst = self._train_again or any(
            job.executor is self._teaching for job in self.jobs
        )
        if self._train_again:
            self.retrain()
        else:
            self.retrained.emit()

    def _take_snapshot(self) -> None:
        if self.snapshot is not self.session.snapshot:
            self.snapshot = self.session.snapshot
            with gui_priority.taken():
                self.changed.emit()

    def _report(self, error: BaseException) -> None:
        if isinstance(error, Cancelled):
            self.announced.emit(tr("Cancelled"))
        elif text := _explain(error):
            self.failed.emit(text)


def _explain(error: BaseException) -> str | None:
    """What to tell the user. A fault of Mailglass itself goes to the crash reporter instead."""
    if isinstance(error, UnreadableMail):  # whose reason does not name its subject
        return tr(
            "Nothing was changed, because a message cannot be read. {cause}",
            cause=tr_phrase(error.reason),
        )
    if isinstance(error, MailglassError):
        return tr_phrase(error.reason)
    if not isinstance(error, Cancelled):
        sys.excepthook(type(error), error, error.__traceback__)
    return None
