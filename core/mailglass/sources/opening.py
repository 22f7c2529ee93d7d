"""Open a stream with the reader for its format.

The readers of Outlook's files and of archives load libraries that other mail need not wait for.
"""

from typing import IO

from mailglass.sources import emlx, gzip_file, mbox
from mailglass.sources.archive import Archive
from mailglass.sources.containers import Container
from mailglass.sources.formats import HEAD_BYTES, Format, format_of
from mailglass.sources.names import mailbox_name, unpacked_name
from mailglass.sources.unpacking import Origin
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase


def open_container(stream: IO[bytes], path: str, named: bool, origin: Origin) -> Container | None:
    """None for clutter."""
    head = stream.read(HEAD_BYTES)
    name = "" if named else mailbox_name(path)
    match format_of(head, path, named):
        case Format.MESSAGE:
            return Container(stream)
        case Format.MBOX:
            return mbox.Mbox(stream, head, path, name, on_disk=not origin.depth)
        case Format.EMLX:
            return emlx.Emlx(stream)
        case Format.GZIP:
            return _open_gzip(stream, unpacked_name(path), named, origin)
        case Format.MSG:
            from mailglass.sources.outlook.msg import Msg

            return Msg(stream)
        case Format.PST:
            from mailglass.sources.outlook.pst import Pst

            return Pst(stream, name)
        case Format.ZIP:
            from mailglass.sources.zip_archive import list_zip

            return Archive(stream, name, origin, list_zip, open_container)
        case Format.TAR:
            from mailglass.sources.tar_archive import list_tar

            return Archive(stream, name, origin, list_tar, open_container)
        case Format.CLUTTER:
            return None
        case Format.CONVERTED_MBOX:
            raise UnreadableMail(
                phrase(
                    "This mailbox was saved as UTF-16 or with old Mac line ends. "
                    "Use the original, or save it as UTF-8 with ordinary line ends."
                )
            )
        case Format.UNSUPPORTED:
            raise UnreadableMail(
                phrase(
                    "It is damaged, or in a format that Mailglass does not read. "
                    "Unpack it, or export the mail as mbox or .eml files."
                )
            )


def _open_gzip(stream: IO[bytes], path: str, named: bool, origin: Origin) -> Container | None:
    try:
        head = gzip_file.first_bytes(stream, HEAD_BYTES)
    except UnreadableMail:
        if format_of(b"damaged", path, named) is Format.CLUTTER:  # by its name, then
            return None
        raise
    inner_format = format_of(head, path, named)
    if inner_format is Format.CLUTTER:
        return None
    if inner_format is Format.GZIP:  # a .tar.gz is one archive, but gzip within gzip must end
        origin = origin.deeper()
    contents = gzip_file.contents_of(stream, origin)
    inner = open_container(contents.open(stream), path, named, origin.inner("", contents.size))
    return inner and gzip_file.Gzip(stream, inner, contents.is_complete)
