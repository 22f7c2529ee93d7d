"""Remembers what a function made of texts that mail repeats."""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


class Memo(dict[str, Result]):
    """`memo[text]` is `function(text)`. Unlike in `lru_cache`, a long text is never kept."""

    def __init__(self, function: Callable[[str], Result], entries: int, longest: int) -> None:
        self._function, self._entries, self._longest = function, entries, longest

    def __missing__(self, text: str) -> Result:
        result = self._function(text)
        if len(text) <= self._longest:
            if len(self) >= self._entries:
                self.clear()
            self[text] = result
        return result
