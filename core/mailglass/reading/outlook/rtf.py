"""Read an RTF body.

Outlook mostly wraps the sender's HTML in RTF ([MS-OXRTFEX]). Taking that out again keeps the links
and the hidden text. Real RTF becomes its plain text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import compressed_rtf

from mailglass.reading.limits import too_large
from mailglass.reading.outlook.codepages import WESTERN, decoded
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,9})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL
)
_MAX_GROUP_DEPTH = 1000
_NOT_TEXT = frozenset(
    {b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict", b"object", b"fldinst", b"header"}
)
_CHARACTERS = {
    **dict.fromkeys((b"par", b"line", b"row", b"sect", b"page", b"\n", b"\r"), "\n"),
    **dict.fromkeys((b"tab", b"cell"), "\t"),
    b"lquote": "‘",
    b"rquote": "’",
    b"ldblquote": "“",
    b"rdblquote": "”",
    b"bullet": "•",
    b"endash": "–",
    b"emdash": "—",
    b"~": "\xa0",
    b"_": "-",
}
_CHARSET_CODEPAGES = {
    128: 932,
    129: 949,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
}


class RtfBody(NamedTuple):
    text: str
    is_html: bool


class _Group(NamedTuple):
    skipped: bool = False  # holds no text of the document
    rtf_only: bool = False  # stands in for HTML, for readers that know only RTF
    font: int | None = None
    fallback_size: int = 1  # how many characters repeat a \u character for older readers


def unpacked_rtf(packed: bytes, limit: int) -> bytes:
    if len(packed) > limit:
        raise UnreadableMail(too_large(limit))
    try:
        rtf: bytes = compressed_rtf.decompress(packed) if packed else b""
    except Exception as error:  # the library raises nothing more exact
        raise UnreadableMail(phrase("It is damaged or incomplete.")) from error
    return rtf


def rtf_body(rtf: bytes) -> RtfBody:
    text = "".join(_Reader().pieces(rtf))
    # \u gives UTF-16 units, so pairs of them are joined here.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return RtfBody(text, rb"\fromhtml" in rtf[:256])


class _Reader:
    def __init__(self) -> None:
        self._group = _Group()
        self._outer: list[_Group] = []
        self._codepage = WESTERN
        self._font_codepages: dict[int | None, int] = {}
        self._optional = False  # after \*, which marks a group as safe to skip
        self._fallback_left = 0

    def pieces(self, rtf: bytes) -> Iterator[str]:
        pending = bytearray()  # one character may take several tokens
        position = 0
        while token := _TOKEN.search(rtf, position):
            position = token.end()
            word, number, escaped, symbol, brace, text = token.groups()
            shown = not (self._group.skipped or self._group.rtf_only)
            if escaped:
                text = bytes([int(escaped, 16)])
            elif symbol in (b"\\", b"{", b"}"):
                text = symbol
            if text:
                if shown:
                    pending += text[self._fallback_left :]
                self._fallback_left = max(0, self._fallback_left - len(text))
                continue
            if pending:
                yield self._decoded(pending)
                pending.clear()
            self._fallback_left = 0
            if word == b"bin":
                position += max(0, int(number or 0))
            elif not brace:
                character = self._control(word or symbol, None if number is None else int(number))
                if shown:
                    yield character
            elif not self._nest(brace):
                return
        yield self._decoded(pending)

    def _decoded(self, data: bytearray) -> str:
        return decoded(bytes(data), self._font_codepages.get(self._group.font, self._codepage))

    def _nest(self, brace: bytes) -> bool:
        """False at the end of the document."""
        if brace == b"{":
            self._outer.append(self._group)
        elif self._outer:
            self._group = self._outer.pop()
        return 0 < len(self._outer) <= _MAX_GROUP_DEPTH

    def _control(self, word: bytes, number: int | None) -> str:
        group, optional, self._optional = self._group, self._optional, word == b"*"
        if word == b"htmltag":
            self._group = group._replace(rtf_only=False, font=None)
        elif optional or word in _NOT_TEXT:
            self._group = group._replace(skipped=True)
        elif word == b"htmlrtf":
            self._group = group._replace(rtf_only=number != 0)
        elif word == b"plain":
            self._group = group._replace(font=None)
        elif number is None:
            return _CHARACTERS.get(word, "")
        elif word == b"u":
            self._fallback_left = group.fallback_size
            return chr(number % 0x10000)
        elif word == b"uc":
            self._group = group._replace(fallback_size=max(0, number))
        elif word == b"f":
            self._group = group._replace(font=number)
        elif word == b"ansicpg":
            self._codepage = number
        elif word == b"fcharset" and number in _CHARSET_CODEPAGES:
            self._font_codepages[group.font] = _CHARSET_CODEPAGES[number]
        return ""
