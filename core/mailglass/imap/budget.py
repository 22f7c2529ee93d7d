"""Count what is downloaded from Gmail, which locks an account past 2,500 MB in a day."""

import time
from contextlib import suppress

from mailglass.store import Store, preferences
from mailglass.store.preferences import Preference
from mailglass.util.errors import MailglassError

# The user's other mail programs draw on the same allowance.
DAILY_BYTES = 1_500_000_000
BACKLOG_BYTES = 1_200_000_000  # old mail stops here, which leaves room for new mail
_UNSAVED_BYTES = 1_000_000  # at most this goes uncounted if the process is killed
_HOUR = 3600


class DownloadBudget:
    """The last 24 hours' bytes, by the hour. Kept in the store, for every process and restart."""

    def __init__(self, store: Store, account_id: str) -> None:
        self._store = store
        self._hours = Preference[dict[str, int]](f"downloaded.{account_id}", {})
        self._pause = Preference(f"downloads_paused_until.{account_id}", 0.0)
        self._unsaved = 0

    def add(self, size: int) -> None:
        self._unsaved += size
        if self._unsaved >= _UNSAVED_BYTES:
            self.save()

    def save(self) -> None:
        # A profile that cannot be written takes no mail either.
        with suppress(MailglassError), self._store.writing() as db:
            hours, now = _recent(preferences.get(db, self._hours)), str(int(time.time() // _HOUR))
            hours[now] = hours.get(now, 0) + self._unsaved
            preferences.put(db, self._hours, hours)
            self._unsaved = 0

    def left(self, for_backlog: bool = False) -> int:
        with self._store.reading() as db:
            spent = sum(_recent(preferences.get(db, self._hours)).values()) + self._unsaved
        return (BACKLOG_BYTES if for_backlog else DAILY_BYTES) - spent

    def pause(self, seconds: float) -> None:
        with self._store.writing() as db:
            preferences.put(db, self._pause, time.time() + seconds)

    def paused_seconds(self) -> float:
        with self._store.reading() as db:
            seconds = preferences.get(db, self._pause) - time.time()
        return seconds if 0 < seconds <= 24 * _HOUR else 0  # a clock can be set back


def _recent(hours: dict[str, int]) -> dict[str, int]:
    now = time.time() // _HOUR
    return {hour: size for hour, size in hours.items() if abs(now - int(hour)) <= 24}
