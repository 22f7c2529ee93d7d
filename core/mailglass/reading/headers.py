"""Where a header block ends, and the fields in it.

Fields are kept as Latin-1 strings, one character a byte, until their charset is known.
"""

import re
from itertools import groupby
from operator import itemgetter

from mailglass.reading.limits import MAX_HEADER_BYTES, MEGABYTE, check_message_size
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

# The headers that travel with a message, unlike those that record its filing or a verdict on it.
# Content keys are made from them, so a change to this set would orphan every stored label.
CONTENT_HEADERS = frozenset({
    "cc", "content-disposition", "content-transfer-encoding", "content-type", "date", "from",
    "in-reply-to", "list-id", "list-post", "list-unsubscribe", "message-id", "newsgroups",
    "organization", "precedence", "received", "references", "reply-to", "return-path", "sender",
    "subject", "to", "user-agent", "x-mailer", "x-priority",
})  # fmt: skip
# A note may well open with "Date:" or "To:"; it takes one of these to make it mail.
_SIGNS_OF_MAIL = frozenset({"from", "subject", "received", "message-id", "content-type"})

# A regex passes over a branch at a glance only if that opens with a plain set of characters.
_KNOWN_NAME = "|".join(
    f"[{initial}{initial.upper()}](?ai:{'|'.join(name[1:] for name in names)})"
    for initial, names in groupby(sorted(CONTENT_HEADERS), key=itemgetter(0))
)
_VALUE = r":[ \t]*+(.*+(?>(?:\n[ \t].*+)*))"
_CONTENT_FIELD = re.compile(rf"\n({_KNOWN_NAME}){_VALUE}")
_ANY_FIELD = rf"\n([!-9;-~]+){_VALUE}"
_HEADER_LINES = re.compile(rb"(?:[!-9;-~]++:.*+\n?(?>(?:[ \t].*+\n?)*))*")
_SURE_FIELD = rf"(?:{_KNOWN_NAME}|[mM](?i:ime-version)|[xX]-[\w-]++):".encode()
_UP_TO_LAST_SURE_FIELD = re.compile(rb"(?:.*+\n)*%b.*+\n?(?>(?:[ \t].*+\n?)*)" % _SURE_FIELD)
# Mailers fold long values badly: with no indent, or with a blank line between encoded words.
_UNINDENTED_FOLD = re.compile(rb"(?:[^\r\n].*+\n){1,4}?(?=" + _SURE_FIELD + rb")")
_BLANK_FOLD = re.compile(rb"(?:(?<=\?=\n)|(?<=\?=\r\n))\r?\n(?:[ \t]++=\?.*+\n)+")
_PADDED_NAME = re.compile(rb"(?m)^([!-9;-~]++)[ \t]++:")
_PADDED_LINES = re.compile(rb"(?:[!-9;-~]++[ \t]*+:.*+\n(?:[ \t].*+\n)*+)++\r?\n")
_LEAD_IN = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:>?From [^:\n].*+\n)?")


def open_message(raw: bytes) -> tuple[bytes, str, dict[str, str], int]:
    """The message's bytes, header block, content fields and the position of its body.

    Bytes that are not mail have no fields, and are all body.
    """
    check_message_size(len(raw))
    if raw.startswith((b"\xff\xfe", b"\xfe\xff")) or 0 in raw[:2]:
        from json import detect_encoding  # tells the kinds of UTF-16 and UTF-32 apart

        raw = raw.decode(detect_encoding(raw), "replace").encode()
    if 10 not in raw:
        raw = raw.replace(b"\r", b"\n")
    block, body = header_block(raw, _match_end(_LEAD_IN, raw, 0, len(raw)), len(raw))
    fields = content_fields(block)
    if len(fields) < 3 and _SIGNS_OF_MAIL.isdisjoint(fields):
        return raw, "", {}, 0
    return raw, block, fields, body


