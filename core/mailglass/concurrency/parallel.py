"""Spreads tasks over worker processes."""

from __future__ import annotations

import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from queue import Empty, SimpleQueue
from typing import Any, Generic, Self, TypeVar

from mailglass.concurrency.threads import cores
from mailglass.concurrency.tuning import (
    release_freed_memory,
    reuse_freed_memory,
    working_beside_threads,
)
from mailglass.concurrency.workers import Worker

Task = TypeVar("Task")
Halfway = TypeVar("Halfway")
Result = TypeVar("Result")

_MAX_ISOLATED_WORKERS = 3  # beside the window, memory counts for more than the last bit of speed
_CORES_TO_A_COUNTER = 2
_WORTH_A_PROCESS = 3  # tasks; fewer are done before a new process has started


class _Slot(Generic[Task, Result]):
    result: Result

    def __init__(self, job: Callable[[Task], Result], task: Task) -> None:
        self._job, self._task = job, task
        self._error: Exception | None = None
        self.done = threading.Event()

    def run(self, worker: Worker | None) -> Self:
        try:
            self.result = (worker.call if worker else _here)(self._job, self._task)
        except Exception as error:
            self._error = error
        del self._task
        self.done.set()
        return self

    def wait(self) -> Result:
        self.done.wait()
        if self._error:
            raise self._error
        return self.result


class _Crew:
    """Workers, each fed by two threads so that its next task is there when it finishes one."""

    def __init__(self, workers: list[Worker]) -> None:
        self._workers = workers
        self.waiting: SimpleQueue[_Slot[Any, Any] | None] = SimpleQueue()
        self.is_ending = False  # a task sent ahead now would leave another core idle
        for worker in workers:
            threading.Thread(target=self._feed, args=(worker,), daemon=True).start()

    def _feed(self, worker: Worker) -> None:
        worker.warm_up()  # so that no task waits for a process to start
        ahead = threading.Thread(target=self._feed_ahead, args=(worker,), daemon=True)
        ahead.start()
        while slot := self.waiting.get():
            slot.run(worker)
        ahead.join()
        worker.stop()

    def _feed_ahead(self, worker: Worker) -> None:
        while not self.is_ending and (slot := self.waiting.get()):
            slot.run(worker)

    def take_one(self) -> bool:
        """Do a waiting task in this thread, if there is one."""
        with suppress(Empty):
            if slot := self.waiting.get_nowait():
                slot.run(None)
                return True
        return False

    def dismiss(self) -> None:
        with suppress(Empty):
            while self.waiting.get_nowait():
                pass
        for _ in range(2 * len(self._workers)):
            self.waiting.put(None)
        for worker in self._workers:
            worker.stop()


def in_parallel(
    job: Callable[[Task], Result], tasks: Iterable[Task], standby: Worker | None = None
) -> Iterator[Result]:
    """Results in the order of the tasks, using every core. The workers set to work at once.

    The calling thread works too, unless it has a `standby` to take the first tasks for it: a busy
    thread would slow a window in the same process.
    """
    slots = (_Slot(job, task) for task in tasks)
    first = list(islice(slots, _WORTH_A_PROCESS))
    if len(first) < _WORTH_A_PROCESS:
        return (slot.run(standby).wait() for slot in first)
    if standby:  # before the others start, as they would compete for the cores
        rest = _spread(chain(first[1:], slots), is_isolated=True)
        return chain([first[0].run(standby).wait()], islice(rest, 1, None))
    results = _spread(chain(first, slots), is_isolated=False)
    next(results)
    return results


def in_two_steps(
    read: Callable[[Task], Halfway],
    count: Callable[[Halfway], Result],
    tasks: Iterable[Task],
    standby: Worker | None = None,
) -> Iterator[Result]:
    """As `in_parallel`, where `read` is plain Python and `count` needs numpy and a dictionary.

    Those cost each process 0.2 s and 70 MB. So one process does all the counting, which is a third
    of the work, unless there are cores to spare and no window to leave room for.
    """
    if standby:
        sealed = in_parallel(partial(_sealed, read), tasks, standby)
        return _in_turn(partial(_unsealed, count), sealed, standby)
    if cores() > _CORES_TO_A_COUNTER:
        return in_parallel(partial(_both, read, count), tasks)
    return map(partial(_here, count), in_parallel(read, tasks))


def in_little_memory(
    job: Callable[[Task], Result], tasks: Iterable[Task], standby: Worker | None
) -> Iterator[Result]:
    """As `in_parallel`, for jobs that need numpy. Beside a window they start no other process."""
    return _in_turn(job, tasks, standby) if standby else in_parallel(job, tasks)


def _in_turn(
    job: Callable[[Task], Result], tasks: Iterable[Task], worker: Worker
) -> Iterator[Result]:
    """Results from one worker. It has the next task while the caller deals with a result."""
    slots = (_Slot(job, task) for task in tasks)
    for slot in islice(slots, 1):  # the second task may be long in coming
        yield slot.run(worker).wait()
    last: _Slot[Task, Result] | None = None
    for slot in slots:
        finished: list[Result] = [last.wait()] if last else []
        threading.Thread(target=slot.run, args=(worker,), daemon=True).start()
        last = slot
        yield from finished
    if last:
        yield last.wait()


def _spread(slots: Iterator[_Slot[Any, Any]], is_isolated: bool) -> Iterator[Any]:
    """Yields None once the workers have tasks, and then the results."""
    reuse_freed_memory()
    count = min(cores(), _MAX_ISOLATED_WORKERS) if is_isolated else cores() - 1
    most_pending = 3 * count + (1 if is_isolated else 5)
    pending: deque[_Slot[Any, Any]] = deque()
    crew = _Crew([Worker(yielding=is_isolated) for _ in range(count)])

    def hand_out() -> bool:
        for slot in islice(slots, most_pending - len(pending)):
            pending.append(slot)
            crew.waiting.put(slot)
        crew.is_ending = len(pending) < most_pending
        return bool(pending)

    try:
        hand_out()
        yield None
        while hand_out():
            if is_isolated or pending[0].done.is_set() or not crew.take_one():
                yield pending.popleft().wait()
    finally:
        crew.dismiss()
        if is_isolated:
            release_freed_memory()


def _here(job: Callable[[Task], Result], task: Task) -> Result:
    with working_beside_threads():
        return job(task)


def _both(
    read: Callable[[Task], Halfway], count: Callable[[Halfway], Result], task: Task
) -> Result:
    return count(read(task))


def _sealed(read: Callable[[Task], object], task: Task) -> bytes:
    """It passes through the window's process, which need not make objects of it."""
    return pickle.dumps(read(task), pickle.HIGHEST_PROTOCOL)


def _unsealed(count: Callable[[Any], Result], sealed: bytes) -> Result:
    return count(pickle.loads(sealed))
