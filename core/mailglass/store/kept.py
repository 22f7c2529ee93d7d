"""Copies of the mail that Mailglass moved to Junk, which providers empty after about 30 days."""

import os
import re
import shutil
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from mailglass.store import files
from mailglass.util.files import make_folder, names_in, private, remove_file

KEPT_DAYS = 90
_NAME = re.compile(r"(\d+)_(\d+)_(\d+)_(-?\d+)_(\d+)\.eml")


class KeptCopy(NamedTuple):
    """Its file's name tells all of this, so that nothing has to be kept in step with the store."""

    path: str
    until: int  # seconds since 1970
    batch: int
    entry: int  # in the move log
    key: int
    length: int

    def read(self) -> bytes | None:
        """None if it has gone, or a power cut left it short."""
        with suppress(FileNotFoundError), open(self.path, "rb") as file:
            raw = file.read()
            return raw if len(raw) == self.length else None
        return None


def keep(directory: str, source: str, batch: int, entry: int, key: int) -> None:
    folder = os.path.join(directory, files.KEPT)
    make_folder(folder)
    until = int(time.time()) + KEPT_DAYS * 24 * 3600
    with open(source, "rb") as original:
        status = os.fstat(original.fileno())
        path = os.path.join(folder, f"{until}_{batch}_{entry}_{key}_{status.st_size}.eml")
        with open(path, "wb", opener=private) as copy:
            shutil.copyfileobj(original, copy)
    os.utime(path, (status.st_atime, status.st_mtime))  # in a Maildir, the time of arrival


def listed(directory: str) -> list[KeptCopy]:
    folder = os.path.join(directory, files.KEPT)
    names = filter(None, map(_NAME.fullmatch, names_in(folder)))
    return [KeptCopy(os.path.join(folder, name[0]), *map(int, name.groups())) for name in names]


def remove(directory: str, unwanted: Callable[[KeptCopy], bool]) -> None:
    for copy in filter(unwanted, listed(directory)):
        remove_file(copy.path)


def remove_expired(directory: str) -> None:
    with suppress(OSError):  # a read-only profile
        remove(directory, lambda copy: copy.until <= time.time())


def remove_forgotten(directory: str, keys: Collection[int]) -> None:
    remove(directory, lambda copy: copy.key in keys)
