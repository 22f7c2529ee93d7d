"""A paragraph as shown, and the way back from its characters to those of the message."""

from bisect import bisect_left
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import NamedTuple


class Style(IntEnum):
    """Bits of one byte."""

    BOLD = 1
    ITALIC = 2
    STRUCK = 4
    LARGE = 8
    CODE = 16
    LINK = 32
    BUTTON = 64
    PICTURE = 128  # the text stands for one


class Role(Enum):
    TEXT = auto()
    HEADING = auto()
    RULE = auto()
    FOLD = auto()  # stands for the rest of a quotation
    CAPTION = auto()  # Mailglass's own words


class Run(NamedTuple):
    start: int  # in the message's text
    text: str
    style: int = 0
    is_literal: bool = True  # if not, all of it stands for the character at `start`


@dataclass
class Paragraph:
    start: int
    runs: list[Run] = field(default_factory=list)
    role: Role = Role.TEXT
    level: int = 0  # a heading's rank
    quote: int = 0  # depth
    indent: int = 0  # depth of lists
    marker: str = ""  # the bullet or number that it starts with
    is_spaced: bool = False  # a blank line comes before it
    is_hidden: bool = False  # by the sender
    is_cell: bool = False

    @cached_property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def to_qt(self, position: int) -> int:
        """Mail counts code points from the start of its text; Qt counts UTF-16 in a block."""
        return bisect_left(self._positions, position)

    def from_qt(self, offset: int) -> int:
        positions = self._positions
        if offset < len(positions):
            return positions[offset]
        return positions[-1] + 1 if positions else self.start

    @cached_property
    def boxes(self) -> list[tuple[int, int, Style]]:
        """Where its buttons and pictures start and end, in Qt's offsets."""
        boxes: list[tuple[int, int, Style]] = []
        offset = 0
        for run in self.runs:
            start, offset = offset, offset + _qt_length(run.text)
            if kind := box_of(run.style):
                if boxes and boxes[-1][1:] == (start, kind):
                    start = boxes.pop()[0]
                boxes.append((start, offset, kind))
        return boxes

    @cached_property
    def _positions(self) -> list[int]:
        positions: list[int] = []
        for start, text, _, is_literal in self.runs:
            length = _qt_length(text)
            if not is_literal:
                positions += [max([start, *positions[-1:]])] * length
            elif length == len(text):
                positions += range(start, start + length)
            else:
                positions += [at for at, c in enumerate(text, start) for _ in range(_qt_length(c))]
        return positions


def box_of(style: int) -> Style | None:
    return (
        Style.PICTURE if style & Style.PICTURE else Style.BUTTON if style & Style.BUTTON else None
    )


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
