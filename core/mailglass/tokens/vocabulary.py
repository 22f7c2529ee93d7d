"""Set operations on word ids, quicker than numpy's own because the ids are evenly spread."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from mailglass.tokens.ids import ID_BITS

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CHUNK = 1 << 16  # keeps the temporaries in the processor's cache


def run_starts(ordered: NDArray[Any]) -> NDArray[np.intp]:
    """Where each run of equal values begins."""
    differs = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=differs[1:])
    return np.flatnonzero(differs)


def numbered(ids: NDArray[np.uint64]) -> tuple[NDArray[np.uint64], NDArray[np.int32]]:
    """The distinct ids in order, and each id's position among them."""
    words = np.sort(ids)
    words = words.take(run_starts(words))
    # With four buckets a word, most ids find their word first in its bucket.
    bits = len(words).bit_length() + 2
    shift = np.uint64(ID_BITS - bits)
    buckets = (words >> shift).view(np.int64)
    firsts = run_starts(buckets)
    first_in_bucket = np.empty(1 << bits, np.int32)
    first_in_bucket[buckets.take(firsts)] = firsts
    columns = np.empty(len(ids), np.int32)
    for start in range(0, len(ids), _CHUNK):
        chunk = ids[start : start + _CHUNK]
        found = first_in_bucket.take((chunk >> shift).view(np.int64))
        missed = np.flatnonzero(words.take(found) != chunk)
        while len(missed):
            found[missed] += 1
            missed = missed[words.take(found.take(missed)) != chunk.take(missed)]
        columns[start : start + _CHUNK] = found
    return words, columns


def locate(
    words: NDArray[np.uint64], ids: NDArray[np.uint64]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Each id's position in the sorted `words`, and whether it is really there."""
    if not len(words):
        return np.zeros(len(ids), np.intp), np.zeros(len(ids), bool)
    positions = np.minimum(words.searchsorted(ids), len(words) - 1)
    return positions, words.take(positions) == ids
