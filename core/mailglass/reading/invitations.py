"""What a calendar file (RFC 5545) shows of its events."""

import re

from mailglass.reading.charsets import decode_text

_FOLD = re.compile(rb"\r?\n[ \t]")
_LINE = re.compile(r'^([\w-]++)((?:[^":\n]++|"[^"\n]*+")*+):([^\r\n]*+)', re.MULTILINE)
_ESCAPE = re.compile(r"\\([nN,;\\])")
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)\d\d(Z?))?")
_ZONE = re.compile(r'(?i);TZID="?([^";]*+)')
_ENTRIES = ("VEVENT", "VTODO", "VJOURNAL")
_SHOWN = ("SUMMARY", "DTSTART", "LOCATION", "URL", "DESCRIPTION", "COMMENT")


def invitation_text(calendar: bytes, charset: str) -> str:
    """Each event's title, start, place and description."""
    entries: list[dict[str, str]] = []
    components = [""]
    # Lines are folded by bytes, even inside a character.
    for line in _LINE.finditer(decode_text(_FOLD.sub(b"", calendar), charset)):
        name, parameters, value = line[1].upper(), line[2], line[3].strip()
        if name == "BEGIN":
            components.append(value.upper())
            if components[-1] in _ENTRIES:
                entries.append({})
        elif name == "END" and len(components) > 1:
            components.pop()
        elif components[-1] in _ENTRIES and name in _SHOWN:
            entries[-1][name] = _time(value, parameters) if name == "DTSTART" else _text(value)
    texts = ("\n".join(filter(None, map(entry.get, _SHOWN))) for entry in entries)
    return "\n\n".join(filter(None, texts))


def _text(value: str) -> str:
    return _ESCAPE.sub(lambda escape: "\n" if escape[1] in "nN" else escape[1], value)


def _time(value: str, parameters: str) -> str:
    time = _TIME.fullmatch(value)
    if not time:
        return value
    year, month, day, hour, minute, is_utc = time.groups()
    if not hour:
        return f"{year}-{month}-{day}"
    zone = "UTC" if is_utc else "".join(_ZONE.findall(parameters)[:1])
    return f"{year}-{month}-{day} {hour}:{minute} {zone}".rstrip()
