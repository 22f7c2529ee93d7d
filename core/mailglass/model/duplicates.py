"""Near-duplicates: messages whose subjects and bodies share three quarters of their words.

The share is estimated by one-permutation MinHash. Ids are hashes and each row is sorted by id, so
the first words of a row are a fair sample of it, and the same sample for similar rows.
"""

import numpy as np
from numpy.typing import NDArray

from mailglass.reading.evidence import BODY
from mailglass.tokens import Rows
from mailglass.tokens.ids import fields_of
from mailglass.tokens.vocabulary import run_starts
from mailglass.util.csr import chunks, spread, starts_of

MIN_SHARED = 0.75
BINS, _BAND_SIZE = 32, 4  # a pair that shares 90% of its words is missed less than once in 1,000
_SAMPLE_SIZE = 96
_MAX_WEIGHED = 3000  # among more labels, one campaign's copies sway little
_EMPTY = np.uint32(0xFFFFFFFF)


def sketches_of(rows: Rows, which: NDArray[np.intp]) -> NDArray[np.uint32]:
    """[message, bin]: the least id in each bin. Headers are left out, as copies differ in them."""
    firsts = rows.starts.take(which)
    sizes = np.minimum(rows.starts.take(which + 1) - firsts, _SAMPLE_SIZE)
    sketches = np.full((len(which), BINS), _EMPTY)
    for some, _, _ in chunks(starts_of(sizes)):
        ids = rows.words.take(rows.columns.take(spread(firsts[some], sizes[some])[1]))
        values = (ids >> np.uint64(24)).astype(np.uint32)
        cells = (np.arange(len(sizes[some])) * BINS).repeat(sizes[some]) + (values & BINS - 1)
        np.putmask(values, fields_of(ids) != BODY, _EMPTY)
        np.minimum.at(sketches[some].reshape(-1), cells, values)
    return sketches


def are_alike(
    ones: NDArray[np.uint32], others: NDArray[np.uint32], min_words: int = 1
) -> NDArray[np.bool_]:
    """Compare sketches pair by pair. A text of fewer than `min_words` is like no other."""
    filled = (np.minimum(ones, others) != _EMPTY).sum(axis=-1)
    differing = (ones != others).sum(axis=-1)
    return np.asarray((filled >= min_words) & (differing <= (1 - MIN_SHARED) * filled))


def duplicate_groups(sketches: NDArray[np.uint32]) -> NDArray[np.intp]:
    """For each message, the first of those that a chain of near-duplicates links it to."""
    groups = np.arange(len(sketches))
    factors = np.uint64(0x9E3779B97F4A7C15) ** np.arange(1, _BAND_SIZE + 1, dtype=np.uint64)
    for band in (sketches.reshape(-1, BINS // _BAND_SIZE, _BAND_SIZE) @ factors).T:
        order = band.argsort(kind="stable")
        firsts = run_starts(band[order])
        first = firsts.repeat(np.diff(firsts, append=len(order)))
        later = np.flatnonzero(first != np.arange(len(order)))
        for other in (first[later], later - 1):  # not every pair, which would be quadratic
            pairs = order[np.stack([later, other])]
            pairs = pairs[:, groups[pairs[0]] != groups[pairs[1]]]
            groups = _joined(groups, pairs[:, are_alike(*sketches[pairs])])
    return groups


def copy_weights(groups: NDArray[np.intp]) -> NDArray[np.float64]:
    """A weight for each message, such that each group weighs 1."""
    return 1 / np.bincount(groups).take(groups)


def labelled_copy_weights(rows: Rows, codes: NDArray[np.int16]) -> NDArray[np.float64]:
    """As `copy_weights`, for the near-duplicates that have the same label."""
    some = np.arange(min(len(rows), _MAX_WEIGHED))
    groups = duplicate_groups(sketches_of(rows, some)) + len(some) * codes[some].astype(np.intp)
    return np.append(copy_weights(groups), np.ones(len(rows) - len(some)))


def _joined(groups: NDArray[np.intp], pairs: NDArray[np.intp]) -> NDArray[np.intp]:
    while (pairs := groups[pairs[:, groups[pairs[0]] != groups[pairs[1]]]]).size:
        np.minimum.at(groups, pairs.max(axis=0), pairs.min(axis=0))
        while ((above := groups[groups]) != groups).any():
            groups = above
    return groups
