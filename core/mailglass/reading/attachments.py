"""An attachment's name, type and size, found without decoding it."""

import re

from mailglass.reading.characters import one_line
from mailglass.reading.header_values import parameter_text, parameters
from mailglass.reading.message import Attachment
from mailglass.reading.part import Part
from mailglass.reading.transfer_encoding import decode_transfer

_SAMPLE_BYTES = 4096
_BASE64_LINE_BYTES, _BASE64_LINE_LENGTH = 57, 77


def attachment_of(part: Part, charset: str) -> Attachment:
    return Attachment(file_name(part, charset), part.media_type or "text/plain", _size(part))


def file_name(part: Part, charset: str) -> str:
    name = _parameter(part, "content-disposition", "filename", charset)
    return one_line(name or _parameter(part, "content-type", "name", charset))


def _parameter(part: Part, field: str, name: str, charset: str) -> str:
    return parameter_text(parameters(part.fields.get(field, "")), name, charset)


def _size(part: Part) -> int:
    """Estimated from the first lines, so that a large file costs no more than a small one."""
    sample = part.raw[part.start : min(part.end, part.start + _SAMPLE_BYTES)]
    if not sample.strip():
        return _size_kept_elsewhere(part)
    if "base64" in part.encoding:
        size = len(sample.translate(None, b"\r\n\t =")) * 3 // 4
    else:
        size = len(decode_transfer(sample, part.encoding))
    return size * (part.end - part.start) // len(sample)


def _size_kept_elsewhere(part: Part) -> int:
    """Apple Mail stores attachments apart, and notes their encoded length."""
    note = re.search(r"(?i)\nx-apple-content-length: *([0-9]{1,12})", part.block)
    length = int(note[1]) if note else 0
    if "base64" in part.encoding:
        return length * _BASE64_LINE_BYTES // _BASE64_LINE_LENGTH
    return length
