"""A few thousand indexed messages, column by column. A segment never changes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from mailglass.errors import Phrase
from mailglass.index.entries import NUMBERS, TEXTS
from mailglass.index.strings import Strings
from mailglass.ragged import starts_of
from mailglass.sources import Place
from mailglass.tokens import Rows

if TYPE_CHECKING:
    from numpy.typing import NDArray

_FEW_WORDS = 1 << 16  # a column number then takes two bytes

_TEXT_STARTS = tuple(f"{name} starts" for name in TEXTS)
ARRAYS = (*NUMBERS, *TEXTS, *_TEXT_STARTS, *Rows.ARRAYS, "filing", "filings", "spellings")


class Segment:
    def __init__(
        self,
        numbers: Mapping[str, NDArray[np.int64]],
        texts: Mapping[str, Strings],
        filings: list[tuple[str, ...]],
        filing: NDArray[np.int32],
        rows: Rows,
        spellings: Strings,
    ) -> None:
        self.numbers, self.texts = numbers, texts
        self.filings = filings  # the distinct sets of folders
        self.filing = filing  # each message's place among them
        if len(rows.words) <= _FEW_WORDS:
            short: Any = rows.columns.astype(np.uint16, copy=False)
            rows = Rows(rows.words, rows.starts, short, rows.counts)
        self.rows = rows
        self._spellings = spellings.data  # the largest column, so its starts are not kept

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def spellings(self) -> Strings:
        """Of `rows.words`, without their tags. Empty for words that a search leaves out."""
        return Strings(self._spellings)

    def place(self, index: int) -> Place:
        return Place(self.texts["path"][index], self.texts["within"][index])

    def problem(self, index: int) -> Phrase | None:
        stored = self.texts["problem"][index]
        return Phrase(*json.loads(stored)) if stored else None

    @property
    def size(self) -> int:
        """In words of messages, counting a message's other columns as 50."""
        return len(self.rows.columns) + 50 * len(self)

    def take(self, indices: NDArray[np.intp]) -> Segment:
        rows = self.rows.take(indices)
        used, filing = np.unique(self.filing[indices], return_inverse=True)
        return Segment(
            {name: column[indices] for name, column in self.numbers.items()},
            {name: column.take(indices) for name, column in self.texts.items()},
            [self.filings[code] for code in used],
            filing.astype(np.int32),
            rows,
            self.spellings.take(self.rows.words.searchsorted(rows.words)),
        )

    @staticmethod
    def join(parts: Sequence[Segment]) -> Segment:
        rows = Rows.join([part.rows for part in parts])
        spelled_at = np.empty(len(rows.words), np.intp)
        offsets = starts_of([len(part.rows.words) for part in parts])
        codes: dict[tuple[str, ...], int] = {}
        filing = []
        for part, offset in zip(parts, offsets, strict=False):
            words = part.rows.words
            spelled_at[rows.words.searchsorted(words)] = np.arange(offset, offset + len(words))
            recoded = [codes.setdefault(folders, len(codes)) for folders in part.filings]
            filing.append(np.array(recoded, np.int32)[part.filing])
        return Segment(
            {name: np.concatenate([part.numbers[name] for part in parts]) for name in NUMBERS},
            {name: Strings.join([part.texts[name] for part in parts]) for name in TEXTS},
            list(codes),
            np.concatenate(filing),
            rows,
            Strings.join([part.spellings for part in parts]).take(spelled_at),
        )

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        filings = Strings.of([json.dumps(self.filings)])
        arrays: dict[str, NDArray[Any]] = {"filing": self.filing, **self.numbers}
        arrays |= self.rows.to_arrays()
        arrays |= {"spellings": self._spellings, "filings": filings.data}
        for name, column in self.texts.items():
            arrays |= {name: column.data, f"{name} starts": column.starts}
        return arrays

    @staticmethod
    def from_arrays(arrays: Mapping[str, NDArray[Any]]) -> Segment:
        return Segment(
            {name: arrays[name] for name in NUMBERS},
            {name: Strings(arrays[name], arrays[f"{name} starts"]) for name in TEXTS},
            [tuple(folders) for folders in json.loads(Strings(arrays["filings"])[0])],
            arrays["filing"],
            Rows.from_arrays(arrays),
            Strings(arrays["spellings"]),
        )
