"""Reads a typed year, month or day as a span of local time."""

import re
from datetime import UTC, date, datetime, time, timedelta
from unicodedata import normalize

from mailglass.session.search.syntax import SearchError
from mailglass.util.phrases import phrase

EARLIEST, LATEST = -(2**61), 2**61

_DAYS_AGO = {"today": 0, "今天": 0, "yesterday": 1, "昨天": 1}
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?))?)?[-/.年月日号]?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(?:(\d\d?)[-/.])?(\d\d?)[-/.](\d{4})")
_ZONED_YEARS = (datetime(1971, 1, 1), datetime(3000, 1, 1))  # Windows knows the offset of no others


def span_of(operator: str, typed: str) -> tuple[int, int]:
    """The first second that `date:`, `before:` or `after:` allows, and the one after the last."""
    if operator == "before":
        return EARLIEST, _period(typed)[0]
    if operator == "after":
        return _period(typed)[1], LATEST
    first, dots, last = typed.partition("..")
    if not dots or not (first or last):
        return _period(typed)
    start, end = _period(first)[0] if first else EARLIEST, _period(last)[1] if last else LATEST
    if start >= end:
        raise SearchError(phrase("“{text}” ends before it begins.", text=typed))
    return start, end


def _period(typed: str) -> tuple[int, int]:
    try:
        match _numbers(normalize("NFKC", typed).lower()):
            case [year]:
                start, end = date(year, 1, 1), date(year + 1, 1, 1)
            case [year, month]:
                start, end = date(year, month, 1), date(year + month // 12, month % 12 + 1, 1)
            case [year, month, day]:
                end = (start := date(year, month, day)) + timedelta(1)
            case _:
                raise ValueError(typed)
    except (ValueError, OverflowError):
        raise SearchError(
            phrase("“{text}” is not a date. Write 2024, 2024-03 or 2024-03-25.", text=typed)
        ) from None
    return _midnight(start), _midnight(end)


def _numbers(text: str) -> list[int]:
    """The year, the month and the day, as far as they are given."""
    if text in _DAYS_AGO:
        return list((date.today() - timedelta(_DAYS_AGO[text])).timetuple()[:3])
    if found := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return [int(number) for number in found.groups() if number]
    if not (found := _YEAR_LAST.fullmatch(text)):
        return []
    year, *rest = (int(number) for number in reversed(found.groups()) if number)
    if len(set(rest)) == 2 and max(rest) <= 12:
        one, other = date(year, *rest), date(year, *reversed(rest))
        raise SearchError(
            phrase(
                "“{text}” could be {one} or {other}. Write the one that you mean.",
                text=text,
                one=str(one),
                other=str(other),
            )
        )
    return [year, *sorted(rest)]


def _midnight(day: date) -> int:
    local = datetime.combine(day, time())
    if _ZONED_YEARS[0] <= local <= _ZONED_YEARS[1]:
        return int(local.timestamp())
    return int(local.replace(tzinfo=_ZONED_YEARS[0].astimezone().tzinfo or UTC).timestamp())
