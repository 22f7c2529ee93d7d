"""Finding the words of a long text with array operations."""

from __future__ import annotations

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

_HAN_FIRST, _HAN_COUNT = 0x3400, 0xA000 - 0x3400
_ALPHABETS_END = 0x2000  # scripts with case or combining marks lie below
_STYLED_LETTERS = (range(0xFF01, 0xFF5F), range(0x1D400, 0x1D800))  # full-width, mathematical


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def text_of(points: NDArray[np.uint32]) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


@cache
def _folding() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """For prose and for names: each character's plain lower-case form, or 0 between words."""
    plain = np.arange(0x20000, dtype=np.uint32)
    alphabets = text_of(plain[:_ALPHABETS_END])
    # The dotted capital I is the one letter whose lower case is longer.
    plain[:_ALPHABETS_END] = code_points(alphabets.replace("İ", "i").lower())
    plain[ord("ς")] = plain[ord("Σ")] = ord("σ")
    for styled in _STYLED_LETTERS:
        normal = unicodedata.normalize("NFKC", "".join(map(chr, styled)))
        plain[styled.start : styled.stop] = plain[code_points(normal)]
    characters = plain.view("U1")
    in_word = np.char.isalnum(characters) | (plain == ord("_"))
    in_word[:_ALPHABETS_END] |= [kind[0] == "M" for kind in map(unicodedata.category, alphabets)]
    in_name = ~np.char.isspace(characters) & (plain > ord(" "))
    in_name[-1] = False  # stands for all later characters
    return plain * in_word, plain * in_name


def fold(text: str, names_from: int) -> NDArray[np.uint32]:
    """The text with gaps as 0. From `names_from` on, only spaces are gaps."""
    points = code_points(text)
    for_prose, for_names = _folding()
    folded = np.empty_like(points)
    for_prose.take(points[:names_from], mode="clip", out=folded[:names_from])
    for_names.take(points[names_from:], mode="clip", out=folded[names_from:])
    return folded


def are_letters(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Which characters can be part of a word of prose."""
    return np.asarray(_folding()[0].take(points, mode="clip") != 0)


def are_han(points: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return points - np.uint32(_HAN_FIRST) < _HAN_COUNT


def split(folded: NDArray[np.uint32], names_from: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The starts and ends of the words in a folded text that starts and ends with a gap."""
    in_word = folded != 0
    han = are_han(folded)
    han[names_from:] = False
    is_edge = in_word[1:] != in_word[:-1]
    if not han.any():
        edges = np.flatnonzero(is_edge) + 1
        return edges[::2].copy(), edges[1::2].copy()
    is_edge |= han[1:] != han[:-1]
    is_edge[_chinese_word_ends(folded, han) - 1] = True
    edges = np.flatnonzero(is_edge) + 1
    opening = np.flatnonzero(in_word.take(edges))
    return edges.take(opening), edges.take(opening + 1)


def _chinese_word_ends(folded: NDArray[np.uint32], han: NDArray[np.bool_]) -> NDArray[np.intp]:
    import rjieba  # takes 0.1 s, which English mail should not pay

    kept = han.copy()
    kept[1:] |= han[:-1]  # the character after each run becomes the space that parts it
    positions = np.flatnonzero(kept)
    runs = np.where(han.take(positions), folded.take(positions), np.uint32(ord(" ")))
    words = rjieba.cut(text_of(runs), False)
    last = positions.take(np.frombuffer(bytes(map(len, words)), np.uint8).cumsum(dtype=np.intp) - 1)
    return np.asarray(last[han.take(last)] + 1)
