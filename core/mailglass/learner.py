"""Keeps the model in step with the labels."""

from __future__ import annotations

import os
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass import cache
from mailglass.errors import MailglassError, Phrase
from mailglass.model import MODEL_VERSION, Model, fit
from mailglass.model.model import shortage_of
from mailglass.ragged import starts_of
from mailglass.store import Store, files, history, lessons
from mailglass.store.failures import again_if_restored
from mailglass.store.taught import Taught, read_taught
from mailglass.tokens import TOKENS_VERSION, Rows, tokenize
from mailglass.tokens.vocabulary import locate, run_starts
from mailglass.words import spellings

if TYPE_CHECKING:
    from sqlite3 import Connection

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
        self._unsaved = False
        self._keys = np.zeros(0, np.int64)
        self._rows = Rows.join([])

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
        with self._store.reading() as db:
            taught = read_taught(db)
        return shortage_of(taught.labels, taught.codes, taught.settings)

    def save(self) -> None:
        """Spare the next process a fit."""
        with self._turn:
            learned, unsaved, self._unsaved = self._learned, self._unsaved, False
        if learned and unsaved:
            arrays = {"keys": learned.keys, **learned.model.to_arrays()}
            cache.save(self._path, learned.version, arrays)
            spellings.trim(self._store.directory, learned.model.words)

    def labelled_mail(self) -> tuple[Taught, Rows]:
        """What was taught, with a row for each of its keys. Only new mail is read."""
        with self._turn:
            with self._store.reading() as db:
                taught = read_taught(db)
                positions, have = locate(self._keys, taught.keys)
                packed, renewed = _packed_rows(db, taught.keys[~have].tolist())
            if renewed:
                # A read-only profile must still classify.
                with suppress(MailglassError), self._store.writing() as db:
                    lessons.renew(db, renewed)
            if not have.any():
                self._rows = Rows.unpacked(packed)
            elif packed or len(positions) != len(self._keys):
                positions[~have] = len(self._keys) + np.arange(len(packed))
                self._rows = _in_order(Rows.join([self._rows, Rows.unpacked(packed)]), positions)
            self._keys = taught.keys
            return taught, self._rows

    def _load(self, revision: str) -> Learned | None:
        # With labelled mail in memory, this process changed the labels: the cache is behind.
        arrays = None if len(self._keys) else cache.load(self._path, _version(revision), _ARRAYS)
        return Learned(revision, Model.from_arrays(arrays), arrays["keys"]) if arrays else None

    def _fit(self) -> Learned:
        taught, rows = self.labelled_mail()
        model = fit(rows, taught.codes, taught.labels, taught.settings, taught.overrides)
        self._unsaved = True
        return Learned(taught.model_revision, model, taught.keys)


def _version(revision: str) -> str:
    return f"{TOKENS_VERSION} {MODEL_VERSION} {revision}"


def _in_order(rows: Rows, positions: NDArray[np.intp]) -> Rows:
    """As `take`. After new labels every row stays, and most keep their neighbours."""
    if len(positions) < len(rows):
        return rows.take(positions)
    firsts = run_starts(positions - np.arange(len(positions)))
    lasts = np.append(firsts[1:], len(positions)) - 1
    runs = list(map(slice, rows.starts[positions[firsts]], rows.starts[positions[lasts] + 1]))
    columns = np.concatenate([rows.columns[run] for run in runs])
    counts = np.concatenate([rows.counts[run] for run in runs])
    return Rows(rows.words, starts_of(np.diff(rows.starts)[positions]), columns, counts)


def _packed_rows(db: Connection, keys: list[int]) -> tuple[list[bytes], dict[int, bytes]]:
    """A row for each key, and those of them that had to be remade for this tokenizer."""
    stored = lessons.packed_rows(db, keys)
    outdated = [key for key, row in stored.items() if row is None]
    renewed: dict[int, bytes] = {}
    if outdated:
        evidences = [evidence for _, _, evidence in lessons.read(db, outdated)]
        renewed = dict(zip(outdated, tokenize(evidences).packed(), strict=True))
    return [renewed[key] if (row := stored[key]) is None else row for key in keys], renewed
