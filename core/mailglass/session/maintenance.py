"""What a window does to keep a profile safe. Any thread may call, and any call may take time."""

import time
from typing import NamedTuple

import numpy as np

from mailglass.index.catalogue import Ids
from mailglass.learning.teacher import Step
from mailglass.portability import export_to, import_from
from mailglass.session.forgetting import finish_forgetting, forget, stop_forgetting
from mailglass.session.session import Session
from mailglass.store import examples, failures, forgotten, kept, preferences
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import Phrase
from mailglass.util.progress import Progress

_CLEAN_UP_SECONDS = 300


class Condition(NamedTuple):
    restored: Phrase | None = None  # by any process, until `dismiss_notice`
    obstacle: Phrase | None = None  # why nothing can be saved, or a forgetting cannot finish
    set_aside: int = 0  # files of damaged stores, which forgetting deletes


class Maintenance:
    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.profile.store
        self._next_clean_up = 0.0
        self._unforgotten: Phrase | None = None

    @property
    def has_forgotten_mail(self) -> bool:
        """Free to read."""
        return bool(len(self._session.opened.forgotten))

    @failures.retry_if_restored
    def run_checks(self) -> Condition:
        """Clean up and back up if that is due, and say what the user should know."""
        store = self._store
        if time.monotonic() >= self._next_clean_up and not store.read_only:
            self._clean_up()
        if not self._session.is_sample:
            store.back_up()
        with store.reading() as db:
            notice = preferences.notice(db)
            return Condition(
                notice,
                failures.read_only(store.directory) if store.read_only else self._unforgotten,
                len(forgotten.set_aside_stores(store.directory)),
            )

    def _clean_up(self) -> None:
        """Remove kept mail that has expired, and finish a forgetting that was cut short."""
        self._next_clean_up, self._unforgotten = time.monotonic() + _CLEAN_UP_SECONDS, None
        kept.remove_expired(self._store.directory)
        if forgotten.is_unfinished(self._store.directory):
            try:
                finish_forgetting(self._session.profile, self._session.opened)
            except MailglassError as error:
                self._unforgotten = error.reason

    def dismiss_notice(self) -> None:
        with self._store.writing() as db:
            preferences.set_notice(db, None)

    def export_to(self, path: str, progress: Progress) -> Step:
        return export_to(path, self._store, progress)

    def import_from(self, path: str, progress: Progress) -> Step:
        step = import_from(path, self._store, progress)
        self._session.refresh()
        return step

    def forget(self, ids: Ids) -> Step:
        """Listed mail, whether it is in an open folder or only in the profile."""
        session, ids = self._session, np.asarray(ids, np.int64)
        catalogue = session.snapshot.catalogue
        positions = catalogue.positions_of(ids)
        with self._store.reading() as db:
            stored_messages = examples.known(db, ids[positions < 0].tolist())
        keys = [*catalogue.keys[positions[positions >= 0]].tolist(), *stored_messages]
        try:
            return forget(session.profile, keys, session.opened)
        finally:
            session.refresh()

    def forget_folder(self, key: str) -> Step:
        """The mail that is in it and in its subfolders now."""
        catalogue = self._session.snapshot.catalogue
        return self.forget(catalogue.ids[catalogue.in_folder(key)])

    def stop_forgetting(self) -> Step:
        """The next scans list the mail again."""
        step = stop_forgetting(self._session.profile)
        self._session.refresh()
        return step
