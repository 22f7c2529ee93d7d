"""The files in a zip archive."""

import struct
import zipfile
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, BytesIO
from typing import IO
from zlib import crc32

from mailglass.sources import streams
from mailglass.sources.archive import Listing, PackedFile, decoded_names, packed_unusually
from mailglass.sources.containers import damaged
from mailglass.sources.streams import Bookmarks, Inflated, Slice
from mailglass.sources.unpacking import Origin
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

_ENCRYPTED, _UTF8_NAME = 0x001, 0x800
_SYMBOLIC_LINK = 0o12
_HEADER_BYTES = 30


def list_zip(stream: IO[bytes]) -> Listing:
    try:
        with zipfile.ZipFile(stream) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError) as error:
        raise UnreadableMail(damaged()) from error
    files = sorted(_files(members), key=lambda file: file.path)
    # By declared sizes, before anything is inflated. The streams hold members to them.
    return Listing(files, sum(file.size for file in files), has_checksums=True)


def _files(members: list[zipfile.ZipInfo]) -> Iterator[PackedFile]:
    unmarked = [
        m for m in members if not m.flag_bits & _UTF8_NAME and not m.orig_filename.isascii()
    ]
    decoded = decoded_names([member.orig_filename.encode("cp437") for member in unmarked])
    names = dict(zip(unmarked, decoded, strict=False))
    for member in members:
        if member.external_attr >> 28 != _SYMBOLIC_LINK:
            path = names.get(member, member.filename).replace("\\", "/")
            key = f"{crc32(member.orig_filename.encode()):x}-{member.CRC:x}"
            yield PackedFile(path, key, member.file_size, partial(_open, path, member))


def _open(path: str, member: zipfile.ZipInfo, archive: IO[bytes], origin: Origin) -> IO[bytes]:
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableMail(
            phrase(
                "{name} has a password. Unpack the archive and open the folder.",
                name=printable(path),
            )
        )
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise packed_unusually(path)
    archive.seek(max(0, member.header_offset))
    header = archive.read(_HEADER_BYTES)
    if len(header) < _HEADER_BYTES or not header.startswith(b"PK\x03\x04"):
        raise UnreadableMail(damaged())
    start = member.header_offset + _HEADER_BYTES + sum(struct.unpack_from("<HH", header, 26))
    packed = BufferedReader(Slice(archive, start, member.compress_size))
    if member.compress_type == zipfile.ZIP_DEFLATED:
        is_long = member.file_size > 4 * streams.BLOCK_BYTES
        new = partial(Bookmarks, is_gzip=False)
        bookmarks = origin.inner("/", member.file_size).remembered(new) if is_long else new()
        return BufferedReader(Inflated(packed, member.file_size, bookmarks, member.CRC))
    if member.compress_size != member.file_size:
        raise UnreadableMail(damaged())
    if member.file_size > streams.BLOCK_BYTES:
        return packed
    if crc32(data := packed.read()) != member.CRC:
        raise UnreadableMail(damaged())
    return BytesIO(data)
