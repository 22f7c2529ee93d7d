"""Connections and transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from mailglass.errors import MailglassError, phrase
from mailglass.store import schema

FILE_NAME = "profile.sqlite"
_LOCK_WAIT_SECONDS = 60


class Store:
    """Each transaction has its own connection, so any thread or process may start one."""

    def __init__(self, directory: str) -> None:
        self.directory = directory
        self.path = os.path.join(directory, FILE_NAME)
        try:
            os.makedirs(directory, mode=0o700, exist_ok=True)
            if not os.path.exists(self.path):
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise self._failure(error.strerror or str(error)) from error
        with self.reading() as db:
            version = schema.version_of(db)
        if version > schema.VERSION:
            raise MailglassError(
                phrase(
                    "The profile in {path} comes from a newer Mailglass. Upgrade to open it.",
                    path=directory,
                )
            )
        if version < schema.VERSION:
            with self.writing() as db:
                schema.migrate(db)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """What the block wrote is on the disk when it ends."""
        return self._transaction(
            "PRAGMA page_size = 16384",
            "PRAGMA synchronous = EXTRA",
            "PRAGMA foreign_keys = ON",
            "PRAGMA secure_delete = ON",
            "BEGIN IMMEDIATE",
        )

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
            ) as db:
                for statement in opening:
                    db.execute(statement)
                yield db
                db.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            raise self._failure(str(error)) from error

    def _failure(self, reason: str) -> MailglassError:
        return MailglassError(
            phrase(
                "The profile in {path} cannot be used: {reason}", path=self.directory, reason=reason
            )
        )
