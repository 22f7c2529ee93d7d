"""Files of arrays that can be rebuilt. A damaged or outdated one reads as missing."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np

from mailglass.store import files

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Arrays = dict[str, NDArray[Any]]

PARTIAL_SUFFIX = ".part"
_WORD = 8  # the file is a checksum, the header's size, the header and the arrays, each word-aligned


def save(path: str, version: str, arrays: Mapping[str, NDArray[Any]]) -> None:
    """A cache that cannot be written costs only time, so a full or read-only disk is no error."""
    layout = [(name, array.dtype.str, array.shape) for name, array in arrays.items()]
    header = json.dumps([version, layout]).encode()
    parts = [np.frombuffer(header, np.uint8), *map(np.ravel, arrays.values())]
    content = np.zeros(2 + sum(_words(part.nbytes) for part in parts), np.uint64)
    at = 2
    for part in parts:
        content[at:].view(np.uint8)[: part.nbytes] = part.view(np.uint8)
        at += _words(part.nbytes)
    content[1] = len(header)
    content[0] = content[1:].sum()
    partial = f"{path}.{os.urandom(4).hex()}{PARTIAL_SUFFIX}"
    try:
        files.make_folder(os.path.dirname(path))
        with open(partial, "wb", opener=files.private) as file:
            file.write(content.data)
        os.replace(partial, path)
    except OSError:
        remove(partial)


def load(path: str, version: str, names: Collection[str]) -> Arrays | None:
    """None unless the file has an array for each of the names."""
    try:
        content = np.fromfile(path, np.uint64)
    except OSError:
        return None
    if len(content) < 3 or not content[1] or content[0] != content[1:].sum():
        return None
    saved_version, layout = json.loads(content[2:].view(np.uint8)[: content[1]].tobytes())
    if saved_version != version or not {name for name, _, _ in layout}.issuperset(names):
        return None
    arrays, at = {}, 2 + _words(int(content[1]))
    for name, dtype, shape in layout:
        arrays[name] = np.ndarray(shape, dtype, content, at * _WORD)
        at += _words(arrays[name].nbytes)
    return arrays


def remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


def clear(profile_directory: str) -> None:
    """All but the indexes, which have a folder. Another program's files there are left alone."""
    folder = os.path.join(profile_directory, files.CACHE)
    for path in (os.path.join(folder, name) for name in files.names_in(folder)):
        if os.path.isfile(path):
            with suppress(FileNotFoundError):
                with open(path, "rb") as file:
                    start = file.read(2 * _WORD + 2)
                if start.endswith(b'\0\0\0\0["'):  # the header's size, and its first characters
                    os.remove(path)


def _words(size: int) -> int:
    return -(-size // _WORD)
