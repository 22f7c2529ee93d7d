"""Files that are uuencoded in the middle of plain text."""

import re
from collections.abc import Iterator

from mailglass.reading.part import Part

_FILE = re.compile(
    rb"""^begin\ [0-7]{3,4}\ ([^\r\n]{1,255})\r?\n
    (?: ((?:[!-M][ -`]{1,62}+[ \t\r]*+\n)++) (?:`?[ \t\r]*+\n)? end[ \t\r]*+$
      | ((?:M[ -`]{60,61}+[ \t\r]*+\n){2,}+)  # cut short, or continued in another message
    )""",
    re.MULTILINE | re.VERBOSE,
)


def text_and_files(part: Part) -> Iterator[Part]:
    """The pieces of a text part that holds files. Nothing if it holds none."""
    raw, start = part.raw, part.start
    may_hold = raw.find(b"\nbegin", start, part.end) > 0 or raw.startswith(b"begin", start)
    if not may_hold and "base64" not in part.encoding:
        return
    data, done = part.data(), 0
    if b"begin" not in data:
        return
    text_fields = {"content-type": part.fields.get("content-type", "")}
    for file in _FILE.finditer(data):
        yield Part(data, "", text_fields, done, file.start())
        name = re.sub(r'["\\]', r"\\\g<0>", file[1].decode("latin-1").strip())
        fields = {
            "content-type": "application/octet-stream",
            "content-disposition": f'attachment; filename="{name}"',
            "content-transfer-encoding": "x-uuencode",
        }
        yield Part(data, "", fields, *file.span(2 if file[2] else 3))
        done = file.end()
    if done:
        yield Part(data, "", text_fields, done, len(data))
