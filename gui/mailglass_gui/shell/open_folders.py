"""Keeps the open folders current: loads them, scans them and follows their changes."""

import os
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mailglass.session import Problem, watch
from mailglass.util import MailglassError, Progress, printable
from mailglass_gui.base.i18n import tr
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.jobs import Job, reason_of

Problems = Sequence[Problem]

_REFRESH_MS = 700


class OpenFolders(QObject):
    loaded = Signal()
    opened = Signal(str)
    problems_changed = Signal()
    fetch_requested = Signal()  # for whatever fills an open folder from a server
    _noticed = Signal()

    def __init__(self, controller: SessionController) -> None:
        super().__init__(controller)
        self.ready = False  # the folders of the last visit are in the snapshot
        self._controller = controller
        self._session = controller.session
        self._problems: dict[str, Problems] = {}
        self._scans: list[tuple[str, Job]] = []
        self._imports: list[Job] = []
        self._moves: list[Job] = []
        self._watched: list[str] = []
        self._stop_watching = threading.Event()
        self._keeping = controller.executor()
        self._scanning = controller.executor()
        self._touched = _TouchedRoots(self._noticed.emit)
        self._noticed.connect(self._scan_touched, Qt.ConnectionType.QueuedConnection)
        self._refresher = QTimer(self, interval=_REFRESH_MS)
        self._refresher.timeout.connect(self._refresh)
        self._refresher.timeout.connect(self._scan_touched)
        controller.run(tr("Loading"), self._session.load, executor=self._keeping)
        self._keeping.submit(lambda: None, self._begin)  # even if loading fails

    @property
    def importing(self) -> bool:
        """Whether the list lags behind folders that were just opened or had mail moved."""
        return bool(self._running([*self._imports, *self._moves]))

    @property
    def problems(self) -> Problems:
        return [problem for problems in self._problems.values() for problem in problems]

    def open(self, path: str) -> None:
        def scan(root: str) -> None:
            self._watch()
            self.catch_up([root])
            self.opened.emit(root)

        self._controller.run(tr("Opening"), lambda: self._session.open(path), scan, self._keeping)

    def close(self, root: str) -> None:
        def closed(_: object) -> None:
            self._note(root, [])
            self._controller.announced.emit(
                tr("Closed {name}. Its labels are kept.", name=short_name(root))
            )

        for job in self._scans_of(root):
            job.progress.cancel()
        self._controller.run(
            tr("Closing"), lambda: self._session.close(root), closed, self._keeping
        )

    def scan(self, roots: Sequence[str]) -> None:
        for root in roots:
            # A scan under way may have passed the change, but one that waits will see it.
            if root in self._controller.snapshot.roots and len(self._scans_of(root)) < 2:
                self._scan(root)

    def catch_up(self, roots: Sequence[str]) -> None:
        """Scan, and count as `importing` meanwhile."""
        self.scan(roots)
        self._imports = [job for _, job in self._scans]

    def wait_for(self, move: Job) -> None:
        """Hold scans back during a move, which they would slow and whose files they miss."""
        self._moves = [*self._running(self._moves), move]

    def stop(self) -> None:
        self._refresher.stop()
        self._touched.detach()
        self._stop_watching.set()

    def _running(self, jobs: Sequence[Job]) -> list[Job]:
        return [job for job in jobs if job in self._controller.jobs]

    def _scans_of(self, root: str) -> list[Job]:
        self._scans = [scan for scan in self._scans if scan[1] in self._controller.jobs]
        return [job for scanned, job in self._scans if scanned == root]

    def _scan(self, root: str) -> None:
        def scan(progress: Progress) -> Problems:
            try:
                return self._session.scan(root, progress)
            except MailglassError as error:  # such as an unplugged drive
                return [(root, error.reason)]

        title = tr("Reading {name}", name=short_name(root))
        job = self._controller.start(
            title, scan, lambda found: self._note(root, found), self._scanning
        )
        self._scans.append((root, job))

    def _note(self, root: str, problems: Problems) -> None:
        self._problems[root] = problems
        self.problems_changed.emit()

    def _begin(self, _: object) -> None:
        self.ready = True
        self._touched.queue.put(set(self._controller.snapshot.roots))  # after the first rows are up
        self._controller.retrain_if_due()
        self._refresher.start()
        self.loaded.emit()

    def _refresh(self) -> None:
        def refreshed(changed: bool) -> None:
            if changed:
                self._controller.announced.emit(tr("Another program changed this profile"))
                self._controller.retrain_if_due()

        def failed(error: BaseException) -> None:
            """Report in the status bar, since it may fail at every tick."""
            self._controller.announced.emit(reason_of(error))

        if not self._keeping.busy and not self._controller.changing:
            self._keeping.submit(self._session.refresh, refreshed, failed)

    def _watch(self) -> None:
        roots = list(self._controller.snapshot.roots)
        if roots == self._watched:
            return
        self._watched = roots
        self._stop_watching.set()
        self._stop_watching = threading.Event()
        if roots:
            threading.Thread(target=self._touched.follow, args=(roots, self._stop_watching)).start()

    def _scan_touched(self) -> None:
        if not self._refresher.isActive():  # not loaded yet, or stopped
            return
        self._watch()
        while not (self._touched.queue.empty() or self._running(self._moves)):
            self.scan(sorted(self._touched.queue.get()))


class _TouchedRoots:
    """The roots whose files have changed, as other threads notice them."""

    def __init__(self, notify: Callable[[], object]) -> None:
        self.queue: SimpleQueue[set[str]] = SimpleQueue()
        self._notify, self._notifying = notify, threading.Lock()

    def follow(self, roots: list[str], stop: threading.Event) -> None:
        for changed in watch(roots, stop):
            self.queue.put(changed)
            with self._notifying:
                self._notify()

    def detach(self) -> None:
        """The threads then hold no Qt object, so nothing need wait for them."""
        with self._notifying:
            self._notify = lambda: None


def short_name(root: str) -> str:
    return printable(os.path.basename(root) or root)
