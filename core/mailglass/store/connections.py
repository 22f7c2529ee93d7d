"""SQLite connections, and the lock that lets one writer at a time into a profile."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from mailglass.store import files

WAIT_SECONDS = 120

WRITING = (
    "PRAGMA synchronous = EXTRA",
    "PRAGMA fullfsync = ON",  # on macOS a plain sync stops at the drive's cache
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",
)
DRAFTING = ("PRAGMA journal_mode = OFF", "PRAGMA synchronous = OFF")  # synced once, when whole


@contextmanager
def connected(path: str, *opening: str) -> Iterator[sqlite3.Connection]:
    """To a file that exists: SQLite would put an empty database in place of a lost one."""
    os.stat(path)
    with closing(sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)) as db:
        for statement in opening:
            db.execute(statement)
        yield db


def copy(source: str, target: str) -> None:
    with connected(source) as db, connected(target, *DRAFTING) as copied:
        db.backup(copied)


def locked(directory: str) -> AbstractContextManager[None]:
    """The store's own lock would not do, since the store may be damaged or about to be replaced."""
    return file_locked(os.path.join(directory, files.LOCK), WAIT_SECONDS)


@contextmanager
def file_locked(path: str, seconds: float) -> Iterator[None]:
    """An empty database locks alike on all systems and between threads, until its holder dies."""
    if not os.path.exists(path):
        sqlite3.connect(path).close()
        os.chmod(path, 0o600)
    elif os.path.getsize(path):
        os.truncate(path, 0)
    waiting = f"PRAGMA busy_timeout = {int(1000 * seconds)}"
    with connected(path, waiting, "PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE"):
        yield
