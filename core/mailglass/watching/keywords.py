"""Which of the open mail has the keyword $Junk or $NotJunk."""

from collections.abc import Sequence
from string import ascii_lowercase
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mailglass.index.catalogue import Catalogue, concatenate
from mailglass.index.entries import NO_FLAGS
from mailglass.index.flags import JUNK_KEYWORDS, KEYWORD_SHIFT
from mailglass.index.segment import Segment
from mailglass.moving import dovecot, maildir
from mailglass.util.strings import Strings
from mailglass.watching.comparison import UNKNOWN

_letters: WeakKeyDictionary[Strings, NDArray[np.int64]] = WeakKeyDictionary()


def keywords_in(catalogue: Catalogue, locations: Sequence[str]) -> NDArray[np.int64]:
    """Bits for each position, or UNKNOWN. `locations` has the folder of each filing."""
    flags = concatenate([segment.numbers["flags"] for segment in catalogue.segments], np.int64)
    keywords = np.where(flags == NO_FLAGS, UNKNOWN, flags >> KEYWORD_SHIFT)
    masks = np.array([_letters_meant(location) for location in locations], np.int64)
    if masks.any():
        letters = concatenate(list(map(_letters_in, catalogue.segments)), np.int64)
        for bit in range(len(JUNK_KEYWORDS)):
            keywords[letters & masks[catalogue.filing, bit] != 0] |= 1 << bit
    return keywords


def _letters_meant(directory: str) -> list[int]:
    """In a Maildir of Dovecot's, the letters that stand for each of the two keywords."""
    try:
        meanings = dovecot.keywords_of(directory)
    except OSError:  # a mailbox file
        meanings = {}
    return [
        _bits("".join(letter for letter, name in meanings.items() if name.lower() == wanted))
        for wanted in map(str.encode, JUNK_KEYWORDS)
    ]


def _letters_in(segment: Segment) -> NDArray[np.int64]:
    paths = segment.texts["path"]
    if paths not in _letters:
        found = [_bits(maildir.flags_of(paths[index])) for index in range(len(segment))]
        _letters[paths] = np.array(found, np.int64)
    return _letters[paths]


def _bits(letters: str) -> int:
    return sum(1 << ord(letter) - ord("a") for letter in set(letters) if letter in ascii_lowercase)
