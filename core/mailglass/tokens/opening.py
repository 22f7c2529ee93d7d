"""The finer features of a message's opening: pairs, stems and punctuation.

They halve the errors on short mail. Taken from the whole text they would double the cost of
everything, for next to no further gain.
"""

import numpy as np
from numpy.typing import NDArray

from mailglass.reading.evidence import OPENING
from mailglass.tokens.characters import are_han
from mailglass.tokens.ids import ids_of
from mailglass.tokens.splitting import are_letters

STEM_LENGTH, MARK_LENGTH = 4, 3
STEM_SIGN = "…"


def shape(folded: NDArray[np.uint32]) -> None:
    """Make all numbers of one length alike, and keep STEM_SIGN for stems."""
    np.putmask(folded, folded - np.uint32(ord("0")) < 10, ord("#"))
    np.putmask(folded, folded == ord(STEM_SIGN), ord("."))


class Opening:
    """The features of folded texts, which a gap precedes and ends. `folded` gets its shape."""

    def __init__(self, folded: NDArray[np.uint32], text_starts: NDArray[np.intp]) -> None:
        # Gaps are left out, so that a pair is one span and "$ 5" is the same as "$5".
        self._places = np.flatnonzero(folded != 0)
        is_letter = are_letters(folded.take(self._places))
        shape(folded)
        packed = np.append(np.uint32(0), folded.take(self._places))
        # A piece is a word, a run of punctuation or one Chinese character.
        is_han = are_han(packed[1:])
        is_edge = np.ones(len(packed), bool)
        is_edge[1:-1] = (np.diff(self._places) > 1) | (is_letter[1:] != is_letter[:-1])
        is_edge[1:] |= is_han
        is_edge[:-1] |= is_han
        edges = np.flatnonzero(is_edge)
        sizes = np.diff(edges.searchsorted(self._places.searchsorted(text_starts)))
        texts = np.arange(len(sizes)).repeat(sizes)
        is_word, lengths = is_letter.take(edges[:-1]), np.diff(edges)
        pairs = np.flatnonzero(texts[1:] == texts[:-1])
        marks = np.flatnonzero(~is_word)
        stems = np.flatnonzero(is_word & (lengths >= STEM_LENGTH))
        firsts = np.concatenate([pairs, marks, stems])
        self._starts = edges.take(firsts)
        mark_ends = edges.take(marks) + np.minimum(lengths.take(marks), MARK_LENGTH)
        self._ends = np.concatenate(
            [edges[2:].take(pairs), mark_ends, edges.take(stems) + STEM_LENGTH]
        )
        self.stem_count = len(stems)
        self.texts = texts.take(firsts)
        self.ids = ids_of(packed, self._starts + 1, self._ends + 1, OPENING)

    def spans(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return self._places.take(self._starts), self._places.take(self._ends - 1) + 1
