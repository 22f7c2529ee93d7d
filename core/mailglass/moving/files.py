"""File operations that never overwrite, and never leave half a file under its real name."""

import os
import shutil
from contextlib import suppress

from mailglass.util.files import atomic_write, hard_link


def duplicate(source: str, target: str) -> None:
    """Raises FileExistsError where a rename would overwrite."""
    if not hard_link(source, target):
        with open(source, "rb") as original, atomic_write(target, overwrite=False) as copy:
            shutil.copyfileobj(original, copy)
        with suppress(OSError):
            shutil.copystat(source, target)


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
