"""The labels that Gmail Takeout writes into each message."""

import csv
import re
from email.errors import HeaderParseError
from email.header import decode_header
from functools import lru_cache

from mailglass.sources.flags import Flags
from mailglass.util.text import printable


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


# Takeout lists the read state among the labels, in the account's language. It is no folder.
_OPENED = _names("""opened, geöffnet, ouvert, ouverts, abierto, abiertos, aperti, aberto, abertos,
    geopend, открытые, 已打开, 已開啟, 開封済み, 열림""")
_UNREAD = _names("""unread, ungelesen, non lus, non lu, no leídos, no leído, da leggere, não lida,
    não lidas, ongelezen, непрочитанные, 未读, 未讀取, 未讀, 未読, 읽지않음, 읽지 않음""")
_STARRED = _names("""starred, markiert, suivis, messages suivis, destacados, speciali, com estrela,
    met ster, помеченные, 已加星标, 已加星號, スター付き, 별표편지함""")
_MAX_HEADER_BYTES = 16_384
_MAX_LEVELS = 20  # each becomes a folder, whose name repeats all those above it


@lru_cache(maxsize=1024)
def folders_and_flags(header: bytes) -> tuple[tuple[str, ...], Flags]:
    text = printable(_decoded(re.sub(rb"\r?\n", b"", header[:_MAX_HEADER_BYTES]).strip()))
    labels = next(csv.reader([text], skipinitialspace=True), [])
    levels = ([*filter(None, map(str.strip, label.split("/")))] for label in labels)
    names = dict.fromkeys("/".join(path[:_MAX_LEVELS]) for path in levels if path)
    folded = {name.casefold() for name in names}
    flags = Flags(0) if folded & _UNREAD else Flags.READ
    flags |= Flags.FLAGGED if folded & _STARRED else Flags(0)
    return tuple(name for name in names if name.casefold() not in _OPENED | _UNREAD), flags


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
