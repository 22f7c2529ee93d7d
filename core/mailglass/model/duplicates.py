"""Telling which messages are near-copies of each other, from a sample of their words.

Ids are hashes and each row is sorted by id, so the first words of a row are a fair sample of it,
and the same sample for similar rows.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from mailglass.tokens import Rows
from mailglass.tokens.vocabulary import factorize
from mailglass.util.csr import starts_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

SAMPLE_SIZE = 48
MIN_SHARED = 0.85
_MIN_WORDS = 10  # two messages that say only "Re: hello" are no campaign
_GLIMPSE = 6  # words enough to rule out most messages


def rows_by_block(
    blocks: Sequence[Rows], positions: NDArray[np.intp]
) -> Iterator[tuple[NDArray[np.intp], Rows, NDArray[np.intp]]]:
    """For positions that run through the blocks: which of them a block has, and as which rows."""
    order = np.argsort(positions)
    firsts = starts_of([len(block) for block in blocks])
    cuts = pairwise(positions.searchsorted(firsts, sorter=order).tolist())
    for block, first, (low, high) in zip(blocks, firsts, cuts, strict=False):
        if low < high and len(block.columns):
            yield order[low:high], block, positions[order[low:high]] - first


def samples_of(blocks: Sequence[Rows], positions: NDArray[np.intp]) -> NDArray[np.uint64]:
    """[message, word]. A short message ends in zeros."""
    samples = np.zeros((len(positions), SAMPLE_SIZE), np.uint64)
    for which, block, rows in rows_by_block(blocks, positions):
        entries = block.starts.take(rows)[:, None] + np.arange(SAMPLE_SIZE)
        words = block.words.take(block.columns.take(entries, mode="clip"))
        samples[which] = words * (entries < block.starts.take(rows + 1)[:, None])
    return samples


def groups_of(samples: NDArray[np.uint64]) -> Iterator[NDArray[np.intp]]:
    """Each message that is in no group yet, followed by those that are nearly the same as it."""
    words, numbers = factorize(samples.ravel())
    columns = numbers.reshape(samples.shape)
    sizes = np.count_nonzero(samples, axis=1)
    glimpses = np.ascontiguousarray(columns[:, :_GLIMPSE].T, np.intp)
    is_free = np.ones(len(samples), bool)
    for leader in range(len(samples)):
        if not is_free[leader]:
            continue
        has = np.zeros(len(words), np.uint8)
        has[columns[leader]] = 1
        is_free[leader] = False
        likely = np.flatnonzero(is_free & (has.take(glimpses).sum(axis=0) >= _GLIMPSE - 2))
        size = max(sizes[leader], _MIN_WORDS)
        shared = (has.take(columns[likely]) * (samples[likely] != 0)).sum(axis=1)
        members = likely[shared >= MIN_SHARED * np.maximum(sizes[likely], size)]
        is_free[members] = False
        yield np.append(leader, members)
