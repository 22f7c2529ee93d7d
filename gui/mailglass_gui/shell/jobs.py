"""Work that runs off the GUI thread."""

import gc
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mailglass.util import MailglassError, Progress
from mailglass_gui.base.i18n import tr_phrase

T = TypeVar("T")

# Qt gives up the GIL around each call, and then waits this long for a busy worker to return it.
_SWITCH_SECONDS = 0.00005
_PATIENCE_SECONDS = 0.05
_COLLECT_MS = 1000


class _GuiPriority:
    """Python shares its one lock evenly, so a busy worker would halve the speed of a repaint."""

    def __init__(self) -> None:
        self._is_free = threading.Event()
        self._is_free.set()
        self._waits_from = 0.0

    @contextmanager
    def taken(self) -> Iterator[None]:
        """For the GUI thread."""
        self._is_free.clear()
        try:
            yield
        finally:
            self._is_free.set()

    def give(self) -> None:
        """For workers. They get half the time at least, even while a dialog holds the right."""
        must_wait = not self._is_free.is_set() and time.monotonic() > self._waits_from
        if must_wait and not self._is_free.wait(_PATIENCE_SECONDS):
            self._waits_from = time.monotonic() + _PATIENCE_SECONDS


gui_priority = _GuiPriority()


class _Task(NamedTuple):
    future: Future[Any]
    done: Callable[[Any], object] | None
    failed: Callable[[BaseException], object]


class SerialExecutor(QObject):
    """One thread that works in order. Results and failures arrive on the GUI thread.

    The thread ends whenever it is idle. An allocator keeps freed memory for each living thread,
    and the window has some twenty executors.
    """

    _finished = Signal()

    def __init__(self, parent: QObject, failed: Callable[[BaseException], object]) -> None:
        super().__init__(parent)
        self.keeps_thread = False  # for work that needs much memory again and again
        self._failed = failed
        self._thread = ThreadPoolExecutor(1)
        self._tasks: deque[_Task] = deque()
        self._unfinished: list[Future[Any]] = []  # also those that were dropped while under way
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def submit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[BaseException], object] | None = None,
    ) -> None:
        if self._closed:
            return
        future = self._thread.submit(work)
        self._unfinished.append(future)
        self._tasks.append(_Task(future, done, failed or self._failed))
        future.add_done_callback(lambda _: self._finished.emit())

    def replace(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[BaseException], object] | None = None,
    ) -> None:
        """Like `submit`, for when only the newest answer matters."""
        self.drop()
        self.submit(work, done, failed)

    def drop(self) -> None:
        """Call off the work that waits, and ignore the result of the work under way."""
        while self._tasks:
            self._tasks.pop().future.cancel()

    def close(self) -> list[BaseException]:
        """Finish all the work, and return the failures that nobody has been told of."""
        self._closed = True
        self._thread.shutdown()
        failures = [error for task in self._tasks if (error := task.future.exception())]
        self._tasks.clear()
        return failures

    def _deliver(self) -> None:
        while self._tasks and self._tasks[0].future.done():
            task = self._tasks.popleft()
            if error := task.future.exception():
                task.failed(error)
            elif task.done:
                with gui_priority.taken():
                    task.done(task.future.result())
        self._unfinished = [future for future in self._unfinished if not future.done()]
        if not (self._unfinished or self.keeps_thread):
            self._thread.shutdown(wait=False)
            self._thread = ThreadPoolExecutor(1)


class Job:
    """Long work as the status bar shows it. The worker writes the numbers; the bar polls them."""

    def __init__(self, title: str, executor: SerialExecutor) -> None:
        self.title = title
        self.executor = executor
        self.cancellable = True
        self.began: float | None = None
        self.done = 0
        self.total = 0
        self.progress = Progress(self._note, gui_priority.give)

    def _note(self, done: int, total: int) -> None:
        self.done, self.total = done, total


@contextmanager
def sharing_with_workers() -> Iterator[None]:
    """Keep the GUI thread safe and responsive beside worker threads.

    Python's collector runs on whichever thread allocates, and a Qt object destroyed on a worker
    crashes the process. So only a timer on the GUI thread collects.
    """

    def collect() -> None:
        due = [
            count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)
        ]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()
    timer = QTimer(interval=_COLLECT_MS)
    timer.timeout.connect(collect)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
        gc.enable()
        sys.setswitchinterval(interval)


def reason_of(error: BaseException) -> str:
    """What to show of a failure. A fault of our own is raised again, for the crash reporter."""
    if not isinstance(error, MailglassError):
        raise error
    return tr_phrase(error.reason)
