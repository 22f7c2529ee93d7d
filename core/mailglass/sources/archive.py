"""Zip archives, read as the folders that they would unpack to."""

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, cached_property
from io import BufferedReader
from typing import IO
from zlib import crc32

from mailglass.reading.charsets import decode_text
from mailglass.sources import layout
from mailglass.sources.containers import Container, Member, damaged, no_longer_there, reason_for
from mailglass.sources.names import below
from mailglass.sources.zip_member import MemberReader
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import Phrase, phrase
from mailglass.util.text import printable

MAX_NESTING = 3
MAX_FOLDER_DEPTH = 100
# Mail packs to between a half and a twentieth of its size.
MAX_EXPANSION = 100
FREE_EXPANSION_BYTES = 64 * 2**20

_ENCRYPTED, _UTF8_NAME = 0x001, 0x800
_SYMBOLIC_LINK = 0o12
Opener = Callable[[IO[bytes], str, bool, "Archive"], Container | None]


class Archive(Container):
    def __init__(
        self, stream: IO[bytes], name: str, open_member: Opener, outer: "Archive | None"
    ) -> None:
        super().__init__(stream)
        self._name = name
        self._open_member = open_member
        self._depth: int = outer._depth + 1 if outer else 1
        if self._depth > MAX_NESTING:
            raise UnreadableMail(
                phrase("Archives are nested more than {limit} deep here.", limit=MAX_NESTING)
            )
        self._outermost: Archive = outer._outermost if outer else self
        self._bytes_left = FREE_EXPANSION_BYTES + MAX_EXPANSION * stream.seek(0, os.SEEK_END)
        self._members = _members(stream)
        self._last_read: tuple[str, Container] | None = None

    def entries(self) -> Iterator[Member]:
        self._claim_space()
        for path, member, folder in _mail_files(self._members):
            prefix, folder = _key(member), below(self._name, folder)
            try:
                if container := self._open(path, member, named=False):
                    with closing(container):
                        for key, folders, raw, problem in container.entries():
                            shown = tuple([below(folder, inner) for inner in folders])
                            yield Member(f"{prefix}/{key}", shown, raw, problem)
            except (OSError, UnreadableMail) as error:
                yield Member(f"{prefix}/", (folder,), b"", _in_member(path, reason_for(error)))

    def _claim_space(self) -> None:
        """By declared sizes, before anything is inflated. MemberReader holds members to them."""
        needed = sum(member.file_size for member in self._members.values())
        if needed > self._outermost._bytes_left:
            raise UnreadableMail(
                phrase(
                    "The archive unpacks to more than {limit} times its size, which mail does not. "
                    "If you trust it, unpack it and open the folder.",
                    limit=MAX_EXPANSION,
                )
            )
        self._outermost._bytes_left -= needed

    def read(self, key: str) -> bytes:
        prefix, _, inner_key = key.partition("/")
        if self._last_read is None or self._last_read[0] != prefix:
            path = self._paths.get(prefix)
            container = self._open(path, self._members[path], named=True) if path else None
            if container is None:
                raise UnreadableMail(no_longer_there())
            self._last_read = prefix, container
        return self._last_read[1].read(inner_key)

    @cached_property
    def _paths(self) -> dict[str, str]:
        return {_key(member): path for path, member in self._members.items()}

    def _open(self, path: str, member: zipfile.ZipInfo, named: bool) -> Container | None:
        if member.flag_bits & _ENCRYPTED:
            raise UnreadableMail(
                phrase(
                    "{name} has a password. Unpack the archive and open the folder.",
                    name=printable(path),
                )
            )
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableMail(
                phrase(
                    "{name} is packed in an unusual way. Unpack the archive and open the folder.",
                    name=printable(path),
                )
            )
        stream = BufferedReader(MemberReader(self.stream, member))
        return self._open_member(stream, path.replace("/", os.sep), named, self)


def _in_member(path: str, reason: Phrase) -> Phrase:
    if reason == damaged():
        return phrase("{name} in the archive is damaged or incomplete.", name=printable(path))
    return reason


def _key(member: zipfile.ZipInfo) -> str:
    return f"{crc32(member.orig_filename.encode()):x}-{member.CRC:x}"


def _members(stream: IO[bytes]) -> dict[str, zipfile.ZipInfo]:
    try:
        with zipfile.ZipFile(stream) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError) as error:
        raise UnreadableMail(damaged()) from error
    # Without the flag, names are in whatever encoding the packer's computer used.
    unmarked = [
        m for m in members if not m.flag_bits & _UTF8_NAME and not m.orig_filename.isascii()
    ]
    names: dict[zipfile.ZipInfo, str] = {}
    if unmarked:
        concatenate = b"\n".join(member.orig_filename.encode("cp437") for member in unmarked)
        names = dict(zip(unmarked, decode_text(concatenate).split("\n"), strict=False))
    paths: dict[str, zipfile.ZipInfo] = {}
    for member in members:
        path = names.get(member, member.filename).replace("\\", "/")
        if member.external_attr >> 28 != _SYMBOLIC_LINK:
            while path in paths and member.file_size:  # a zip may hold one name twice
                path = f"{os.path.dirname(path)}/{len(paths)} {os.path.basename(path)}"
            paths[path] = member
    return paths


def _mail_files(members: dict[str, zipfile.ZipInfo]) -> Iterator[tuple[str, zipfile.ZipInfo, str]]:
    """The path, member and folder of each file that a walk of the unpacked tree would give."""
    contents: dict[tuple[str, ...], set[str]] = {}
    levels_of = {
        path: tuple([level for level in path.split("/") if level not in ("", ".", "..")])
        for path in sorted(members)
    }
    for path, levels in levels_of.items():
        if len(levels) > MAX_FOLDER_DEPTH:
            raise UnreadableMail(damaged())
        for depth, level in enumerate(levels):
            is_directory = depth < len(levels) - 1 or path.endswith("/")
            contents.setdefault(levels[:depth], set()).add(level + "/" * is_directory)

    @cache
    def directory_at(levels: tuple[str, ...]) -> layout.Directory | None:
        if not levels:
            return layout.top_directory("", contents[levels])
        parent = directory_at(levels[:-1])
        if parent is None or not layout.is_entered(parent, levels[-1]):
            return None
        return layout.subdirectory(parent, levels[-1], contents[levels])

    for path, levels in levels_of.items():
        if levels and not path.endswith("/"):
            directory = directory_at(levels[:-1])
            if directory and not layout.clutter_test(directory)(levels[-1]):
                yield path, members[path], directory.folder
