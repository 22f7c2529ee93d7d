"""Worker processes for reading mail.

They run this module, not the caller's script as `multiprocessing` would, so they never import Qt
and a script that uses Mailglass needs no `__main__` guard.
"""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar, cast

from mailglass.concurrency.tuning import tune_for_batches
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

if TYPE_CHECKING:
    from subprocess import Popen

Task = TypeVar("Task")
Result = TypeVar("Result")

_YIELDING_NICENESS = 10
_PIPE_BYTES = 1 << 20  # a result then crosses in a few turns of the thread that reads it


class Worker:
    """One process, started when first needed. It answers calls in their order.

    While it works on one call, another thread can already send the next.
    """

    def __init__(self, yielding: bool = False) -> None:
        self._yielding = yielding  # it lets the window have a core first
        self._process: Popen[bytes] | None = None
        self._sending, self._receiving = threading.Lock(), threading.Lock()

    def call(self, job: Callable[[Task], Result], task: Task) -> Result:
        request = pickle.dumps((job, task), pickle.HIGHEST_PROTOCOL)
        with self._sending:
            process = self._running()
            assert process.stdin and process.stdout
            with suppress(OSError):  # the missing answer tells
                process.stdin.write(request)
                process.stdin.flush()
            self._receiving.acquire()
        try:
            error, result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as failure:
            process.kill()
            process.wait()
            raise MailglassError(phrase("A process that reads mail has stopped.")) from failure
        finally:
            self._receiving.release()
        if error:
            raise error
        return cast(Result, result)

    def warm_up(self, job: Callable[..., object] = bool) -> None:
        """Have it start, and import the module of a job that is to come."""
        with suppress(MailglassError, OSError):  # the next real call reports it
            self.call(bool, job)

    def stop(self) -> None:
        if process := self._process:
            process.kill()
        with self._sending:
            self._reap()

    def _running(self) -> Popen[bytes]:
        if self._process and self._process.returncode is not None:
            self._reap()
        self._process = self._process or _start(self._yielding)
        return self._process

    def _reap(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with self._receiving, suppress(OSError), process:
                pass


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
        process_group=0,  # the parent decides what Ctrl+C means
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


def _serve() -> None:
    tune_for_batches()
    import mailglass.pipeline.intake  # noqa: F401

    requests, replies = sys.stdin.buffer, open(os.dup(1), "wb")  # noqa: SIM115
    sys.stdout = sys.stderr
    answers: SimpleQueue[bytes] = SimpleQueue()

    def answer() -> None:
        """From a thread, so that the next task need not wait until the parent reads."""
        with suppress(OSError):
            while True:
                replies.write(answers.get())
                replies.flush()

    threading.Thread(target=answer, daemon=True).start()
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # the parent has gone
        while True:
            job, task = pickle.load(requests)
            reply: tuple[Exception | None, object]
            try:
                reply = None, job(task)
            except Exception as error:
                reply = error, None
            answers.put(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
            del task, reply  # an idle worker holds no mail
    os._exit(0)


if __name__ == "__main__":
    _serve()
