"""A word's id: a hash of its spelling above a few bits that describe it.

Ids need no shared vocabulary, so any process can make them, and settings such as the shortest
word can be applied without the spellings.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mailglass.reading.evidence import FIELDS

ID_BITS = 56  # leaves a byte of a uint64 for a place or a count
MAX_COUNTED_LENGTH = 15
_NUMBER_SHIFT, _FIELD_SHIFT, _HASH_SHIFT = 4, 5, 9
_BASE = 0x9E3779B97F4A7C15
_SCRAMBLE = np.uint64(0xD6E8FEB86659FD93)


def lengths_of(ids: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Each word's length, up to LONGEST_COUNTED."""
    return ids & np.uint64(MAX_COUNTED_LENGTH)


def fields_of(ids: NDArray[np.uint64]) -> NDArray[np.uint64]:
    return (ids >> np.uint64(_FIELD_SHIFT)) & np.uint64(15)


def are_in(ids: NDArray[np.uint64], fields: Sequence[str]) -> NDArray[np.bool_]:
    return np.array([name in fields for name in FIELDS]).take(fields_of(ids).view(np.int64))


def untagged(ids: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The same words as if they stood in the body."""
    return ids & ~np.uint64(15 << _FIELD_SHIFT)


def are_numbers(ids: NDArray[np.uint64]) -> NDArray[np.bool_]:
    """Which words start and end with a digit."""
    return (ids & np.uint64(1 << _NUMBER_SHIFT)).astype(bool)


class _Powers:
    """Of the base and of its inverse, as many as the longest text has needed."""

    def __init__(self) -> None:
        self._tables = np.zeros((2, 0), np.uint64)

    def at_least(self, count: int) -> NDArray[np.uint64]:
        if (tables := self._tables).shape[1] < count:
            tables = np.empty((2, count + count // 4), np.uint64)
            tables[0], tables[1] = _BASE, pow(_BASE, -1, 1 << 64)
            self._tables = tables.cumprod(axis=1, out=tables)
        return tables


_powers = _Powers()


def ids_of(
    folded: NDArray[np.uint32],
    starts: NDArray[np.intp],
    ends: NDArray[np.intp],
    fields: NDArray[np.intp] | int,
) -> NDArray[np.uint64]:
    """Hash all words of a text at once, as differences of one running polynomial."""
    forward, backward = _powers.at_least(len(folded))
    running = folded.astype(np.uint64)
    running *= forward[: len(folded)]
    running.cumsum(out=running)
    last = ends - 1
    ids: NDArray[np.uint64] = running.take(last)
    ids -= running.take(starts - 1)  # a text starts with a gap, so no word starts at 0
    ids *= backward.take(starts)
    ids ^= ids >> np.uint64(32)
    ids *= _SCRAMBLE
    ids >>= np.uint64(64 - ID_BITS + _HASH_SHIFT)
    ids <<= np.uint64(_HASH_SHIFT)
    zero = np.uint32(ord("0"))
    is_number = np.maximum(folded.take(starts) - zero, folded.take(last) - zero) < 10
    traits = np.minimum(ends - starts, MAX_COUNTED_LENGTH)
    traits |= is_number.view(np.uint8) << _NUMBER_SHIFT
    traits |= fields << _FIELD_SHIFT
    ids |= traits.view(np.uint64)
    return ids
