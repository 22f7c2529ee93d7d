"""Labelled rows divided by label, so that each label can be counted on a core of its own."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.threads import in_threads
from mailglass.model.settings import Settings
from mailglass.model.sums import entry_values
from mailglass.tokens import Rows
from mailglass.util.csr import chunks

Result = TypeVar("Result")

_WORTH_A_THREAD = 200_000  # words of messages
_WORTH_LESS_MEMORY = 4_000_000  # below it, columns take the type that numpy indexes with quickest


class LabelPartition(NamedTuple):
    label: int
    messages: NDArray[np.intp]  # their places among all the rows
    rows: Rows  # numbered as all the rows are, so some of its `words` may not occur

    def word_totals(
        self, weights: NDArray[np.float64] | None, settings: Settings | None = None
    ) -> NDArray[np.float64]:
        """For each word, the summed weights of the messages that have it, or else their number."""
        rows = self.rows
        if weights is None:
            if rows.columns.dtype == np.intp:  # it would copy any other type whole
                return np.bincount(rows.columns, minlength=len(rows.words)).astype(float)
            weights = np.ones(self.messages.max(initial=0) + 1)
        totals, weights = np.zeros(len(rows.words)), weights[self.messages]
        for which, entries, starts in chunks(rows.starts):
            values = weights[which].repeat(starts[1:] - starts[:-1])
            if settings and (factors := entry_values(rows, entries, settings)) is not None:
                values *= factors
            np.add.at(totals, rows.columns[entries], values)
        return totals


def word_totals(rows: Rows, weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each word, the summed weights of the rows that have it."""
    some = np.flatnonzero(weights)
    return LabelPartition(0, some, rows.pick(some, np.intp)).word_totals(weights)


class LabelPartitions:
    def __init__(self, rows: Rows, codes: NDArray[np.int16], label_count: int) -> None:
        def partition(label: int) -> LabelPartition:
            messages = np.flatnonzero(codes == label)
            return LabelPartition(label, messages, rows.pick(messages, column_type))

        column_type = np.intp if len(rows.columns) < _WORTH_LESS_MEMORY else np.int32
        self._size = len(rows)
        self._map = in_threads if len(rows.columns) >= _WORTH_A_THREAD else map
        self._partitions = list(self._map(partition, range(label_count)))

    def each(self, work: Callable[[LabelPartition], Result]) -> list[Result]:
        return list(self._map(work, self._partitions))

    def by_message(
        self, height: int, sums: Callable[[Rows], NDArray[np.float64]]
    ) -> NDArray[np.float64]:
        """[height, message], in the order of all the rows."""
        table = np.empty((height, self._size))

        def fill(partition: LabelPartition) -> None:
            table[:, partition.messages] = sums(partition.rows)

        self.each(fill)
        return table
