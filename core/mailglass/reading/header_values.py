"""The text of header values: encoded words (RFC 2047) and parameters (RFC 2045, 2231)."""

import re
from binascii import a2b_qp

from mailglass.reading.charsets import decode_text
from mailglass.reading.transfer_encoding import decode_base64

_ENCODED_WORD = re.compile(r"=\?([^?\s*]*+)[^?\s]*+\?([bBqQ])\?(.*?)(?:\?=|$)", re.MULTILINE)
_SHIFT_TO_ASCII = b"\x1b(B"  # ends each ISO-2022 word, and is an error just before another shift
_NO_LINE_ENDS = str.maketrans("\n\v\f", "   ", "\r")
_PARAMETER = re.compile(
    r"""[;\s]([\w*-]++)\s*+=\s*+(?:"([^"\\]*+(?>(?:\\.[^"\\]*+)*))|([^;\n]*))"""
)


def header_text(value: str, charset: str) -> str:
    """`charset`, the body's, is the best hint for raw 8-bit text."""
    if "=?" not in value:
        return raw_text(value, charset)
    pieces = _ENCODED_WORD.split(value)
    texts = [raw_text(pieces[0], charset)]
    run: list[bytes] = []
    for at in range(1, len(pieces), 4):
        label, method, payload, after = pieces[at : at + 4]
        data = payload.encode("latin-1")
        run.append(decode_base64(data) if method in "bB" else a2b_qp(data, header=True))
        is_adjacent = at + 4 < len(pieces) and not after.strip(" \t")
        # Neighbours are decoded together, since a character may be split between them.
        if not is_adjacent or pieces[at + 4].lower() != label.lower():
            joined = b"".join(run).replace(_SHIFT_TO_ASCII + b"\x1b", b"\x1b")
            texts.append(decode_text(joined, label.lower()).translate(_NO_LINE_ENDS))
            run.clear()
        if not is_adjacent:
            texts.append(raw_text(after, charset))
    return "".join(texts)


def encoded_word_charset(fields: dict[str, str]) -> str:
    word = _ENCODED_WORD.search(fields.get("subject", "") + fields.get("from", ""))
    return word[1].lower() if word else ""


def raw_text(value: str, charset: str) -> str:
    """Decode 8-bit text, and leave encoded words as they are."""
    value = value.replace("\v", " ").replace("\f", " ")
    if value.isascii() and "\x1b" not in value:
        return value
    return decode_text(value.encode("latin-1"), charset or "us-ascii")


def parameters(value: str) -> dict[str, str]:
    """Lower-case name to undecoded value; the first of two wins."""
    found: dict[str, str] = {}
    for name, quoted, bare in _PARAMETER.findall(value):
        found.setdefault(name.lower(), quoted or bare.rstrip())
    return found


def parameter_text(found: dict[str, str], name: str, charset: str) -> str:
    """One parameter as text, its numbered sections joined."""
    keys = [f"{name}*"] if f"{name}*" in found else []
    while sections := found.keys() & {f"{name}*{len(keys)}", f"{name}*{len(keys)}*"}:
        keys.append(min(sections))
    values = [re.sub(r'\\(["\\])', r"\1", found.get(key, "")) for key in keys or [name]]
    if not any(key.endswith("*") for key in keys):
        return header_text("".join(values), charset)
    from urllib.parse import unquote_to_bytes

    if keys[0].endswith("*") and values[0].count("'") >= 2:
        charset, _language, values[0] = values[0].split("'", 2)
    data = b"".join(
        unquote_to_bytes(value.encode("latin-1")) if key.endswith("*") else value.encode("latin-1")
        for key, value in zip(keys, values, strict=True)
    )
    return decode_text(data, charset.lower())
