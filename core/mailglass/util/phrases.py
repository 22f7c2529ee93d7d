"""What the core tells the user, kept as template and values so that the window can translate it."""

import errno
import json
from typing import Any, NamedTuple


class LabelName(str):
    """A value that names a label. The window shows the built-in ones in the user's words."""


class Count(int):
    """A value that counts things. The window separates its thousands."""


class Phrase(NamedTuple):
    template: str
    values: dict[str, "str | int | float | Phrase"]

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def to_json(self) -> str:
        """Serialise as [template, values]. A typed value is an object whose key is its type."""
        return json.dumps([self.template, {n: _tagged(value) for n, value in self.values.items()}])

    @staticmethod
    def from_json(text: str) -> "Phrase":
        template, values = json.loads(text)
        return Phrase(template, {name: _untagged(value) for name, value in values.items()})


def phrase(template: str, /, **values: str | int | float | Phrase) -> Phrase:
    """`template` must be a literal: translations are collected from the source."""
    return Phrase(template, values)


def _tagged(value: object) -> object:
    if isinstance(value, Phrase):
        return {"phrase": value.to_json()}
    tag = "label" if isinstance(value, LabelName) else "count" if isinstance(value, Count) else ""
    return {tag: value} if tag else value


def _untagged(value: Any) -> Any:
    match value:
        case {"label": name}:
            return LabelName(name)
        case {"count": number}:
            return Count(number)
        case {"phrase": text}:
            return Phrase.from_json(text)
    return value


_SYSTEM_ERRORS = {
    errno.EACCES: phrase("Permission denied"),
    errno.EPERM: phrase("Operation not permitted"),
    errno.ENOENT: phrase("No such file or directory"),
    errno.EEXIST: phrase("File exists"),
    errno.EISDIR: phrase("Is a directory"),
    errno.ENOTDIR: phrase("Not a directory"),
    errno.ENAMETOOLONG: phrase("File name too long"),
    errno.ENOSPC: phrase("No space left on device"),
    errno.EROFS: phrase("Read-only file system"),
    errno.EIO: phrase("Input/output error"),
    errno.ECONNREFUSED: phrase("Connection refused"),
    errno.ECONNRESET: phrase("Connection reset by peer"),
    errno.EPIPE: phrase("Broken pipe"),
    errno.ETIMEDOUT: phrase("Connection timed out"),
    errno.ENETUNREACH: phrase("Network is unreachable"),
    errno.EHOSTUNREACH: phrase("No route to host"),
}
_LOOK_UP_ERRORS = {
    "EAI_NONAME": phrase("Name or service not known"),
    "EAI_AGAIN": phrase("Temporary failure in name resolution"),
}


def cause_of(error: Exception) -> Phrase | str:
    """Describe a system error by its number, or else in the system's words without the path."""
    import socket  # 4 ms, which every start would pay

    number = errno.ETIMEDOUT if isinstance(error, TimeoutError) else getattr(error, "errno", 0)
    known = _SYSTEM_ERRORS
    if isinstance(error, socket.gaierror):
        known = {getattr(socket, name): cause for name, cause in _LOOK_UP_ERRORS.items()}
    if hasattr(error, "library"):  # OpenSSL numbers its errors in its own way
        known = {}
    return known.get(number) or getattr(error, "strerror", None) or str(error)
