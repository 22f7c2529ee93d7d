"""How shares and times are written."""

from datetime import datetime, timedelta
from math import isnan

_EPOCH = datetime(1970, 1, 1)  # Windows cannot convert timestamps before it


def utc_text(seconds: int, between: str) -> str:
    """The date and the time of day, with `between` dividing them."""
    return (_EPOCH + timedelta(seconds=seconds)).isoformat(between)


def share(value: float) -> str:
    """A percentage that is never rounded to none or to all."""
    if isnan(value):
        return "-"
    if 0 < value < 0.00005 or 0.99995 < value < 1:
        return "<0.01%" if value < 0.5 else ">99.99%"
    if value in (0, 1):
        return f"{value:.0%}"
    return f"{value:.1%}" if 0.01 <= value <= 0.99 else f"{value:.2%}"
