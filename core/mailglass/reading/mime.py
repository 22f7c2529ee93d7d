"""Splits a message into its parts by position. Only wrappers are copied and decoded."""

import re
from collections.abc import Iterable, Iterator

from mailglass.reading import wrappers
from mailglass.reading.header_values import parameters
from mailglass.reading.headers import open_message, padded_headers
from mailglass.reading.limits import MAX_MIME_DEPTH, MAX_MIME_PARTS
from mailglass.reading.notes import shown_lines
from mailglass.reading.part import Part as Part
from mailglass.reading.part import part_at
from mailglass.reading.searching import find_beyond_base64
from mailglass.reading.uuencode import text_and_files
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

ENCLOSED_MESSAGE_TYPES = frozenset({"message/rfc822", "message/global", "message/news"})
MAX_WRAPPERS = 5  # within one another: each holds its own copy. Deeper ones stay attachments.

_DELIMITER_END = re.compile(rb"(--)(?![\w-])|[ \t\r]*+(?:\n|\Z)")
_USED_DELIMITER = re.compile(rb"(\n--\S[^\r\n]{0,200}+)\r?\n(?i:content-t)")
_FILE_LEAD_IN = re.compile(rb"(?:\xef\xbb\xbf)?(?:>?From [^:\n].*+\n)?")
_MAX_PREAMBLE_LENGTH = 300


def find_parts(root: Part) -> None:
    """Give the outermost part its children, and them theirs."""
    if root.fields and not root.media_type:  # a relay may have cut off the last headers
        preamble_end = root.start + _MAX_PREAMBLE_LENGTH
        if _USED_DELIMITER.search(root.raw, root.start - 1, preamble_end):
            root.media_type = "multipart/mixed"
    tree = _Tree()
    if not root.media_type and (lines := shown_lines(root.block, root.fields)):
        text = lines + root.data()
        root.children = [Part(text, "", {}, 0, len(text))]
        root = root.children[0]
    tree.grow(root, "", 1, MAX_WRAPPERS)
    if tree.unshown_calendar:
        wrappers.fall_back_on_invitation(root, tree.unshown_calendar)


def outermost_part(raw: bytes) -> Part:
    return part_of(*open_message(raw))


def part_of(raw: bytes, block: str, fields: dict[str, str], start: int) -> Part:
    """The outermost part of an opened message."""
    return Part(raw, *(padded_headers(raw, block, start) or (block, fields, start)), len(raw))


class _Tree:
    def __init__(self) -> None:
        self.unshown_calendar: Part | None = None
        self._parts = 0
        self._has_tnef = False

    def grow(self, part: Part, parent_type: str, depth: int, wrappers_left: int) -> None:
        inner, is_copy = self._inner_parts(part, parent_type, wrappers_left > 0)
        children = []
        for child in inner:
            self._count(depth)
            if not child.media_type and part.media_type == "multipart/digest":
                child.media_type = "message/rfc822"
            children.append(child)
            self.grow(child, part.media_type, depth + 1, wrappers_left - is_copy)
        if children:
            part.children = wrappers.without_repeated_text(children) if self._has_tnef else children

    def _inner_parts(
        self, part: Part, parent_type: str, may_copy: bool
    ) -> tuple[Iterable[Part], bool]:
        """The parts directly inside, and whether they lie in a decoded copy."""
        media_type = part.media_type
        if media_type.startswith("multipart/"):
            return (part_at(part.raw, *span) for span in _spans_between_delimiters(part)), False
        is_message = media_type in ENCLOSED_MESSAGE_TYPES
        if is_message and "base64" not in part.encoding and "quoted" not in part.encoding:
            return [_enclosed_message(part.raw, part.start, part.end)], False
        if not may_copy or media_type == "text/html" or media_type.startswith("image/"):
            return (), False
        if is_message:
            raw = part.data()
            return [_enclosed_message(raw, 0, len(raw))], True
        if media_type in ("text/plain", "") and not part.is_attached:
            return text_and_files(part), True
        kind = wrappers.wrapper_type(part)
        if kind != wrappers.CALENDAR:
            self._has_tnef |= kind == wrappers.TNEF
            return (wrappers.unwrap(part, kind) if kind else ()), True
        if part.is_attached or parent_type == "multipart/alternative":
            self.unshown_calendar = self.unshown_calendar or part
        else:
            wrappers.show_invitation(part)
        return (), False

    def _count(self, depth: int) -> None:
        self._parts += 1
        if depth > MAX_MIME_DEPTH:
            raise UnreadableMail(
                phrase(
                    "The message's parts are nested more than {limit} deep.", limit=MAX_MIME_DEPTH
                )
            )
        if self._parts > MAX_MIME_PARTS:
            raise UnreadableMail(
                phrase("The message has more than {limit} parts.", limit=MAX_MIME_PARTS)
            )


def _enclosed_message(raw: bytes, start: int, end: int) -> Part:
    """One that was attached from a file may still have its byte order mark or mbox From line."""
    lead_in = _FILE_LEAD_IN.match(raw, start, end)
    message = part_at(raw, lead_in.end() if lead_in else start, end)
    return message if message.fields else part_at(raw, start, end)


def _spans_between_delimiters(part: Part) -> Iterator[tuple[int, int]]:
    raw, end = part.raw, part.end
    position = max(part.start - 1, 0)
    boundary = parameters(part.fields.get("content-type", "")).get("boundary", "").rstrip()
    delimiter = b"\n--" + boundary.encode("latin-1")
    opened = None
    if not boundary or raw.find(delimiter, position, end) < 0:
        used = _USED_DELIMITER.search(raw, position, end)
        if not used:
            return
        # The delimiter is only a guess, so what comes before it is kept.
        delimiter, opened = used[1].rstrip(), part.start
    while (found := find_beyond_base64(raw, delimiter, b"-", position, end)) >= 0:
        position = found + len(delimiter)
        tail = _DELIMITER_END.match(raw, position, end)
        if not tail:
            continue
        if opened is not None:
            yield opened, max(opened, found - (raw[found - 1] == ord("\r")))
        if tail[1]:
            return
        opened = position = tail.end()
    if opened is not None:
        yield opened, end
