"""The files in a tar archive."""

import tarfile
from functools import partial
from hashlib import blake2b
from io import BufferedReader
from typing import IO

from mailglass.sources.archive import Listing, PackedFile, decoded_names, packed_unusually
from mailglass.sources.streams import Slice
from mailglass.sources.unpacking import Origin
from mailglass.util.errors import UnreadableMail

_MAX_HEADER_BYTES = 2**20
_MAX_GLOBAL_HEADERS = 100  # tarfile copies them for every member


class _Headers(BufferedReader):
    """tarfile reads a long name or an extended header whole, whatever size it claims."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is None or not 0 <= size <= _MAX_HEADER_BYTES:
            raise tarfile.ReadError
        return super().read(size)


def list_tar(stream: IO[bytes]) -> Listing:
    """In the order of their data, which is the only quick one where the archive is compressed."""
    members, is_complete = _members(stream)
    unmarked = [m.name.encode("latin-1") for m in members if _is_undecoded(m)]
    names = iter(decoded_names(unmarked))
    by_name: dict[str, tarfile.TarInfo] = {}
    placed: list[tuple[int, PackedFile]] = []
    linked_bytes = 0
    for member in members:
        path = next(names, member.name) if _is_undecoded(member) else member.name
        # Servers copy mail to another folder by a hard link, which names an earlier member.
        data = by_name.get(member.linkname, member) if member.islnk() else member
        if member.isdir():
            placed.append((0, PackedFile(f"{path}/", "", 0, partial(_open, path, member))))
        elif data.isreg():
            by_name[member.name] = data
            linked_bytes += data.size if member.islnk() else 0
            name = f"{path}\0{data.size}\0{data.mtime}".encode("utf-8", "surrogatepass")
            key = blake2b(name, digest_size=8).hexdigest()
            file = PackedFile(path, key, data.size, partial(_open, path, data))
            placed.append((data.offset_data, file))
    files = [file for _, file in sorted(placed, key=lambda pair: pair[0])]
    return Listing(files, linked_bytes, has_checksums=False, is_complete=is_complete)


def _is_undecoded(member: tarfile.TarInfo) -> bool:
    """Only an extended header says what encoding a name is in."""
    return not member.name.isascii() and ("path" not in member.pax_headers or _is_binary(member))


def _is_binary(member: tarfile.TarInfo) -> bool:
    return member.pax_headers.get("hdrcharset") == "BINARY" and max(member.name) <= "\xff"


def _members(stream: IO[bytes]) -> tuple[list[tarfile.TarInfo], bool]:
    """Those before any damage, and whether the archive's end was reached."""
    members: list[tarfile.TarInfo] = []
    size, end = stream.seek(0, 2), 0
    try:
        headers = _Headers(Slice(stream, 0, size), tarfile.BLOCKSIZE)
        with tarfile.TarFile(fileobj=headers, encoding="latin-1") as archive:
            for member in archive:
                is_backwards = member.size < 0 or member.offset_data <= end
                if is_backwards or len(archive.pax_headers) > _MAX_GLOBAL_HEADERS:
                    return members, False
                end = member.offset_data
                if member.isreg() and not member.issparse() and end + member.size > size:
                    return members, False
                members.append(member)
        # tarfile takes a damaged header for the end, which is truly a block of zeros.
        stream.seek(max(0, headers.tell() - tarfile.BLOCKSIZE))
        return members, stream.read(tarfile.BLOCKSIZE) == bytes(tarfile.BLOCKSIZE)
    except (tarfile.TarError, UnreadableMail, ValueError, LookupError, OverflowError):
        return members, False
    except RecursionError:  # each header that extends the next is one more call
        return members, False


def _open(path: str, member: tarfile.TarInfo, archive: IO[bytes], origin: Origin) -> IO[bytes]:
    if member.issparse():
        raise packed_unusually(path)
    return BufferedReader(Slice(archive, member.offset_data, member.size))
