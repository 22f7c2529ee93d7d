"""Dividing the scripts that have no spaces into words, with the dictionaries of jieba and ICU.

jieba knows Simplified Chinese best, and is twice as fast on it. It leaves Traditional Chinese in
single characters and knows no other language, so ICU gets the rest. jieba is not built for
Windows on Arm, where ICU gets it all.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib.util import find_spec
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mailglass.tokens.characters import HAN, are_han, code_points, text_of
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

# "jieba" gives it all Chinese and lets it guess at unknown words, as it does by default.
Segmenter = Literal["auto", "jieba", "icu"]

HAS_JIEBA = find_spec("rjieba") is not None

_SIMPLIFIED_ONLY, _NOT_SIMPLIFIED, _NOT_HAN = 1, 2, 4


def word_edges(
    folded: NDArray[np.uint32], unspaced: NDArray[np.intp], segmenter: Segmenter
) -> NDArray[np.intp]:
    """Where words start or end, among the characters at the positions `unspaced`.

    Each run of them is divided the same wherever it stands.
    """
    firsts = np.flatnonzero(np.diff(unspaced, prepend=-1) > 1)
    points = folded.take(unspaced)
    lengths = np.diff(firsts, append=len(points))
    by_icu = are_for_icu(points, firsts, segmenter)
    dividers: list[tuple[NDArray[np.bool_], Callable[[str], Iterable[str]]]] = [
        (by_icu, _icu_words),
        (~by_icu, lambda text: _jieba_words(text, guess=segmenter == "jieba")),
    ]
    edges = [unspaced.take(firsts)]
    for runs, divide in dividers:
        if runs.any():
            chosen = slice(None) if runs.all() else runs.repeat(lengths)
            lines = np.insert(points[chosen], lengths[runs].cumsum(), ord("\n"))
            # Arrays find the spaces far sooner than Python could measure each word.
            spaced = code_points(" ".join(divide(text_of(lines))))
            is_letter = spaced > ord(" ")
            is_last = ~is_letter[1:].take(np.flatnonzero(is_letter))
            edges.append(unspaced[chosen].take(np.flatnonzero(is_last)) + 1)
    return np.concatenate(edges)


def are_for_icu(
    runs: NDArray[np.uint32], starts: NDArray[np.intp], segmenter: Segmenter = "auto"
) -> NDArray[np.bool_]:
    """Which runs ICU divides. Chinese that could be of either kind counts as Simplified."""
    if segmenter == "icu" or (segmenter == "auto" and not HAS_JIEBA):
        return np.ones(len(starts), bool)
    traits = np.bitwise_or.reduceat(_traits().take(runs, mode="clip"), starts)
    is_other: NDArray[np.bool_] = traits >= _NOT_HAN
    return is_other if segmenter == "jieba" else is_other | (traits == _NOT_SIMPLIFIED)


@cache
def _traits() -> NDArray[np.uint8]:
    """By code point. The national character sets tell which writing a character belongs to."""

    def are_in(encoding: str, points: NDArray[np.uint32]) -> NDArray[np.bool_]:
        return are_han(code_points(text_of(points).encode(encoding, "replace").decode(encoding)))

    han = np.arange(HAN.start, HAN.stop, dtype=np.uint32)
    simplified = han[are_in("gb2312", han)]
    is_shared = are_in("big5", simplified) | are_in("shift_jis", simplified)
    traits = np.full(HAN.stop + 1, _NOT_HAN, np.uint8)
    traits[HAN.start : HAN.stop] = _NOT_SIMPLIFIED
    traits[simplified] = np.where(is_shared, 0, _SIMPLIFIED_ONLY)
    return traits


def _jieba_words(text: str, guess: bool) -> Iterable[str]:
    if not HAS_JIEBA:
        raise MailglassError(phrase("This needs the package rjieba, which is not installed."))
    import rjieba  # takes 0.14 s, which other mail should not pay

    words: list[str] = rjieba.cut(text, guess)
    return words


def _icu_words(text: str) -> Iterable[str]:
    from icu4py.breakers import WordBreaker  # takes 8 ms

    return WordBreaker(text, "und")
