"""Text notes that open like mail, with `Subject:` and other `Name: value` lines."""

import re
from collections.abc import Mapping

from mailglass.reading.headers import CONTENT_HEADERS

_WRITTEN_BY_PROGRAMS = frozenset({
    "content-disposition", "content-transfer-encoding", "content-type", "in-reply-to", "list-id",
    "list-unsubscribe", "message-id", "newsgroups", "received", "return-path", "user-agent",
    "x-mailer",
})  # fmt: skip
_MAIL_OR_NEWS = re.compile(r"(?im)^(?:MIME-Version:|Delivered-To:|Lines: \d+$)")
_LINE = re.compile(r"\n(([!-9;-~]+):.*+(?:\n[ \t].*+)*+)")
_FILING = re.compile(r"X-|Status: *[RO]*\Z|Content-Length:")
_IN_HEADING = re.compile(r"(?i:subject|from|to):|Date:.*\d{4} +\d+:\d\d")


def may_be_note(block: str, fields: Mapping[str, str]) -> bool:
    """A subject alone has no lines that could be taken for headers."""
    return (
        "subject" in fields
        and "@" not in fields.get("from", "")
        and _WRITTEN_BY_PROGRAMS.isdisjoint(fields)
        and block.count(":") != 1
    )


def shown_lines(block: str, fields: Mapping[str, str]) -> bytes:
    """The lines that belong to a note's text. Mail has none."""
    return _joined([line for line, _ in _lines(block, fields) if not _IN_HEADING.match(line)])


def own_lines(block: str, fields: Mapping[str, str]) -> bytes:
    """The lines of a note that are no content headers. Mail has none."""
    return _joined([line for line, name in _lines(block, fields) if name not in CONTENT_HEADERS])


def _lines(block: str, fields: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each line with its name, but for those that a program adds in filing or filtering."""
    if not may_be_note(block, fields) or _MAIL_OR_NEWS.search(block):
        return []
    lines = [(line, name.lower()) for line, name in _LINE.findall(block) if not _FILING.match(line)]
    is_addressed = "from" in fields or "@" in fields.get("to", "")
    return lines if lines[0][1] == "subject" or not is_addressed else []


def _joined(lines: list[str]) -> bytes:
    return "\n".join([*lines, "\n"]).encode("latin-1") if lines else b""
