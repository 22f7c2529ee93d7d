"""What the user has done with a message, as their mail program noted it."""

import re
from enum import IntFlag
from functools import lru_cache

_MAILDIR_PATH = re.compile(r"(?:\A|[/\\])(?:new[/\\]\d[^/\\]*|cur[/\\][^/\\]*[:;!]2,([A-Za-z]*))\Z")
_PATH_END = 260  # a level and a file's name


class Flags(IntFlag):
    READ = 1
    ANSWERED = 2
    FLAGGED = 4


def flags_of_bits(bits: int, *, read: int, answered: int, flagged: int) -> Flags:
    return _flags(bits & read, bits & answered, bits & flagged)


@lru_cache(maxsize=64)
def flags_of_letters(letters: str, *, read: str, answered: str, flagged: str) -> Flags:
    return _flags(read in letters, answered in letters, flagged in letters)


def maildir_flags(path: str, otherwise: Flags | None = None) -> Flags | None:
    """Those in a Maildir file's name. Mail in `new` has none yet."""
    if "cur" not in path and "new" not in path:
        return otherwise
    found = _MAILDIR_PATH.search(path, max(0, len(path) - _PATH_END))
    if not found:
        return otherwise
    return flags_of_letters(found[1] or "", read="S", answered="R", flagged="F")


def _flags(*are_set: int) -> Flags:
    return Flags(sum(flag for flag, is_set in zip(Flags, are_set, strict=True) if is_set))
