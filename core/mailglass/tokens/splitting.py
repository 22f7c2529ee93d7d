"""Finding the words of a long text with array operations."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mailglass.tokens.characters import IN_NAMES, IN_PROSE, LETTER, kinds_of
from mailglass.tokens.segmenting import Segmenter, word_edges

if TYPE_CHECKING:
    from mailglass.tokens.normalization import NormalizedTexts


def fold(texts: NormalizedTexts, names_from: int) -> NDArray[np.uint32]:
    """The texts in lower case, with gaps as 0. From `names_from` on, only spaces are gaps."""
    points = texts.points
    folded = np.empty_like(points)
    IN_PROSE.take(points[:names_from], mode="clip", out=folded[:names_from])
    IN_NAMES.take(points[names_from:], mode="clip", out=folded[names_from:])
    return folded


def are_letters(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Which characters can be part of a word of prose."""
    return np.asarray((kinds_of(points) & LETTER) != 0)


def split(
    folded: NDArray[np.uint32], unspaced: NDArray[np.intp], segmenter: Segmenter
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The starts and ends of the words in a folded text that starts and ends with a gap.

    A dictionary divides the characters at the positions `unspaced`.
    """
    in_word = folded != 0
    is_edge = in_word[1:] != in_word[:-1]
    if not len(unspaced):
        edges = np.flatnonzero(is_edge) + 1
        return edges[::2].copy(), edges[1::2].copy()
    is_edge[word_edges(folded, unspaced, segmenter) - 1] = True
    edges = np.flatnonzero(is_edge) + 1
    opening = np.flatnonzero(in_word.take(edges))
    return edges.take(opening), edges.take(opening + 1)
