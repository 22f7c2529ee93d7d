"""Content-Transfer-Encoding, as mail programs and list servers really apply it."""

import re
from binascii import a2b_base64, a2b_qp, a2b_uu
from io import BytesIO

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
_NOT_ALPHABET = bytes(set(range(256)) - set(_ALPHABET))
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t][ \t]*+(?=\r?\n)")  # gateways pad lines
_MIN_FULL_LINE_LENGTH = 40


def decode_transfer(body: bytes, encoding: str) -> bytes:
    if "quoted" in encoding:
        return a2b_qp(_PADDED_SOFT_BREAK.sub(b"=", body))
    if "base64" in encoding:
        return _base64_body(body)
    if "uue" in encoding:
        return b"".join(map(_uuencoded_line, re.findall(rb"(?m)^[!-M][ -`]++", body))) or body
    return body


def _uuencoded_line(line: bytes) -> bytes:
    size = line[0] - ord(" ")
    return a2b_uu(line[: 1 + (size * 4 + 2) // 3])


def decode_base64(data: bytes) -> bytes:
    """Forgives stray characters, missing padding and padding in the middle."""
    runs = data.translate(None, _NOT_ALPHABET).rstrip(b"=").split(b"=")
    return b"".join([a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==") for run in runs])


def _base64_body(body: bytes) -> bytes:
    """List servers append plain footers, and gateways decode a body but leave its header."""
    end = _end_of_base64(body) if body.translate(None, _ALPHABET + b"\r\n") else len(body)
    encoded, footer = body[:end], body[end:]
    if len(encoded) < 4 * _MIN_FULL_LINE_LENGTH and not _is_short_base64(encoded.split(), footer):
        return body
    return decode_base64(encoded) + (b"\n" + footer if footer else b"")


def _end_of_base64(body: bytes) -> int:
    end = 0
    may_have_ended = False
    for line in BytesIO(body):
        content = line.strip()
        if len(content.translate(None, _ALPHABET)) > len(content) // _MIN_FULL_LINE_LENGTH:
            last_line = re.match(
                rb"(?:[A-Za-z0-9+/]{4}){1,30}[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=", line
            )
            return end + (last_line.end() if last_line else 0)
        is_padded = content.endswith(b"=")
        if may_have_ended and not is_padded and 0 < len(content) < _MIN_FULL_LINE_LENGTH:
            break
        may_have_ended = is_padded or (may_have_ended and not content)
        end += len(line)
    return end


def _is_short_base64(lines: list[bytes], footer: bytes) -> bool:
    """Tells a little base64 from an opening word such as "Hello"."""
    if not lines:
        return not footer  # an empty file
    if len(lines[0]) >= _MIN_FULL_LINE_LENGTH or any(line.endswith(b"=") for line in lines):
        return True
    is_word = lines[0].isdigit() or (lines[0].isalpha() and lines[0][1:].islower())
    return not is_word and (not footer or len(lines[0]) % 4 == 0)
