"""Archives, read as the folders that they would unpack to."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from typing import IO, NamedTuple

from mailglass.reading.charsets import decode_text
from mailglass.sources import layout
from mailglass.sources.containers import (
    Container,
    Member,
    damaged,
    fingerprint,
    no_longer_there,
    reason_for,
)
from mailglass.sources.flags import maildir_flags
from mailglass.sources.names import below
from mailglass.sources.unpacking import MAX_FOLDER_DEPTH, Origin
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import Phrase, phrase
from mailglass.util.text import printable

Opener = Callable[[IO[bytes], str, bool, Origin], Container | None]


class PackedFile(NamedTuple):
    path: str  # "/" between levels, and at the end of a directory's
    key: str
    size: int
    open: Callable[[IO[bytes], Origin], IO[bytes]]  # given the archive, and its own origin


class Listing:
    """What an archive holds. It refers to no open stream, so it can be remembered."""

    def __init__(
        self,
        files: list[PackedFile],
        added_bytes: int,
        *,
        has_checksums: bool,
        is_complete: bool = True,
    ) -> None:
        """`added_bytes` count against the limit on expansion."""
        self.added_bytes = added_bytes
        self.has_checksums, self.is_complete = has_checksums, is_complete
        self.files: dict[str, PackedFile] = {}  # by key
        for file in files:  # an archive may hold one name twice
            key = f"{file.key}-{len(self.files)}" if file.key in self.files else file.key
            self.files[key] = file._replace(key=key)


class Archive(Container):
    def __init__(
        self,
        stream: IO[bytes],
        name: str,
        origin: Origin,
        list_files: Callable[[IO[bytes]], Listing],
        open_member: Opener,
    ) -> None:
        super().__init__(stream)
        self._name = name
        self._origin = origin.deeper()
        self._open_member = open_member
        self._listing = origin.remembered(lambda: list_files(stream))
        self._last_read: tuple[str, Container] | None = None

    def entries(self) -> Iterator[Member]:
        self._origin.allowance.claim(self._listing.added_bytes)
        for file, folder in _mail_files(list(self._listing.files.values())):
            folder = below(self._name, folder)
            try:
                if container := self._open(file, self._origin, named=False):
                    with closing(container):
                        for member in container.entries():
                            yield self._placed(member, file, folder)
            except (OSError, UnreadableMail) as error:
                reason = _in_member(file.path, reason_for(error))
                yield Member(f"{file.key}/", (folder,), b"", reason)
        if not self._listing.is_complete:
            yield Member("/", (self._name,), b"", damaged())

    def _placed(self, member: Member, file: PackedFile, folder: str) -> Member:
        """A file without a checksum gets one in its key. A mailbox's keys have their own."""
        is_checked = member.key or self._listing.has_checksums
        checksum = "" if is_checked else f"={fingerprint(member.raw)}"
        return member._replace(
            key=f"{file.key}{checksum}/{member.key}",
            folders=tuple([below(folder, inner) for inner in member.folders]),
            flags=member.flags if member.key else maildir_flags(file.path, member.flags),
        )

    def read(self, key: str) -> bytes:
        prefix, _, inner_key = key.partition("/")
        file_key, _, checksum = prefix.partition("=")
        if self._last_read is None or self._last_read[0] != file_key:
            file = self._listing.files.get(file_key)
            origin = self._origin._replace(allowance=self._origin.allowance.renewed())
            container = self._open(file, origin, named=True) if file else None
            if container is None:
                raise UnreadableMail(no_longer_there())
            self._last_read = file_key, container
        raw = self._last_read[1].read(inner_key)
        if checksum and checksum != fingerprint(raw):
            raise UnreadableMail(no_longer_there())
        return raw

    def _open(self, file: PackedFile, outer: Origin, named: bool) -> Container | None:
        origin = outer.inner(file.key, file.size)
        stream = file.open(self.stream, origin)
        return self._open_member(stream, file.path.replace("/", os.sep), named, origin)


def decoded_names(names: list[bytes]) -> list[str]:
    """They are in whatever encoding the packer's computer used, which all together tell best."""
    lines = b"\n".join([name.replace(b"\n", b" ") for name in names])
    return decode_text(lines).split("\n") if names else []


def packed_unusually(path: str) -> UnreadableMail:
    return UnreadableMail(
        phrase(
            "{name} is packed in an unusual way. Unpack the archive and open the folder.",
            name=printable(path),
        )
    )


def _in_member(path: str, reason: Phrase) -> Phrase:
    if reason == damaged():
        return phrase("{name} in the archive is damaged or incomplete.", name=printable(path))
    return reason


def _mail_files(files: list[PackedFile]) -> Iterator[tuple[PackedFile, str]]:
    """Each file that a walk of the unpacked tree would give, and its folder."""
    contents: dict[tuple[str, ...], set[str]] = {}
    located = [
        (file, tuple([level for level in file.path.split("/") if level not in ("", ".", "..")]))
        for file in files
    ]
    for file, levels in located:
        if len(levels) > MAX_FOLDER_DEPTH:
            raise UnreadableMail(damaged())
        for depth, level in enumerate(levels):
            is_directory = depth < len(levels) - 1 or file.path.endswith("/")
            contents.setdefault(levels[:depth], set()).add(level + "/" * is_directory)

    @cache
    def directory_at(levels: tuple[str, ...]) -> layout.Directory | None:
        if not levels:
            return layout.top_directory("", contents[levels])
        parent = directory_at(levels[:-1])
        if parent is None or not layout.is_entered(parent, levels[-1]):
            return None
        return layout.subdirectory(parent, levels[-1], contents[levels])

    for file, levels in located:
        if levels and not file.path.endswith("/"):
            directory = directory_at(levels[:-1])
            if directory and not layout.clutter_test(directory)(levels[-1]):
                yield file, directory.folder
