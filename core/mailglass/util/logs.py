"""Logging of Mailglass's own faults, without mail text.

An exception's message, notes and locals can all quote mail, so only its type and its frames are
logged. The library writes to the logger "mailglass"; a front end attaches an `ErrorLog`.
"""

import logging
import os
import platform
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOG_NAME = "errors.log"
_MAX_LOG_BYTES = 1_000_000

logger = logging.getLogger("mailglass")
logger.addHandler(logging.NullHandler())


class RemoteTraceback(Exception):
    """The traceback from a worker process, as the cause of the exception that it raised."""

    def __init__(self, text: str, frames: str) -> None:
        super().__init__(text, frames)
        self.text, self.frames = text, frames

    def __str__(self) -> str:
        return f"\n{self.text}"


def format_frames(error: BaseException) -> str:
    """The type and the frames of an exception and of its causes."""
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    lines = []
    for link in chain:
        if isinstance(link, RemoteTraceback):
            lines.append(f"in a worker process: {link.frames}")
            continue
        lines.append(("" if link is error else "caused by ") + type(link).__qualname__)
        lines += [
            f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(link.__traceback__)
        ]
    return "\n".join(lines)


def log_fault(what: str, error: BaseException) -> None:
    """Log an unexpected exception. With `exc_info`, any handler would print its message."""
    logger.error("%s: %s", what, format_frames(error))


class ErrorLog(logging.Handler):
    """Appends each distinct record to a profile's errors.log.

    The file is open only for a write, since other processes share it and Windows could not
    delete a profile with an open file.
    """

    def __init__(self, directory: Callable[[], str], program: str) -> None:
        super().__init__(logging.WARNING)
        self._directory, self._program = directory, program
        self._written: set[tuple[str, str]] = set()  # one fault may recur in every message
        self.failed = False  # whether the last record could not be written

    @property
    def path(self) -> str:
        return os.path.join(self._directory(), LOG_NAME)

    @contextmanager
    def attached(self) -> Iterator[None]:
        logger.addHandler(self)
        try:
            yield
        finally:
            logger.removeHandler(self)

    def heading(self) -> str:
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        return f"{now} {self._program}, Python {platform.python_version()}, {platform.platform()}"

    def emit(self, record: logging.LogRecord) -> None:
        path, text = self.path, record.getMessage()
        self.failed = False
        if (path, text) in self._written:
            return
        try:
            os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
            with open(path, "a", encoding="utf-8", errors="backslashreplace") as log:
                if log.tell() > _MAX_LOG_BYTES:
                    log.truncate(0)
                log.write(f"{self.heading()}\n{text}\n\n")
            self._written.add((path, text))
        except OSError:
            self.failed = True
