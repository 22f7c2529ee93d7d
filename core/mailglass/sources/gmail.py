"""The labels that Gmail Takeout writes into each message."""

import csv
import re
from email.errors import HeaderParseError
from email.header import decode_header
from functools import lru_cache

from mailglass.util.text import printable

# Takeout lists the read state among the labels, in the account's language. It is no folder.
_READ_STATES = frozenset(
    """opened, unread, geöffnet, ungelesen, ouvert, ouverts, non lus, non lu, abierto, abiertos,
    no leídos, no leído, aperti, da leggere, aberto, abertos, não lida, não lidas, geopend,
    ongelezen, открытые, непрочитанные, 已打开, 未读, 已開啟, 未讀取, 未讀, 開封済み, 未読,
    열림, 읽지않음, 읽지 않음""".replace("\n    ", " ").split(", ")
)
_MAX_HEADER_BYTES = 16_384
_MAX_LEVELS = 20  # each becomes a folder, whose name repeats all those above it


@lru_cache(maxsize=1024)
def label_folders(header: bytes) -> tuple[str, ...]:
    text = printable(_decoded(re.sub(rb"\r?\n", b"", header[:_MAX_HEADER_BYTES]).strip()))
    labels = next(csv.reader([text], skipinitialspace=True), [])
    levels = ([*filter(None, map(str.strip, label.split("/")))] for label in labels)
    folders = ("/".join(path[:_MAX_LEVELS]) for path in levels)
    return tuple(dict.fromkeys(f for f in folders if f and f.casefold() not in _READ_STATES))


def _decoded(header: bytes) -> str:
    """Takeout always writes UTF-8, bare or in encoded words."""
    try:
        parts = [part for part, _ in decode_header(header.decode("latin-1"))]
    except HeaderParseError:
        parts = [header]
    concatenate = b"".join(
        part.encode("latin-1") if isinstance(part, str) else part for part in parts
    )
    return concatenate.decode("utf-8", "replace")
