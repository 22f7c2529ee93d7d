"""File operations that never overwrite, and never leave half a file under its real name."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from mailglass.store.files import private
from mailglass.util.saving import draft_beside


def duplicate(source: str, target: str) -> None:
    """Raises FileExistsError where a rename would overwrite."""
    if not _linked(source, target):
        with open(source, "rb") as original, new_file(target) as copy:
            shutil.copyfileobj(original, copy)
        with suppress(OSError):
            shutil.copystat(source, target)


@contextmanager
def new_file(path: str) -> Iterator[BinaryIO]:
    """Private to the user. It gets its name only once it is whole and on the disk."""
    with draft_beside(path) as draft:
        with open(draft, "xb", opener=private) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not _linked(draft, path):
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
            os.rename(draft, path)


class FreeNames:
    """Names that no file has and that were not given out before."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._numbers: dict[str, int] = {}

    def is_free(self, path: str) -> bool:
        return path.casefold() not in self._given and not os.path.lexists(path)

    def like(self, wanted: str) -> str:
        stem, suffix = os.path.splitext(wanted)
        path = wanted
        while not self.is_free(path):
            number = self._numbers[wanted] = self._numbers.get(wanted, 1) + 1
            path = f"{stem} ({number}){suffix}"
        self._given.add(path.casefold())
        return path


def _linked(source: str, target: str) -> bool:
    """False across disks, and on file systems without hard links."""
    try:
        os.link(os.path.realpath(source) if os.path.islink(source) else source, target)
    except (FileExistsError, FileNotFoundError):
        raise
    except OSError:
        return False
    return True
