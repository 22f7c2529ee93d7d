"""The two products of a sparse matrix: along its rows, and down its columns."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CHUNK_ENTRIES = 1 << 15  # keeps the temporaries in the processor's cache


def chunks(starts: NDArray[np.intp]) -> Iterator[tuple[slice, slice, NDArray[np.intp]]]:
    """Runs of whole rows: which rows, which entries, and the rows' starts among those entries."""
    cuts = starts.searchsorted(np.arange(_CHUNK_ENTRIES, starts[-1], _CHUNK_ENTRIES))
    for first, last in pairwise(dict.fromkeys([0, *cuts.tolist(), len(starts) - 1])):
        here = starts[first : last + 1]
        yield slice(first, last), slice(here[0], here[-1]), here - here[0]


def row_sums(values: NDArray[Any], starts: NDArray[np.intp]) -> NDArray[Any]:
    filled = starts[1:] != starts[:-1]  # reduceat misreads empty rows
    sums = np.zeros(len(filled), values.dtype)
    sums[filled] = np.add.reduceat(values, starts[:-1][filled])
    return sums
