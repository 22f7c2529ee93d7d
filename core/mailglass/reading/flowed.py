"""Joins the lines of flowed text (RFC 3676) into paragraphs."""

import re

# A line that ends in a space goes on in the next, if that is quoted as deeply. Neither may be the
# "-- " above a signature.
_PARAGRAPH = re.compile(
    rb"^(>*+)(?! ?-- $)(?:[^\n]++(?<= )\n\1(?!>| ?-- $))++[^\n]*+", re.MULTILINE
)
_STUFFING = re.compile(rb"\n (?!>)")  # kept before ">", which would turn into a quotation
_SHIFT_TO_ASCII = b"\x1b(B"  # ends each ISO-2022 line, and is an error just before another shift


def unflowed(text: bytes, delete_space: bool) -> bytes:
    """With `delete_space` (DelSp) lines break inside words, as they must in Chinese."""

    def joined(paragraph: re.Match[bytes]) -> bytes:
        first, *rest = paragraph[0].split(b"\n")
        lines = [first, *(line[len(paragraph[1]) :].removeprefix(b" ") for line in rest)]
        if delete_space:
            lines[:-1] = [line[:-1] for line in lines[:-1]]
        # An empty last line is the gap before the next paragraph, whatever the space says.
        gap = b"" if lines[-1] else b"\n" + paragraph[1]
        return b"".join(lines).replace(_SHIFT_TO_ASCII + b"\x1b", b"\x1b") + gap

    text = _PARAGRAPH.sub(joined, text.replace(b"\r\n", b"\n"))
    return _STUFFING.sub(b"\n", b"\n" + text)[1:]
