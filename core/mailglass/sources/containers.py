"""What every format offers, and the failures that they share."""

from collections.abc import Iterator
from typing import IO, NamedTuple
from zlib import crc32

from mailglass.reading.limits import check_message_size
from mailglass.sources.flags import Flags
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import Phrase, cause_of, phrase


class Member(NamedTuple):
    key: str  # finds the message again; empty where the whole file is the message
    folders: tuple[str, ...]  # below the directory that holds the file
    raw: bytes
    problem: Phrase | None = None
    flags: Flags | None = None


class Container:
    """One open file. This base is a file that holds a single message, as it stands."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def entries(self) -> Iterator[Member]:
        yield Member("", ("",), read_limited(self.stream))

    def read(self, key: str) -> bytes:
        """The message that `entries` gave under `key`, and never another."""
        self.stream.seek(0)
        entry = next(self.entries(), None)
        if entry is None or entry.key != key:
            raise UnreadableMail(no_longer_there())
        if entry.problem:
            raise UnreadableMail(entry.problem)
        return entry.raw

    def close(self) -> None:
        self.stream.close()


def read_limited(stream: IO[bytes]) -> bytes:
    size = stream.seek(0, 2)
    check_message_size(size)
    stream.seek(0)
    return stream.read(size)


def fingerprint(raw: bytes) -> str:
    return f"{len(raw):x}-{crc32(raw):x}"


def damaged() -> Phrase:
    return phrase("It is damaged or incomplete.")


def no_longer_there() -> Phrase:
    return phrase("The mailbox has changed, and this message is no longer in it.")


def reason_for(error: OSError | UnreadableMail) -> Phrase:
    if isinstance(error, UnreadableMail):
        return error.reason
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return phrase("It has been moved or deleted.")
    if isinstance(error, PermissionError):
        return phrase("You have no permission to read it, or another program has locked it.")
    return phrase("It cannot be read: {cause}.", cause=cause_of(error))
