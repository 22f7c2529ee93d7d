"""The flags and keywords that a server reports, kept in a hidden file beside the fetched mail."""

import json
import os
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from mailglass.sources.flags import Flags
from mailglass.util.files import atomic_write

FILE_NAME = ".flags"
_SYSTEM_FLAGS = {"\\seen": Flags.READ, "\\answered": Flags.ANSWERED, "\\flagged": Flags.FLAGGED}


class FolderFlags(NamedTuple):
    validity: int
    uids: dict[tuple[str, ...], list[int]]  # by their flags, sorted and in lower case


def flags_of_names(names: Collection[str]) -> Flags:
    return Flags(sum(flag for name, flag in _SYSTEM_FLAGS.items() if name in names))


def write_flags(directory: str, validity: int, flags: Mapping[int, tuple[str, ...]]) -> bool:
    """Store the flags of each UID in a folder. Returns whether any differ from those stored."""
    spelled = {names: _normalized(names) for names in set(flags.values())}
    uids = defaultdict(list)
    for uid in sorted(flags):
        uids[spelled[flags[uid]]].append(uid)
    if read_flags(directory) == (validity, uids):
        return False
    with atomic_write(os.path.join(directory, FILE_NAME), durable=False) as file:
        file.write(json.dumps([validity, list(uids.items())]).encode())
    return True


def read_flags(directory: str) -> FolderFlags | None:
    """None if the file is missing or damaged. The folder's next listing replaces it."""
    path = os.path.join(directory, FILE_NAME)
    with suppress(OSError, ValueError, TypeError), open(path, "rb") as file:
        validity, groups = json.load(file)
        return FolderFlags(validity, {tuple(names): list(map(int, uids)) for names, uids in groups})
    return None


def _normalized(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted({name.lower() for name in names} - {"\\recent"}))
