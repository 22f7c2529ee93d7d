"""The store: transactions that survive a kill, on a file that is backed up and restored."""

import os
import shutil
import sqlite3
import tempfile
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mailglass.store import backups, failures, files, history, schema
from mailglass.store.connections import DRAFTING, WRITING, connected, locked
from mailglass.store.failures import Damaged, Restored
from mailglass.store.integrity import is_intact
from mailglass.store.recovery import restore
from mailglass.util.errors import Cancelled, MailglassError
from mailglass.util.files import put_in_place, remove_file
from mailglass.util.phrases import Phrase


class Store:
    """Each transaction has its own connection, so any thread or process may start one.

    One that meets damage has the store restored, and then raises `Restored`.
    """

    def __init__(self, directory: str, on_restored: Callable[[Phrase], object]) -> None:
        self.directory = directory
        self.path = os.path.join(directory, files.STORE)
        self._on_restored = on_restored
        self._is_copy = False
        with suppress(Restored), self._guarded():
            os.makedirs(directory, mode=0o700, exist_ok=True)
            files.make_private(directory)
            if not os.path.exists(self.path) and not backups.listed(directory):
                self._create()
            with connected(self.path, "BEGIN") as db:
                outdated = self._version(db) < schema.VERSION
            if outdated and self.read_only:
                self._use_upgraded_copy()
            elif outdated:
                self._migrate()

    def __getstate__(self) -> dict[str, object]:
        """A worker process has nobody to tell. The window finds the notice in the store."""
        return vars(self) | {"_on_restored": str}

    @property
    def read_only(self) -> bool:
        return self._is_copy or failures.is_read_only(self.directory, self.path)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._guarded(), connected(self.path, "BEGIN") as db:
            self._version(db)
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """What the block wrote is on the disk when it ends."""
        with self.exclusive(), connected(self.path, *WRITING, "BEGIN IMMEDIATE") as db:
            self._version(db)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep all other writers out. The block must start no transaction through this object."""
        if self._is_copy:
            raise MailglassError(failures.read_only(self.directory))
        with self._guarded(), locked(self.directory):
            yield

    def back_up(self, leaving: bool = False) -> None:
        """If one is due. What was saved stays saved, so a backup that fails is no error."""
        with suppress(MailglassError):
            with self.reading() as db:
                if not backups.is_due(db, self.directory, leaving):
                    return
            with self.exclusive(), connected(self.path) as db:
                if backups.is_due(db, self.directory, leaving) and backups.has_room(self.directory):
                    backups.make(self.directory, history.changes_made(db))

    @contextmanager
    def backing_up(self) -> Iterator[None]:
        """Back up, if that is due, on another core while the block runs."""
        thread = threading.Thread(target=self.back_up)
        thread.start()
        try:
            yield
        finally:
            thread.join()

    def _version(self, db: sqlite3.Connection) -> int:
        """Asked in every transaction, since another process may upgrade or damage the store."""
        if not schema.is_ours(db):
            if schema.has_other_owner(db) and not backups.listed(self.directory):
                raise MailglassError(failures.foreign(self.path))
            raise Damaged
        version = schema.version_of(db)
        if version > schema.VERSION:
            raise MailglassError(failures.too_new(self.directory))
        if schema.is_cut_short(self.path):
            raise Damaged
        return version

    def _create(self) -> None:
        """Whole or not at all, so that an empty file always means damage."""
        with locked(self.directory):
            if not os.path.exists(self.path):
                with files.draft(self.directory) as draft:
                    with connected(draft, *DRAFTING) as db:
                        schema.upgrade(db)
                    remove_file(self.path + files.JOURNAL)
                    put_in_place(draft, self.path)

    def _migrate(self) -> None:
        with locked(self.directory), connected(self.path, *WRITING) as db:
            if self._version(db) < schema.VERSION:
                backups.make(self.directory, changes=0)
                schema.upgrade(db)

    def _use_upgraded_copy(self) -> None:
        """A read-only profile cannot be migrated in place, and must still open."""
        scratch = tempfile.mkdtemp(prefix="mailglass-")
        weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
        self.path = shutil.copyfile(self.path, os.path.join(scratch, files.STORE))
        with connected(self.path, *DRAFTING) as db:
            schema.migrate(db)
        self._is_copy = True

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (MailglassError, Cancelled):
            raise
        except Exception as error:
            # Damage shows in many ways, as bad JSON for one. Only a check of the file can tell.
            if not failures.is_circumstance(error):
                self._restore_if_damaged(error)
            if isinstance(error, sqlite3.Error | OSError):
                raise self._failure(error) from error
            raise

    def _restore_if_damaged(self, symptom: Exception) -> None:
        try:
            if self.read_only and not is_intact(self.path):
                raise MailglassError(failures.damaged_and_read_only(self.directory))
            with locked(self.directory):
                if not is_intact(self.path):
                    self._on_restored(restore(self.directory))
                elif not failures.is_damage(symptom):
                    return
        except (sqlite3.Error, OSError) as error:
            raise self._failure(error) from error
        raise Restored(failures.interrupted()) from symptom  # by us, or by another just before

    def _failure(self, error: Exception) -> MailglassError:
        return MailglassError(failures.reason_for(error, self.directory, self.path))