def padded_headers(raw: bytes, block: str, start: int) -> tuple[str, dict[str, str], int] | None:
    """The block, fields and body of a message with names as in "From : ", which RFC 822 allows.

    `open_message` takes such lines for the body, and must go on doing so for the content key.
    """
    if raw.endswith((b"\n\n", b"\n\r\n"), 0, start):  # the headers have ended properly
        return None
    lines = _PADDED_LINES.match(raw, start, start + MAX_HEADER_BYTES)
    if not lines or not _PADDED_NAME.search(lines[0]):
        return None
    mended = _PADDED_NAME.sub(rb"\1:", lines[0]).decode("latin-1").replace("\r", "")
    block = f"{block.rstrip()}\n{mended[:-1]}"
    fields = content_fields(block)
    is_mail = len(fields) > 2 and re.search(r"\S@\S", fields.get("from", ""))
    return (block, fields, lines.end()) if is_mail else None


def header_block(raw: bytes, start: int, end: int) -> tuple[str, int]:
    """The header lines at `start`, each after a line feed, and the position of their body."""
    limit = min(end, start + 2 * MAX_HEADER_BYTES)  # far enough to see that a block is too long
    stop = _match_end(_HEADER_LINES, raw, start, limit)
    lines = raw[start:stop]
    if stop == limit or raw[stop] not in b"\r\n" or lines.endswith((b"?=\n", b"?=\r\n")):
        lines, stop = _mended_lines(raw, start, stop, limit)
    if stop - start > MAX_HEADER_BYTES:
        raise UnreadableMail(
            phrase("The headers are larger than {limit} MB.", limit=MAX_HEADER_BYTES // MEGABYTE)
        )
    if stop < end and raw[stop] in b"\r\n":
        stop = raw.find(b"\n", stop, end) + 1 or end
    return "\n" + lines.decode("latin-1").replace("\r", ""), stop


def _mended_lines(raw: bytes, start: int, stop: int, limit: int) -> tuple[bytes, int]:
    """The lines of a block that may not end at `stop`, and where it does end."""
    runs = [raw[start:stop]]
    while runs[0] and (fold := _bad_fold(raw, stop, limit, runs)):
        start = stop + len(fold)
        stop = _match_end(_HEADER_LINES, raw, start, limit)
        runs += [b" " + line.strip() + b"\n" for line in fold.strip().splitlines()]
        runs.append(raw[start:stop])
    if stop == limit or raw[stop] not in b"\r\n":
        # With no blank line to go by, "Note: ..." or "https://..." opens the body.
        stop = _match_end(_UP_TO_LAST_SURE_FIELD, raw, start, stop)
        runs[-1] = raw[start:stop]
    return b"".join(runs), stop


def _bad_fold(raw: bytes, stop: int, limit: int, runs: list[bytes]) -> bytes:
    if fold := _BLANK_FOLD.match(raw, stop, limit):
        return fold[0]
    # After one header alone, this is more likely a note that quotes a message.
    may_continue = len(runs) > 1 or runs[0].count(b"\n") > 1 or b"=?" in runs[0]
    fold = _UNINDENTED_FOLD.match(raw, stop, limit) if may_continue else None
    return fold[0] if fold else b""


def content_fields(block: str) -> dict[str, str]:
    """Lower-case name to its unfolded values, one a line."""
    fields: dict[str, str] = {}
    repeated: dict[str, list[str]] = {}
    for name, value in _CONTENT_FIELD.findall(block):
        name = name.lower()
        if "\n" in value:
            value = value.replace("\n", "").lstrip(" \t")
        if name not in fields:
            fields[name] = value
        elif name in repeated:
            repeated[name].append(value)
        else:
            repeated[name] = [fields[name], value]
    for name, values in repeated.items():
        fields[name] = "\n".join(values)
    return fields


def all_fields(block: str) -> list[tuple[str, str]]:
    return [(name, value.replace("\n", "")) for name, value in re.findall(_ANY_FIELD, block)]


def _match_end(optional: re.Pattern[bytes], raw: bytes, start: int, end: int) -> int:
    match = optional.match(raw, start, end)
    return match.end() if match else start
