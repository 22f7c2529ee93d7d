"""Dates as mail programs write them, which is seldom quite RFC 5322."""

import re
from datetime import date
from functools import lru_cache

_HOUR = 3600
_CLOCK_SKEW, _ZONE_SKEW = 600, 14 * _HOUR  # by which an honest clock or zone can be wrong
_EPOCH = date(1970, 1, 1)
_LAST_YEAR = 2199
_MAX_DATE_LENGTH = 100
_TIME = re.compile(
    r"(?<![\d+-])(\d\d?)(?::|(?<= \d\d)\.(?=\d\d\.\d\d [+-]))(\d\d?)(?:[:.](\d\d?)(?:\.\d+)?)?",
    re.ASCII,
)
_OFFSET = re.compile(r"([+-])(\d\d??):?(\d\d)?(?!\d)|^ (\d\d)([03]0)\b(?<!20[03]0)", re.ASCII)
_WORD_OR_NUMBER = re.compile(r"[0-9]+|[^\W\d_]+")

# How the months begin in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTH_OPENINGS = (
    "jan jän ene gen", "feb fév fev", "mar mär mrz mrt maa", "apr avr abr", "may mai mag mei",
    "jun juin giu", "jul juil lug", "aug aoû aou ago", "sep set", "oct okt ott out", "nov",
    "dec dez déc dic",
)  # fmt: skip
_MONTHS = {
    opening: number
    for number, openings in enumerate(_MONTH_OPENINGS, 1)
    for opening in openings.split()
}
_CHINESE_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_MONTHS |= {f"{numeral}月": number for number, numeral in enumerate(_CHINESE_NUMERALS, 1)}
_ZONE_HOURS = {
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
    "bst": 1, "cet": 1, "met": 1, "mez": 1, "cest": 2, "mest": 2, "mesz": 2,
    "eet": 2, "eest": 3, "msk": 3, "hkt": 8, "sgt": 8, "jst": 9, "kst": 9, "aest": 10,
    "aedt": 11, "nzst": 12, "nzdt": 13,
}  # fmt: skip


def message_date(fields: dict[str, str]) -> int | None:
    """The Date header or, failing that, the time of delivery."""
    if "date" in fields and (sent := parse_date(fields["date"].partition("\n")[0])) is not None:
        return sent
    return _arrival(fields)


def credible_date(sent: int | None, fields: dict[str, str], now: float) -> int | None:
    """The date to list a message under. One that was dated ahead gets the time when it arrived."""
    if sent is None:
        return None
    arrived = _arrival(fields)
    if arrived is not None and sent > arrived + _CLOCK_SKEW:
        sent = arrived
    return sent if sent < now + _ZONE_SKEW else None


def _arrival(fields: dict[str, str]) -> int | None:
    for received in fields.get("received", "").split("\n"):
        if ";" in received and (arrived := parse_date(received.rpartition(";")[2])) is not None:
            return arrived
    return None


def parse_date(text: str) -> int | None:
    """Seconds since 1970. A date with no zone is taken as UTC; an ambiguous one is None."""
    text = text[:_MAX_DATE_LENGTH]
    time = _TIME.search(text)
    if not time:
        return _day_of(text, "")[0]
    midnight, half_day = _day_of(text[: time.start()], text[time.end() :])
    hour, minute, second = map(int, time.groups("0"))
    if midnight is None or hour > 24 or minute > 59 or second > 61:
        return None
    if half_day is not None and hour <= 12:
        hour = hour % 12 + half_day
    return midnight + hour * _HOUR + minute * 60 + second


@lru_cache(maxsize=4096)
def _day_of(before_time: str, after_time: str) -> tuple[int | None, int | None]:
    """When the day began and, on a 12-hour clock, the hour at which its half began."""
    after_time = after_time.partition("(")[0]
    offset = _OFFSET.search(after_time)
    if offset:
        after_time = after_time[: offset.start()] + " " + after_time[offset.end() :]
    tokens: list[str] = _WORD_OR_NUMBER.findall(f"{before_time} {after_time}".lower())
    day = _calendar_day(tokens, is_day_first="." in before_time)
    if day is None:
        return None, None
    if offset:
        east = int(offset[2] or offset[4]) * _HOUR + int(offset[3] or offset[5] or 0) * 60
        east = 0 if east > 14 * _HOUR else -east if offset[1] == "-" else east
    else:
        east = next((_ZONE_HOURS[token] for token in tokens if token in _ZONE_HOURS), 0) * _HOUR
    half_day = None
    if "pm" in tokens or "下午" in before_time:
        half_day = 12
    elif "am" in tokens or "上午" in before_time:
        half_day = 0
    return (day - _EPOCH).days * 24 * _HOUR - east, half_day


def _calendar_day(tokens: list[str], is_day_first: bool) -> date | None:
    numbers = [int(token) for token in tokens if "0" <= token[0] <= "9"]
    # The last one, since "mar" is Tuesday too.
    months = [
        month for token in tokens if (month := _MONTHS.get(token[:3], _MONTHS.get(token[:4])))
    ]
    if months and len(numbers) >= 2:
        month = months[-1]
        year, day = numbers[:2] if numbers[0] > 31 else numbers[1::-1]
    elif len(numbers) < 3:
        return None
    elif numbers[0] > 31:
        year, month, day = numbers[:3]
    elif is_day_first or numbers[0] > 12 or numbers[0] == numbers[1]:
        day, month, year = numbers[:3]
    elif numbers[1] > 12:
        month, day, year = numbers[:3]
    else:
        return None
    if year < 1000:
        year += 2000 if year < 50 else 1900
    try:
        return date(year, month, day) if _EPOCH.year <= year <= _LAST_YEAR else None
    except (ValueError, OverflowError):
        return None
