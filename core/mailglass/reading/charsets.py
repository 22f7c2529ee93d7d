"""Bytes to text. w3lib knows the labels, decodes and guesses; mail only adds that labels lie."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

_BYTE_ORDER_MARKS = (BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)
# Mail uses these, and browsers, whose encodings w3lib has, do not.
_MAIL_CODECS = {
    "utf-7": "utf-7", "unicode-1-1-utf-7": "utf-7", "hz-gb-2312": "hz", "iso-2022-kr": "iso2022_kr",
    "ibm437": "cp437", "cp437": "cp437", "ibm850": "cp850", "cp850": "cp850", "ibm852": "cp852",
}  # fmt: skip
_DOUBLE_BYTE_CODECS = frozenset({"gbk", "gb18030", "big5hkscs", "cp949", "euc_jp", "cp932"})
_EIGHT_BIT_MARKS = bytes(byte > 0x80 and byte != 0xA0 for byte in range(256))
_NOT_WESTERN = b"\1" * 4  # so many accented letters never come in a row
_ASCII = bytes(range(128))
_BYTES_PER_TOLERATED_FAULT = 16  # a cut character or a list's footer does not disprove a label


def decode_text(data: bytes, label: str = "") -> str:
    """By the lower-case `label`, unless there is none or the bytes contradict it."""
    if label in _MAIL_CODECS:
        return data.decode(_MAIL_CODECS[label], "replace")
    if data.isascii() and 27 not in data and not label.startswith("utf-16"):
        return data.decode()
    import w3lib.encoding

    codec = _credible(w3lib.encoding.resolve_encoding(label), data)
    if codec:
        text = w3lib.encoding.to_unicode(data, codec)
        if "\ufffd" not in text or codec == "iso2022_jp" or _has_few_faults(text, data):
            return text
    return w3lib.encoding.html_to_unicode(None, data)[1]


def _credible(codec: str | None, data: bytes) -> str | None:
    if data.isascii() and b"\x1b$" in data:
        return "iso2022_jp"
    if data.startswith(_BYTE_ORDER_MARKS) or codec in ("replacement", "iso2022_jp"):
        return None
    if codec == "utf-8" or (codec and codec.startswith("utf-16") and 0 in data):
        return codec
    try:
        as_utf8 = data.decode()
    except UnicodeDecodeError:
        # Western is what programs write when nobody has told them the charset.
        is_belied = codec == "cp1252" and _NOT_WESTERN in data.translate(_EIGHT_BIT_MARKS)
        return None if is_belied or codec == "utf-16-le" else codec
    # A short Chinese name is often valid UTF-8 by chance, but then never Chinese in UTF-8.
    return codec if codec in _DOUBLE_BYTE_CODECS and max(as_utf8) < "\u0800" else "utf-8"


def _has_few_faults(text: str, data: bytes) -> bool:
    faults = text.count("\ufffd") - data.count("\ufffd".encode())
    eight_bit_bytes = len(data.translate(None, _ASCII))
    is_cut_short = faults == 1 and eight_bit_bytes > 3
    return is_cut_short or faults * _BYTES_PER_TOLERATED_FAULT <= eight_bit_bytes
