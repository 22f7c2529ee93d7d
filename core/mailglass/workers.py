"""Worker processes for reading mail.

They run this module, not the caller's script as `multiprocessing` would, so they never import Qt
and a script that uses Mailglass needs no `__main__` guard.
"""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from mailglass.errors import MailglassError, phrase
from mailglass.threads import cores
from mailglass.tuning import reuse_freed_memory, tune_for_batches, working_beside_threads

if TYPE_CHECKING:
    from subprocess import Popen

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_ISOLATED_WORKERS = 3  # beside the window, memory counts for more than the last bit of speed
_YIELDING_NICENESS = 5
_PIPE_BYTES = 1 << 20  # a result then crosses in a few turns of the thread that reads it
_WORTH_A_PROCESS = 3  # tasks; fewer are done before a new process has started


class Worker:
    """One process, started when first needed. Calls from several threads take turns."""

    def __init__(self, yielding: bool = False) -> None:
        self._yielding = yielding  # it lets the window have a core first
        self._process: Popen[bytes] | None = None
        self._turn = threading.Lock()

    def call(self, job: Callable[[Task], Result], task: Task) -> Result:
        with self._turn:
            process = self._process = self._process or _start(self._yielding)
            assert process.stdin and process.stdout
            try:
                process.stdin.write(pickle.dumps((job, task), pickle.HIGHEST_PROTOCOL))
                process.stdin.flush()
                error, result = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError) as failure:
                self._reap()
                raise MailglassError(phrase("A process that reads mail has stopped.")) from failure
        if error:
            raise error
        return cast(Result, result)

    def launch(self) -> None:
        """Without waiting for it."""
        with self._turn:
            self._process = self._process or _start(self._yielding)

    def warm_up(self) -> None:
        with suppress(MailglassError):  # the next real call reports it
            self.call(bool, None)

    def stop(self) -> None:
        if process := self._process:
            process.kill()
        with self._turn:
            self._reap()

    def _reap(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start(yielding: bool) -> Popen[bytes]:
    import subprocess

    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    flags |= getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if yielding else 0
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
    )
    if sys.platform == "linux":
        import fcntl

        assert process.stdout
        with suppress(OSError):  # the system may allow less
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    if yielding and sys.platform != "win32":
        with suppress(OSError):  # we may be lower still
            os.setpriority(os.PRIO_PROCESS, process.pid, _YIELDING_NICENESS)
    return process


_launched: list[Worker] = []


@contextmanager
def head_start() -> Iterator[None]:
    """The workers of the block's first `in_parallel` load their modules while this process does."""
    _launched.extend(Worker() for _ in range(cores() - 1))
    try:
        for worker in _launched:
            worker.launch()
        yield
    finally:
        while _launched:
            _launched.pop().stop()


class _Slot(Generic[Task, Result]):
    result: Result

    def __init__(self, job: Callable[[Task], Result], task: Task) -> None:
        self._job, self._task = job, task
        self._error: Exception | None = None
        self.done = threading.Event()

    def run(self, worker: Worker | None) -> None:
        try:
            if worker:
                self.result = worker.call(self._job, self._task)
            else:
                with working_beside_threads():
                    self.result = self._job(self._task)
        except Exception as error:
            self._error = error
        self.done.set()

    def wait(self) -> Result:
        self.done.wait()
        if self._error:
            raise self._error
        return self.result


def in_parallel(
    job: Callable[[Task], Result], tasks: Iterable[Task], standby: Worker | None = None
) -> Iterator[Result]:
    """Results in the order of the tasks, using every core.

    The calling thread works too, unless it has a `standby` to take the first tasks for it: a busy
    thread would slow a window in the same process.
    """
    slots = (_Slot(job, task) for task in tasks)
    pending = deque(islice(slots, _WORTH_A_PROCESS))
    if len(pending) < _WORTH_A_PROCESS:
        for slot in pending:
            slot.run(standby)
            yield slot.wait()
        return
    count = min(cores(), MOST_ISOLATED_WORKERS) if standby else cores() - 1
    workers = [_launched.pop() if _launched else Worker(bool(standby)) for _ in range(count)]
    reuse_freed_memory()
    waiting: SimpleQueue[_Slot[Task, Result] | None] = SimpleQueue()
    threads = [threading.Thread(target=_feed, args=(w, waiting), daemon=True) for w in workers]
    first = pending.popleft()
    slots, pending = (slot for slot in chain(pending, slots)), deque()
    try:
        if standby:  # before the others start, as they would compete for the cores
            first.run(standby)
            yield first.wait()
        for thread in threads:
            thread.start()
        if not standby:
            first.run(None)
            yield first.wait()
        while True:
            for slot in islice(slots, 3 * count + 4 - len(pending)):
                pending.append(slot)
                waiting.put(slot)
            if not pending:
                return
            if standby or pending[0].done.is_set() or not _take_one(waiting):
                yield pending.popleft().wait()
    finally:
        with suppress(Empty):
            while waiting.get_nowait():
                pass
        for worker in workers:
            waiting.put(None)
            worker.stop()


def _take_one(waiting: SimpleQueue[_Slot[Any, Any] | None]) -> bool:
    with suppress(Empty):
        if slot := waiting.get_nowait():
            slot.run(None)
            return True
    return False


def _feed(worker: Worker, waiting: SimpleQueue[_Slot[Any, Any] | None]) -> None:
    worker.warm_up()  # so that no task waits for a process to start
    while slot := waiting.get():
        slot.run(worker)
    worker.stop()


def _serve() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl+C means
    tune_for_batches()
    import mailglass.intake  # noqa: F401

    requests, replies = sys.stdin.buffer, open(os.dup(1), "wb")  # noqa: SIM115
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # the parent has gone
        while True:
            job, task = pickle.load(requests)
            reply: tuple[Exception | None, object]
            try:
                reply = None, job(task)
            except Exception as error:
                reply = error, None
            replies.write(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
            replies.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
