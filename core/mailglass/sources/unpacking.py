"""The limits on archives and compressed files, and what is remembered of them between fetches."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

MAX_NESTING = 3
MAX_FOLDER_DEPTH = 100
# Mail packs to between a half and a twentieth of its size.
MAX_EXPANSION = 100
FREE_EXPANSION_BYTES = 64 * 2**20
_MIN_REMEMBERED_BYTES = 2**16  # smaller files are read again in no time

T = TypeVar("T")


class Allowance:
    """What a file on the disk may still unpack to, all levels together."""

    def __init__(self, file_size: int) -> None:
        self._file_size = file_size
        self.bytes_left = FREE_EXPANSION_BYTES + MAX_EXPANSION * file_size

    def renewed(self) -> "Allowance":
        return Allowance(self._file_size)

    def claim(self, size: int) -> None:
        if size > self.bytes_left:
            raise UnreadableMail(
                phrase(
                    "The archive unpacks to more than {limit} times its size, which mail does not. "
                    "If you trust it, unpack it and open the folder.",
                    limit=MAX_EXPANSION,
                )
            )
        self.bytes_left -= size


class Origin(NamedTuple):
    """Where an open stream comes from."""

    identity: Hashable  # differs when its bytes may
    size: int
    allowance: Allowance
    depth: int = 0  # how many archives it is in

    def inner(self, name: str, size: int) -> "Origin":
        return self._replace(identity=(self.identity, name), size=size)

    def deeper(self) -> "Origin":
        if self.depth >= MAX_NESTING:
            raise UnreadableMail(
                phrase("Archives are nested more than {limit} deep here.", limit=MAX_NESTING)
            )
        return self._replace(depth=self.depth + 1)

    def remembered(self, compute: Callable[[], T]) -> T:
        """One value for each large stream, so that only the first fetch has to read all of it."""
        if self.size < _MIN_REMEMBERED_BYTES:
            return compute()
        memory = _memory(self.identity)
        if not memory:
            memory.append(compute())
        value: T = memory[0]
        return value


@lru_cache(maxsize=12)
def _memory(identity: Hashable) -> list[Any]:
    return []
