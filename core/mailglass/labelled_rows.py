"""The rows of the labelled mail. The store has only its text, from which they can be made again."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mailglass import cache
from mailglass.parallel import in_little_memory
from mailglass.store import Store, files, lessons
from mailglass.store.failures import Damaged
from mailglass.tokens import TOKENS_VERSION, Evidence, Rows, tokenize
from mailglass.tokens.vocabulary import locate
from mailglass.workers import Worker

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MESSAGES_A_TASK = 512
_LOADED_PER_COUNTED = 100  # rows that the cache gives in the time of counting one


class _Part(NamedTuple):
    keys: NDArray[np.int64]
    rows: Rows


class LabelledRows:
    """Any thread may `offer`. The other calls must take turns."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = os.path.join(store.directory, files.CACHE, "labelled")
        self._held = _Part(np.zeros(0, np.int64), Rows.join([]))
        self._offered: list[_Part] = []
        self._unsaved = False
        self.standby: Worker | None = None  # counts words for a window, which must not

    def __len__(self) -> int:
        return len(self._held.keys)

    def offer(self, keys: Sequence[int], rows: Rows, added: Collection[int]) -> None:
        """Spare a second count. A message that the store had already may read otherwise there."""
        new = [at for at, key in enumerate(keys) if key in added]
        if new:
            wanted = rows if len(new) == len(keys) else rows.take(new)
            self._offered.append(_Part(np.array(keys, np.int64)[new], wanted))

    def of(self, keys: NDArray[np.int64]) -> Rows:
        """A row for each of the sorted keys. Only these are kept."""
        if np.array_equal(keys, self._held.keys):
            return self._held.rows
        offered, self._offered = self._offered, []
        parts = [*offered, self._held]
        if len(_missing(keys, parts)) > len(self) // _LOADED_PER_COUNTED:
            parts += self._load()
        parts += self._count(_missing(keys, parts))
        parts = [part for part in parts if len(part.keys)] or parts
        found = np.concatenate([part.keys for part in parts])
        order = found.argsort(kind="stable")  # of two copies, the store has the first
        positions = order[found[order].searchsorted(keys)]
        rows = Rows.join([part.rows for part in parts])
        has_every_word = len(positions) == len(rows)
        self._held = _Part(
            keys, rows.pick(positions, np.int32) if has_every_word else rows.take(positions)
        )
        self._unsaved = True
        return self._held.rows

    def save(self) -> None:
        if self._unsaved:
            self._unsaved, (keys, rows) = False, self._held
            cache.remove(self._path)  # even if the disk is too full for the new one
            cache.save(self._path, str(TOKENS_VERSION), {"keys": keys, **rows.to_arrays()})

    def _load(self) -> list[_Part]:
        arrays = cache.load(self._path, str(TOKENS_VERSION), ("keys", *Rows.ARRAYS))
        return [_Part(arrays["keys"], Rows.from_arrays(arrays))] if arrays else []

    def _count(self, keys: NDArray[np.int64]) -> Iterator[_Part]:
        groups = [keys[at : at + _MESSAGES_A_TASK] for at in range(0, len(keys), _MESSAGES_A_TASK)]
        rows = in_little_memory(tokenize, map(self._stored, groups), self.standby)
        return starmap(_Part, zip(groups, rows, strict=True))

    def _stored(self, keys: NDArray[np.int64]) -> list[Evidence]:
        with self._store.reading() as db:
            evidences = [evidence for _, _, evidence in lessons.read(db, keys.tolist())]
            if len(evidences) != len(keys):  # every label has its mail
                raise Damaged
        return evidences


def _missing(keys: NDArray[np.int64], parts: list[_Part]) -> NDArray[np.int64]:
    return keys[~locate(np.sort(np.concatenate([part.keys for part in parts])), keys)[1]]
