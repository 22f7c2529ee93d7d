"""Joins runs of text into lines, paragraphs, lists and quotes."""

import re

from mailglass.reading.characters import clean_text, single_spaced
from mailglass.reading.html.style import BLANK_LINE, NEW_LINE, NO_GAP, SPACE
from mailglass.reading.message import HiddenText

_GAP_TEXT = ("", " ", "\n", "\n\n")
_DEEPEST_INDENT = 8
_MAX_INDENTED_LENGTH = 500_000  # past it, short lines would multiply the text's size
# Spacers that pad previews and break up words. The joiners are spelling, between letters.
_INVISIBLE = re.compile(
    "[\xad\u034f\u200b-\u200d\u2060\ufeff](?!(?<=[\u200c\u200d])[^\\s\0-\u05ff\u200b-\u200d])"
)
_BROKEN_WORD = re.compile("[A-Za-z][\u034f\u200b-\u200d\u2060\ufeff]++[A-Za-z]")
_SUBSTANCE = re.compile("[^\\s\0-\x1f\x7f-\x9f\xad\u034f\u200b-\u200f\u2060\u2800\ufeff]")
_BLANK_RUN = re.compile(r"\n\s{3,}\n|[^\S\n]{200,}")


class Writer:
    def __init__(self) -> None:
        self.pieces: list[str] = []  # a lead and its words, by turns
        self.length = 0
        self.gap = NO_GAP  # owed before the next words
        self.quotes = 0
        self.lists: list[int | None] = []  # each one's next number; None for bullets
        self.marker = ""
        self.has_broken_word = False
        self.hidden: dict[int, list[str]] = {}  # by position

    def write(self, text: str, keeps_spaces: bool = False) -> int:
        """Returns where the words start, or -1 if there are none."""
        gap = self.gap
        if not text.isascii():
            written, text = text, _INVISIBLE.sub("", text)
            if len(text) < len(written) and _BROKEN_WORD.search(written):
                self.has_broken_word = True
        if keeps_spaces:
            words, gap, after = self._preformatted(clean_text(text), gap)
        else:
            words = text.strip()
            if not words.isprintable() or "  " in words:
                words = " ".join(words.split())
                if not words.isprintable():
                    words = single_spaced(clean_text(words))
            if not gap and text[:1].isspace():
                gap = SPACE
            after = SPACE if text[-1:].isspace() else NO_GAP
        if not words:
            self.gap = gap
            return -1
        lead = _GAP_TEXT[gap] if self.length else ""
        if (self.quotes or self.lists or self.marker) and (gap > SPACE or not self.length):
            lead += self._indent(len(self.lists) - bool(self.marker)) + self.marker
            self.marker = ""
        self.pieces += lead, words
        start = self.length + len(lead)
        self.length, self.gap = start + len(words), after
        return start

    def hide(self, text: str) -> None:
        """Note text that is not seen, unless it is mere spacing."""
        if _SUBSTANCE.search(text):
            self.hidden.setdefault(self.length, []).append(text)

    def hidden_texts(self) -> list[HiddenText]:
        return [
            HiddenText(position, single_spaced(clean_text(_INVISIBLE.sub("", " ".join(runs)))))
            for position, runs in self.hidden.items()
        ]

    def start_item(self) -> None:
        number = self.lists[-1] if self.lists else None
        self.marker = "• " if number is None else f"{number}. "
        if number is not None:
            self.lists[-1] = number + 1

    def _preformatted(self, text: str, gap: int) -> tuple[str, int, int]:
        """The text with its spacing, and the line ends around it as gaps."""
        lines = text.strip("\n")
        if lines.isspace() and "\n" in text:
            lines = ""
        lines = _BLANK_RUN.sub(lambda run: "\n\n" if run[0][0] == "\n" else " ", lines)
        if self.quotes and self.length + len(lines) < _MAX_INDENTED_LENGTH:
            lines = lines.replace("\n", "\n" + self._indent(0))
        return lines, max(gap, _opening_gap(text)), _opening_gap(text[:-3:-1])

    def _indent(self, lists: int) -> str:
        if self.length > _MAX_INDENTED_LENGTH:
            return ""
        return "> " * min(self.quotes, _DEEPEST_INDENT) + "   " * min(lists, _DEEPEST_INDENT)


def _opening_gap(text: str) -> int:
    if not text.startswith("\n"):
        return NO_GAP
    return BLANK_LINE if text.startswith("\n\n") else NEW_LINE
