"""Worker processes for reading mail.

They run this module, not the caller's script as `multiprocessing` would, so they never import Qt
and a script that uses Mailglass needs no `__main__` guard. Each ends when its parent does.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, TypeVar, cast

from mailglass.concurrency.tuning import tune_for_batches
from mailglass.util.errors import MailglassError
from mailglass.util.logs import RemoteTraceback, format_frames, logger
from mailglass.util.phrases import phrase

if sys.platform == "linux":
    import fcntl

Task = TypeVar("Task")
Result = TypeVar("Result")

_YIELDING_NICENESS = 10
_PIPE_BYTES = 1 << 20  # a result then crosses in a few turns of the thread that reads it
_BOOTSTRAP = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__name__} import serve; serve(beside_window=bool(sys.argv[1]))"
)


class Worker:
    """One process, started when first needed. It answers calls in their order.

    While it works on one call, another thread can already send the next.
    """

    def __init__(self, yielding: bool = False) -> None:
        self._yielding = yielding  # it lets the window have a core first
        self._process: subprocess.Popen[bytes] | None = None
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self._stops, self._closed = 0, False

    def call(self, job: Callable[[Task], Result], task: Task) -> Result:
        """Return `job(task)`. If the process has died, a new one tries once more."""
        request, stops = pickle.dumps((job, task), pickle.HIGHEST_PROTOCOL), self._stops
        reply = self._exchange(request)
        if not reply and stops == self._stops:
            reply = self._exchange(request)
        if not reply:
            raise MailglassError(phrase("A process that reads mail has stopped."))
        result, remote, records = pickle.loads(reply)
        for level, text in records:
            logger.log(level, "%s", text)
        if remote:
            raise result from remote
        return cast(Result, result)

    def warm_up(self, job: Callable[..., object] = bool) -> None:
        """Start the process, and have it import the module of a job that is to come."""
        with suppress(Exception):  # the next real call reports it
            self.call(bool, job)

    def stop(self) -> None:
        """End the process, failing the calls under way. A later call starts another."""
        self._stops += 1
        if process := self._process:
            process.kill()
        with self._sending:
            self._reap()

    def close(self) -> None:
        """End the process for good."""
        self._closed = True
        self.stop()

    def _exchange(self, request: bytes) -> bytes | None:
        with self._sending:
            if self._closed:
                return None
            if self._process and self._process.poll() is not None:
                self._reap()
            process = self._process = self._process or _start(self._yielding)
            assert process.stdin and process.stdout
            _send(process.stdin, request)
            self._receiving.acquire()
        reply = None
        try:
            reply = _receive(process.stdout)
        finally:
            if not reply:  # also after Ctrl+C, or the next call would get this one's reply
                process.kill()
                process.wait()
            self._receiving.release()
        return reply

    def _reap(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with self._receiving, suppress(OSError), process:
                pass


def _send(pipe: IO[bytes], message: object) -> None:
    with suppress(OSError):  # the other side has gone, as the next `_receive` tells
        pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
        pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes | None:
    try:
        return cast(bytes, pickle.load(pipe))
    except (OSError, EOFError, pickle.UnpicklingError):
        return None


def _start(yielding: bool) -> subprocess.Popen[bytes]:
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    flags |= getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if yielding else 0
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOTSTRAP, "yielding" if yielding else ""],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
        process_group=0,  # the parent decides what Ctrl+C means
    )
    assert process.stdin and process.stdout
    _send(process.stdin, [entry for entry in sys.path if isinstance(entry, str)])
    if sys.platform == "linux":
        with suppress(OSError):  # the system may allow less
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    if yielding and sys.platform != "win32":
        with suppress(OSError):  # we may be lower still
            os.setpriority(os.PRIO_PROCESS, process.pid, _YIELDING_NICENESS)
    return process


class InlineWorker(Worker):
    """Works in the calling thread, where no window must stay responsive. It saves a process."""

    def call(self, job: Callable[[Task], Result], task: Task) -> Result:
        return job(task)


class _Recorder(logging.Handler):
    """Keeps what a job logs, for the parent to log."""

    def __init__(self) -> None:
        super().__init__()
        self.records: list[tuple[int, str]] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append((record.levelno, record.getMessage()))


def serve(beside_window: bool) -> None:
    """Answer the parent's calls until it has gone."""
    tune_for_batches(frugal=beside_window)
    replies = open(os.dup(1), "wb")  # noqa: SIM115
    sys.stdout = sys.stderr
    recorder = _Recorder()
    logger.addHandler(recorder)
    writer = ThreadPoolExecutor(1)  # so that the next task need not wait until the parent reads
    while request := _receive(sys.stdin.buffer):
        writer.submit(_send, replies, _answer(request, recorder.records))
        recorder.records.clear()
        del request  # an idle worker holds no mail
    os._exit(0)


def _answer(request: bytes, records: list[tuple[int, str]]) -> bytes:
    try:
        job, task = pickle.loads(request)
        return pickle.dumps((job(task), None, records), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        remote = RemoteTraceback("".join(traceback.format_exception(error)), format_frames(error))
        try:
            portable = pickle.loads(pickle.dumps(error))
        except Exception:
            portable = RuntimeError(f"{type(error).__qualname__} in a worker process")
        return pickle.dumps((portable, remote, records))
