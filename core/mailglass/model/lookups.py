"""What scoring looks up about some rows. Nearly all of it holds for the next model too."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mailglass.model.settings import Settings
from mailglass.tokens.vocabulary import IdIndex, locate

_FEW_WORDS = 5000  # a binary search finds them sooner than an `IdIndex` is made


class Lookups(NamedTuple):
    fingerprint: tuple[int, int]  # of the rows, which may lose words if they must be read again
    settings: Settings
    vocabulary: NDArray[np.uint64]  # the model's words
    positions: NDArray[np.int32]  # of the rows' words among them
    scales: NDArray[np.float64]  # [message]
    compared_sizes: NDArray[np.intp]  # [message]


class _Change(NamedTuple):
    earlier: NDArray[np.uint64]
    moved: NDArray[np.int32]  # [earlier position, the one past the end too]: the new one
    added: NDArray[np.intp]  # the positions of the words that are new


class WordFinder:
    """Tells where ids are among a model's words. An unknown one is just past the end."""

    def __init__(self, words: NDArray[np.uint64]) -> None:
        self._words = words
        self._change: _Change | None = None

    def positions(self, ids: NDArray[np.uint64]) -> NDArray[np.intp]:
        if len(ids) > _FEW_WORDS:
            return self._index.positions(ids)
        positions, known = locate(self._words, ids)
        return np.where(known, positions, len(self._words))

    def updated(self, ids: NDArray[np.uint64], earlier: Lookups | None) -> NDArray[np.int32]:
        """As `positions`, for sorted ids. It is quick if a similar model looked them up before."""
        if earlier and len(ids) > _FEW_WORDS:
            if earlier.vocabulary is self._words:
                return earlier.positions
            _, moved, added = self._change_since(earlier.vocabulary)
            if len(added) < _FEW_WORDS:
                positions = moved.take(earlier.positions, mode="wrap")
                at, found = locate(ids, self._words[added])
                positions[at[found]] = added[found]
                return np.asarray(positions)
        return self.positions(ids).astype(np.int32)

    def _change_since(self, earlier: NDArray[np.uint64]) -> _Change:
        change = self._change
        if not change or change.earlier is not earlier:
            moved = np.append(self.positions(earlier), len(self._words))
            is_new = np.ones(len(self._words) + 1, bool)
            is_new[moved] = False
            change = self._change = _Change(earlier, moved.astype(np.int32), np.flatnonzero(is_new))
        return change

    @cached_property
    def _index(self) -> IdIndex:
        return IdIndex(self._words)
