"""Find near-exact repeats, so that a test never meets a copy of what was learned."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from mailglass.reading.evidence import BODY, SUBJECT
from mailglass.tokens import Rows
from mailglass.tokens.ids import fields_of, untagged
from mailglass.tokens.vocabulary import locate, run_starts
from mailglass.util.csr import starts_of
from mailglass.util.progress import Progress

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Two messages agree in a MinHash with the probability of their Jaccard similarity. With these
# numbers, a pair that shares 90% of its words is missed less than once in 1,000.
_BANDS, _BAND_SIZE = 16, 4
_MIN_AGREEMENT = 48
_ENTRIES_AT_ONCE = 250_000


def repeat_groups(rows: Rows, progress: Progress | None = None) -> NDArray[np.intp]:
    """For each message, the first of those that are linked to it by sharing most of their words."""
    progress = progress or Progress()
    blocks = np.array_split(np.arange(len(rows)), 1 + len(rows.columns) // _ENTRIES_AT_ONCE)
    sketches = np.concatenate([_sketches(rows.take(block), progress) for block in blocks])
    pairs = [np.zeros((2, 0), np.intp)]
    for band in range(_BANDS):
        order = np.lexsort(sketches[:, band * _BAND_SIZE : (band + 1) * _BAND_SIZE].T)
        buckets = sketches[order, band * _BAND_SIZE : (band + 1) * _BAND_SIZE]
        firsts = run_starts(np.ascontiguousarray(buckets).view(f"S{4 * _BAND_SIZE}").ravel())
        first = firsts.repeat(np.diff(firsts, append=len(order)))
        later = np.flatnonzero(first != np.arange(len(order)))
        for other in (first[later], later - 1):  # not every pair, which would be quadratic
            pair = order[np.stack([later, other])]
            agreement = (sketches[pair[0]] == sketches[pair[1]]).sum(axis=1)
            pairs.append(pair[:, agreement >= _MIN_AGREEMENT])
    return _components(len(rows), *np.concatenate(pairs, axis=1))


def _sketches(rows: Rows, progress: Progress) -> NDArray[np.uint32]:
    """[message, hash]: the least value of each hash over the message's words."""
    owners = np.arange(len(rows)).repeat(np.diff(rows.starts))
    telling = _telling(rows, owners)
    columns = rows.columns[telling].astype(np.intp)
    sizes = np.bincount(owners[telling], minlength=len(rows))
    starts = starts_of(sizes)[:-1][sizes > 0]
    sketches = np.zeros((len(rows), _BANDS * _BAND_SIZE), np.uint32)
    factors = np.random.default_rng(0).integers(0, 1 << 64, sketches.shape[1], np.uint64)
    for at, factor in enumerate(factors | np.uint64(1)):
        progress.check()
        hashes = (rows.words * factor >> np.uint64(32)).astype(np.uint32)
        sketches[sizes > 0, at] = np.minimum.reduceat(hashes.take(columns), starts)
    return sketches


def _telling(rows: Rows, owners: NDArray[np.intp]) -> NDArray[np.bool_]:
    """The entries of the body, as copies differ in their headers; failing that, of the subject."""
    fields = fields_of(rows.words).astype(np.uint8).take(rows.columns)
    # A subject's words also count as plain ones, which must not pass for the body's.
    in_subject = np.flatnonzero(fields == SUBJECT)
    twins, has_twin = locate(rows.words, untagged(rows.words[rows.columns[in_subject]]))
    cells = (owners * len(rows.words) + rows.columns).view(np.uint64)
    at, found = locate(cells, (owners[in_subject] * len(rows.words) + twins).view(np.uint64))
    in_body = fields == BODY
    in_body[at[has_twin & found & (rows.counts[at] <= rows.counts[in_subject])]] = False
    telling = np.ones(len(fields), bool)
    for entries in (fields == SUBJECT, in_body):
        has_any = np.bincount(owners[entries], minlength=len(rows)) > 0
        telling = np.where(has_any.take(owners), entries, telling)
    return telling


def _components(size: int, ones: NDArray[np.intp], others: NDArray[np.intp]) -> NDArray[np.intp]:
    groups = np.arange(size)
    while len(ones):
        np.minimum.at(groups, np.maximum(ones, others), np.minimum(ones, others))
        while ((above := groups[groups]) != groups).any():
            groups = above
        ones, others = groups[ones], groups[others]
        apart = ones != others
        ones, others = ones[apart], others[apart]
    return groups
