"""Keeps the model in step with the labels."""

from __future__ import annotations

import os
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass import cache
from mailglass.errors import MailglassError, Phrase
from mailglass.labelled_rows import LabelledRows
from mailglass.model import MODEL_VERSION, Model, fit
from mailglass.model.model import shortage_of
from mailglass.store import Store, files, history
from mailglass.store.failures import again_if_restored
from mailglass.store.taught import Taught, read_taught
from mailglass.tokens import TOKENS_VERSION, Rows
from mailglass.words import spellings

if TYPE_CHECKING:
    from numpy.typing import NDArray

_ARRAYS = ("keys", "header", *Model._fields[2:])


class Learned(NamedTuple):
    revision: str  # of the labels, overrides and settings behind it
    model: Model
    keys: NDArray[np.int64]  # of the mail that it was fitted to, in its order

    @property
    def version(self) -> str:
        return _version(self.revision)


class Learner:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = os.path.join(store.directory, files.CACHE, "model")
        self._turn = threading.RLock()
        self._learned: Learned | None = None
        self._taught: Taught | None = None
        self._rows_revision: str | None = None
        self._unsaved = False
        self.rows = LabelledRows(store)

    @again_if_restored
    def learned(self) -> Learned:
        """The model of the present labels: from memory, from the cache, or fitted anew."""
        with self._turn:
            with self._store.reading() as db:
                revision = history.revisions(db)[1]
            if not self._learned or self._learned.revision != revision:
                self._learned = self._load(revision) or self._fit()
            return self._learned

    @again_if_restored
    def shortage(self) -> Phrase | None:
        """The model's, without fitting it."""
        taught = self._read_taught()
        return shortage_of(taught.labels, taught.codes, taught.settings)

    def save(self) -> None:
        """Spare the next process a fit. What is outdated may know mail that was forgotten since."""
        with self._turn, suppress(MailglassError), self._store.reading() as db:
            revision, learned = history.revisions(db)[1], self._learned
            if self._rows_revision == revision:
                self.rows.save()
            if learned and learned.revision == revision and self._unsaved:
                self._unsaved = False
                cache.save(
                    self._path, learned.version, {"keys": learned.keys, **learned.model.to_arrays()}
                )
                spellings.trim(self._store.directory, learned.model.words)

    @again_if_restored
    def labelled_mail(self) -> tuple[Taught, Rows]:
        """What was taught, with a row for each of its keys."""
        with self._turn:
            taught = self._read_taught()
            rows, self._rows_revision = self.rows.of(taught.keys), taught.model_revision
            return taught, rows

    def _read_taught(self) -> Taught:
        with self._store.reading() as db:
            taught = self._taught
            if not taught or taught.revision != history.revisions(db)[0]:
                taught = self._taught = read_taught(db)
        return taught

    def _load(self, revision: str) -> Learned | None:
        # With labelled mail in memory, this process changed the labels: the cache is behind.
        arrays = None if len(self.rows) else cache.load(self._path, _version(revision), _ARRAYS)
        return Learned(revision, Model.from_arrays(arrays), arrays["keys"]) if arrays else None

    def _fit(self) -> Learned:
        taught, rows = self.labelled_mail()
        model = fit(rows, taught.codes, taught.labels, taught.settings, taught.overrides)
        self._unsaved = True
        return Learned(taught.model_revision, model, taught.keys)


def _version(revision: str) -> str:
    return f"{TOKENS_VERSION} {MODEL_VERSION} {revision}"
