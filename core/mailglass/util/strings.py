"""A column of strings in two arrays: a million Python strings would cost memory and pauses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mailglass.util.csr import take_rows


class Strings:
    """UTF-8, with a NUL after each string."""

    __slots__ = ("__weakref__", "_starts", "data")

    def __init__(self, data: NDArray[np.uint8], starts: NDArray[np.int32] | None = None) -> None:
        self.data, self._starts = data, starts

    @property
    def starts(self) -> NDArray[np.int32]:
        if self._starts is None:
            self._starts = np.append(0, np.flatnonzero(self.data == 0) + 1).astype(np.int32)
        return self._starts

    @staticmethod
    def of(texts: Sequence[str]) -> Strings:
        return Strings.in_text("\0".join([*texts, ""]))

    @staticmethod
    def in_text(text: str) -> Strings:
        return Strings(np.frombuffer(_encoded(text), np.uint8))

    @staticmethod
    def join(parts: Sequence[Strings]) -> Strings:
        return Strings(np.concatenate([part.data for part in parts]))

    def __getitem__(self, index: int) -> str:
        text = self.data[self.starts[index] : self.starts[index + 1] - 1]
        return text.tobytes().decode("utf-8", "surrogatepass")

    def take(self, indices: NDArray[Any]) -> Strings:
        starts, (data,) = take_rows(self.starts, indices, (self.data, np.uint8))
        return Strings(data, starts.astype(np.int32))

    def filled(self) -> NDArray[np.bool_]:
        return np.diff(self.starts) > 1

    def find(self, text: str, at_start: bool = False, at_end: bool = False) -> NDArray[np.intp]:
        """Which string has each occurrence of the text, or each at a string's start or end."""
        needle = _encoded(text + "\0" * at_end)
        found = np.flatnonzero(self.data == needle[0])
        for offset, byte in enumerate(needle[1:], 1):
            found = found[self.data.take(found + offset, mode="clip") == byte]
        if at_start:
            found = found[self.data[found - 1] == 0]  # the last NUL serves for the first string
        return self.starts.searchsorted(found, side="right") - 1 if len(found) else found


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")  # file names may hold lone surrogates
