"""Keeping the index's flags fresh where they change while the message does not."""

import os
import re
from collections import defaultdict
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from mailglass.index.entries import NO_FLAGS
from mailglass.index.segment import Segment
from mailglass.sources.server_flags import flags_of_names, read_flags
from mailglass.tokens.vocabulary import locate
from mailglass.util.strings import Strings

Numbers = NDArray[np.int64]

JUNK_KEYWORDS = ("$junk", "$notjunk")  # a server's have a bit each in the column of flags
KEYWORD_SHIFT = 4
_MIRROR_FILE = re.compile(r"(\d{1,10})-(\d{1,10})-")

# For a segment's paths: by directory and UIDVALIDITY, each message's place and its UID.
_addresses: WeakKeyDictionary[Strings, dict[tuple[str, int], Numbers]] = WeakKeyDictionary()


def with_flags_by_id(segment: Segment, ids: Numbers, flags: Numbers) -> Segment:
    """`ids` is sorted, and `flags` has an entry for each."""
    at, found = locate(ids, segment.numbers["id"])
    column = segment.numbers["flags"].copy()
    column[found] = flags[at[found]]
    return _with_flags(segment, column)


class ServerFlags:
    """Gives the messages of an IMAP mirror their flags, reading each folder's file once."""

    def __init__(self) -> None:
        self._of_folder = cache(_folder_flags)

    def apply(self, segment: Segment) -> Segment:
        column = np.full(len(segment), NO_FLAGS, np.int64)
        for folder, (indices, uids) in _addresses_in(segment).items():
            known, flags = self._of_folder(*folder)
            at, found = locate(known, uids)
            column[indices[found]] = flags[at[found]]
        return _with_flags(segment, column)


def _folder_flags(directory: str, validity: int) -> Numbers:
    """Two rows: the UIDs in order, and their flags."""
    stored = read_flags(directory)
    groups = stored.uids if stored and stored.validity == validity else {}
    uids = np.array([uid for some in groups.values() for uid in some], np.int64)
    flags = np.array(list(map(_bits_of, groups)), np.int64)
    return np.stack([uids, flags.repeat(list(map(len, groups.values())))])[:, uids.argsort()]


def _bits_of(names: tuple[str, ...]) -> int:
    keywords = sum(1 << bit for bit, keyword in enumerate(JUNK_KEYWORDS) if keyword in names)
    return int(flags_of_names(names)) | keywords << KEYWORD_SHIFT


def _addresses_in(segment: Segment) -> dict[tuple[str, int], Numbers]:
    paths = segment.texts["path"]
    if paths not in _addresses:
        found = defaultdict(list)
        for index in range(len(segment)):
            directory, _, name = paths[index].rpartition(os.sep)
            if numbers := _MIRROR_FILE.match(name):
                found[directory, int(numbers[1])].append((index, int(numbers[2])))
        _addresses[paths] = {key: np.array(pairs, np.int64).T for key, pairs in found.items()}
    return _addresses[paths]


def _with_flags(segment: Segment, column: Numbers) -> Segment:
    if np.array_equal(column, segment.numbers["flags"]):
        return segment
    numbers = {**segment.numbers, "flags": column}
    return Segment(numbers, segment.texts, segment.filings, segment.filing, segment.words)
