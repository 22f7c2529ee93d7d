"""The rows of the labelled mail. The store has only its text, from which they can be made again."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.pool import imap
from mailglass.concurrency.tuning import release_freed_memory
from mailglass.concurrency.workers import Worker
from mailglass.learning.similar import SimilarityIndex
from mailglass.store import Store, examples, files
from mailglass.store.examples import TrainingExample
from mailglass.store.failures import Damaged
from mailglass.tokens import TOKENS_VERSION, Evidence, Rows, tokenize
from mailglass.tokens.vocabulary import locate
from mailglass.util import cache

_Uncounted = tuple[NDArray[np.int64], NDArray[np.int64], list[Evidence]]  # keys, sums, texts

_MESSAGES_PER_TASK, _MANY_PARTS = 512, 32
_LOADED_PER_COUNTED = 100  # rows that the cache gives in the time of counting one


class _Part(NamedTuple):
    keys: NDArray[np.int64]
    sums: NDArray[np.int64]  # of the stored texts that the rows were counted from
    rows: Rows

    def only(self, wanted: NDArray[np.bool_]) -> _Part:
        if wanted.all():
            return self
        return _Part(self.keys[wanted], self.sums[wanted], self.rows.take(np.flatnonzero(wanted)))


class LabelledRows:
    """Any thread may `offer` and `index`. The other calls must take turns."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = os.path.join(store.directory, files.CACHE, "labelled")
        self._held = _Part(np.zeros(0, np.int64), np.zeros(0, np.int64), Rows.join([]))
        self._offered: list[_Part] = []
        self._unsaved = False
        self._revision = ""  # of the stored texts, when the held rows were last checked
        self._index: SimilarityIndex | None = None
        self.worker: Worker | None = None  # counts words for a window, which must not

    def __len__(self) -> int:
        return len(self._held.keys)

    def index(self) -> SimilarityIndex:
        """Of the rows in memory. It does not wait for a retraining that is under way."""
        held, index = self._held, self._index
        if not index or index.rows is not held.rows:
            index = self._index = SimilarityIndex(held.keys, held.rows)
        return index

    def offer(self, mail: Sequence[TrainingExample], rows: Rows, added: Collection[int]) -> None:
        """Spare a second count. A message that the store had already may read otherwise there."""
        keys, sums = np.array([(m.key, m.evidence_sum) for m in mail], np.int64).reshape(-1, 2).T
        is_new = np.array([example.key in added for example in mail], bool)
        self._offered.append(_Part(keys, sums, rows).only(is_new))

    def of(self, keys: NDArray[np.int64]) -> Rows:
        """A row for each of the sorted keys. Only these are kept."""
        self._drop_replaced()
        if np.array_equal(keys, self._held.keys):
            return self._held.rows
        offered, self._offered, self._index = self._offered, [], None
        parts = [*offered, self._held]
        if len(_missing(keys, parts)) > len(self) // _LOADED_PER_COUNTED:
            parts += (loaded := self._load())
            if loaded and np.array_equal(keys, loaded[0].keys):  # so it needs no saving either
                self._held, self._unsaved = loaded[0], False
                return self._held.rows
        parts += self._count(_missing(keys, parts))
        parts = [part for part in parts if len(part.keys)] or parts
        found = np.concatenate([part.keys for part in parts])
        order = found.argsort(kind="stable")  # of two copies, the store has the first
        positions = order[found[order].searchsorted(keys)]
        rows = Rows.gather([part.rows for part in parts], positions)
        self._held = _Part(keys, np.concatenate([part.sums for part in parts])[positions], rows)
        self._unsaved = True
        if len(parts) > _MANY_PARTS:  # the fit's large arrays could not reuse their memory
            del parts, offered
            release_freed_memory()
        return self._held.rows

    def save(self) -> None:
        if self._unsaved:
            self._unsaved, (keys, sums, rows) = False, self._held
            cache.remove(self._path)  # even if the disk is too full for the new one
            arrays = {"keys": keys, "sums": sums, **rows.to_arrays()}
            cache.save(self._path, str(TOKENS_VERSION), arrays)

    def _load(self) -> list[_Part]:
        """The store may have been replaced by one with other copies of the same mail."""
        arrays = cache.load(self._path, str(TOKENS_VERSION), ("keys", "sums", *Rows.ARRAYS))
        if not arrays:
            return []
        return [self._as_stored(_Part(arrays["keys"], arrays["sums"], Rows.from_arrays(arrays)))]

    def _drop_replaced(self) -> None:
        """Any process may have read an earlier version's mail again."""
        with self._store.reading() as db:
            revision = examples.revision(db)
        if revision != self._revision and len(self):
            self._held = self._as_stored(self._held)
        self._revision = revision

    def _as_stored(self, part: _Part) -> _Part:
        with self._store.reading() as db:
            stored = np.sort(np.fromstring(examples.all_sums(db), np.int64, sep=","))
        return part.only(locate(stored, part.sums)[1])

    def _count(self, keys: NDArray[np.int64]) -> Iterator[_Part]:
        groups = (
            keys[at : at + _MESSAGES_PER_TASK] for at in range(0, len(keys), _MESSAGES_PER_TASK)
        )
        return imap(_counted, map(self._stored, groups), self.worker)

    def _stored(self, keys: NDArray[np.int64]) -> _Uncounted:
        with self._store.reading() as db:
            evidences = [evidence for _, _, evidence in examples.read(db, keys.tolist())]
            if len(evidences) != len(keys):  # every label has its mail
                raise Damaged
            return keys, np.array(examples.sums_of(db, keys.tolist()), np.int64), evidences


def _counted(mail: _Uncounted) -> _Part:
    keys, sums, evidences = mail
    return _Part(keys, sums, tokenize(evidences))


def _missing(keys: NDArray[np.int64], parts: list[_Part]) -> NDArray[np.int64]:
    return keys[~locate(np.sort(np.concatenate([part.keys for part in parts])), keys)[1]]
