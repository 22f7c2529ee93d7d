"""Keep one account in step for as long as it is watched."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from mailglass.imap.account import Account, Busy, Offline, PasswordNeeded, Refused
from mailglass.imap.accounts import Accounts
from mailglass.imap.connection import Connection
from mailglass.imap.status import State, Status
from mailglass.imap.unfetched import OnRescue
from mailglass.util.errors import Cancelled, MailglassError
from mailglass.util.logs import log_fault
from mailglass.util.phrases import Phrase, cause_of, phrase
from mailglass.util.progress import Progress

INBOX_SECONDS = 20.0  # between looks at the inbox and Junk, which cost one command each
_ALL_FOLDERS_SECONDS = 180.0
_SECONDS_PER_FOLDER = 6.0  # so that many folders cost no more traffic than thirty
_MAX_RETRY_SECONDS = 60.0
_MAX_NEWS = 10  # that are followed at once, within INBOX_SECONDS
BUSY_FACTOR = 10.0  # how much longer a server that refuses is left alone than one that is away


class BackgroundSync:
    """The listeners are called on its own thread."""

    def __init__(
        self,
        accounts: Accounts,
        account: Account,
        on_status: Callable[[Status], None],
        on_change: Callable[[], None],
        on_rescue: OnRescue | None = None,
    ) -> None:
        self._accounts = accounts
        self._new_sync = partial(accounts.sync, account, on_change, on_rescue)
        self._sync = self._new_sync()
        self.account = account
        self._on_status = on_status
        self._on_change = on_change
        self._progress = Progress(
            lambda done, total: on_status(Status(State.FETCHING, (), done, total))
        )
        self._woken = threading.Event()
        # When the last check of all folders that was asked for began and ended.
        self.checked = (0.0, 0.0)
        self._connection: Connection | None = None
        self._retry_seconds = 1.0
        self._can_idle = False
        self._news = deque[float](maxlen=_MAX_NEWS)  # the times of the latest
        self._thread = threading.Thread(target=self._run, name="imap", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def run_once(self) -> None:
        """Check all folders in this thread. The status tells of any failure."""
        self._on_status(self._attempt(once=True)[0])

    def check_now(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._progress.cancel()
        self._woken.set()
        if connection := self._connection:
            connection.interrupt()

    def wait(self) -> None:
        """After `stop`, until it can no longer touch the mirror."""
        # Without a connection it is signing in, and will see the stop before it writes.
        if self._connection and self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        self._on_status(Status(State.CONNECTING))
        with suppress(Cancelled):
            while True:
                status, pause = self._attempt(once=False)
                self._retry_seconds = min(2 * self._retry_seconds, _MAX_RETRY_SECONDS)
                self._progress.check()
                self._on_status(status)
                self._sleep(pause)

    def _attempt(self, once: bool) -> tuple[Status, float | None]:
        """Returns how the connection ended, and the seconds until another is worth trying."""
        try:
            return self._follow_server(once), None
        except Cancelled:
            raise
        except PasswordNeeded as error:
            return Status(State.PASSWORD_NEEDED, (error.reason,)), None
        except Busy as error:
            pause = max(error.seconds, BUSY_FACTOR * self._retry_seconds)
            return Status(State.OFFLINE, (error.reason,)), pause
        except MailglassError as error:
            state = State.OFFLINE if isinstance(error, Offline) else State.FAILED
            return Status(state, (error.reason,)), self._retry_seconds
        except OSError as error:
            reason = phrase("Fetched mail cannot be saved: {cause}", cause=cause_of(error))
            return Status(State.FAILED, (reason,)), self._retry_seconds
        except Exception as error:
            log_fault("Fetching failed", error)
            self._sync = self._new_sync()  # its listings may be half changed
            reason = phrase("Fetching mail stopped because of an unexpected error.")
            return Status(State.FAILED, (reason,)), _MAX_RETRY_SECONDS
        finally:
            self._connection = None

    def _follow_server(self, once: bool) -> Status:
        with self._accounts.connect(self.account) as self._connection:
            self._progress.check()
            self._can_idle = self._connection.offers("IDLE")
            is_asked = True
            while True:
                began = time.time()
                problems = tuple(self._sync.run(self._connection, self._progress))
                if is_asked:
                    self.checked = began, time.time()
                    self._on_change()
                if once:
                    return Status(State.UP_TO_DATE, problems)
                self._on_status(Status(State.UP_TO_DATE, problems))
                is_asked = self._follow_inbox(self._connection, problems)

    def _follow_inbox(self, connection: Connection, problems: tuple[Phrase, ...]) -> bool:
        """Until all folders are due. True if that is because someone has asked."""
        seconds = max(_ALL_FOLDERS_SECONDS, _SECONDS_PER_FOLDER * self._sync.folder_count)
        due = time.monotonic() + seconds
        while True:
            has_news = self._await_news(connection)
            self._retry_seconds = 1.0
            if (is_asked := self._sleep(0)) or time.monotonic() >= due:
                return is_asked
            found = self._sync.run(connection, self._progress, quick=True, renew=has_news)
            self._on_status(Status(State.UP_TO_DATE, problems or tuple(found)))

    def _await_news(self, connection: Connection) -> bool:
        """True if the server has told of a change in the inbox before the next look was due."""
        end = time.monotonic() + INBOX_SECONDS
        if self._can_idle:
            try:
                if not self._sync.open_inbox(connection) or connection.idle(
                    lambda: self._woken.is_set() or time.monotonic() > end
                ):
                    self._pace()
                    return True
                return False
            except Refused:
                self._can_idle = False
        self._woken.wait(INBOX_SECONDS)
        return False

    def _pace(self) -> None:
        """Keep a server that always has news from being asked without a break."""
        now = time.monotonic()
        if len(self._news) == self._news.maxlen and now - self._news[0] < INBOX_SECONDS:
            self._woken.wait(INBOX_SECONDS / _MAX_NEWS)
        self._news.append(now)

    def _sleep(self, seconds: float | None) -> bool:
        if woken := self._woken.wait(seconds):
            self._woken.clear()
        self._progress.check()
        return woken
