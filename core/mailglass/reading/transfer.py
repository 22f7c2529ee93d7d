"""Content-Transfer-Encoding, as mail programs and list servers really apply it."""

import re
from binascii import a2b_base64, a2b_qp

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
_NOT_ALPHABET = bytes(set(range(256)) - set(_ALPHABET))
_SHORTEST_FULL_LINE = 40
_SIZE_SAMPLE = 4096


def decode_transfer(body: bytes, encoding: str) -> bytes:
    if "quoted" in encoding:
        if b"= " in body:  # gateways pad lines, soft breaks included
            body = re.sub(rb"=[ \t]++(?=\r?\n)", b"=", body)
        return a2b_qp(body)
    if "base64" in encoding:
        return _base64_body(body)
    return body


def decode_base64(data: bytes) -> bytes:
    """Forgives stray characters, missing padding and padding in the middle."""
    runs = data.translate(None, _NOT_ALPHABET).split(b"=")
    return b"".join(
        a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==") for run in runs if run
    )


def _base64_body(body: bytes) -> bytes:
    """List servers append plain footers, and gateways decode a body but leave its header."""
    end = _end_of_base64(body) if body.translate(None, _ALPHABET + b"\r\n") else len(body)
    encoded, footer = body[:end], body[end:]
    if len(encoded) < 4 * _SHORTEST_FULL_LINE and not _is_short_base64(encoded.split(), footer):
        return body
    return decode_base64(encoded) + (b"\n" + footer if footer else b"")


def _end_of_base64(body: bytes) -> int:
    end = 0
    for line in body.splitlines(keepends=True):
        content = line.strip()
        strays = len(content.translate(None, _ALPHABET))
        if strays > len(content) // _SHORTEST_FULL_LINE:
            break
        end += len(line)
    return end


def _is_short_base64(lines: list[bytes], footer: bytes) -> bool:
    """Tells a little base64 from an opening word such as "Hello"."""
    if not lines:
        return False
    if len(lines[0]) >= _SHORTEST_FULL_LINE or any(line.endswith(b"=") for line in lines):
        return True
    is_word = lines[0].isdigit() or (lines[0].isalpha() and lines[0][1:].islower())
    return not is_word and (not footer or len(lines[0]) % 4 == 0)


def decoded_size(raw: bytes, start: int, end: int, encoding: str) -> int:
    """Estimated from the first lines, so that a large attachment costs no more than a small one."""
    sample = raw[start : min(end, start + _SIZE_SAMPLE)]
    if not sample:
        return 0
    if "base64" in encoding:
        size = len(sample.translate(None, b"\r\n\t =")) * 3 // 4
    else:
        size = len(decode_transfer(sample, encoding))
    return size * (end - start) // len(sample)
