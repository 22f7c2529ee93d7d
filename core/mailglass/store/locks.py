"""The locks that let one process at a time watch a profile's mail, and one at a time move it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mailglass.store import failures, files
from mailglass.store.connections import file_locked
from mailglass.util.errors import MailglassError

ACTING, MOVING = "acting.lock", "moving.lock"


@contextmanager
def attempt(directory: str, name: str, seconds: float = 0.0) -> Iterator[bool]:
    """Yield whether the lock was got within that time. A process that dies gives it up."""
    with ExitStack() as stack:
        try:
            stack.enter_context(file_locked(files.in_watch_folder(directory, name), seconds))
            is_held = True
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise MailglassError(failures.reason_for(error, directory, directory)) from error
            is_held = False
        yield is_held
