"""A list of the files that have changed in an IMAP mirror, which spares a scan the walk.

The first line is random, and each later one is a path below the root. A reader that finds another
first line, or no list, must walk the whole mirror.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from mailglass.sources import layout
from mailglass.sources.places import MailFile
from mailglass.util.files import private

FILE_NAME = ".changes"
_MAX_BYTES = 8 << 20


class Cursor(NamedTuple):
    """How far a reader has got."""

    first_line: bytes = b""
    offset: int = 0


def restart(root: str) -> None:
    """Say that anything may have changed."""
    with open(os.path.join(root, FILE_NAME), "wb", opener=private) as file:
        file.write(os.urandom(8).hex().encode() + b"\n")


def is_usable(root: str) -> bool:
    with suppress(OSError):
        return 0 < os.path.getsize(os.path.join(root, FILE_NAME)) < _MAX_BYTES
    return False


def append(root: str, paths: Iterable[str]) -> None:
    """Call after the files have been written or removed."""

    def existing(path: str, flags: int) -> int:
        return os.open(path, flags & ~os.O_CREAT)

    lines = b"".join(os.fsencode(path[len(root) + 1 :]) + b"\n" for path in paths)
    log = os.path.join(root, FILE_NAME)
    with suppress(FileNotFoundError), open(log, "ab", opener=existing) as file:
        file.write(lines)


def read(root: str, cursor: Cursor) -> tuple[set[str] | None, Cursor]:
    """The paths listed since the cursor, or None if that cannot be told, and the new cursor."""
    with suppress(OSError), open(os.path.join(root, FILE_NAME), "rb") as file:
        if (first_line := file.readline()).endswith(b"\n"):
            goes_on = first_line == cursor.first_line
            start = file.seek(cursor.offset if goes_on else len(first_line))
            *lines, unfinished = file.read().split(b"\n")
            paths = {os.path.join(root, os.fsdecode(line)) for line in lines} if goes_on else None
            return paths, Cursor(first_line, max(start, file.tell() - len(unfinished)))
    return None, Cursor()


def files_among(root: str, paths: Iterable[str]) -> Iterator[MailFile]:
    """Those that exist and may hold mail, as a walk would give them."""
    folders: dict[str, str] = {}
    for path in sorted(paths):
        directory, name = os.path.split(path)
        if directory not in folders:
            folders[directory] = _folder_of(root, directory)
        with suppress(FileNotFoundError):
            if not layout.is_clutter(name):
                status = os.stat(path)
                yield MailFile(path, folders[directory], status.st_size, status.st_mtime_ns)


def _folder_of(root: str, directory: str) -> str:
    reached = layout.top_directory(os.path.basename(root), ())
    for level in directory[len(root) + 1 :].split(os.sep):
        reached = layout.subdirectory(reached, level, ()) or reached
    return reached.folder
