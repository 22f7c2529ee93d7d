from datetime import UTC, datetime, timedelta, timezone
from email.utils import format_datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import read_message
from mailglass.reading.dates import parse_date


@given(st.integers(86_400, 4_000_000_000), st.integers(-48, 56))
def test_standard_dates(seconds, quarter_hours):
    moment = datetime.fromtimestamp(seconds, timezone(timedelta(minutes=15 * quarter_hours)))
    assert parse_date(format_datetime(moment)) == seconds
    assert parse_date(moment.isoformat()) == seconds


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("5 Mar 24 9:30 EST", "2024-03-05T14:30"),
        ("Tue, 5 Mar 102 09:30:00 -0000", "2002-03-05T09:30"),
        ("Tue Mar  5 09:30:00 2024", "2024-03-05T09:30"),
        ("Tue Mar 5 09:30:00 PST 2024", "2024-03-05T17:30"),
        ("Tue, 05 Mar 2024 09:30:00 +0800 (CST)", "2024-03-05T01:30"),
        ("Tue, 05 Mar 2024 09:30:00 GMT+8", "2024-03-05T01:30"),
        ("Tue, 05 Mar 2024 09:30:00 0800", "2024-03-05T01:30"),
        ("Tue, 05 Mar 2024 09:30:00 +530", "2024-03-05T04:00"),
        ("Tue, 05 Mar 2024 09.30.00 +0100", "2024-03-05T08:30"),
        ("05-Mar-2024 09:30:00 +0100", "2024-03-05T08:30"),
        ("Tuesday, March 5, 2024 12:30 AM", "2024-03-05T00:30"),
        ("3/25/2024 9:30:00 PM", "2024-03-25T21:30"),
        ("05.03.2024 09:30", "2024-03-05T09:30"),
        ("mar, 7 mag 2024 09:30:00 +0200", "2024-05-07T07:30"),
        ("ven., 5 juil. 2024 09:30:00 +0200", "2024-07-05T07:30"),
        ("2024年3月5日 下午3:30", "2024-03-05T15:30"),
        ("星期二, 05 三月 2024 09:30:00 +0800", "2024-03-05T01:30"),
        ("5 March 2024", "2024-03-05T00:00"),
    ],
)
def test_odd_dates(written, meant):
    assert parse_date(written) == datetime.fromisoformat(meant).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "written", ["", "soon", "04-03-2026", "31 Feb 2024 09:30", "5 Mar 2024 29:30", "1 Jan 9999"]
)
def test_an_unusable_date_gives_way_to_the_time_of_delivery(written):
    assert read_message(f"Subject: a\nDate: {written}\n\n".encode()).date is None
    raw = f"Received: by x; 2 Jan 1970 00:00:00 +0000\nDate: {written}\n\n".encode()
    assert read_message(raw).date == 86_400
