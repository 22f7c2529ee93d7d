"""Cuts text of any length into parts and lines that Qt lays out in a few milliseconds."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from mailglass.util import CONTROLS

MAX_CHARACTERS = 50_000
MAX_LINES = 1_500
MAX_LINE_LENGTH = 2_000

_FULL_PART = re.compile(rf"(?:[^\n]*+\n){{{MAX_LINES}}}")
# Control characters, and those that Qt takes for the end of a line or for an embedded object.
_UNPRINTABLE = re.compile(f"(?![\t\n])[{CONTROLS}\ufdd0\ufdd1\ufeff\ufffc]")  # and Qt's markers

Span = TypeVar("Span", bound=Sequence[Any])


def overlapping(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    """Of `spans`, which are in order and begin with (start, end), those that touch the range."""
    first = bisect_right(spans, start, key=lambda span: span[1])
    return spans[first : bisect_right(spans, end - 1, first, key=lambda span: span[0])]


class Line(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Parts:
    def __init__(self, text: str) -> None:
        self.text = text
        self._bounds = [0]  # found as far as the user has gone

    def span(self, number: int) -> tuple[int, int]:
        while len(self._bounds) <= number + 1:
            start = self._bounds[-1]
            full = _FULL_PART.match(self.text, start, start + MAX_CHARACTERS)
            self._bounds.append(full.end() if full else _cut(self.text, start + MAX_CHARACTERS))
        return self._bounds[number], self._bounds[number + 1]

    def number_at(self, position: int) -> int:
        number = 0
        while self.span(number)[1] <= min(position, len(self.text) - 1):
            number += 1
        return number

    def lines(self, number: int) -> list[Line]:
        start, end = self.span(number)
        lines = []
        for text in _UNPRINTABLE.sub(" ", self.text[start:end]).removesuffix("\n").split("\n"):
            while len(text) > MAX_LINE_LENGTH:
                length = _cut(text, MAX_LINE_LENGTH)
                lines.append(Line(start, text[:length]))
                start, text = start + length, text[length:]
            lines.append(Line(start, text))
            start += len(text) + 1
        return lines


def _cut(text: str, limit: int) -> int:
    """Where to cut at or shortly before `limit`: between lines or words, if there are any."""
    if limit >= len(text):
        return len(text)
    for gap in "\n", " ", "。":
        if (found := text.rfind(gap, limit - 200, limit)) >= 0:
            return found + 1
    return limit
