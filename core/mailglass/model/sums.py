"""The sums over a message's words that fitting and scoring share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mailglass.model.settings import Settings
from mailglass.tokens import Rows
from mailglass.tokens.places import EMPHASIS, LENGTHS
from mailglass.util.csr import chunks

Tables = Sequence[NDArray[np.float64]] | NDArray[np.float64]


def row_sums(values: NDArray[Any], starts: NDArray[np.intp]) -> NDArray[Any]:
    filled = starts[1:] != starts[:-1]  # reduceat misreads empty rows
    sums = np.zeros(len(filled), values.dtype)
    sums[filled] = np.add.reduceat(values, starts[:-1][filled])
    return sums


def paired(first: NDArray[np.float64], second: NDArray[np.float64]) -> NDArray[np.complex128]:
    """A complex number carries two tables through one look-up, which is most of a sum's cost."""
    table = np.empty(len(first), np.complex128)
    table.real, table.imag = first, second
    return table


def entry_values(rows: Rows, entries: slice, settings: Settings) -> NDArray[Any] | None:
    """How much each of these words counts in its message, or None if all count once."""
    if not settings.is_weighted:
        return rows.counts[entries] if settings.counts_repeats else None
    values = EMPHASIS.take(rows.places[entries], mode="wrap")
    return values * rows.counts[entries] if settings.counts_repeats else values


def word_sums(
    rows: Rows, tables: Tables, settings: Settings | None = None, plain: Tables = ()
) -> NDArray[np.float64]:
    """[table, message]: the sum of a table's values for a message's words.

    With `settings`, a word counts by its `entry_values`, but in the further `plain` tables once.
    """
    valued, tables = len(tables), [*tables, *plain]
    sums = np.empty((len(tables), len(rows)))
    for low in range(0, len(tables), 2):
        pair = tables[low : low + 2]
        table = paired(*pair) if len(pair) == 2 else pair[0]
        for which, entries, starts in chunks(rows.starts):
            terms = table.take(rows.columns[entries], mode="wrap")
            values = entry_values(rows, entries, settings) if settings and low < valued else None
            if values is not None:
                terms.real *= values
                if low + 1 < valued:
                    terms.imag *= values
            total = row_sums(terms, starts)
            sums[low : low + 2, which] = (total.real, total.imag)[: len(pair)]
    return sums


def pulls(log_p: NDArray[np.float64], importance: NDArray[np.float64]) -> NDArray[np.float64]:
    """[label after the first, word]: how much a word favours that label over the first."""
    return np.ascontiguousarray((log_p[1:] - log_p[:1]) * importance)


def label_sums(rows: Rows, tables: NDArray[np.float64], settings: Settings) -> NDArray[np.float64]:
    """[label, message]: the summed `pulls` of a message's words."""
    sums = word_sums(rows, tables, settings)
    return np.concatenate([np.zeros((1, len(rows))), sums])


def scales(rows: Rows, importance: NDArray[np.float64], settings: Settings) -> NDArray[np.float64]:
    """The factor of each message that makes long and short ones comparable."""
    if not settings.is_tfidf and not settings.is_weighted:
        return np.ones(len(rows))
    squares = np.zeros(len(rows))
    for which, entries, starts in chunks(rows.starts):
        terms = LENGTHS.take(rows.places[entries], mode="wrap") if settings.is_weighted else 1.0
        if settings.counts_repeats:
            values = rows.counts[entries].astype(float)
            if settings.is_tfidf:
                values *= importance.take(rows.columns[entries])
            terms = terms * values * values
        squares[which] = row_sums(np.asarray(terms), starts)
    return 1 / np.sqrt(np.where(squares > 0, squares, 1))
