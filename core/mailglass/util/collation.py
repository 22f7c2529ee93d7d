"""Sorts columns of strings as people expect, whatever their case, accents and width."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mailglass.util.csr import starts_of
from mailglass.util.strings import Strings

_ACCENTS = range(0x300, 0x370)  # other marks, as in Hindi or on kana, make another letter
_UNDECOMPOSED = {"æ": "ae", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o", "œ": "oe"}
_KEY_BYTES = 8
_KEY_MASKS = np.array([2**64 - 2 ** (64 - 8 * kept) for kept in range(_KEY_BYTES + 1)], np.uint64)
_UNSEEN, _DROPPED, _EXPANDS = 0x110000, 0x110001, 0x110002  # beyond Unicode


def sorted_positions(columns: Sequence[Strings], order: NDArray[np.intp]) -> NDArray[np.intp]:
    """Sort positions in the columns, laid end to end, by whole text. Ties keep their `order`."""
    folded = list(map(fold, columns))
    sizes = np.concatenate([np.zeros(0, np.int32), *(np.diff(part.starts) for part in folded)])
    data = np.concatenate([*(part.data for part in folded), np.zeros(_KEY_BYTES, np.uint8)])
    del folded
    starts, order = starts_of(sizes), order.copy()
    keys_at = np.ndarray(len(data) - _KEY_BYTES + 1, ">u8", data, strides=(1,))
    # A radix sort, eight bytes at a time, of the strings that are still tied with another.
    tied, is_first, done = np.arange(len(order)), np.arange(len(order)) == 0, 0
    while len(tied):
        members = order[tied]
        keys = keys_at[starts[members] + done] & _KEY_MASKS[(sizes[members] - done).clip(0, 8)]
        groups = is_first.cumsum(dtype=np.int32)
        is_unsorted = np.zeros(groups[-1] + 1, bool)
        is_unsorted[groups[1:][(keys[1:] < keys[:-1]) & ~is_first[1:]]] = True
        moved = np.flatnonzero(is_unsorted[groups])
        sources = moved[np.lexsort((keys[moved], groups[moved]))]
        order[tied[moved]], keys[moved] = members[sources], keys[sources]
        is_first[1:] |= keys[1:] != keys[:-1]
        goes_on = ~(is_first & np.append(is_first[1:], True)) & (keys & np.uint64(0xFF) != 0)
        tied, is_first, done = tied[goes_on], is_first[goes_on], done + _KEY_BYTES
    return order


def fold(column: Strings) -> Strings:
    """The strings without their case, accents and width."""
    text = unicodedata.normalize("NFC", column.data.tobytes().decode("utf-8", "surrogatepass"))
    points, plain = _look_up(text)
    if longer := np.unique(points[plain == _EXPANDS]).tolist():
        for character in map(chr, longer):
            text = text.replace(character, _plain(character))
        points, plain = _look_up(text)
    kept = plain[plain < _UNSEEN].tobytes()
    return Strings.in_text(kept.decode("utf-32-le", "surrogatepass"))


def _look_up(text: str) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The text's code points, and what each becomes."""
    points, table = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32), _table()
    for point in np.unique(points[table.take(points) == _UNSEEN]).tolist():
        plain = _plain(chr(point))
        table[point] = ord(plain) if len(plain) == 1 else _EXPANDS if plain else _DROPPED
    return points, table.take(points)


@cache
def _table() -> NDArray[np.uint32]:
    return np.full(_UNSEEN, _UNSEEN, np.uint32)


def _plain(character: str) -> str:
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    kept = (
        _UNDECOMPOSED.get(part, part)
        for part in parts
        if ord(part) not in _ACCENTS and unicodedata.category(part) != "Cf"
    )
    return unicodedata.normalize("NFC", "".join(kept))
